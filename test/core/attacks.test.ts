import { expect, test } from "vitest";
import { scale } from "../../src/core/health/damage.ts";
import { action, actor, fighter, foe, item, weapon } from "../support/figures.ts";
import { damageOf, Game, hp } from "../support/game.ts";

test("meeting AC hits, a natural 1 misses, and a natural 20 hits anything", () => {
  expect(damageOf([], fighter(), foe(15), [10, 4])).toBe(7);
  expect(damageOf([], fighter(), foe(15), [9])).toBe(0);
  expect(damageOf([], fighter(), foe(2), [1])).toBe(0);
  expect(damageOf([], fighter(), foe(40), [20, 4, 6])).toBe(13);
});

test("a critical hit rolls a rider's dice twice too", () => {
  const paladin = () => actor({}, [weapon(["1d8 slashing", "2d8 radiant"])]);
  expect(damageOf([], paladin(), foe(10), [15, 4, 4, 4])).toBe(12);
  expect(damageOf([], paladin(), foe(10), [20, 4, 4, 4, 4, 4, 4])).toBe(24);
});

test("damage is never below 0", () => {
  expect(damageOf([], actor({ "abilities.str.value": 4 }, [weapon(["1d4 piercing"])]), foe(5), [15, 1])).toBe(0);
});

test("finesse takes the better ability, and a ranged weapon Dexterity", () => {
  const scores = { "abilities.str.value": 12, "abilities.dex.value": 18 };
  expect(damageOf([], actor(scores, [weapon(["1d4 piercing"], { properties: ["fin"] })]), foe(16), [10, 2])).toBe(6);
  expect(damageOf([], fighter(weapon(["1d6 piercing"], { ranged: true })), foe(12), [10, 2])).toBe(2);
});

test("each type meets its own defence", () => {
  const flaming = () => fighter(weapon(["1d8 piercing", "1d6 fire"]));
  expect(damageOf([], flaming(), foe(10, { "traits.dr.value": ["piercing"] }), [15, 4, 4])).toBe(7);
  expect(
    damageOf([], flaming(), foe(10, { "traits.di.value": ["piercing"], "traits.dv.value": ["fire"] }), [15, 4, 4]),
  ).toBe(8);
  expect(
    damageOf([], fighter(), foe(10, { "traits.dr.value": ["slashing"], "traits.dv.value": ["slashing"] }), [15, 4]),
  ).toBe(6);
});

test("magic and silver get past a resistance that names them", () => {
  const wight = () => foe(10, { "traits.dr": { value: ["slashing"], bypasses: ["mgc", "sil"] } });
  expect(damageOf([], fighter(), wight(), [15, 5])).toBe(4);
  expect(damageOf([], fighter(weapon(undefined, { magicalBonus: 1 })), wight(), [15, 5])).toBe(9);
  expect(damageOf([], fighter(weapon(undefined, { material: "silver" })), wight(), [15, 5])).toBe(8);
});

test("halved parts add up to half the whole", () => {
  const halves = scale(
    [
      { amount: 5, type: "slashing" },
      { amount: 3, type: "fire" },
    ],
    0.5,
  );
  expect(halves.map(({ amount }) => amount)).toEqual([3, 1]);
});

test("advantage and disadvantage cancel", () => {
  const hero = actor();
  const total = (request, faces) =>
    new Game([], hero).roll(hero, { kind: "check", ability: "str", ...request }, faces).outcome.test.total;
  expect(total({ advantage: true }, [4, 17])).toBe(17);
  expect(total({ disadvantage: true }, [4, 17])).toBe(4);
  expect(total({ advantage: true, disadvantage: true }, [4])).toBe(4);
  expect(total({ bonus: "1d4 + 1" }, [4, 3])).toBe(8);
});

test("late advantage keeps the first die, and an applied card follows each ruling", () => {
  const [hero, goblin] = [fighter(), foe(15)];
  const card = new Game([], hero, goblin).attack(hero, goblin, [3]).press("advantage", [12, 6]).press("apply");
  expect([card.outcome.test.faces, hp(goblin)]).toEqual([[3, 12], 91]);
  card.press("verdict", [2], { verdict: "critical" });
  expect(hp(goblin)).toBe(89);
  card.press("amount", [], { amount: 4 });
  expect(hp(goblin)).toBe(96);
  card.press("amount").press("verdict").press("straight");
  expect([card.row.verdict, hp(goblin)]).toEqual(["miss", 100]);
});

test("applying twice hurts once, and each row is undone alone", () => {
  const [hero, one, two] = [fighter(), foe(10), foe(10)];
  const card = new Game([], hero, one, two).attack(hero, [one, two], [12, 5]).press("apply").press("apply");
  card.press("undo", [], { target: two.uuid });
  expect([hp(one), hp(two)]).toEqual([92, 100]);
});

test("a potion is used up, and undo gives it back", () => {
  const hero = actor({ "attributes.hp.value": 3 }, [
    item("consumable", { actions: [action(["2d4 + 2"], { kind: "healing" })] }),
  ]);
  const game = new Game([], hero);
  const card = game.attack(hero, hero, [3, 2]).press("apply");
  expect([hp(hero), hero.items[0].system.quantity]).toEqual([10, 0]);
  expect(() => game.attack(hero, hero, [])).toThrow("noneLeft");
  card.press("undo");
  expect([hp(hero), hero.items[0].system.quantity]).toEqual([3, 1]);
});
