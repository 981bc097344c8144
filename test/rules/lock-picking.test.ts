import { describe, expect, test } from "vitest";
import { createCard } from "../../src/core/cards/create.ts";
import { rollTest } from "../../src/core/cards/test.ts";
import { lockChance, rollLock } from "../../src/rules/exploration/lock-dice.ts";
import { player, press, promptsFor, said } from "../support/exploring.ts";
import { actor, item } from "../support/figures.ts";
import { Game, only } from "../support/game.ts";

const [CLOSED, LOCKED] = [0, 2];
const thief = () =>
  actor({ "abilities.dex.value": 16 }, [
    item("class", { identifier: "rogue", levels: 1 }),
    item("tool", { identifier: "thieves-tools" }),
  ]);

function atDoor(picker, safety, more = {}) {
  const game = new Game(only({ "lock-picking": true, ...more }), picker);
  const door = { uuid: "Scene.s.Wall.w", data: { state: LOCKED, safety } };
  Object.assign(game, { things: [door], doors: [{ uuid: door.uuid, feet: 2.5 }] });
  game.use(picker, "assess-lock", []);
  const line = () => game.panels("screen")[0]?.lines[0];
  return { game, door, line, pick: (d20, ...faces) => press(game, line().buttons[0], [d20], faces) };
}

/** Seeded dice, from the Park-Miller generator. */
function randomDice(seed = 20_240_229) {
  let state = seed;
  return (faces) => Math.floor(((state = (state * 48_271) % 2_147_483_647) / 2_147_483_647) * faces) + 1;
}

describe("`lock-picking`", () => {
  test("a d6 for each point of Safety opens the door with no 1, and undo locks it again", () => {
    const { door, line, pick } = atDoor(actor(), 3);
    expect([said(pick(5, 4, 1, 6)), door.data.state]).toEqual([["lock.clumsy", "lock.dice", "lock.holds"], LOCKED]);
    const card = pick(5, 2, 3, 6);
    expect([door.data.state, line()]).toEqual([CLOSED, undefined]);
    card.press("undo");
    expect([door.data.state, line().meter.label.data.safety]).toEqual([LOCKED, 3]);
  });

  test.each([
    ["DC 13 met: three rerolls, of one die", [10, 1, 2, 3, 1, 1, 4], CLOSED],
    ["DC 13 missed: two", [9, 1, 2, 3, 1, 1], LOCKED],
    ["each 1 takes its own", [9, 1, 1, 1, 5, 5], LOCKED],
    ["none is rolled in vain", [20, 1, 2, 3, 6], CLOSED],
  ])("a rogue with tools and +3 at Safety 3, %s", (_name, faces, state) => {
    const { door, pick } = atDoor(thief(), 3);
    pick(...faces);
    expect(door.data.state).toBe(state);
  });

  test("the DM is asked for a Safety that is not set, and the door keeps it", () => {
    const picker = actor();
    const { game, door, line } = atDoor(picker, null);
    press(game, line().buttons[7]);
    expect(door.data.safety).toBe(8);
    expect(() => game.act("lock-safety", picker, { safety: 9 })).toThrow("input");
    game.sender = player(actor());
    expect(line()).toBeUndefined();
  });

  test("a chest needs no door, and a door out of reach is not picked", () => {
    const picker = actor();
    const { game, door, line, pick } = atDoor(picker, 1);
    game.doors[0].feet = 10;
    expect(() => pick(5)).toThrow("doorTooFar");
    game.use(picker, "assess-lock", []);
    press(game, line().buttons[1]);
    expect([said(pick(5, 3, 3)).at(-1), door.data.state]).toEqual(["lock.opens", LOCKED]);
  });

  test("a try offers the DM a die for the pool, as a search does", () => {
    const picker = actor();
    const { game, pick } = atDoor(picker, 1, { "time-pool": true });
    press(game, promptsFor(game, pick(5, 1))[0].buttons[0]);
    const offers = (skill) => promptsFor(game, game.roll(picker, { kind: "check", skill }, [9])).length;
    expect([game.poolDice, offers("inv"), offers("ath")]).toEqual([1, 1, 0]);
  });

  test("the odds shown weigh the check: half of 99.13% and half of 96.45%", () => {
    // At most 3 ones in 6 dice are 46250 of 46656 throws, and at most 2 in 5 are 7500 of 7776. +2 meets DC 13 on 11.
    const picker = thief();
    picker.system.abilities.dex.value = 14;
    expect(atDoor(picker, 3).line().meter.value).toBe(97.8);
    expect(lockChance(8, 0)).toBeCloseTo((5 / 6) ** 8, 12);
  });
});

describe("exact odds against 20,000 simulated rolls", () => {
  const RUNS = 20_000;
  const SOURCES = ["a", "b", "c"];
  const throws = (d, safety) => ({
    lock: Array.from({ length: safety }, () => d(6)),
    ...Object.fromEntries(SOURCES.map((source) => [`lock-${source}`, [d(6)]])),
  });
  const share = (succeeds) => Array.from({ length: RUNS }, succeeds).filter(Boolean).length / RUNS;

  test.each([
    [1, 0],
    [4, 1],
    [6, 2],
    [8, 3],
  ])("Safety %i with %i rerolls", (safety, count) => {
    const d = randomDice();
    const seen = share(() => rollLock(throws(d, safety), safety, SOURCES.slice(0, count)).open);
    expect(Math.abs(seen - lockChance(safety, count))).toBeLessThan(0.012);
  });

  test("the odds on the panel, for a rogue with tools, +3 and called-in stress at Safety 7", () => {
    const picker = thief();
    const { game, line } = atDoor(picker, 7, { stress: true });
    Object.assign(picker.system.house, { stress: 1, calledIn: 1 });
    const card = createCard(picker, line().buttons[0].roll, { id: "", now: game.now }, game.rules);
    const d = randomDice();
    const seen = share(() => {
      const { total } = rollTest({ ...card, dice: { d20: [d(20), d(20)] } }, card.test, game.rules);
      return rollLock(throws(d, 7), 7, SOURCES.slice(0, total >= 17 ? 3 : 2)).open;
    });
    expect(rollTest({ ...card, dice: { d20: [9, 9] } }, card.test, game.rules).mode).toBe("disadvantage");
    expect(Math.abs(seen - line().meter.value / 100)).toBeLessThan(0.008);
  });
});
