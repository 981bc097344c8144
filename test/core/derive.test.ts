import { expect, test } from "vitest";
import { derive } from "../../src/core/stats/derive.ts";
import { findStack } from "../../src/core/items/items.ts";
import { actor, armor, item } from "../support/figures.ts";

const of = (...given) => derive(actor(...given), []);

test("ability modifiers follow the SRD's table", () => {
  expect([1, 9, 10, 11, 15, 30].map((value) => of({ "abilities.str.value": value }).abilities.str.mod)).toEqual([
    -5, -1, 0, 0, 2, 10,
  ]);
});

test("proficiency follows level, and challenge for a monster", () => {
  expect([1, 4, 5, 9, 13, 17, 20].map((level) => of({ "details.level": level }).prof)).toEqual([2, 2, 3, 4, 5, 6, 6]);
  expect([0, 0.25, 4, 5, 21, 30].map((cr) => of({ "details.cr": cr }, [], "npc").prof)).toEqual([2, 2, 2, 3, 7, 9]);
});

test("skills take no, half, full or double proficiency", () => {
  const skill = (value) => of({ "details.level": 5, "abilities.wis.value": 14, "skills.prc.value": value }).skills.prc;
  expect([0, 0.5, 1, 2].map((value) => skill(value).total)).toEqual([2, 3, 5, 8]);
  expect(skill(1).passive).toBe(15);
});

test.each([
  ["nothing", [], 14],
  ["leather", [armor("light", 11)], 15],
  ["scale mail", [armor("medium", 14)], 16],
  ["chain mail and a shield", [armor("heavy", 16), armor("shield", 2)], 18],
  ["two shields", [armor("shield", 2), armor("shield", 2)], 16],
  ["+1 plate", [armor("heavy", 18, { magicalBonus: 1 })], 19],
  ["plate in the pack", [armor("heavy", 18, { equipped: false })], 14],
])("AC with Dexterity 18 and %s", (_name, items, ac) => {
  expect(of({ "abilities.dex.value": 18 }, items).ac.total).toBe(ac);
});

test("heavy armor ignores a Dexterity penalty, slows the weak and hampers Stealth", () => {
  const chain = armor("heavy", 16, { strength: 13, stealthDisadvantage: true });
  const weak = of({ "abilities.dex.value": 8, "abilities.str.value": 12 }, [chain]);
  expect([weak.ac.total, weak.speeds.walk.total, weak.skills.ste.passive]).toEqual([16, 20, 4]);
  expect(of({ "abilities.str.value": 13 }, [chain]).speeds.walk.total).toBe(30);
});

test("carried weight counts stacks, contents and coin, but not what a weightless bag holds", () => {
  const bag = item("container", { weight: 15, weightlessContents: true });
  const pack = item("container", { weight: 5, weightlessContents: false });
  const items = [
    bag,
    pack,
    item("gear", { weight: 1, quantity: 3, container: pack.id }),
    item("gear", { weight: 50, container: bag.id }),
  ];
  expect(of({ "currency.gp": 100, "traits.size": "lg" }, items).encumbrance).toEqual({ value: 25, max: 300 });
});

test("only the same thing in the same state stacks", () => {
  const { items } = actor({}, [item("gear", { quantity: 4 })]);
  expect(findStack(item("gear"), "", items)).toBe(items[0]);
  expect(findStack(item("gear", { "hp.value": 3 }), "", items)).toBeUndefined();
  expect(findStack(item("gear"), "bag", items)).toBeUndefined();
});
