import { describe, expect, test } from "vitest";
import { formatFormula, parseFormula } from "../../src/core/dice/formula.ts";
import type { ItemOf } from "../../src/core/model/state.ts";
import type { Action } from "../../src/core/model/action.ts";
import { sum } from "../../src/core/base/numbers.ts";
import { named, readItems } from "./packs.ts";
import { NEEDS_SRD, srdAbsent } from "./srd.ts";
import { srdSpells } from "./srd-spells.ts";

const spells = await readItems<ItemOf<"spell">>("spells");
const MODIFIER = 100;

/** Dice gathered by their faces, so that 8d6 + 1d6 equals 9d6. */
function total(formulas: string[]): string {
  const { dice, flat } = parseFormula(formulas.join(" + ").replaceAll("MOD", "@mod"), { mod: MODIFIER });
  const kinds = [...new Set(dice.map(({ faces }) => faces))].toSorted((a, b) => a - b);
  const count = (faces: number) => sum(dice.filter((term) => term.faces === faces).map((term) => term.count));
  return formatFormula({ dice: kinds.map((faces) => ({ count: count(faces), faces })), flat });
}

/** What an action rolls so many levels or tiers above the least: one ray, or all the darts that cannot miss. */
function rolled({ kind, parts, count, countScaling, scaleEvery }: Action, above: number): string {
  const steps = Math.floor(above / scaleEvery);
  const one = parts.flatMap(({ formula, scaling }) => [formula, ...Array<string>(scaling ? steps : 0).fill(scaling)]);
  return total(Array.from({ length: kind === "damage" ? count + steps * countScaling : 1 }, () => one).flat());
}

test("there are 319, each in a folder, with a text of its own and a first action that casts it", () => {
  expect(spells).toHaveLength(319);
  expect(new Set(spells.map(({ system }) => system.description)).size).toBe(319);
  const lacking = spells.filter(
    ({ folder, system }) => !folder || system.description.length < 50 || system.actions[0]?.pay.with === "none",
  );
  expect(lacking.map(({ name }) => name)).toEqual([]);
});

test.each([
  ["Fireball", { kind: "save", save: { ability: "dex", half: true }, range: { value: 150 }, area: { size: 20 } }],
  ["Burning Hands", { self: false, range: { value: 0 }, area: { shape: "cone", size: 15 } }],
  ["Magic Missile", { kind: "damage", count: 3, countScaling: 1, parts: [{ formula: "1d4 + 1", scaling: "" }] }],
  ["Scorching Ray", { kind: "attack", style: "ranged", count: 3, countScaling: 1, addModifier: false }],
  ["Eldritch Blast", { kind: "attack", count: 1, countScaling: 1 }],
  ["Healing Word", { kind: "healing", activation: "bonus", ability: "", parts: [{ formula: "1d4 + @mod" }] }],
  ["Hold Person", { effects: [{ conditions: ["paralyzed"], repeatSave: true, lasts: { amount: 1, unit: "minute" } }] }],
  ["Hunter's Mark", { effects: [{ on: "target", bonuses: [{ kind: "marked", value: "1d6" }] }] }],
  ["Shield", { activation: "reaction", trigger: "hit", self: true, effects: [{ lasts: { unit: "makerStart" } }] }],
  ["Counterspell", { kind: "utility", activation: "reaction", trigger: "spell", range: { value: 60 } }],
])("%s is cast as the rules say", (name, action) => {
  expect(named(spells, name).system.actions[0]).toMatchObject(action);
});

describe.skipIf(srdAbsent)(NEEDS_SRD, () => {
  describe.each(srdSpells())("$name", (entry) => {
    const { system } = named(spells, entry.name);
    const { actions } = system;

    test("heading", () => {
      const { verbal, somatic, material, cost } = system.components;
      expect([verbal && "V", somatic && "S", material && "M"].filter(Boolean)).toEqual(entry.components);
      if (entry.material !== undefined) expect(cost > 0).toBe(/\d ?gp/.test(entry.material));
      expect(system).toMatchObject({
        level: entry.level,
        school: entry.school.index.replace("tra", "trs").slice(0, 3),
        castingTime: entry.casting_time,
        reach: entry.range,
        duration: entry.duration.replace("Up to ", ""),
        ritual: entry.ritual,
        concentration: entry.concentration,
        classes: entry.classes.map(({ index }) => index).toSorted(),
      });
    });

    test("damage and healing at each level", () => {
      const { damage_type, damage_at_slot_level, damage_at_character_level } = entry.damage ?? {};
      const table = damage_at_slot_level ?? damage_at_character_level ?? entry.heal_at_slot_level;
      if (!table) return;
      const above = (level: number) =>
        entry.level ? level - entry.level : [5, 11, 17].filter((tier) => tier <= level).length;
      const levels = Object.keys(table).map(Number);
      const ours = actions.filter(({ parts }) => parts.length > 0);
      expect(ours.map((action) => levels.map((level) => rolled(action, above(level))))).toContainEqual(
        Object.values(table).map((formula) => total([formula])),
      );
      if (damage_type) expect(ours.flatMap(({ parts }) => parts.map(({ type }) => type))).toContain(damage_type.index);
    });

    test("attack, save and area", () => {
      const { attack_type, dc, area_of_effect } = entry;
      if (attack_type) expect(actions.map(({ style }) => style)).toContain(attack_type);
      if (dc) {
        expect(actions.map(({ save }) => `${save.ability} ${save.half}`)).toContain(
          `${dc.dc_type.index} ${dc.dc_success === "half"}`,
        );
      }
      if (area_of_effect) {
        expect(actions.map(({ area }) => `${area.size} ${area.shape}`)).toContain(
          `${area_of_effect.size} ${area_of_effect.type}`,
        );
      }
    });

    test("the prose bears out each save and damage type", () => {
      const prose = [...entry.desc, ...(entry.higher_level ?? [])].join(" ").toLowerCase();
      for (const { save, parts } of actions) {
        // The save against Dispel Magic is in the stat blocks of animated things.
        if (save.ability && entry.name !== "Dispel Magic")
          expect(prose).toMatch(new RegExp(`\\b${save.ability}\\w+ sav|throw of ${save.ability}`));
        // A club's damage type goes without saying.
        if (entry.name !== "Shillelagh") for (const { type } of parts) expect(prose).toContain(type);
      }
    });
  });
});
