import { expect, test } from "vitest";
import { PRESETS } from "../../src/rules/selection.ts";
import { fromRuleSet, toRuleSet } from "../../src/rules/rule-set.ts";
import {
  activeRules,
  DEFAULT_SELECTION,
  departures,
  isHouseRule,
  withOptions,
  withPreset,
  withValues,
} from "../../src/rules/selection.ts";
import "../../tools/load-rules.ts";

const inForce = (selection) =>
  activeRules(selection)
    .filter(isHouseRule)
    .map(({ id, value, options }) => ({ id, value, options }));
const set = (more) => JSON.stringify({ kind: "grit5e-rules", ...more });

test.each(PRESETS)("a table that began from %s comes through a file with the same rules", (preset) => {
  const changed = withValues(withPreset(DEFAULT_SELECTION, preset), {
    stress: false,
    "critical-damage": "srd",
    "time-pool": true,
  });
  const table = withOptions(changed, "time-pool", { size: 9, faces: 4 });
  const file = `\uFEFF${JSON.stringify(toRuleSet(table), null, 2).replaceAll("\n", "\r\n")}\r\n`;
  expect(inForce(fromRuleSet(file))).toEqual(inForce(table));
  expect(departures(fromRuleSet(file))).toEqual(departures(table));
});

test("a set that is written by hand needs only what it switches on", () => {
  expect(inForce(fromRuleSet(set({ rules: { "glancing-blow": true } }))).map(({ id }) => id)).toEqual([
    "glancing-blow",
  ]);
});

test("a later release's rule is passed over while it is off", () => {
  expect(inForce(fromRuleSet(set({ rules: { naval: false }, options: { naval: { knots: 3 } } })))).toEqual([]);
});

test("what an earlier release stored for rules and options that are gone is not exported", () => {
  const options = { naval: { knots: 3 }, stress: { dc: 12, colour: "red" } };
  expect(toRuleSet({ ...DEFAULT_SELECTION, options }).options).toEqual({ stress: { dc: 12 } });
});

test.each([
  [" \n", "ruleSetEmpty"],
  ['{ "kind": "grit5e-rules", }', "ruleSetJson"],
  ['{ "name": "Goblin", "type": "npc" }', "notRuleSet"],
  ["null", "notRuleSet"],
  [set({ rules: ["stress"] }), /ruleSetShape.*rules/],
  [set({ options: { stress: 12 } }), /ruleSetShape.*options\.stress/],
  [set({ preset: "gritty" }), /unknownPreset.*gritty/],
  [set({ rules: { stres: true, naval: "sail" } }), /ruleSetUnknown.*stres, naval/],
  [set({ rules: { stress: "yes" } }), /ruleValue.*stress.*yes/],
  [set({ options: { "time-pool": { size: 40 } } }), /optionRange.*size.*40/],
])("%j is refused with its cause", (file, cause) => {
  expect(() => fromRuleSet(file)).toThrow(cause);
});
