import { describe, expect, test } from "vitest";
import { derive } from "../../src/core/stats/derive.ts";
import { itemCondition } from "../../src/core/items/items.ts";
import { action, actor, armor, fighter, foe, item, weapon } from "../support/figures.ts";
import { damageOf, Game, only } from "../support/game.ts";

const rules = only({ "broken-items": true, "critical-damage": "max-dice" });
const broken = { "hp.value": 4 };

describe("`broken-items`", () => {
  test("exactly half is whole, less is broken and worth 75%, and 0 is destroyed", () => {
    expect([5, 4, 0].map((value) => itemCondition(item("gear", { "hp.value": value }), rules))).toEqual([
      { broken: false, destroyed: false, worth: 1, charges: 1 },
      { broken: true, destroyed: false, worth: 0.75, charges: 2 },
      { broken: true, destroyed: true, worth: 0, charges: 2 },
    ]);
  });

  test("a broken weapon has -2 to attack and damage, unless the rule is off", () => {
    const hero = () => fighter(weapon(undefined, broken));
    expect(damageOf(rules, hero(), foe(15), [11])).toBe(0);
    expect(damageOf(rules, hero(), foe(15), [12, 4])).toBe(5);
    expect(damageOf([], hero(), foe(15), [11, 4])).toBe(7);
  });

  test("its critical hit takes a 20, and the SRD's formula", () => {
    expect(damageOf(rules, fighter(weapon(undefined, { critical: 19 })), foe(15), [19, 4])).toBe(15);
    expect(damageOf(rules, fighter(weapon(undefined, { ...broken, critical: 19 })), foe(15), [19, 4])).toBe(5);
    expect(damageOf(rules, fighter(weapon(undefined, broken)), foe(15), [20, 4, 2])).toBe(7);
  });

  test.each([
    ["plate", armor("heavy", 18, broken), 14],
    ["+1 plate", armor("heavy", 18, { ...broken, magicalBonus: 1 }), 14],
    ["leather", armor("light", 11, broken), 10],
    ["a shield", armor("shield", 2, broken), 11],
    ["plate at 0 hit points", armor("heavy", 18, { "hp.value": 0 }), 10],
  ])("broken %s", (_name, piece, ac) => {
    expect(derive(actor({}, [piece]), rules).ac.total).toBe(ac);
  });

  test("broken armor doubles its check penalty", () => {
    const { skills } = derive(actor({}, [armor("heavy", 16, { ...broken, checkPenalty: 3 })]), rules);
    expect([skills.ath.total, skills.arc.total]).toEqual([-6, 0]);
  });

  test("a broken tool has -2", () => {
    const rogue = actor({ tools: [{ id: "thieves-tools", value: 1 }] }, [
      item("tool", { ...broken, identifier: "thieves-tools", ability: "dex" }),
    ]);
    expect(new Game(rules, rogue).roll(rogue, { kind: "check", tool: "thieves-tools" }, [10]).outcome.test.total).toBe(
      10,
    );
  });

  test("a broken wand uses double charges", () => {
    const mage = actor({}, [
      item("gear", { ...broken, "uses.max": 3, actions: [action(["1d4 force"], { kind: "damage" })] }),
    ]);
    const game = new Game(rules, mage);
    game.attack(mage, undefined, [2]);
    expect(mage.items[0].system.uses.spent).toBe(2);
    expect(() => game.attack(mage, undefined, [2])).toThrow("noUses");
  });

  test("a destroyed weapon cannot be used", () => {
    const hero = fighter();
    const game = new Game(rules, hero);
    game.run({ type: "itemDamage", item: hero.items[0].uuid, amount: 99 });
    expect(() => game.attack(hero, undefined, [])).toThrow("destroyed");
  });
});
