import { existsSync, readFileSync } from "node:fs";
import { getProperty } from "dot-prop";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { LISTED } from "../../src/rules/index.ts";
import { RULE_IDS } from "../../src/rules/selection.ts";
import { readLanguage } from "../../tools/build/language.ts";

const { GRIT } = readLanguage("en");
const BOOK = "../shared/rules.md";
const titles = globSync("test/**/*.test.ts")
  .flatMap((file) => readFileSync(file, "utf8").match(/\b(describe|test)\(\s*"[^"\n]*"/g) ?? [])
  .join("\n");

test("there are 87 rules", () => {
  expect(RULE_IDS).toHaveLength(87);
});

test("they are those of the reference list", ({ skip }) => {
  skip(!existsSync(BOOK), "the reference list is not beside the checkout");
  const listed = readFileSync(BOOK, "utf8");
  expect(RULE_IDS.filter((id) => !listed.includes(`| \`${id}\` |`))).toEqual([]);
});

test("each has a name, a hint, a handout text and a label for each option", () => {
  const keys = LISTED.flatMap(({ rule: { id, value, options } }) => [
    `${id}.name`,
    ...["hint", "handout"].map((part) => `${value ? `${id}.value.${value}` : id}.${part}`),
    ...Object.keys(options).map((name) => `${id}.option.${name}.label`),
  ]);
  expect(keys.filter((key) => !getProperty(GRIT.rule, key))).toEqual([]);
});

test("each has a test of its own, with its id in the title", () => {
  expect(RULE_IDS.filter((id) => !titles.includes(`\`${id}\``))).toEqual([]);
});
