import { readFileSync } from "node:fs";
import { getProperty } from "dot-prop";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { listedAs, ruleIds } from "../../src/rules/selection.ts";
import { readLanguage } from "../../tools/build/language.ts";
import "../../tools/load-rules.ts";

const { GRIT } = readLanguage("en");
const titles = globSync("test/**/*.test.ts")
  .flatMap((file) => readFileSync(file, "utf8").match(/\b(describe|test)\(\s*"[^"\n]*"/g) ?? [])
  .join("\n");

test("each has a name, a hint, a handout text and a label for each option", () => {
  const keys = ruleIds()
    .flatMap(listedAs)
    .flatMap(({ rule: { id, value, options } }) => [
      `${id}.name`,
      ...["hint", "handout"].map((part) => `${value ? `${id}.value.${value}` : id}.${part}`),
      ...Object.keys(options).map((name) => `${id}.option.${name}.label`),
    ]);
  expect(keys.filter((key) => !getProperty(GRIT.rule, key))).toEqual([]);
});

test("each has a test of its own, with its id in the title", () => {
  expect(ruleIds().filter((id) => !titles.includes(`\`${id}\``))).toEqual([]);
});
