import { getProperty } from "dot-prop";
import { expect, test } from "vitest";
import { listedAs, ruleIds } from "../../src/rules/selection.ts";
import { readLanguage } from "../../tools/build/language.ts";
import "../../tools/load-rules.ts";

const { GRIT } = readLanguage("en");

test("each rule has a name, a hint, a handout text and a label for each option", () => {
  const keys = ruleIds()
    .flatMap(listedAs)
    .flatMap(({ rule: { id, value, options } }) => [
      `${id}.name`,
      ...["hint", "handout"].map((part) => `${value ? `${id}.value.${value}` : id}.${part}`),
      ...Object.keys(options).map((name) => `${id}.option.${name}.label`),
    ]);
  expect(keys.filter((key) => !getProperty(GRIT.rule, key))).toEqual([]);
});
