import { describe, expect, test } from "vitest";
import { action, actor, fighter, foe, item, weapon } from "../support/figures.ts";
import { damageOf, Game, only } from "../support/game.ts";

describe("`critical-damage`", () => {
  const using = (value) => only({ "critical-damage": value });

  test("max-dice: Orcon's sword deals 1d8 + 8 + 5", () => {
    expect(damageOf(using("max-dice"), fighter(weapon(), { "abilities.str.value": 20 }), foe(15), [20, 3])).toBe(16);
  });

  test("max-plus-roll: FiberVERSE's greataxe deals 12 + STR + 1d12 + STR", () => {
    expect(damageOf(using("max-plus-roll"), fighter(weapon(["1d12 slashing"])), foe(15), [20, 5])).toBe(23);
  });

  test("max-plus-roll: 8d6 with 1, 3, 4, 5 and the 1 rerolled to 4 is 40", () => {
    const spell = item("feature", { actions: [action(["8d6 fire"], { spell: true, addModifier: false })] });
    const [mage, target] = [actor({}, [spell]), foe(15)];
    const card = new Game(using("max-plus-roll"), mage, target).attack(mage, target, [20, 1, 3, 4, 5]);
    expect([card.row.amount, card.offers]).toEqual([37, ["reroll"]]);
    expect([card.press("reroll", [4]).row.amount, card.offers]).toEqual([40, []]);
  });

  test("max-plus-roll: half of an odd number of dice rounds up", () => {
    const mage = actor({}, [item("feature", { actions: [action(["3d10 fire"], { spell: true })] })]);
    expect(damageOf(using("max-plus-roll"), mage, foe(15), [20, 2])).toBe(22);
  });

  test("doubled-roll: Tribute's +1 shortsword doubles the die and adds 1", () => {
    expect(
      damageOf(using("doubled-roll"), actor({}, [weapon(["1d6 piercing"], { magicalBonus: 1 })]), foe(15), [20, 4]),
    ).toBe(9);
  });

  test("a critical ruled off and on again comes to the same", () => {
    const [hero, target] = [fighter(weapon(["1d12 slashing"])), foe(15)];
    const card = new Game(using("max-dice"), hero, target).attack(hero, target, [20, 5]);
    const ruled = (verdict) => card.press("verdict", [], { verdict }).row.amount;
    expect([card.row.amount, ruled("hit"), ruled("critical")]).toEqual([20, 8, 20]);
  });

  test("a card keeps the rule that it was rolled under", () => {
    const [hero, target] = [fighter(), foe(15)];
    const game = new Game(using("max-dice"), hero, target);
    const card = game.attack(hero, target, [20, 3]);
    game.rules = using("doubled-roll");
    expect(card.press("apply").row.amount).toBe(14);
  });
});

describe("`glancing-blow`", () => {
  const rules = only({ "glancing-blow": true });

  test("18 against AC 18 turns 10 damage into 5", () => {
    expect(damageOf(rules, fighter(), foe(18), [13, 7])).toBe(5);
    expect(damageOf(rules, fighter(), foe(18), [14, 7])).toBe(10);
  });

  test("a critical hit never glances", () => {
    expect(damageOf(rules, fighter(), foe(25), [20, 4, 4])).toBe(11);
  });

  test("it halves before resistance does", () => {
    expect(damageOf(rules, fighter(), foe(18, { "traits.dr.value": ["slashing"] }), [13, 8])).toBe(2);
  });
});

describe("`crushing-blow`", () => {
  const rules = only({ "crushing-blow": true });

  test("22 against AC 12 makes 1d8 into 2d8, and 21 does not", () => {
    expect(damageOf(rules, fighter(), foe(12), [17, 4, 6])).toBe(13);
    expect(damageOf(rules, fighter(), foe(12), [16, 4])).toBe(7);
  });

  test("it leaves a rider's dice alone", () => {
    expect(damageOf(rules, fighter(weapon(["1d8 slashing", "2d6 fire"])), foe(12), [17, 4, 1, 1, 6])).toBe(15);
  });

  test("its die is a plain one on top of a critical hit", () => {
    const both = only({ "crushing-blow": true, "critical-damage": "doubled-roll" });
    expect(damageOf(both, fighter(), foe(12), [20, 4, 6])).toBe(17);
  });

  test("one roll can crush one target and glance off another", () => {
    const [hero, soft, hard] = [fighter(), foe(12), foe(22)];
    const game = new Game(only({ "crushing-blow": true, "glancing-blow": true }), hero, soft, hard);
    expect(game.attack(hero, [soft, hard], [17, 5, 6]).outcome.rows.map((row) => row.amount)).toEqual([14, 4]);
  });
});
