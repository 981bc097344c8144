import { describe, expect, test } from "vitest";
import { foe } from "../support/figures.ts";
import { effectsOn, Game, hp } from "../support/game.ts";
import { named, readItems, readPack } from "./packs.ts";
import { hero, take } from "./shelf.ts";

const tables = await readPack("tables");
const features = await readItems("features");

test("each face of the Complications die gives one described row", () => {
  const { formula, results } = named(tables, "Complications");
  expect(formula).toBe("1d12");
  expect(results.map(({ range }) => range)).toEqual(Array.from({ length: 12 }, (_, index) => [index + 1, index + 1]));
  expect(results.filter(({ description }) => !description)).toEqual([]);
});

describe.each(["Fumbles", "Wild Magic"])("%s", (title) => {
  const { formula, results } = named(tables, title);

  test("has 50 different results, on two faces each of a d100", () => {
    expect(formula).toBe("1d100");
    expect(results.map(({ range }) => range)).toEqual(Array.from({ length: 50 }, (_, at) => [2 * at + 1, 2 * at + 2]));
    expect(new Set(results.map(({ description }) => description)).size).toBe(50);
  });

  test("at least 35 are features with the same text and one free action", () => {
    const linked = results.filter(({ type }) => type === "document");
    expect(linked.length).toBeGreaterThanOrEqual(35);
    for (const { name, description, documentUuid } of linked) {
      const { _id, system } = named(features, name);
      expect(documentUuid).toBe(`Compendium.grit5e.features.Item.${_id}`);
      expect(system, name).toMatchObject({ description, actions: [{ activation: "free" }] });
    }
  });
});

test("the weapon that fumbled is chipped and dropped, until that is undone", () => {
  const [dagger, sword] = ["Dagger", "Longsword"].map((name) => take(name, { equipped: true }));
  const one = hero({ Fighter: 1 }, dagger, sword, "Utter Shambles");
  const before = structuredClone(one);
  const card = new Game([], one).roll(one, { kind: "use", item: one.items.at(-1).id, weapon: sword.id }, [], {
    settle: [3],
  });
  const state = (name) => [named(one.items, name).system.hp.value, named(one.items, name).system.equipped];
  expect([state("Longsword"), state("Dagger")]).toEqual([
    [7, false],
    [5, true],
  ]);
  card.press("undo");
  expect(one).toEqual(before);
});

test("a result can hurt the roller, call for their save, or fall on their target", () => {
  const [one, target] = [hero({ Fighter: 1 }, "Recoil", "Seeing Stars", "Telegraphed"), foe(10)];
  const game = new Game([], one, target);
  game.use(one, "Recoil", [3], { targets: [target] }).press("apply");
  game.use(one, "Seeing Stars", [9], { saves: true });
  expect(effectsOn(one)).toEqual([]);
  game.use(one, "Seeing Stars", [8], { targets: [target], saves: true }).press("apply");
  game.use(one, "Telegraphed", [], { targets: [target] }).press("apply");
  expect([hp(one), effectsOn(one), effectsOn(target)]).toEqual([37, ["Seeing Stars"], ["Telegraphed"]]);
});
