import { describe, expect, test } from "vitest";
import { isPhysical, type ItemState, type PhysicalItem } from "../../src/core/model/state.ts";
import { sum } from "../../src/core/base/numbers.ts";
import { named, readItems } from "./packs.ts";
import { type Equipment, NEEDS_SRD, readSrd, srdAbsent } from "./srd.ts";

const items = await readItems<PhysicalItem>("items");

function uses({ system }: ItemState): string[] {
  return system.actions.map(({ range, parts }) =>
    [`${range.value}/${range.long}`, ...parts.map(({ formula, type }) => `${formula} ${type}`)].join(" "),
  );
}

test("a longsword is 15 gp and 3 lb, and deals 1d8, or 1d10 in two hands", () => {
  const longsword = named(items, "Longsword");
  expect(longsword.system).toMatchObject({ price: { value: 15, denomination: "gp" }, weight: 3, properties: ["ver"] });
  expect(uses(longsword)).toEqual(["5/0 1d8 slashing", "5/0 1d10 slashing"]);
});

test("a spear can be held in two hands or thrown, and a glaive reaches 10 feet", () => {
  expect(uses(named(items, "Spear"))).toEqual(["5/0 1d6 piercing", "5/0 1d8 piercing", "20/60 1d6 piercing"]);
  expect(uses(named(items, "Glaive"))).toEqual(["10/0 1d10 slashing"]);
});

test.each([
  ["Chain Mail", { category: "heavy", ac: 16, strength: 13, stealthDisadvantage: true, weight: 55 }],
  ["Plate Armor", { category: "heavy", ac: 18, strength: 15, stealthDisadvantage: true, weight: 65 }],
  ["Shield", { category: "shield", ac: 2 }],
  ["Arrow", { quantity: 20, weight: 0.05, price: { value: 5, denomination: "cp" } }],
  ["Backpack", { capacity: 30 }],
  ["Explorer's Pack", { weight: 59 }],
  ["Healer's Kit", { uses: { max: 10 } }],
  ["Thieves' Tools", { identifier: "thieves-tools" }],
  ["Chain (10 feet)", { hp: { max: 10 } }],
  ["Hempen Rope (50 feet)", { hp: { max: 2 } }],
  ["Manacles", { hp: { max: 15 } }],
  ["Plate Barding", { category: "heavy", ac: 18, weight: 130, price: { value: 6000, denomination: "gp" } }],
])("%s has the SRD's figures", (name, figures) => {
  expect(named(items, name).system).toMatchObject(figures);
});

test.each([
  ["Potion of Healing", "2d4 + 2"],
  ["Potion of Greater Healing", "4d4 + 4"],
  ["Potion of Superior Healing", "8d4 + 8"],
  ["Potion of Supreme Healing", "10d4 + 20"],
])("a %s heals %s", (name, formula) => {
  expect(named(items, name)).toMatchObject({
    type: "consumable",
    system: { actions: [{ kind: "healing", parts: [{ formula, type: "" }] }] },
  });
});

test.each([
  ["Longsword", 10, 10],
  ["Longsword +2", 12, 14],
  ["Flame Tongue", 11, 12],
])("a %s has hardness %i and %i hit points, as magic toughens it", (name, hardness, max) => {
  expect(named(items, name).system).toMatchObject({ hardness, hp: { max } });
});

test("every item is in a folder, described, whole and breakable", () => {
  const lacking = items.filter(
    (item) =>
      !isPhysical(item) ||
      !item.folder ||
      !item.system.description ||
      item.system.hp.max < 1 ||
      item.system.hp.value !== item.system.hp.max,
  );
  expect(lacking.map(({ name }) => name)).toEqual([]);
});

describe.skipIf(srdAbsent)(NEEDS_SRD, () => {
  const equipment = readSrd<Equipment>("equipment");
  const COPPER: Record<string, number> = { cp: 1, sp: 10, gp: 100 };
  const PROPERTIES: Record<string, string> = {
    ammunition: "amm",
    finesse: "fin",
    heavy: "hvy",
    light: "lgt",
    loading: "lod",
    reach: "rch",
    special: "spc",
    thrown: "thr",
    "two-handed": "two",
    versatile: "ver",
  };
  const SLIPS: Record<string, Partial<Equipment>> = {
    // The JSON's own text has barding at four times the armor's price, and a rowboat at 100 pounds.
    "barding-ring-mail": { cost: { quantity: 120, unit: "gp" } },
    rowboat: { weight: 100 },
    // It gives these the price of one piece with the weight of a bundle.
    caltrops: { cost: { quantity: 1, unit: "gp" } },
    "spike-iron": { weight: 0.5 },
  };

  /** "Crossbow, light" and "Light Crossbow" give the same key. */
  function key(name: string): string {
    const words = name.replace(/ \(.*/, "").split(/[,:] /).toReversed();
    return words.join("").replaceAll(" ", "").toLowerCase();
  }

  function ours({ name }: Equipment): PhysicalItem {
    return named(items, items.find((item) => key(item.name) === key(name))?.name ?? name);
  }

  function weightOf({ weight = 0, contents }: Equipment): number {
    return contents
      ? sum(contents.map(({ item, quantity }) => quantity * weightOf(named(equipment, item.name))))
      : weight;
  }

  test("what is not magical is the equipment, the spells' priced components and the house rules' own items", async () => {
    const exotic = (await readItems("features")).map(({ system }) => system.house.formulaMaterial);
    const plain = items.filter(({ name, system }) => !system.magical && !/\([\d,]+ gp\)$/.test(name));
    const isOurs = ({ name, system: { house } }: PhysicalItem) =>
      [...exotic, "Surgery Tools"].includes(name) || house.graftShape !== "none" || house.drinkStrength || house.drugDC;
    expect(plain.filter((item) => !isOurs(item))).toHaveLength(equipment.length);
  });

  test.each(equipment)("$name: price and weight", (listed) => {
    const entry = { ...listed, ...SLIPS[listed.index] };
    const { price, weight, quantity } = ours(entry).system;
    const copper = (amount: number, coin: string) => amount * (COPPER[coin] ?? Number.NaN);
    expect(quantity).toBe(entry.quantity ?? 1);
    expect(quantity * copper(price.value, price.denomination)).toBeCloseTo(
      copper(entry.cost.quantity, entry.cost.unit),
    );
    expect(quantity * weight).toBeCloseTo(weightOf(entry));
  });

  test.each(equipment.filter((entry) => entry.weapon_category))("$name: attacks and properties", (entry) => {
    const properties = (entry.properties ?? []).flatMap(({ index }) => PROPERTIES[index] ?? []).toSorted();
    const ranged = entry.weapon_range === "Ranged";
    expect(ours(entry).system).toMatchObject({ category: entry.weapon_category?.toLowerCase(), ranged, properties });

    const use = (range: Equipment["range"], dice = entry.damage?.damage_dice) =>
      `${range?.normal}/${range?.long ?? 0}${dice ? ` ${dice} ${entry.damage?.damage_type.index}` : ""}`;
    const expected = [use(properties.includes("rch") ? { normal: 10 } : entry.range)];
    if (entry.two_handed_damage) expected.push(use(entry.range, entry.two_handed_damage.damage_dice));
    if (entry.throw_range && !ranged) expected.push(use(entry.throw_range));
    expect(uses(ours(entry))).toEqual(expected);
  });

  test.each(equipment.filter((entry) => entry.armor_category))("$name: protection", (entry) => {
    expect(ours(entry).system).toMatchObject({
      category: entry.armor_category?.toLowerCase(),
      ac: entry.armor_class?.base,
      strength: entry.str_minimum,
      stealthDisadvantage: entry.stealth_disadvantage,
    });
  });
});
