import { expect, test } from "vitest";
import { DEFAULT_SELECTION, listRules, withOptions, withPreset, withValues } from "../../src/rules/selection.ts";

const on = (selection) =>
  listRules(selection)
    .flatMap(({ id, value }) => (value === true ? id : value && value !== "srd" ? value : []))
    .toSorted();

test.each([
  ["srd", []],
  ["scenes", []],
  ["orcon", ["feat-levels", "luck-checks", "max-dice", "starting-feat", "stress", "time-pool"]],
  ["tribute", ["doubled-roll", "milestones", "starting-level"]],
  [
    "fiberverse",
    [
      "broken-items",
      "crushing-blow",
      "death-save-first",
      "death-thresholds",
      "glancing-blow",
      "hit-die-rerolls",
      "max-plus-roll",
      "wounded",
    ],
  ],
])("the preset %s", (name, expected) => {
  expect(on(withPreset(withValues(DEFAULT_SELECTION, { stress: false }), name))).toEqual(expected);
});

test("the default has every switch on, and Orcon's critical hits", () => {
  expect(listRules(DEFAULT_SELECTION).filter(({ value }) => value !== true)).toEqual([
    { id: "critical-damage", value: "max-dice" },
  ]);
});

test("a wrong name or value is refused by name", () => {
  expect(() => withPreset(DEFAULT_SELECTION, "gritty")).toThrow(/unknownPreset.*gritty/);
  expect(() => withValues(DEFAULT_SELECTION, { stres: true })).toThrow(/unknownRule.*stres/);
  expect(() => withValues(DEFAULT_SELECTION, { "critical-damage": true })).toThrow("ruleValue");
  expect(() => withOptions(DEFAULT_SELECTION, "time-pool", { size: 13 })).toThrow("optionRange");
  expect(() => withOptions(DEFAULT_SELECTION, "time-pool", { faces: 7 })).toThrow("optionValue");
  expect(() => withOptions(DEFAULT_SELECTION, "time-pool", { colour: 1 })).toThrow("unknownOption");
});
