import { expect, test } from "vitest";
import { actor } from "../support/figures.ts";
import { Game, only } from "../support/game.ts";
import { timePoolView } from "../../src/rules/table/time-pool.ts";

function table(count, options) {
  const party = [actor(), actor()];
  const game = new Game(only({ "time-pool": true }, { "time-pool": options }), ...party);
  game.poolDice = count;
  const act = (id, faces) => game.run({ type: "rule", id: `pool-${id}` }, faces);
  return { game, party, act, state: () => [game.poolDice, game.world.clock] };
}

test("rolling a `time-pool` that is not full removes a die and takes no time", () => {
  const { act, state } = table(2);
  act("add");
  expect(act("roll", [2, 3, 6]).draft.announcement.draw?.ones).toBeUndefined();
  expect(state()).toEqual([2, 0]);
});

test("any number of 1s is one complication", () => {
  expect(table(3).act("roll", [1, 4, 1]).draft.announcement.draw?.ones).toBe(2);
});

test.each(["roll", "add"])("%s on a full pool empties it and an hour passes, which can be undone", (id) => {
  const { game, act, state } = table(6);
  const done = act(id, [2, 2, 2, 2, 2, 2]);
  expect(state()).toEqual([0, 3600]);
  game.undo(done);
  expect(state()).toEqual([6, 0]);
});

test("a pool of twelve is not full at six", () => {
  const { act, state } = table(6, { size: 12 });
  act("add");
  expect(state()).toEqual([7, 0]);
});

test("an empty pool rolls nothing", () => {
  const { draft, receipt } = table(0).act("roll");
  expect([draft.announcement, receipt]).toEqual([undefined, []]);
});

test("a short rest rolls six dice and removes one, once for the party", () => {
  const { game, party, state } = table(3);
  expect(game.rest("short", [party[0]], [1, 2, 3, 4, 5, 6]).draft.announcement.draw?.ones).toBe(1);
  game.rest("short", [party[1]]);
  expect(state()).toEqual([2, 0]);
  game.rest("short", party, [2, 2, 2, 2, 2, 2]);
  expect(state()).toEqual([1, 0]);
});

test("a long rest empties the pool", () => {
  const { game, party, state } = table(4);
  game.rest("long", party);
  expect(state()).toEqual([0, 0]);
});

test("the chance of trouble follows the scene's die", () => {
  const { game } = table(2);
  game.act("pool-configure", undefined, { faces: 4 });
  expect(timePoolView(game.rules, game.world, "here").chance).toBeCloseTo(7 / 16);
  expect(timePoolView(game.rules, game.world, "elsewhere").chance).toBeCloseTo(11 / 36);
});
