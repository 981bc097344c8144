import { expect, test } from "vitest";
import { derive } from "../../src/core/stats/derive.ts";
import { contentsOf, weightOf } from "../../src/core/items/items.ts";
import { attackLines, named, readActors } from "./packs.ts";

const heroes = await readActors("heroes");

test("the fighter: scale mail 14 + 2 and a shield, 10 + 6 hit points and Constitution twice", () => {
  const fighter = named(heroes, "Brenna Holt");
  expect(derive(fighter, [])).toMatchObject({ ac: { total: 18 }, abilities: { str: { save: { total: 5 } } } });
  expect(fighter.system.attributes.hp.max).toBe(20);
  expect(attackLines(fighter, "Battleaxe")).toEqual(["+5, 5 ft, 1d8 + 3 slashing", "+5, 5 ft, 1d10 + 3 slashing"]);
});

test("the rogue: leather 11 + 3, 8 + 5 hit points and Constitution twice, expertise in Stealth", () => {
  const rogue = named(heroes, "Pip Tallow");
  expect(derive(rogue, [])).toMatchObject({ ac: { total: 14 }, skills: { ste: { total: 7 } } });
  expect(rogue.system.attributes.hp.max).toBe(15);
  expect(attackLines(rogue, "Rapier")).toEqual(["+5, 5 ft, 1d8 + 3 piercing"]);
});

test.each(heroes)("$name has a linked token and can carry the gear", (hero) => {
  expect(hero).toMatchObject({ type: "character", prototypeToken: { actorLink: true, sight: { enabled: true } } });
  const { value, max } = derive(hero, []).encumbrance;
  expect(value).toBeLessThan(max);
  const packed = weightOf(contentsOf(named(hero.items, "Backpack"), hero.items));
  expect(packed).toBeGreaterThan(0);
  expect(packed).toBeLessThanOrEqual(30);
});
