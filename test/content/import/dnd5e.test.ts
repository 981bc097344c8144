import { describe, expect, test } from "vitest";
import { usesLeft } from "../../../src/core/creature/values.ts";
import { named } from "../packs.ts";
import { cleric, creature, dice, doing, effect, levels, oldWolf, suit, sword, thing } from "./files.ts";
import { importAll, imported, refusalOf, rolls, useAll } from "./support.ts";

// Expected numbers follow from dnd5e's rules for the scores of `creature`. Proficiency is +2 unless a class raises it.

const npc = (system, ...items) => imported(creature("npc", system, items));
const hero = (system, ...items) => imported(creature("character", system, [levels("Brawler", 3, 10), ...items]));
const feat = (name, ...changes) => thing("feat", name, {}, { effects: [effect(name, changes)] });
const power = (activity, system = {}) => thing("feat", "Power", { activities: doing(activity), ...system });
const save = (dc) => ({ type: "save", save: { ability: ["con"], dc } });

test("a character keeps its numbers, slots, uses, containers, coin and words", () => {
  const { actor, derived, report } = imported(cleric());
  expect([derived.level, derived.ac.total, derived.hp.total, derived.spellDC.total]).toEqual([5, 19, 33, 15]);
  expect([derived.abilities.wis.save.total, derived.skills.prc.total, derived.skills.ath.passive]).toEqual([7, 7, 13]);
  expect(rolls(actor, "Old Blade")).toEqual(["+7, 1d8 + 4 slashing", "+7, 1d10 + 4 slashing"]);
  expect([rolls(actor, "Dawn Lance"), rolls(actor, "Vigil")]).toEqual([["DC 15 dex, 3d8 radiant"], ["1d6 + 5"]]);
  expect(named(actor.items, "Dawn Lance").system).toMatchObject({
    prepared: true,
    actions: [{ parts: [{ scaling: "1d8" }] }],
  });
  expect([actor.system.spells.spell2, usesLeft(actor, named(actor.items, "Vigil"))]).toEqual([{ value: 1, max: 3 }, 2]);
  expect(named(actor.items, "Candle Stub").system.container).toBe(named(actor.items, "Backpack").id);
  expect(actor.system).toMatchObject({ currency: { gp: 12, sp: 4 }, attributes: { hp: { value: 20 } } });
  expect(named(actor.items, "Old Blade").system.description).toBe("<p>Her <em>father's</em>.</p>");
  expect(actor.system.details.biography).toBe("<p>Raised in Ébrard.</p>");
  expect([report, useAll(actor)]).toEqual([["Backpack: Its coin is now in the purse."], []]);
});

test("version 3 has its attacks, saves and recharge in the item's own fields", () => {
  const { actor, derived, report } = imported(oldWolf());
  expect([derived.ac.total, derived.hp.total]).toEqual([13, 22]);
  expect([...rolls(actor, "Bite"), ...rolls(actor, "Howl")]).toEqual([
    "+5, DC 11 str, 2d4 + 3 piercing",
    "DC 11 con, 3d6 thunder",
  ]);
  expect(named(actor.items, "Howl").system).toMatchObject({ uses: { recharge: 5 }, actions: [{ area: { size: 15 } }] });
  expect(report).toEqual([]);
});

test("version 6 has its bonuses under rolls, and an effect with a condition is reported and not counted", () => {
  const changes = [
    { key: "system.attributes.movement.speeds.walk", type: "add", value: 10 },
    { key: "system.rolls.attack.mwak.bonus", type: "add", value: "5", conditions: '{"k":"statuses.prone"}' },
  ];
  const knack = thing("feat", "Knack", {}, { effects: [{ name: "Knack", transfer: true, system: { changes } }] });
  const system = {
    "rolls.attack.mwak.bonus": "1",
    "abilities.str.save.roll.bonus": "2",
    "attributes.movement": { speeds: { walk: "25" } },
  };
  const { actor, derived, report } = npc(system, sword({ rarities: ["rare"] }), knack);
  expect([rolls(actor, "Old Blade")[0], derived.abilities.str.save.total]).toEqual(["+6, 1d8 + 3 slashing", 5]);
  expect([derived.speeds.walk.total, named(actor.items, "Old Blade").system.rarity]).toEqual([35, "rare"]);
  expect(report).toEqual(["Knack: Effect changes: conditional bonuses.mwak.attack (add 5)."]);
});

test.each([
  ["no armor", {}, [], 12],
  ["heavy armor and a shield", {}, [suit("heavy", 16), suit("shield", 2)], 18],
  ["armor with its own limit to Dexterity", {}, [suit("light", 11, { "armor.dex": 1 })], 12],
  [
    "magic that is not attuned",
    {},
    [suit("light", 11, { properties: ["mgc"], attunement: "required", "armor.magicalBonus": 2 })],
    13,
  ],
  [
    "a flat figure, which ignores bonuses",
    { calc: "flat", flat: 15 },
    [suit("shield", 2), feat("Ward", ["attributes.ac.bonus", "1"])],
    15,
  ],
  ["natural armor, which ignores a suit", { calc: "natural", flat: 13 }, [suit("heavy", 18), suit("shield", 2)], 15],
  ["a monk's formula, even with a shield", { calc: "unarmoredMonk" }, [suit("shield", 2)], 18],
  ["two copies of one charm", {}, [1, 2].map(() => feat("Ward", ["attributes.ac.bonus", "1"])), 14],
  ["a custom formula", { calc: "custom", formula: "11 + floor(@abilities.wis.mod / 2)" }, [], 13],
  ["an effect that picks the formula", {}, [feat("Scales", ["attributes.ac.calc", "draconic", 5])], 15],
  ["a way that dnd5e does not know", { calc: "odd", flat: 17 }, [], 17],
  ["the best of version 6's ways", { calcs: ["unarmored", "armored", "unarmoredMonk"] }, [], 16],
  [
    "those of them that allow armor",
    { calcs: ["armored", "unarmoredMonk"], formulas: [{ formula: "20", armored: false }] },
    [suit("light", 11)],
    13,
  ],
  ["version 6's override", { calcs: ["unarmored"], override: 21 }, [], 21],
])("AC with %s", (_case, ac, items, total) => {
  expect(npc({ "attributes.ac": ac }, ...items).derived.ac.total).toBe(total);
});

test.each([
  ["levels", {}, [], 25],
  ["bonuses", { "attributes.hp.bonuses": { level: "1", overall: "2" } }, [], 30],
  ["an effect for each level", {}, [feat("Hardy", ["attributes.hp.bonuses.level", "2"])], 31],
  ["a figure set by hand", { "attributes.hp.max": 40 }, [feat("Hardy", ["attributes.hp.bonuses.level", "2"])], 40],
  ["a temporary maximum", { "attributes.hp.tempmax": -5 }, [], 20],
  ["an effect on Constitution", {}, [feat("Amulet", ["abilities.con.value", "19", 4])], 34],
])("hit points from %s", (_case, system, items, total) => {
  expect(hero(system, ...items).derived.hp.total).toBe(total);
});

test.each([
  ["no training", { "traits.weaponProf.value": ["sim"] }, {}, "+3, 1d8 + 3 slashing"],
  ["training in its base weapon", { "traits.weaponProf.value": ["longsword"] }, {}, "+5, 1d8 + 3 slashing"],
  [
    "the actor's bonuses",
    { "bonuses.mwak": { attack: "2", damage: "1d4[fire]" } },
    {},
    "+7, 1d8 + 3 slashing, 1d4 fire",
  ],
  [
    "a flat bonus",
    { "bonuses.mwak.attack": "2" },
    { activities: doing({ type: "attack", attack: { flat: true, bonus: "9" } }) },
    "+9, 1d8 + 3 slashing",
  ],
  ["another ability", {}, { activities: doing({ type: "attack", "attack.ability": "wis" }) }, "+6, 1d8 + 4 slashing"],
  ["a plus on what is not magical", {}, { magicalBonus: 2 }, "+5, 1d8 + 3 slashing"],
  [
    "a save beside it, whose @mod is the save's",
    {},
    { activities: doing({ type: "attack" }, save({ calculation: "", formula: "8 + @mod + @prof" })) },
    "+5, DC 11 con, 1d8 + 3 slashing",
  ],
])("an attack with %s", (_case, system, weapon, line) => {
  expect(rolls(hero(system, sword(weapon)).actor, "Old Blade")).toEqual([line]);
});

test.each([
  ["an ability", {}, { calculation: "str" }, 13],
  [
    "the ability for spells, and its bonus",
    { "attributes.spellcasting": "wis", "bonuses.spell.dc": "1" },
    { calculation: "spellcasting" },
    15,
  ],
  ["no ability for spells", {}, { calculation: "spellcasting" }, 10],
  ["a formula", {}, { calculation: "", formula: "@abilities.wis.dc + 1" }, 15],
  ["its description, where the field is blank", {}, { calculation: "", formula: "" }, 18],
])("a DC from %s", (_case, system, dc, total) => {
  const { actor } = npc(system, power(save(dc), { "description.value": "<b>DC 18</b> or else" }));
  expect(rolls(actor, "Power")).toEqual([`DC ${total} con`]);
});

test("a class's column goes on growing, and a race's starts at level 0", () => {
  const column = (identifier, scale) => ({ type: "ScaleValue", configuration: { identifier, scale } });
  const blast = (name, formula) => ({
    ...power({ type: "damage", "damage.parts": [{ custom: { enabled: true, formula } }] }),
    name,
  });
  const { actor } = imported(
    creature("character", {}, [
      levels("Brawler", 3, 10, {}, [
        column("heavy-fist", { 1: { number: 1, faces: 4 }, 3: { number: 2 }, 5: { faces: 8 } }),
      ]),
      thing("race", "Emberkin", {
        identifier: "emberkin",
        advancement: [column("flame", { 0: { number: 2, faces: 6 } })],
      }),
      blast("Fist", "@scale.brawler.heavy-fist"),
      blast("Flame", "@scale.emberkin.flame"),
    ]),
  );
  expect([...rolls(actor, "Fist"), ...rolls(actor, "Flame")]).toEqual(["2d4", "2d6"]);
  named(actor.items, "Brawler").system.levels = 5;
  expect(rolls({ ...actor, items: [...actor.items] }, "Fist")).toEqual(["2d8"]);
});

test("a feature draws on another's uses, and a wand casts with its own DC", () => {
  const well = thing("feat", "Well", { identifier: "deep-well", "uses.max": "3" });
  const drawn = power({
    type: "utility",
    "consumption.targets": [{ type: "itemUses", target: "feat:deep-well", value: "2" }],
  });
  const spell = {
    uuid: "Compendium.dnd5e.spells24.Item.phbsplLightningB",
    level: 4,
    challenge: { override: true, save: 15 },
  };
  const wand = thing("equipment", "Rod", {
    "uses.max": "7",
    activities: doing({ type: "cast", spell, "consumption.targets": [{ type: "itemUses", value: "2" }] }),
  });
  const { actor } = hero({}, well, drawn, wand);
  expect(named(actor.items, "Power").system.actions[0].pay).toMatchObject({
    with: "pool",
    pool: "deep-well",
    amount: 2,
  });
  expect(rolls(actor, "Rod")).toEqual(["DC 15 dex, 9d6 lightning"]);
});

test("running effects, conditions and enchantments are carried", () => {
  const effects = [
    effect("Quick", [["attributes.ac.bonus", "2"]], { duration: { seconds: 60 } }),
    effect("Off", [["attributes.ac.bonus", "5"]], { disabled: true }),
    effect("Prone", [], { _id: "dnd5eprone000000", statuses: ["prone"] }),
  ];
  const plus = effect(
    "Keen",
    [
      ["magicalBonus", "1", 4],
      ["properties", "mgc"],
    ],
    { type: "enchantment", origin: "Item.elsewhere" },
  );
  const blade = sword({ properties: [] }, { effects: [plus] });
  const { actor, derived } = imported(creature("npc", { "attributes.exhaustion": 1 }, [blade], { effects }));
  expect([derived.ac.total, actor.statuses, actor.system.attributes.exhaustion]).toEqual([14, { prone: true }, 1]);
  expect(Object.values(actor.effects)).toMatchObject([{ name: "Quick", ends: { time: 60 } }, { disabled: true }]);
  expect(rolls(actor, "Old Blade")).toEqual(["+6, 1d8 + 4 slashing"]);
});

test("a spell takes the compendium's automation only while its numbers are the compendium's", () => {
  const missile = (faces) =>
    thing("spell", "Magic Missile", {
      level: 1,
      activation: { type: "action" },
      range: { value: 120, units: "ft" },
      "description.value": "<p>Mine.</p>",
      activities: doing({ type: "damage", "damage.parts": [dice(1, faces, "force", "1")] }),
    });
  expect(imported(missile(4)).item.system).toMatchObject({ description: "<p>Mine.</p>", actions: [{ count: 3 }] });
  expect(imported(missile(6)).item.system.actions).toMatchObject([{ count: 1, parts: [{ formula: "1d6 + 1" }] }]);
});

test("dnd5e's codes in a description become words, numbers and our links", () => {
  const html =
    "[[lookup @name]] [[/attack]], [[/damage 2d6 fire]], [[@prof + 1]], &amp;Reference[prone], @UUID[Compendium.dnd5e.rules.x]{Cover}";
  const { actor } = npc({}, sword({ "description.value": html }));
  expect(actor.items[0].system.description).toBe("Tamsin +5 to hit, [[/damage 2d6 fire]], 3, Prone, Cover");
});

test("what dnd5e hides from players stays hidden", () => {
  const cursed = sword({ identified: false, "unidentified.name": "Rusty Sword", "description.value": "Cursed!" });
  const { actor, documents } = npc({ "details.biography": { value: "A spy.", public: "A baker." } }, cursed);
  expect(JSON.stringify(actor.items)).not.toMatch(/Cursed|Old Blade/);
  expect(documents[1]).toMatchObject({ name: "Old Blade", system: { description: "Cursed!" } });
  expect(actor.system.details.biography).toBe('A baker.<section class="secret">A spy.</section>');
});

test("the report names all that was not carried", () => {
  const { report } = hero(
    { "abilities.str.value": 44, "abilities.san.value": 9, "tools.land.value": 1, "traits.armorProf.value": ["lgt"] },
    feat("Charm", ["attributes.luck", "1"]),
    power({
      type: "damage",
      "activation.type": "crew",
      "damage.parts": [{ custom: { enabled: true, formula: "{1d6, 3}kh" } }],
    }),
    thing("facility", "Forge"),
    suit("heavy", 16),
  );
  expect(report.toSorted((a, b) => a.localeCompare(b))).toEqual([
    "Charm: Effect changes: attributes.luck (add 1).",
    "Fields: abilities.str.value = 44, abilities.san.value = 9.",
    "Forge: There is no item type “facility” here, so it became a feature.",
    "Kept only as text in the biography: Tools: land.",
    "Power: The formula “{1d6, 3}kh” cannot be worked out here.",
    "Power: There is no activation “crew” here, so it takes no action.",
    "Test heavy: Its wearer is not proficient with it, which here has the penalties of the rules.",
  ]);
});

describe("files", () => {
  const data = cleric();
  const json = JSON.stringify(data, null, 2);
  const withoutBlanks = (_key, value) => (value === null || value === "" || value?.length === 0 ? undefined : value);

  test.each([
    ["a byte order mark and CRLF", `\ufeff${json.replaceAll("\n", "\r\n")}\r\n`],
    ["a list of documents", `[${json}]`],
    ["no stamp, and no blank keys", JSON.stringify({ ...data, _stats: undefined }, withoutBlanks)],
    ["numbers as text", JSON.stringify(data, (_key, value) => (typeof value === "number" ? `${value}` : value))],
  ])("with %s import the same", (_form, text) => {
    expect(imported(text)).toEqual(imported(data));
  });

  test("an object that is given is not changed", () => {
    const wolf = oldWolf();
    const before = structuredClone(wolf);
    imported(wolf);
    expect(wolf).toEqual(before);
  });

  test("a vehicle among others is reported, and the others are made", () => {
    const [ship, wolf] = importAll([{ ...oldWolf(), name: "Cog", type: "vehicle" }, oldWolf()]);
    expect([ship.made, wolf.name]).toEqual([[], "Moor Wolf"]);
    expect(ship.report).toEqual(["“Cog” is a vehicle. Only characters, NPCs and items can be imported."]);
  });

  test.each([
    ["", "The file holds no document."],
    ["[]", "The file holds no document."],
    [json.slice(0, 200), /^The file is not valid JSON: /],
    ["42", /^This is not an exported actor or item/],
    [[data, { name: "Notes", pages: [] }], /^This is not an exported actor or item/],
    [{ ...data, name: " " }, "A document in the file has no name."],
    [{ ...data, _stats: { systemId: "pf2e" } }, "The file is from the system “pf2e”, not from dnd5e."],
    [
      { name: "Ezren", type: "character", system: { abilities: { str: { mod: 0 } } } },
      /does not have the data of a dnd5e/,
    ],
    [{ name: "Old", type: "npc", data: {} }, /^The file is from a dnd5e before version 3/],
    [json.padEnd(20 * 1024 ** 2 + 1), /^The file is larger than 20 MB/],
  ])("that are not dnd5e's are refused: %#", (given, message) => {
    expect(refusalOf(() => imported(given))).toMatch(message);
  });
});
