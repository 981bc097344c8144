import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { registeredRules } from "../../src/core/extension/registry.ts";
import {
  activeRules,
  cardRules,
  DEFAULT_SELECTION,
  departures,
  listRules,
  listedAs,
  ruleIds,
  withOptions,
  withPreset,
  withValues,
} from "../../src/rules/selection.ts";
import "../../tools/load-rules.ts";

const CATALOGUE = "../shared/rules.md";
const CHOICES = {
  "critical-damage": { orcon: "max-dice", fiberverse: "max-plus-roll", tribute: "doubled-roll", all: "max-dice" },
  fumbles: { orcon: "luck", fiberverse: "table", all: "table" },
  potions: { orcon: "action-maximum", fiberverse: "bonus-drink", tribute: "bonus-drink", all: "action-maximum" },
  inspiration: { fiberverse: "points", tribute: "none", all: "points" },
};
const BASES = ["downtime", "scene-checks", "body-parts", "professions"];

const under = (preset) => listRules(withPreset(withValues(DEFAULT_SELECTION, { stress: false }), preset));
const switchedOn = (preset) => under(preset).flatMap(({ id, value }) => (value === true ? id : []));

test.each(["srd", "orcon", "fiberverse", "tribute", "scenes", "all"])(
  "the preset %s makes its book's choices",
  (name) => {
    const chosen = under(name).filter(({ id }) => id in CHOICES);
    expect(chosen).toEqual(chosen.map(({ id }) => ({ id, value: CHOICES[id][name] ?? "srd" })));
  },
);

test("the SRD has no switch on, and the default all but one", () => {
  expect(switchedOn("srd")).toEqual([]);
  const ofBooks = under("all").filter(({ id }) => listedAs(id).some(({ books }) => books.length));
  expect(ofBooks.filter(({ id, value }) => value === (id === "declared-bonuses"))).toEqual([]);
});

test.skipIf(!existsSync(CATALOGUE)).each(["orcon", "fiberverse", "tribute", "scenes"])(
  "the preset %s has its book's switches and what they stand on (needs ../shared)",
  (name) => {
    const section = readFileSync(CATALOGUE, "utf8")
      .split("\n## ")
      .find((part) => part.toLowerCase().startsWith(name));
    const ids = [...section.matchAll(/^\| `([\w-]+)`/gm)].map(([, id]) => id).filter((id) => ruleIds().includes(id));
    const on = switchedOn(name).filter((id) => ids.includes(id) || !BASES.includes(id));
    expect(on.toSorted()).toEqual(ids.toSorted());
  },
);

test("the SRD's own inspiration is in force, and on cards, until a book replaces it", () => {
  const inForce = (preset) =>
    activeRules(withPreset(DEFAULT_SELECTION, preset)).filter(({ id }) => id === "inspiration");
  expect(["srd", "orcon", "tribute"].flatMap(inForce).map(({ value }) => value)).toEqual(["srd", "srd", "none"]);
  expect(cardRules({ rules: [{ id: "inspiration", value: "srd" }] })).toEqual(inForce("srd"));
});

test("a wrong name or value is refused by name", () => {
  expect(() => withPreset(DEFAULT_SELECTION, "gritty")).toThrow(/unknownPreset.*gritty/);
  expect(() => withValues(DEFAULT_SELECTION, { stres: true })).toThrow(/unknownRule.*stres/);
  expect(() => withValues(DEFAULT_SELECTION, { "critical-damage": true })).toThrow("ruleValue");
  expect(() => withOptions(DEFAULT_SELECTION, "time-pool", { size: 13 })).toThrow("optionRange");
  expect(() => withOptions(DEFAULT_SELECTION, "time-pool", { faces: 7 })).toThrow("optionValue");
  expect(() => withOptions(DEFAULT_SELECTION, "time-pool", { colour: 1 })).toThrow("unknownOption");
});

test("any choice ends a world's having made none", () => {
  const choices = [
    withPreset(DEFAULT_SELECTION, "all"),
    withValues(DEFAULT_SELECTION, {}),
    withOptions(DEFAULT_SELECTION, "stress", {}),
  ];
  expect([DEFAULT_SELECTION, ...choices].map(({ unchosen }) => unchosen)).toEqual([
    true,
    undefined,
    undefined,
    undefined,
  ]);
});

test("a rule switches on what it stands on, and goes off with it", () => {
  const standing = registeredRules()
    .map(({ rule }) => rule)
    .filter(({ needs }) => needs?.length);
  for (const { id, value = true, needs } of standing) {
    const on = withValues(withPreset(DEFAULT_SELECTION, "srd"), { [id]: value });
    expect(departures(on)).toEqual(expect.arrayContaining([id, ...needs]));
    expect(departures(withValues(on, { [needs[0]]: false }))).not.toContain(id);
  }
});
