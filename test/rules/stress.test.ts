import { expect, test } from "vitest";
import { actor, fighter, foe } from "../support/figures.ts";
import { death, Game, hp, only } from "../support/game.ts";

function table(house = {}, options = {}) {
  const [hero, goblin] = [
    fighter(undefined, Object.fromEntries(Object.entries(house).map(([key, value]) => [`house.${key}`, value]))),
    foe(15),
  ];
  const game = new Game(
    only({ stress: true, "glancing-blow": true, "luck-checks": true }, { stress: options }),
    hero,
    goblin,
  );
  const tokens = () => [hero.system.house.stress, hero.system.house.adversity];
  const check = (faces, request, how) => game.roll(hero, { kind: "check", ability: "int", ...request }, faces, how);
  const act = (id) => game.run({ type: "rule", id, actor: hero.uuid });
  return { hero, goblin, game, tokens, check, act };
}

test("under `stress`, a save under 10 gains a token", () => {
  const { hero, game, tokens } = table();
  const { roll } = game.rules[0].sheetButtons(hero)[0];
  game.roll(hero, roll, [10]);
  expect(tokens()).toEqual([0, 0]);
  game.roll(hero, roll, [9]);
  expect(tokens()).toEqual([1, 0]);
});

test("a called-in token gives disadvantage once, and goes", () => {
  const { tokens, check, act } = table({ stress: 2 });
  act("call-in");
  expect(check([18, 4], { dc: 10 }).outcome.test.total).toBe(4);
  expect(check([18]).outcome.test.total).toBe(18);
  expect(tokens()).toEqual([1, 0]);
});

test("a token that is not there cannot be called in", () => {
  expect(() => table().act("call-in")).toThrow("noStress");
});

test("success under stress earns Adversity, even where advantage cancelled it", () => {
  const { tokens, check } = table({ stress: 2, calledIn: 2 });
  check([18, 12], { dc: 10 });
  check([12], { dc: 10, advantage: true });
  expect(tokens()).toEqual([0, 2]);
});

test("with no DC the DM marks success", () => {
  const { tokens, check } = table({ stress: 1, calledIn: 1 });
  const card = check([18, 12]);
  expect(tokens()).toEqual([0, 0]);
  card.press("success");
  expect(tokens()).toEqual([0, 1]);
  card.press("failure");
  expect(tokens()).toEqual([0, 0]);
});

test("bottling it up keeps the token, adds one and earns nothing", () => {
  const { hero, tokens, check } = table({ stress: 1, calledIn: 1 });
  check([18], { dc: 10, choices: ["bottle"] });
  expect([...tokens(), hero.system.house.calledIn]).toEqual([2, 0, 0]);
});

test("Adversity buys advantage before or after the roll, while it lasts", () => {
  const { tokens, check } = table({ adversity: 2 });
  expect(check([3, 15], { choices: ["adversity"] }).outcome.test.total).toBe(15);
  const [second, third] = [check([3]), check([3])];
  expect(second.press("adversity", [16]).outcome.test.total).toBe(16);
  expect([tokens(), third.offers]).toEqual([[0, 0], []]);
  expect(() => check([3, 15], { choices: ["adversity"] })).toThrow("noAdversity");
});

test("at +5 against AC 15 a natural 1 misses, and pushed to 10 it glances", () => {
  const { hero, goblin, game, tokens } = table();
  const card = game.attack(hero, goblin, [1]);
  expect([card.row.verdict, card.offers]).toEqual(["miss", ["push", "keep"]]);
  card.press("push", [5]).press("apply");
  expect([hp(goblin), tokens(), card.offers]).toEqual([96, [1, 0], []]);
});

test("under disadvantage the pushed roll is a 10, whatever the other die", () => {
  expect(table().check([1, 4], { disadvantage: true }).press("push").outcome.test.total).toBe(10);
});

test("a 1 on a death save does nothing until it is pushed or kept", () => {
  const { hero, game } = table();
  game.damage(hero, 20);
  const first = game.roll(hero, { kind: "death" }, [1]);
  expect(death(hero)).toMatchObject({ success: 0, failure: 0 });
  first.press("push");
  expect(death(hero)).toMatchObject({ success: 1, failure: 0 });
  const second = game.roll(hero, { kind: "death" }, [1]).press("keep");
  expect([death(hero).failure, second.offers]).toEqual([2, []]);
});

test("monsters and `luck-checks` know no stress", () => {
  const { hero, game, tokens } = table({ stress: 1, calledIn: 1 });
  expect(game.roll(hero, { kind: "luck" }, [1]).outcome).toMatchObject({ test: { total: 1 }, offers: [] });
  expect(tokens()).toEqual([1, 0]);
  const ogre = actor({}, [], "npc");
  expect(new Game(game.rules, ogre).roll(ogre, { kind: "save", ability: "con" }, [1]).offers).toEqual([]);
});

test("a blind roll pays at once and earns only on the DM's word", () => {
  const { tokens, check } = table({ stress: 1, calledIn: 1 });
  const card = check([18, 12], { dc: 10 }, { blind: true });
  expect(tokens()).toEqual([0, 0]);
  card.press("apply");
  expect(tokens()).toEqual([0, 1]);
});

test("relaxing removes all tokens, or one by option, and heals nothing", () => {
  const [all, one] = [table({ stress: 3 }), table({ stress: 3 }, { relaxRemoves: "one" })];
  all.game.damage(all.hero, 5);
  all.act("relax");
  one.act("relax");
  expect([all.tokens()[0], one.tokens()[0], hp(all.hero)]).toEqual([0, 2, 15]);
});
