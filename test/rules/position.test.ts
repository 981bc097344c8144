import { describe, expect, test } from "vitest";
import { speedOf } from "../../src/core/stats/derive.ts";
import { actor, fighter, foe, item, weapon } from "../support/figures.ts";
import { Game, only } from "../support/game.ts";
import { asPlayer } from "../support/outcomes.ts";

describe("`flanking`", () => {
  /** The ally has struck first, so the orc faces the ally. */
  function pincer([x, y], [allyX, allyY], size = 5, allySize = 5) {
    const [hero, ally, orc] = [fighter(), fighter(), foe(30, {}, [weapon()])];
    const game = new Game(only({ flanking: true }), hero, ally, orc);
    game.place(hero, x, y).place(ally, allyX, allyY, { size: allySize }).place(orc, 20, 20, { size });
    game.attack(ally, orc, [2]);
    const bonus = (who, request) => game.attack(who, orc, [10], request).outcome.test.total - 15;
    return { game, hero, ally, orc, bonus };
  }

  test.each([
    ["opposite sides", [15, 20], [25, 20], 5, 5, 2],
    ["opposite corners", [15, 15], [25, 25], 5, 5, 2],
    ["a side and a corner", [15, 20], [25, 25], 5, 5, 0],
    ["an ally too far off", [15, 20], [30, 20], 5, 5, 0],
    ["a large target's opposite sides", [15, 20], [30, 25], 10, 5, 2],
    ["a large target's side and corner", [15, 20], [30, 30], 10, 5, 0],
    ["a large ally's two squares", [15, 15], [25, 20], 5, 10, 2],
  ])("%s", (_name, own, theirs, size, allySize, expected) => {
    const { hero, bonus } = pincer(own, theirs, size, allySize);
    expect(bonus(hero)).toBe(expected);
  });

  test("the one whom the target faces gets nothing, until it strikes the other or the DM turns it", () => {
    const { game, hero, ally, orc, bonus } = pincer([15, 20], [25, 20]);
    expect([bonus(hero), bonus(ally)]).toEqual([2, 0]);
    game.attack(orc, hero, [2]);
    expect([bonus(hero), bonus(ally)]).toEqual([0, 2]);
    game.act("face", orc, { whom: ally.uuid });
    expect([bonus(hero), bonus(ally)]).toEqual([2, 0]);
  });

  test("an ally who cannot act does not flank, and with no squares it is claimed by hand", () => {
    const { game, hero, ally, bonus } = pincer([15, 20], [25, 20]);
    ally.statuses.stunned = true;
    expect([bonus(hero), bonus(hero, { choices: ["flanking"] })]).toEqual([0, 0]);
    game.squares = false;
    expect([bonus(hero), bonus(hero, { choices: ["flanking"] })]).toEqual([0, 2]);
  });
});

describe("`character-knowledge`", () => {
  function lurking(stops, senses = {}) {
    const [hero, orc] = [fighter(weapon(), senses), foe(30)];
    const game = new Game(only({ "character-knowledge": true }), hero, orc).place(hero, 0, 0).place(orc, 10, 0);
    game.walls = stops ? [{ from: { x: 7, y: -5 }, to: { x: 7, y: 10 }, stops }] : [];
    return { game, hero, orc, attack: () => game.attack(hero, orc, [2]).row.verdict };
  }
  const SOLID = { move: true, sight: true, sound: true };

  test("a player cannot aim through a wall, and the DM can", () => {
    const { game, hero, attack } = lurking(SOLID);
    expect(attack()).toBe("miss");
    asPlayer(game, hero);
    expect(attack).toThrow("unsensed");
  });

  test("hearing or tremorsense is enough", () => {
    for (const at of [lurking({ ...SOLID, sound: false }), lurking(SOLID, { "attributes.senses.tremorsense": 30 })]) {
      asPlayer(at.game, at.hero);
      expect(at.attack()).toBe("miss");
    }
  });

  test("the deaf cannot aim at the invisible", () => {
    const { game, hero, orc, attack } = lurking();
    asPlayer(game, hero);
    hero.statuses.deafened = orc.statuses.invisible = true;
    expect(attack).toThrow("unsensed");
  });
});

describe("`combat-weight`", () => {
  /** Strength 10 gives limits of 50 and 150 pounds. */
  function laden(atHand, packed, fighting = true, size = "med") {
    const items = [item("tool", { weight: atHand }), item("tool", { weight: packed, equipped: false })];
    const hero = Object.assign(actor({ "traits.size": size }, items), { fighting });
    const game = new Game(only({ "combat-weight": true }), hero);
    return { game, hero, speed: () => speedOf(hero, "walk", game.rules).total };
  }

  test.each([
    [50, 100, true, "med", 30],
    [51, 0, true, "med", 20],
    [51, 0, false, "med", 30],
    [0, 151, true, "med", 15],
    [51, 100, true, "med", 10],
    [100, 200, true, "lg", 30],
  ])("%i lb at hand and %i packed, fighting %s, size %s: speed %i", (atHand, packed, fighting, size, speed) => {
    expect(laden(atHand, packed, fighting, size).speed()).toBe(speed);
  });

  test("too much in all gives disadvantage, and what is marked ready is combat gear", () => {
    const { game, hero } = laden(0, 151);
    expect(game.roll(hero, { kind: "save", ability: "wis" }, [18, 4]).outcome.test.total).toBe(4);
    const light = laden(30, 30);
    light.game.act("ready", light.hero, { item: light.hero.items[1].uuid });
    expect(light.speed()).toBe(20);
  });
});
