import { expect, test } from "vitest";
import { foe } from "../support/figures.ts";
import { effectsOn, Game, hp } from "../support/game.ts";
import { monster } from "./shelf.ts";

function meet(name, target = foe(10)) {
  const one = monster(name);
  const game = new Game([], one, target);
  const use = (item, faces, more = {}) => game.use(one, item, faces, { targets: [target], saves: true, ...more });
  return { one, target, game, use };
}

/** Every d20 shows this face, and every other die a 2. */
const d20 = (face) => (faces) => (faces === 20 ? face : 2);

test.each([
  [10, 91],
  [11, 93],
])("a giant spider's venom is halved by the save, and its bite is not: on %i", (face, left) => {
  const { target, use } = meet("Giant Spider");
  use("Bite", d20(face)).press("apply");
  expect(hp(target)).toBe(left);
});

test("a boar's charge adds its damage whether or not the target keeps its feet", () => {
  const charge = (face) => {
    const { target, use } = meet("Boar");
    const card = use("Tusk", d20(face));
    card.press(card.offers[0], d20(face)).press("saves", d20(face)).press("apply");
    return [hp(target), effectsOn(target)];
  };
  expect([charge(10), charge(11)]).toEqual([
    [95, ["Charge"]],
    [95, []],
  ]);
});

test("a pit fiend's poison burns on each of the victim's turns, and stops its healing", () => {
  const { target, game, use } = meet("Pit Fiend");
  use("Bite", d20(10)).press("apply");
  game.turnOf(target, d20(10));
  game.heal(target, 10);
  expect([hp(target), effectsOn(target)]).toEqual([72, ["Bite"]]);
});

test("a metallic dragon's two breaths share one recharge", () => {
  const { use } = meet("Young Brass Dragon");
  use("Breath Weapons", d20(10), { action: "sleep-breath" });
  expect(() => use("Breath Weapons", d20(10), { action: "fire-breath" })).toThrow("noUses");
});

test("a vampire's charm is magic, but no spell to counter", () => {
  const { use } = meet("Vampire, Vampire Form", monster("Imp"));
  const { facts, asks } = use("Charm", d20(10), { foes: [monster("Mage")] });
  expect(facts.save.tags).toEqual(["magic", "undead", "otherworldly", "charmed"]);
  expect(asks).toEqual([]);
});
