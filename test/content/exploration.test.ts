import { expect, test } from "vitest";
import { abilityScore } from "../../src/core/creature/abilities.ts";
import { actor } from "../support/figures.ts";
import { effectsOn, Game, only } from "../support/game.ts";
import { named, readItems, readPack } from "./packs.ts";

const items = await readItems("items");
const drugs = items.filter(({ system }) => system.house.drugDC);
const drinks = items.filter(({ system }) => system.house.drinkStrength);
const DAY = 86_400;

/** The d20 shows 1, and so does every other die. */
function take(game, hero) {
  const ones = () => 1;
  return game.roll(hero, { kind: "use", item: hero.items[0].id }, ones, { settle: ones });
}

test("there are six drugs and five drinks", () => {
  expect([drugs.length, drinks.length]).toEqual([6, 5]);
});

test.each(drinks.map(({ name }) => name))("%s is a DC 5 save, and is used up", (name) => {
  const hero = actor({}, [named(items, name)]);
  const card = take(new Game(only({ alcohol: true }), hero), hero);
  expect([card.facts.test.dc, effectsOn(hero), hero.items[0].system.quantity]).toEqual([5, ["GRIT.drunk.tipsy"], 0]);
});

test.each(drugs.map(({ name }) => name))(
  "%s takes hold at the DC in its text, and with the rules off needs no save",
  (name) => {
    const drug = named(items, name);
    const [hero, plain] = [actor({}, [drug]), actor({}, [drug])];
    const { facts } = take(new Game(only({ narcotics: true, addiction: true }), hero), hero);
    expect(drug.system.description).toContain(`DC ${facts.test.dc}`);
    expect(effectsOn(hero)).toContain(name);
    expect([take(new Game(only(), plain), plain).facts.test, effectsOn(plain)]).toEqual([undefined, [name]]);
  },
);

test("Gilt lifts its addiction's penalty for as long as its own effect lasts", () => {
  const hero = actor({}, [named(items, "Gilt")]);
  hero.items[0].system.quantity = 2;
  const game = new Game(only({ addiction: true }), hero);
  const after = (step) => (step(), abilityScore(hero, "str"));
  take(game, hero);
  expect([() => game.wait(DAY), () => take(game, hero), () => game.wait(3600)].map(after)).toEqual([8, 10, 8]);
});

test("all that an equipment pack lists can be pulled from the compendium", () => {
  const packs = items.filter(({ system }) => system.house.packContents.length);
  const listed = packs.flatMap(({ system }) => system.house.packContents.map(({ name }) => name));
  expect([packs.length, listed.filter((name) => !items.some((item) => item.name === name))]).toEqual([7, []]);
});

test.each(["City", "Dungeon", "Wilds"])("the %s complications fill a d12", async (place) => {
  const { formula, results } = named(await readPack("tables"), `Complications: ${place}`);
  expect([formula, results.filter(({ description }) => description).length]).toEqual(["1d12", 12]);
});
