import { describe, expect, test } from "vitest";
import { abilityModifier } from "../../src/core/creature/abilities.ts";
import { maxHitPoints } from "../../src/core/creature/hit-points.ts";
import type { ItemOf, ItemState } from "../../src/core/model/state.ts";
import { named, readActors, readItems } from "./packs.ts";
import { NEEDS_SRD, readSrd, srdAbsent } from "./srd.ts";
import { namesFor, srdFeatures } from "./srd-names.ts";

interface SrdClass {
  name: string;
  hit_die: number;
  saving_throws: { index: string }[];
  spellcasting?: { spellcasting_ability: { index: string } };
}

type Figures = Record<string, number | { dice_count: number; dice_value: number }>;

interface SrdLevel {
  level: number;
  class: { name: string };
  subclass?: object;
  class_specific?: Figures;
  spellcasting?: Figures;
}

const classes = await readItems<ItemOf<"class">>("classes");
const features = await readItems<ItemOf<"feature">>("features");
const heroes = await readActors("heroes");

/** What a column should hold, given a row of the SRD's table. */
type Column = (row: Figures, level: number) => string | number;

function figure(key: string): Column {
  return (row) => {
    const value = row[key] ?? 0;
    return typeof value === "number" ? value : `${value.dice_count}d${value.dice_value}`;
  };
}

function die(key: string): Column {
  return (row) => (row[key] ? `1d${Number(row[key])}` : 0);
}

function perLevel(amount: number, first: number): Column {
  return (_, level) => (level < first ? 0 : amount * level);
}

/** A column that the JSON has wrong at one level, where the feature's text gives this value. */
function corrected(key: string, at: number, value: number): Column {
  return (row, level) => (level === at ? value : figure(key)(row, level));
}

const UNLIMITED = 99;
const COLUMNS: Record<string, Column> = {
  actionSurges: figure("action_surges"),
  arcaneRecovery: figure("arcane_recovery_levels"),
  attacks: (row) => Number(row.extra_attacks) + 1,
  auraRange: figure("aura_range"),
  bardicDie: die("bardic_inspiration_die"),
  brutalCritical: figure("brutal_critical_dice"),
  cantripsKnown: figure("cantrips_known"),
  channelDivinity: figure("channel_divinity_charges"),
  destroyUndead: (row) => Number(row.destroy_undead_cr) * 4,
  favoredEnemies: figure("favored_enemies"),
  favoredTerrains: figure("favored_terrain"),
  indomitable: figure("indomitable_uses"),
  // The JSON gives the third and fourth invocations a level before the SRD's table does.
  invocationsKnown: (row, level) => Number(row.invocations_known) - Number(level === 4 || level === 6),
  ki: figure("ki_points"),
  martialArts: figure("martial_arts"),
  metamagicKnown: corrected("metamagic_known", 16, 3),
  rageDamage: figure("rage_damage_bonus"),
  rages: (row) => Math.min(Number(row.rage_count), UNLIMITED),
  sneakAttack: figure("sneak_attack"),
  songOfRest: die("song_of_rest_die"),
  sorceryPoints: figure("sorcery_points"),
  spellsKnown: figure("spells_known"),
  unarmoredMovement: figure("unarmored_movement"),
  // The SRD gives the rest in prose only.
  divineStrike: (_, level) => (level < 8 ? 0 : `${level < 14 ? 1 : 2}d8`),
  layOnHands: perLevel(5, 1),
  naturalRecovery: (_, level) => (level < 2 ? 0 : Math.ceil(level / 2)),
  preserveLife: perLevel(5, 2),
  slowFall: perLevel(5, 4),
  wholenessOfBody: perLevel(3, 6),
  wildShapes: (_, level) => (level === 20 ? UNLIMITED : 2 * Number(level > 1)),
};

/** The columns and pools that some items read but that none of the others provide. */
function unprovided(items: ItemState[], providers: ItemState[]): string[] {
  const provided = providers.flatMap((item) =>
    item.type === "class"
      ? [`@classes.${item.system.identifier}`, ...item.system.scale.map(({ id }) => `@scale.${id}`)]
      : [item.system.identifier],
  );
  provided.push("@scale.breathWeapon");
  return items.flatMap(({ name, system }) => {
    const paths = JSON.stringify(system).match(/@(scale|classes)\.\w+/g) ?? [];
    const pools = system.actions.map(({ pay }) => pay.pool).filter(Boolean);
    return [...paths, ...pools].filter((need) => !provided.includes(need)).map((need) => `${name}: ${need}`);
  });
}

test("there are twelve classes, and each class and feature has a text", () => {
  expect(classes).toHaveLength(12);
  expect([...classes, ...features].filter(({ system }) => system.description.length < 30)).toEqual([]);
});

test("every column and pool that a feature reads exists", () => {
  expect(unprovided([...classes, ...features], [...classes, ...features])).toEqual([]);
});

test.each([
  ["Sneak Attack", { kind: "rider", when: ["sneak"], oncePerTurn: true, parts: [{ formula: "@scale.sneakAttack" }] }],
  ["Divine Smite", { kind: "rider", pay: { with: "slot" }, parts: [{ scaling: "1d8" }, { when: "unholy" }] }],
  ["Bardic Inspiration", { activation: "bonus", effects: [{ bonuses: [{ kind: "inspiration" }] }] }],
  ["Uncanny Dodge", { trigger: "hit", self: true, effects: [{ bonuses: [{ kind: "halveHit" }] }] }],
  ["Flurry of Blows", { kind: "attack", count: 2, pay: { pool: "ki", amount: 1 } }],
])("%s has its rule as data", (name, action) => {
  expect(named(features, name).system.actions[0]).toMatchObject(action);
});

test.each(heroes)("$name has the columns and pools that the features read", ({ items }) => {
  expect(unprovided(items, items)).toEqual([]);
});

describe.each(classes)("the ready $name of level 3", ({ name, system }) => {
  const ready = heroes.filter(({ system: { details } }) => details.class === name && details.level === 3);

  test("has average hit points", () => {
    expect(ready).toHaveLength(1);
    for (const hero of ready) {
      const tough = hero.items.some((item) => item.system.bonuses.some(({ kind }) => kind === "hitPointMaximum"));
      const perDie = abilityModifier(hero, "con") + Number(tough);
      const average = 2 * system.hitDie + 2 + 3 * perDie;
      expect([hero.system.attributes.hp.value, maxHitPoints(hero).total]).toEqual([average, average]);
    }
  });

  test.runIf(system.caster)("has a full list of spells", () => {
    for (const hero of ready) {
      const spells = hero.items.filter((item) => item.type === "spell").filter((spell) => spell.system.level > 0);
      const known = Number(system.scale.find(({ id }) => id === "spellsKnown")?.values[2]);
      const prepared = (system.caster === "half" ? 1 : 3) + abilityModifier(hero, system.spellAbility || "int");
      expect(spells.filter((spell) => !system.prepares || spell.system.prepared)).toHaveLength(
        system.prepares ? prepared : known,
      );
    }
  });
});

describe.skipIf(srdAbsent)(NEEDS_SRD, () => {
  const srdClasses = readSrd<SrdClass>("classes");
  const levels = readSrd<SrdLevel>("levels").filter(({ subclass }) => !subclass);

  test.each(classes)("$name has its hit die, its spellcasting ability and its table", ({ name, system }) => {
    const source = named(srdClasses, name);
    expect(system.hitDie).toBe(source.hit_die);
    expect(system.spellAbility).toBe(source.spellcasting?.spellcasting_ability.index ?? "");

    const rows = levels.filter((row) => row.class.name === name).toSorted((a, b) => a.level - b.level);
    expect(rows).toHaveLength(20);
    expect(system.scale).not.toEqual([]);
    const expected = system.scale.map(({ id }) => ({
      id,
      values: rows.map((row) => String(COLUMNS[id]?.({ ...row.class_specific, ...row.spellcasting }, row.level))),
    }));
    expect(system.scale).toEqual(expected);
  });

  test.each(heroes)("$name has the saves of the class", ({ system }) => {
    const saves = Object.entries(system.abilities).flatMap(([id, { proficient }]) => (proficient ? [id] : []));
    const expected = named(srdClasses, system.details.class).saving_throws.map(({ index }) => index);
    expect(saves.toSorted()).toEqual(expected.toSorted());
  });

  test("every feature and racial trait has an entry", () => {
    const names = new Set(features.map(({ name }) => name));
    const missing = srdFeatures.filter((source) => !namesFor(source).some((name) => names.has(name)));
    expect(missing.map(({ name }) => name)).toEqual([]);
  });
});
