import { describe, expect, test } from "vitest";
import { foe } from "../support/figures.ts";
import { Game } from "../support/game.ts";
import { attackLines, named } from "./packs.ts";
import { hero, take } from "./shelf.ts";

const held = (name, more = {}) => take(name, { equipped: true, attuned: true, ...more });
const being = (type, more = {}) => foe(10, { "details.type": type, ...more });
/** Immune to all weapons but the magical. */
const golem = () =>
  being("construct", { "traits.di": { value: ["bludgeoning", "piercing", "slashing"], bypasses: ["mgc"] } });
const ones = (face) => (faces) => (faces === 20 ? face : 1);

/** One attack on which every damage die shows 1. */
function strike(one, name, target, face = 15, request = {}) {
  return new Game([], one, target).use(one, name, ones(face), { targets: [target], ...request });
}

describe("an effect on one weapon", () => {
  test("Magic Weapon from a 4th-level slot makes one weapon +2 and magical, until it is undone", () => {
    const one = hero({ Wizard: 7 }, held("Longsword"), "Dagger", take("Magic Weapon", { mode: "known" }));
    const before = structuredClone(one);
    const card = new Game([], one).use(one, "Magic Weapon", [], { slot: 4, targets: [one] }).press("apply");
    expect([attackLines(one, "Longsword")[0], attackLines(one, "Dagger")[0]]).toEqual([
      "+8, 5 ft, 1d8 + 5 slashing",
      "+6, 5 ft, 1d4 + 3 piercing",
    ]);
    expect([strike(one, "Longsword", golem()).row.amount, strike(one, "Dagger", golem()).row.amount]).toEqual([6, 0]);
    card.press("undo").press("undo");
    expect(one).toEqual(before);
  });

  test.each([
    [10, "+5, 5 ft, 1d8 + 3 bludgeoning"],
    [8, "+5, 5 ft, 1d8 + 3 bludgeoning"],
  ])("Shillelagh gives a club a d8 and Wisdom in place of Strength %i", (strength, line) => {
    const druid = hero({ Druid: 1 }, held("Club"), "Shillelagh");
    druid.system.abilities.str.value = strength;
    new Game([], druid).use(druid, "Shillelagh", []);
    expect([attackLines(druid, "Club"), strike(druid, "Club", golem()).row.amount]).toEqual([[line], 4]);
  });

  test("a Defender's guard takes from its own blows alone", () => {
    const one = hero({ Fighter: 1 }, held("Dagger"), held("Defender"));
    new Game([], one).use(one, "Defender", [], { action: "guard-2" });
    expect([attackLines(one, "Defender")[0], attackLines(one, "Dagger")[0]]).toEqual([
      "+6, 5 ft, 1d8 + 4 slashing",
      "+5, 5 ft, 1d4 + 3 piercing",
    ]);
  });

  test("a pact weapon is proficient and magical, drinks life, and strikes twice", () => {
    const invocations = ["Lifedrinker", "Thirsting Blade"].map((name) => `Eldritch Invocation: ${name}`);
    const one = hero({ Warlock: 12 }, held("Greataxe"), "Dagger", "Pact of the Blade", ...invocations);
    one.system.traits.weapons = ["simple"];
    new Game([], one).use(one, "Pact of the Blade", []);
    expect(attackLines(one, "Greataxe")).toEqual(["+7, 5 ft, 1d12 + 3 slashing, 3 necrotic"]);
    const blows = ["Greataxe", "Dagger"].map((name) => strike(one, name, golem()));
    expect(blows.map(({ row, facts }) => [row.amount, facts.activation.per ?? 1])).toEqual([
      [7, 2],
      [0, 1],
    ]);
  });
});

test("Ki-Empowered Strikes are magical, in a flurry too", () => {
  const monk = hero({ Monk: 6 }, "Martial Arts", "Ki", "Flurry of Blows", "Ki-Empowered Strikes", held("Club"));
  const dealt = ["unarmed", "Martial Arts", "Club"].map((name) => strike(monk, name, golem()).row.amount);
  const target = golem();
  const before = target.system.attributes.hp.value;
  new Game([], monk, target).use(monk, "Flurry of Blows", ones(15), { targets: [target] }).press("apply");
  expect([...dealt, before - target.system.attributes.hp.value]).toEqual([4, 4, 0, 8]);
});

// The wielder has Strength 16, and a critical hit doubles the weapon's own dice.
test.each([
  ["Dragon Slayer", "dragon", 15, 8],
  ["Dragon Slayer", "beast", 15, 5],
  ["Giant Slayer", "giant", 15, 7],
  ["Giant Slayer", "humanoid (giant-kin)", 15, 5],
  ["Sun Blade", "undead", 15, 7],
  ["Sun Blade", "fiend", 15, 6],
  ["Mace of Smiting", "construct", 15, 7],
  ["Mace of Smiting", "beast", 20, 8],
  ["Vicious Weapon", "beast", 19, 4],
  ["Vicious Weapon", "beast", 20, 7],
  ["Sword of Sharpness", "beast", 20, 9],
])("%s against a %s, on a %i, deals %i", (name, type, face, amount) => {
  expect(strike(hero({ Fighter: 1 }, held(name)), name, being(type), face).row.amount).toBe(amount);
});

test("a Mace of Smiting is +3 to hit a construct, and lends that to no other weapon", () => {
  const one = hero({ Fighter: 1 }, held("Mace of Smiting"), held("Dagger"));
  const total = (name, type) => strike(one, name, being(type), 10).row.test.total;
  expect([
    total("Mace of Smiting", "construct"),
    total("Mace of Smiting", "ooze"),
    total("Dagger", "construct"),
  ]).toEqual([18, 16, 15]);
});

test("a weapon that is not attuned deals no extra damage", () => {
  const one = hero({ Fighter: 1 }, held("Frost Brand", { attuned: false }));
  expect(attackLines(one, "Frost Brand")[0]).toBe("+5, 5 ft, 1d8 + 3 slashing");
});

test("a Sword of Life Stealing offers its 3d6 only on a 20 against the living", () => {
  const one = hero({ Fighter: 1 }, held("Sword of Life Stealing"));
  const swing = (type, face) => strike(one, "Sword of Life Stealing", being(type), face);
  expect([swing("beast", 19).offers, swing("undead", 20).offers]).toEqual([[], []]);
  const card = swing("beast", 20);
  expect(card.press(card.offers[0], ones(20)).row.amount).toBe(8);
});

test("Colossus Slayer is offered only against the hurt", () => {
  const one = hero({ Ranger: 3 }, held("Longsword"), "Hunter's Prey: Colossus Slayer");
  const offers = (target) => strike(one, "Longsword", target).offers.length;
  expect([offers(being("beast")), offers(being("beast", { "attributes.hp.value": 9 }))]).toEqual([0, 1]);
});

test("each power of a Staff of Thunder and Lightning has a daily use of its own", () => {
  const name = "Staff of Thunder and Lightning";
  const one = hero({ Wizard: 1 }, held(name));
  const game = new Game([], one);
  const use = (action) => game.use(one, name, ones(10), { action });
  const first = use("lightning-strike");
  expect(() => use("lightning-strike")).toThrow("powerSpent");
  use("thunderclap");
  first.press("refund");
  expect(named(one.items, name).system.uses.powers).toEqual(["thunderclap"]);
  game.rest("long", [one]);
  expect(named(one.items, name).system.uses.powers).toEqual([]);
});

test("a Vorpal Sword ignores resistance to slashing, but not immunity, and lends that to no other blade", () => {
  const one = hero({ Fighter: 1 }, held("Vorpal Sword"), held("Scimitar"));
  const against = (trait, name) =>
    strike(one, name, being("ooze", { [`traits.${trait}.value`]: ["slashing"] })).row.amount;
  // A 1 on the die, Strength 16 and the sword's +3.
  expect([against("dr", "Vorpal Sword"), against("di", "Vorpal Sword"), against("dr", "Scimitar")]).toEqual([7, 0, 2]);
});

test("a Periapt of Wound Closure doubles what a Hit Die heals", () => {
  const healed = (...worn) => {
    const one = hero({ Fighter: 5 }, ...worn);
    one.system.abilities.con.value = 14;
    one.system.attributes.hp = { ...one.system.attributes.hp, value: 1, max: 40 };
    const card = new Game([], one).roll(one, { kind: "hitDie" }, [4]);
    expect(card.row.damage.parts[0].total).toBe(one.system.attributes.hp.value - 1);
    return one.system.attributes.hp.value - 1;
  };
  expect([healed(), healed(held("Periapt of Wound Closure"))]).toEqual([6, 12]);
});
