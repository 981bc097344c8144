import { describe, expect, test } from "vitest";
import { armorClass } from "../../src/core/stats/armor-class.ts";
import { itemCondition } from "../../src/core/items/items.ts";
import { action, actor, armor, fighter, foe, item, weapon } from "../support/figures.ts";
import { death, effectsOn, Game, only } from "../support/game.ts";

describe("`fragile-items`", () => {
  function clash(blade, suit, paths = {}) {
    const hero = fighter(weapon(["1d8 slashing"], { fragile: blade }));
    const target = actor(paths, suit === undefined ? [] : [armor("heavy", 16, { fragile: suit })], "npc");
    const game = new Game(only({ "fragile-items": true }), hero, target);
    const state = ({ items: [first] }) => {
      const { broken, destroyed } = itemCondition(first, game.rules);
      return destroyed ? "destroyed" : broken ? "broken" : "whole";
    };
    return { game, hero, target, state, attack: (faces) => game.attack(hero, target, faces) };
  }

  test("a weapon has −1 to attack and damage, and armor −1 AC", () => {
    const { game, target, attack } = clash(true, true);
    const { outcome, row } = attack([15, 4]);
    expect([outcome.test.total, row.amount, armorClass(target, game.rules).total]).toEqual([19, 6, 15]);
  });

  test("a natural 1 on armor breaks it, the penalties stack, and a second destroys it", () => {
    const { hero, state, attack } = clash(true, false);
    attack([1]);
    expect([state(hero), attack([10]).outcome.test.total]).toEqual(["broken", 12]);
    attack([1]);
    expect(state(hero)).toBe("destroyed");
  });

  test("natural armor counts, and no armor or fragile armor does not", () => {
    const cases = [clash(true, undefined, { "attributes.ac.natural": 13 }), clash(true), clash(true, true)];
    expect(cases.map(({ hero, state, attack }) => attack([1]) && state(hero))).toEqual(["broken", "whole", "whole"]);
  });

  test("a critical hit destroys fragile armor, unless the weapon is fragile too", () => {
    const after = ({ target, state, attack }) => attack([20, 1, 1]).press("apply") && state(target);
    expect([after(clash(false, true)), after(clash(true, true))]).toEqual(["destroyed", "whole"]);
  });
});

describe("`bloodied`", () => {
  const table = (one) => new Game(only({ bloodied: true }), one);

  test("a monster is bloodied at half, stays so when healed, and not after a rest", () => {
    const ogre = foe(10);
    const game = table(ogre);
    const steps = [
      () => game.damage(ogre, 49),
      () => game.damage(ogre, 1),
      () => game.heal(ogre, 50),
      () => game.rest("short", [ogre]),
    ];
    expect(steps.map((step) => step() && ogre.statuses.bloodied === true)).toEqual([false, true, true, false]);
  });

  test("characters and exempt creatures never are", () => {
    for (const one of [actor(), foe(10, { "house.neverBloodied": true, "attributes.hp.value": 20 })]) {
      table(one).damage(one, 15);
      expect(one.statuses.bloodied).toBeUndefined();
    }
  });

  test("a feature that starts then is made ready", () => {
    const fury = item("feature", { "uses.max": 1, "uses.spent": 1, actions: [action([], { trigger: "bloodied" })] });
    const ogre = foe(10, {}, [fury]);
    table(ogre).damage(ogre, 60);
    expect(ogre.items[0].system.uses.spent).toBe(0);
  });
});

describe("`death-save-aid`", () => {
  test("each helper adds a d20 to one death save, and the highest counts", () => {
    const [fallen, ...helpers] = [actor(), actor(), actor()];
    const game = new Game(only({ "death-save-aid": true }), fallen, ...helpers);
    const aid = (helper) => game.use(helper, "aid", [], { targets: [fallen] }).press("apply");
    expect(() => aid(helpers[0])).toThrow("notDying");
    game.damage(fallen, 20);
    helpers.forEach(aid);
    game.roll(fallen, { kind: "death" }, [2, 5, 14]);
    expect([death(fallen).success, effectsOn(fallen)]).toEqual([1, []]);
    game.roll(fallen, { kind: "death" }, [2]);
    expect(death(fallen).failure).toBe(1);
  });
});
