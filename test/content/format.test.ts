import { expect, test } from "vitest";
import type { Catalogue } from "../../tools/packs/catalogue.ts";
import { actor } from "../../tools/packs/actor.ts";
import { fill } from "../../tools/packs/compact.ts";
import { ITEMS } from "../../src/core/model/initial.ts";
import { item } from "../../tools/packs/item.ts";
import type { Fields } from "../../tools/packs/source.ts";

const icon = "rat";
const spell = { type: "spell", icon, level: 1, school: "evo", range: "60 feet" };
const SHELVES: Record<string, Record<string, Fields>> = {
  items: {
    Sword: { type: "weapon", icon, category: "martial", material: "steel", damage: "1d8 slashing", price: "15 gp" },
    Shield: { type: "armor", icon, category: "shield", material: "wood", ac: 2 },
  },
  spells: {
    Shield: spell,
    Burn: {
      ...spell,
      concentration: true,
      actions: [
        { save: "dex half", damage: "2d6 fire", scaling: "1d6" },
        { name: "Again", damage: "1d6 fire", pay: "none" },
      ],
    },
  },
  classes: { Mage: { type: "class", icon, hitDie: 6, scale: { die: { 2: "1d6", 20: "1d8" } } } },
  features: { Brave: { type: "feature", icon, bonuses: "advantage when save frightened" } },
};
const catalogue: Catalogue = (pack, name) => SHELVES[pack]?.[name];

const stored = (fields: Fields) => item("Thing", { type: "feature", icon, ...fields }, catalogue).system;
const feature = (fields: Fields) => fill(stored(fields), ITEMS.feature);

test("initial values are left out, at any depth, but the version is kept", () => {
  expect(stored({ bonuses: "roll 1", actions: { attack: "melee", range: "20/60" } })).toEqual({
    schemaVersion: 2,
    bonuses: [{ value: "1" }],
    actions: [{ id: "attack", style: "melee", range: { value: 20, long: 60 } }],
  });
});

test.each([
  ["ac 1", { kind: "ac", value: "1", type: "", when: [] }],
  ["resistance fire", { kind: "resistance", value: "", type: "fire", when: [] }],
  ["advantage when save poison", { kind: "advantage", value: "", type: "", when: ["save", "poison"] }],
  ["damage 1d6 + @prof fire when melee", { kind: "damage", value: "1d6 + @prof", type: "fire", when: ["melee"] }],
  ["conditionImmunity poisoned", { kind: "conditionImmunity", value: "poisoned", type: "", when: [] }],
])("the bonus %s", (bonuses, bonus) => {
  expect(feature({ bonuses }).bonuses).toEqual([bonus]);
});

test.each([
  [{ pay: "2 from ki" }, { pay: { with: "pool", pool: "ki", amount: 2, most: 0 } }],
  [{ pay: "1-7 uses" }, { pay: { with: "uses", amount: 1, most: 7 } }],
  [{ area: "90x10 line" }, { area: { shape: "line", size: 90, width: 10 }, range: { value: 0 } }],
  [
    { when: "sneak", damage: "@scale.die" },
    { kind: "rider", activation: "free", parts: [{ formula: "@scale.die", type: "" }] },
  ],
  [{ when: "melee", damage: "1d8 radiant when unholy scaling 1d8" }, { parts: [{ when: "unholy", scaling: "1d8" }] }],
  [
    { attack: "melee", save: "con half", damage: "1 piercing, 2d6 poison saved" },
    { kind: "attack", parts: [{ saved: false }, { saved: true }] },
  ],
  [
    { check: "ath", contest: true },
    { kind: "check", ability: "str", check: { skill: "ath", contest: true } },
  ],
  [{ effects: { lasts: "10 minutes" } }, { kind: "utility", effects: [{ lasts: { amount: 10, unit: "minute" } }] }],
])("the action %j", (actions, action) => {
  expect(feature({ actions }).actions).toMatchObject([action]);
});

test("casts scales the spell to its level, and charges only for the casting", () => {
  expect(feature({ actions: { casts: "Burn", level: 3, dc: 15, pay: "2 uses" } }).actions).toMatchObject([
    {
      id: "burn",
      spell: true,
      level: 3,
      concentration: true,
      save: { dc: "15" },
      pay: { amount: 2 },
      parts: [{ formula: "4d6" }],
    },
    { id: "burn-again", concentration: false, save: { dc: "" }, pay: { with: "none" } },
  ]);
});

test("a magic weapon inherits all but the price of its base", () => {
  const { system } = item("Frost", { base: "Sword", rarity: "rare", extraDamage: "1d6 cold" }, catalogue);
  expect(system).toMatchObject({
    base: "sword",
    magical: true,
    actions: [{ parts: [{ type: "slashing" }, { type: "cold" }] }],
  });
  expect(system).not.toHaveProperty("price");
});

test("an actor takes classes, features and spells by name", () => {
  const { system, items } = actor(
    "Ann",
    {
      type: "character",
      icon,
      hp: 9,
      abilities: [10, 10, 10, 10, 10, 10],
      slots: { 1: 4 },
      classes: { Mage: 3 },
      gear: { Shield: null },
      features: { Brave: null },
      spells: { Shield: { uses: 3 } },
    },
    catalogue,
  );
  expect(system).toMatchObject({
    details: { level: 3 },
    attributes: { hd: { faces: 6 } },
    spells: { spell1: { max: 4 } },
  });
  expect(items.map((entry) => entry.system)).toMatchObject([
    { levels: 3, scale: [{ id: "die", values: ["0", ...Array<string>(18).fill("1d6"), "1d8"] }] },
    { equipped: true },
    { bonuses: [{ kind: "advantage" }] },
    { mode: "innate", uses: { max: 3, per: "long" } },
  ]);
  expect(new Set(items.map(({ _id }) => _id)).size).toBe(4);
});

test.each([
  [{ bonuses: "ac" }, /bonuses\.0: ac takes a formula/],
  [{ bonuses: "resistance fyre" }, /bonuses\.0: resistance takes no value/],
  [{ bonuses: "advantage when saves" }, /bonuses\.0\.when\.0/],
  [{ uses: "2 * @prof" }, /uses: Expected a formula/],
  [{ per: "long" }, /uses: missing/],
  [{ base: "Bold" }, /base: the features pack has no "Bold"/],
  [{ actions: { damage: "1d6" } }, /actions\.0: damage: only a rider/],
  [{ actions: { save: "dex" } }, /actions\.0: save: give a dc/],
  [{ actions: { area: "20 ball" } }, /actions\.0\.area\.shape/],
  [{ actions: { pay: "ki" } }, /actions\.0\.pay: Expected/],
  [{ actions: { effects: { lasts: "a while" } } }, /actions\.0\.effects\.0\.lasts/],
  [{ actions: { effects: { repeatSave: true } } }, /actions\.0: save: missing/],
  [{ actions: { casts: "Freeze" } }, /actions\.0: casts: the spells pack has no "Freeze"/],
  [{ actions: [{ healing: 1 }, { healing: 2 }] }, /two have the id "healing"/],
])("the mistake %j is named", (fields, message) => {
  expect(() => stored(fields)).toThrow(message);
});
