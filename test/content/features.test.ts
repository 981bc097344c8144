import { expect, test } from "vitest";
import { derive } from "../../src/core/stats/derive.ts";
import { actor, foe } from "../support/figures.ts";
import { effectsOn, Game, hp } from "../support/game.ts";
import { hero, monster, slots, take } from "./shelf.ts";

const held = (name) => take(name, { equipped: true }, name === "Shield" ? "armor" : undefined);
const spent = (one, name) => one.items.find((item) => item.name === name).system.uses.spent;
const actionOf = (one, name, words) =>
  one.items.find((item) => item.name === name).system.actions.find((action) => action.name.includes(words)).id;

test.each([
  ["a barbarian with a shield", { Barbarian: 1 }, ["Unarmored Defense (Barbarian)", held("Shield")], 18],
  ["a barbarian in leather", { Barbarian: 1 }, ["Unarmored Defense (Barbarian)", held("Leather Armor")], 14],
  ["a monk", { Monk: 1 }, ["Unarmored Defense (Monk)"], 16],
  ["a monk with a shield", { Monk: 1 }, ["Unarmored Defense (Monk)", held("Shield")], 15],
  ["a defensive fighter in chain mail", { Fighter: 1 }, ["Fighting Style: Defense", held("Chain Mail")], 17],
  ["one out of armor", { Fighter: 1 }, ["Fighting Style: Defense"], 13],
])("the AC of %s", (_who, classes, things, ac) => {
  expect(derive(hero(classes, ...things), []).ac.total).toBe(ac);
});

test("Archery adds 2 to hit, and Dueling 2 damage to one hand though a javelin is at hand", () => {
  const one = hero(
    { Fighter: 1 },
    "Fighting Style: Archery",
    "Fighting Style: Dueling",
    held("Longsword"),
    held("Javelin"),
    "Shortbow",
    "Arrow",
  );
  const game = new Game([], one);
  expect(game.use(one, "Shortbow", [10, 1]).outcome.test.total).toBe(17);
  expect([
    game.use(one, "Longsword", [10, 1]).row.amount,
    game.use(one, "Longsword", [10, 1], { action: "two-handed" }).row.amount,
  ]).toEqual([6, 4]);
});

test("Flurry of Blows is two strikes for a ki point, and Stunning Strike rides on a hit", () => {
  const [monk, target] = [hero({ Monk: 5 }, "Martial Arts", "Ki", "Flurry of Blows", "Stunning Strike"), foe(10)];
  const game = new Game([], monk, target);
  game.use(monk, "Flurry of Blows", [12, 6, 12, 1], { targets: [target] }).press("apply");
  const strike = game.use(monk, "unarmed", [12, 2], { targets: [target] });
  strike.press(strike.offers[0]).press("apply", [13]);
  expect([hp(target), spent(monk, "Ki"), Object.values(target.effects)]).toMatchObject([
    82,
    2,
    [{ conditions: ["stunned"] }],
  ]);
});

test("sorcery points buy a slot, and a slot buys points", () => {
  const sorcerer = hero({ Sorcerer: 3 }, "Font of Magic", "Flexible Casting");
  const game = new Game([], sorcerer);
  const trade = (words, more) =>
    game.use(sorcerer, "Flexible Casting", [], { action: actionOf(sorcerer, "Flexible Casting", words), ...more });
  expect(() => trade("points")).toThrow("poolFull");
  trade("2nd");
  expect([slots(sorcerer), spent(sorcerer, "Font of Magic")]).toEqual(["43", 3]);
  trade("points", { slot: 2 });
  expect([slots(sorcerer), spent(sorcerer, "Font of Magic")]).toEqual(["42", 1]);
  trade("points");
  trade("2nd");
  game.rest("long", [sorcerer]);
  expect(slots(sorcerer)).toBe("42");
});

test("Lay on Hands heals as many points as are spent, from five a level", () => {
  const [paladin, hurt] = [hero({ Paladin: 2 }, "Lay on Hands"), actor({ "attributes.hp.value": 1 })];
  const game = new Game([], paladin, hurt);
  game.use(paladin, "Lay on Hands", [], { targets: [hurt], charges: 7 }).press("apply");
  expect(hp(hurt)).toBe(8);
  expect(() => game.use(paladin, "Lay on Hands", [], { charges: 4 })).toThrow("noUses");
});

test("Channel Divinity's options share its use, which a short rest restores", () => {
  const [cleric, skeleton] = [
    hero(
      { Cleric: 2 },
      "Channel Divinity (Cleric)",
      "Channel Divinity: Turn Undead",
      "Channel Divinity: Preserve Life",
    ),
    monster("Skeleton"),
  ];
  const game = new Game([], cleric, skeleton);
  game.use(cleric, "Channel Divinity: Turn Undead", [13], { targets: [skeleton], saves: true }).press("apply");
  expect(effectsOn(skeleton)).toHaveLength(1);
  expect(() => game.use(cleric, "Channel Divinity: Preserve Life", [])).toThrow("noUses");
  game.rest("short", [cleric]);
  expect(game.use(cleric, "Channel Divinity: Preserve Life", []).row.amount).toBe(10);
});

test("Disciple of Life adds 2 + the spell's level", () => {
  const cleric = hero({ Cleric: 3 }, "Disciple of Life", "Cure Wounds", "Potion of Healing");
  const game = new Game([], cleric);
  expect([
    game.use(cleric, "Cure Wounds", [1, 1], { slot: 2 }).row.amount,
    game.use(cleric, "Potion of Healing", [1, 1]).row.amount,
  ]).toEqual([9, 4]);
});

test("Jack of All Trades adds half to untrained checks and initiative, and not to saves", () => {
  const { skills, init, abilities } = derive(hero({ Bard: 5 }, "Jack of All Trades"), []);
  expect([skills.arc.total, init.total, abilities.int.save.total]).toEqual([4, 4, 3]);
});

test("Reliable Talent makes a trained check's die at least 10", () => {
  const rogue = hero({ Rogue: 11 }, "Reliable Talent");
  rogue.system.skills.ste.value = 1;
  const total = (skill) => new Game([], rogue).roll(rogue, { kind: "check", skill }, [2]).outcome.test.total;
  expect([total("ste"), total("arc")]).toEqual([17, 5]);
});

test("a wolf's keen nose gives advantage, but not to what it only sees", () => {
  const wolf = monster("Wolf");
  const mode = (faces, tags) =>
    new Game([], wolf).roll(wolf, { kind: "check", skill: "prc", tags }, faces).outcome.test.mode;
  expect([mode([3, 4]), mode([3], ["sight"])]).toEqual(["advantage", "normal"]);
});
