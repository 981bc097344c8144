import { expect, test } from "vitest";
import { maxHitPoints } from "../../src/core/creature/hit-points.ts";
import { actor } from "../support/figures.ts";
import { effectsOn, Game, hp } from "../support/game.ts";
import { hero, monster, take, wounded } from "./shelf.ts";

test.each([
  ["passes its save of DC 5 + 10", "slashing", false, [12], 1],
  ["fails it", "slashing", false, [11], 0],
  ["has none against radiant damage", "radiant", false, [], 0],
  ["has none against a critical hit", "slashing", true, [], 0],
])("a zombie %s", (_what, type, critical, faces, left) => {
  const zombie = wounded(monster("Zombie"), 4);
  const before = structuredClone(zombie);
  const game = new Game([], zombie);
  const blow = game.run({ type: "damage", actor: zombie.uuid, parts: [{ amount: 10, type }], critical }, faces);
  expect([hp(zombie), zombie.statuses.dead ?? false]).toEqual([left, !left]);
  game.undo(blow);
  expect(zombie).toEqual(before);
});

test("a boar shrugs off one last blow of 7 or less", () => {
  const after = (...blows) => {
    const boar = wounded(monster("Boar"), 3);
    for (const amount of blows) new Game([], boar).damage(boar, amount);
    return hp(boar);
  };
  expect([after(7), after(8), after(7, 1)]).toEqual([1, 0, 0]);
});

test("Death Ward goes before Relentless Endurance, which then holds once", () => {
  const one = hero({ Cleric: 7 }, "Relentless Endurance", take("Death Ward", { mode: "known" }));
  const game = new Game([], one);
  game.use(one, "Death Ward", [], { targets: [one] }).press("apply");
  const before = structuredClone(one);
  game.undo(game.damage(one, 45));
  expect(one).toEqual(before);
  const blow = () => (game.damage(one, 40), [hp(one), effectsOn(one).length]);
  expect([blow(), blow(), blow()]).toEqual([
    [1, 0],
    [1, 0],
    [0, 0],
  ]);
});

test("Relentless Endurance does not help against a blow that kills outright", () => {
  const one = hero({ Fighter: 1 }, "Relentless Endurance");
  new Game([], one).damage(one, 80);
  expect(one.statuses.dead).toBe(true);
});

test.each([
  ["slashing", 10, false],
  ["fire", 0, true],
])("a troll felled by %s damage starts its turn on %i hit points", (type, left, dead) => {
  const [other, troll] = [actor(), wounded(monster("Troll"), 5)];
  const game = new Game([], other, troll);
  game.turnOf(other);
  game.damage(troll, 20, type);
  expect(troll.statuses.dead ?? false).toBe(false);
  game.turnOf(troll);
  expect([hp(troll), troll.statuses.dead ?? false]).toEqual([left, dead]);
});

test("a wight's drains add up until a long rest, and a save spares the maximum", () => {
  const [wight, one] = [monster("Wight"), hero({ Fighter: 1 })];
  const game = new Game([], wight, one);
  const touch = (save) => game.use(wight, "Life Drain", [15, save, 4], { targets: [one], saves: true }).press("apply");
  const state = () => [hp(one), maxHitPoints(one).total];
  touch(1);
  touch(18);
  expect(state()).toEqual([28, 34]);
  const third = touch(1);
  expect(state()).toEqual([22, 28]);
  third.press("undo");
  expect(state()).toEqual([28, 34]);
  game.rest("long", [one]);
  expect(state()).toEqual([40, 40]);
});

test("a vampire's bite drains the necrotic damage alone", () => {
  const [vampire, one] = [monster("Vampire Spawn"), hero({ Fighter: 1 })];
  new Game([], vampire, one).use(vampire, "Bite", [15, 2, 3, 4], { targets: [one] }).press("apply");
  expect([hp(one), maxHitPoints(one).total]).toEqual([28, 33]);
});
