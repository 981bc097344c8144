import { readFileSync } from "node:fs";
import { setProperty } from "dot-prop";

const fixture = (name) => readFileSync(new URL(`../../fixtures/import/${name}.txt`, import.meta.url), "utf8");
/** Stat blocks in the layouts of 2014 and 2024. */
export const [WARDEN, DRAKE] = ["marsh-warden", "ash-drake"].map(fixture);

let serial = 0;
const newId = () => `test${String(++serial).padStart(12, "0")}`;

/** Documents in dnd5e's format have the keys that a test is about, given as dotted paths, and few others. */
function expanded(paths) {
  const data = {};
  for (const [path, value] of Object.entries(paths)) setProperty(data, path, value);
  return data;
}

export const thing = (type, name, system = {}, rest = {}) => ({
  _id: newId(),
  name,
  type,
  system: expanded(system),
  effects: [],
  ...rest,
});

/** The `activities` of an item of version 4 or later. */
export function doing(...activities) {
  const all = activities.map((paths) => expanded({ _id: newId(), "activation.type": "action", ...paths }));
  return Object.fromEntries(all.map((activity) => [activity._id, activity]));
}

export const dice = (number, denomination, type, bonus = "") => ({ number, denomination, types: [type], bonus });

/** Each change is a key under `system`, a value, and a mode if it does not add. */
export const effect = (name, changes, rest = {}) => ({
  _id: newId(),
  name,
  transfer: true,
  changes: changes.map(([key, value, mode = 2]) => ({ key: `system.${key}`, value, mode })),
  ...rest,
});

export const sword = (system = {}, rest = {}) =>
  thing(
    "weapon",
    "Old Blade",
    {
      "type.value": "martialM",
      "type.baseItem": "longsword",
      equipped: true,
      "damage.base": dice(1, 8, "slashing"),
      activities: doing({ type: "attack" }),
      ...system,
    },
    rest,
  );

export const suit = (kind, value, system = {}) =>
  thing("equipment", `Test ${kind}`, { "type.value": kind, "armor.value": value, equipped: true, ...system });

/** The first level gives the whole die, and the others the average. */
export function levels(name, count, faces, system = {}, more = []) {
  const taken = Object.fromEntries(Array.from({ length: count }, (_level, at) => [at + 1, at ? "avg" : "max"]));
  return thing("class", name, {
    identifier: name.toLowerCase(),
    levels: count,
    "hd.denomination": `d${faces}`,
    advancement: [{ type: "HitPoints", value: taken }, ...more],
    ...system,
  });
}

/** Modifiers of +3, +2, +1, 0, +4 and −1, from Strength to Charisma. */
export function creature(type, system = {}, items = [], rest = {}) {
  const scores = Object.entries({ str: 16, dex: 14, con: 12, int: 10, wis: 18, cha: 8 });
  return {
    name: "Tamsin",
    type,
    system: expanded({
      ...Object.fromEntries(scores.map(([id, value]) => [`abilities.${id}.value`, value])),
      "attributes.hp": type === "npc" ? { value: 20, max: 22 } : { value: 20, max: null },
      "attributes.movement.walk": 30,
      ...(type === "npc" ? { "details.cr": 1 } : { "traits.weaponProf.value": ["sim", "mar"] }),
      ...system,
    }),
    items,
    effects: [],
    _stats: { systemId: "dnd5e", exportSource: { systemId: "dnd5e", systemVersion: "5.3.3" } },
    ...rest,
  };
}

/** A cleric of level 5 with AC 19, 33 hit points, +7 with her blade and a spell save DC of 15. */
export function cleric() {
  const pack = thing("container", "Backpack", { "capacity.weight.value": 30, "currency.sp": 4 });
  const ward = effect("Ward", [["attributes.ac.bonus", "1"]]);
  const items = [
    levels("Cleric", 5, 8, { "spellcasting.progression": "full", "spellcasting.ability": "wis" }),
    sword({ properties: ["mgc", "ver"], magicalBonus: 1, "description.value": "<p>Her <em>father's</em>.</p>" }),
    suit("medium", 14, { "armor.dex": 2 }),
    suit("shield", 2),
    thing("equipment", "Warding Charm", { "type.value": "trinket", equipped: true }, { effects: [ward] }),
    pack,
    thing("loot", "Candle Stub", { quantity: 3, container: pack._id, "weight.value": 0.5 }),
    thing("feat", "Vigil", {
      uses: { max: "@prof", spent: 1, recovery: [{ period: "lr", type: "recoverAll" }] },
      activities: doing({
        type: "heal",
        healing: dice(1, 6, "healing", "@classes.cleric.levels"),
        "consumption.targets": [{ type: "itemUses", value: "1" }],
      }),
    }),
    thing("spell", "Dawn Lance", {
      level: 2,
      school: "evo",
      method: "spell",
      prepared: 1,
      activities: doing({
        type: "save",
        save: { ability: ["dex"], dc: { calculation: "spellcasting" } },
        "damage.parts": [{ ...dice(3, 8, "radiant"), scaling: { mode: "whole", number: 1 } }],
      }),
    }),
  ];
  const system = {
    "attributes.spellcasting": "wis",
    "abilities.wis.proficient": 1,
    "skills.prc.value": 1,
    "spells.spell1.value": 4,
    "spells.spell2.value": 1,
    "spells.spell3.value": 2,
    "currency.gp": 12,
    "details.biography.value": "<p>Raised in Ébrard.</p>",
  };
  return creature("character", system, items);
}

/** A monster as version 3 has it, with AC 13 and a bite at +5. */
export function oldWolf() {
  const bite = thing("weapon", "Bite", {
    "type.value": "natural",
    equipped: true,
    activation: { type: "action", cost: 1 },
    actionType: "mwak",
    "damage.parts": [["2d4 + @mod", "piercing"]],
    save: { ability: "str", dc: 11, scaling: "flat" },
  });
  const howl = thing("feat", "Howl", {
    activation: { type: "action", cost: 1 },
    actionType: "save",
    target: { value: 15, units: "ft", type: "cone" },
    "damage.parts": [["3d6", "thunder"]],
    save: { ability: "con", scaling: "con" },
    recharge: { value: 5, charged: true },
  });
  return creature("npc", { "attributes.ac": { calc: "natural", flat: 13 } }, [bite, howl], {
    name: "Moor Wolf",
    _stats: {},
    flags: { exportSource: { system: "dnd5e", systemVersion: "3.3.1" } },
  });
}
