import { describe, expect, test } from "vitest";
import { actor } from "../support/figures.ts";
import { death, Game, only } from "../support/game.ts";

describe("`wounded`", () => {
  function table(options) {
    const hero = actor();
    const game = new Game(only({ wounded: true }, { wounded: options }), hero);
    const fall = () => {
      game.heal(hero, 1);
      game.damage(hero, hero.system.attributes.hp.value);
      return [hero.system.house.wounded, death(hero).failure];
    };
    return { hero, game, fall };
  }

  test("falls 1 to 4 give Wounded 0 to 3, and the last is death", () => {
    const { hero, fall } = table();
    expect([fall(), fall(), fall()]).toEqual([
      [0, 0],
      [1, 1],
      [2, 2],
    ]);
    expect([fall(), hero.statuses]).toEqual([[3, 3], { dead: true }]);
  });

  test("at Wounded 1 two more failures kill", () => {
    const { hero, game, fall } = table();
    fall();
    fall();
    game.roll(hero, { kind: "death" }, [5]);
    expect(hero.statuses).toEqual({ unconscious: true });
    game.roll(hero, { kind: "death" }, [5]);
    expect(hero.statuses).toEqual({ dead: true });
  });

  test("damage at 0 is no new fall", () => {
    const { hero, game, fall } = table();
    fall();
    game.damage(hero, 3);
    expect([hero.system.house.wounded, death(hero).failure]).toEqual([0, 1]);
  });

  test.each([
    ["short", "long", 2],
    ["long", "long", 0],
    ["long", "full", 2],
    ["full", "full", 0],
  ])("after a %s rest, cleared by %s, the third fall is Wounded %i", (kind, clearedBy, level) => {
    const { hero, game, fall } = table({ clearedBy });
    fall();
    fall();
    game.heal(hero, 1);
    game.rest(kind, [hero]);
    expect(fall()[0]).toBe(level);
  });
});

describe("`death-thresholds`", () => {
  const hit = (amount, critical, max = 100) => {
    const hero = actor({ "attributes.hp.value": 0, "attributes.hp.max": max });
    new Game(only({ "death-thresholds": true }), hero).damage(hero, amount, "", critical);
    return hero;
  };

  test.each([
    [1, 1],
    [25, 1],
    [26, 2],
    [50, 2],
    [51, 3],
  ])("%i damage is %i failures, critical or not", (amount, failures) => {
    expect([death(hit(amount, false)).failure, death(hit(amount, true)).failure]).toEqual([failures, failures]);
  });

  test("instant death stays", () => {
    expect(hit(20, false, 20).statuses).toEqual({ dead: true });
  });
});

test("`death-save-first` opens the turn of the dying alone", () => {
  const rule = only({ "death-save-first": true }).find(({ id }) => id === "death-save-first");
  const down = { "attributes.hp.value": 0 };
  const opening = (one) => new Game([rule], one).turnOf(one)[0];
  expect(opening(actor(down))).toMatchObject({ roll: { kind: "death" }, automatic: false });
  expect([actor(), actor({ ...down, "attributes.death.stable": true })].map(opening)).toEqual([undefined, undefined]);
});
