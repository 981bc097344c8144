import fc from "fast-check";
import { expect, test } from "vitest";
import { item } from "../support/figures.ts";
import { only } from "../support/game.ts";
import { Campaign, carried, gold, named, smith } from "../support/projects.ts";

/** A smith with 1,000 gp, and a craft of so many weeks for each figure. Each also costs 10 gp a week. */
function workshop(...lengths) {
  const hero = smith();
  const game = new Campaign(only({ crafting: true }), hero);
  const projects = lengths.map((weeks, index) => {
    const piece = named(`Piece ${index}`, item("gear", { "price.value": 50 * weeks, material: "steel" }));
    return game.plan(hero, piece).approve({ weekly: 10, dc: 10 });
  });
  return { hero, game, projects };
}

test.each([
  ["fails", 2, 6],
  ["succeeds", 10, 5],
  ["beats the DC by 5", 20, 4],
])("8 weeks pass on a 5-week craft, and then its roll %s: it is done, and paid for each week", (_how, face, weeks) => {
  const { hero, game, projects } = workshop(5);
  game.pass(8);
  expect(carried(hero, "Piece 0")).toBeUndefined();
  projects[0].roll(face);
  expect(projects[0].progress()).toMatchObject({ done: true, worked: weeks, spare: 0 });
  expect([carried(hero, "Piece 0").system.quantity, gold(hero)]).toEqual([1, 1000 - 125 - 10 * weeks]);
});

test("a week that has not passed is not worked", () => {
  const { game, projects } = workshop(5);
  game.pass(5);
  projects[0].roll(2);
  expect(projects[0].progress()).toMatchObject({ done: false, worked: 5, total: 6 });
});

test("the week that a roll adds is taken from the same hands' next craft", () => {
  const { game, projects } = workshop(5, 9);
  game.pass(8);
  const card = projects[0].roll(2);
  expect(projects.map((project) => project.progress().worked)).toEqual([6, 2]);
  expect(card.draft.asks.map(({ roll }) => roll.about)).toEqual(["Piece 1"]);
});

test("taking the roll back leaves the weeks waiting for it again", () => {
  const { hero, game, projects } = workshop(5);
  game.pass(8);
  const before = structuredClone(hero);
  projects[0].roll(2).press("undo");
  expect(hero).toEqual(before);
});

/** Each project has its own run of faces, so that it does not matter whose roll is made first. */
function play(lengths, faces, spans) {
  const { hero, game, projects } = workshop(...lengths);
  const rolled = projects.map(() => 0);
  const owing = () => projects.findIndex((project) => project.progress().rollsDue);
  for (const weeks of spans) {
    game.pass(weeks);
    for (let at = owing(); at >= 0; at = owing()) projects[at].roll(faces[(3 * at + rolled[at]++) % faces.length]);
  }
  return [gold(hero), projects.map(({ progress }) => ["worked", "total", "done"].map((key) => progress()[key]))];
}

test("many weeks at once come to the same as one at a time, with each roll made when it is asked", () => {
  const lengths = fc.array(fc.constantFrom(0.4, 1, 2, 5, 12, 21), { minLength: 1, maxLength: 3 });
  const faces = fc.array(fc.constantFrom(2, 10, 20), { minLength: 9, maxLength: 9 });
  fc.assert(
    fc.property(lengths, faces, fc.integer({ min: 1, max: 30 }), (crafts, dice, weeks) => {
      expect(play(crafts, dice, [weeks])).toEqual(play(crafts, dice, Array(weeks).fill(1)));
    }),
    { numRuns: 60, seed: 15 },
  );
});
