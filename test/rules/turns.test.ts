import { describe, expect, test } from "vitest";
import { roundOrder, sharing } from "../../src/core/combat/fight.ts";
import { action, actor, fighter, foe, item, weapon } from "../support/figures.ts";
import { Game, hp, only } from "../support/game.ts";
import { actsOf, named } from "../support/outcomes.ts";

const potion = () =>
  named("Potion of Healing", item("consumable", { quantity: 3, actions: [action(["2d4 + 2"], { kind: "healing" })] }));

/** It is the hero's turn. */
function fight(values, hero = fighter(), ...others) {
  const orc = foe(15);
  const game = new Game(only(values), hero, orc, ...others).encounter();
  game.turnOf(hero);
  return { game, hero, orc, buttons: () => actsOf(game, "turn", hero), spent: () => game.spentBy(hero) };
}

describe("`reaction-attack`", () => {
  const choices = ["reaction-attack"];
  test("the reaction buys a melee attack at disadvantage", () => {
    const { game, hero, orc, buttons, spent } = fight({ "reaction-attack": true });
    expect(buttons()).toEqual(["rule.reaction-attack.name"]);
    expect(game.attack(hero, orc, [18, 9], { choices }).row.verdict).toBe("miss");
    expect([spent().reaction, spent().action, buttons()]).toEqual([1, 0, []]);
  });

  test("not after moving, nor on another's turn", () => {
    const { game, hero, orc, buttons } = fight({ "reaction-attack": true });
    game.walked[hero.uuid] = 5;
    expect(buttons()).toEqual([]);
    expect(() => game.attack(hero, orc, [], { choices })).toThrow("hasMoved");
    game.turnOf(orc);
    expect(() => game.attack(hero, orc, [], { choices })).toThrow("notYourTurn");
  });
});

describe("`movement-tasks`", () => {
  const choices = ["by-movement"];
  test("30 feet pay for two tasks", () => {
    const { game, hero, buttons, spent } = fight({ "movement-tasks": true });
    game.use(hero, "task", []);
    game.use(hero, "task", []);
    expect([spent().feet, buttons()]).toEqual([30, []]);
    expect(() => game.use(hero, "task", [])).toThrow("tooLittleMovement");
  });

  test("it buys a rolled potion and leaves the bonus action, but never an attack", () => {
    const drinker = fighter(weapon(), { "attributes.hp.value": 1 }, potion());
    const { game, hero, orc, spent } = fight({ "movement-tasks": true, potions: "action-maximum" }, drinker);
    expect(game.use(hero, "Potion of Healing", [1, 2], { targets: [hero], choices }).row.amount).toBe(5);
    expect(spent()).toMatchObject({ feet: 15, action: 0, bonus: 0 });
    expect(() => game.attack(hero, orc, [], { choices })).toThrow("noTask");
  });
});

describe("`hold-turn`", () => {
  test("the holder acts after the chosen one, and is back in place next round", () => {
    const { game, hero, orc } = fight({ "hold-turn": true }, fighter(), actor());
    const held = game.act("hold-turn", hero, { whom: orc.uuid });
    expect([roundOrder(game.fight), game.things[0].data.turn]).toEqual([[1, 0, 2], 1]);
    game.undo(held);
    expect(roundOrder(game.fight)).toEqual([0, 1, 2]);
    game.act("hold-turn", hero, { whom: orc.uuid });
    game.turnOf(hero);
    expect(roundOrder(game.fight)).toEqual([0, 1, 2]);
  });

  test("a turn that has begun cannot be held", () => {
    const { game, hero, orc, buttons } = fight({ "hold-turn": true });
    game.attack(hero, orc, [2]);
    expect(buttons()).toEqual([]);
    expect(() => game.act("hold-turn", hero, { whom: orc.uuid })).toThrow("cannotWait");
  });
});

describe("`joint-turn`", () => {
  test("players share the later place, and a monster shares none", () => {
    const ally = actor();
    const { game, hero, orc } = fight({ "joint-turn": true }, fighter(), ally);
    expect(() => game.act("joint-turn", hero, { whom: orc.uuid })).toThrow("cannotWaitFor");
    game.act("joint-turn", hero, { whom: ally.uuid });
    expect([roundOrder(game.fight), sharing(game.fight, 2).map((one) => one.actor)]).toEqual([[1, 2], [hero.uuid]]);
  });
});

describe("`inter-action`", () => {
  const check = { kind: "check", skill: "ath", dc: 15 };
  test("a failure is free, and a second check in the turn is warned of", () => {
    const { game, hero, buttons, spent } = fight({ "inter-action": true });
    expect([game.roll(hero, check, [2]).offers, spent().action, spent().bonus, buttons()]).toEqual([[], 0, 0, []]);
    expect(game.roll(hero, check, [2]).facts.warnings).toEqual([{ key: "warning.interAction" }]);
  });

  test("the DM sets what a success takes", () => {
    const { game, hero, spent } = fight({ "inter-action": true });
    const card = game.roll(hero, check, [15]).press("takes:bonus");
    expect(spent()).toMatchObject({ action: 0, bonus: 1 });
    card.press("takes:action");
    expect(spent()).toMatchObject({ action: 1, bonus: 0 });
  });
});

describe("`weapon-swap`", () => {
  test("a bonus action draws a ready weapon, and a packed one is not ready", () => {
    const [bow, axe] = [weapon([], { equipped: false }), weapon([], { equipped: false, container: "sack" })];
    const { game, hero, spent } = fight({ "weapon-swap": true }, fighter(weapon(), {}, bow, axe));
    const swap = (draw) =>
      game.use(hero, "swap", [], { consequence: { id: "swap", args: { draw, stow: hero.items[0].id } } });
    const card = swap(bow.id);
    expect([hero.items.map(({ system }) => system.equipped), spent().bonus]).toEqual([[false, true, false], 1]);
    card.press("undo");
    expect([hero.items.map(({ system }) => system.equipped), spent().bonus]).toEqual([[true, false, false], 0]);
    expect(() => swap(axe.id)).toThrow("notReady");
  });
});

describe("`stand-up`", () => {
  function down(walk) {
    const at = fight({ "stand-up": true }, fighter(weapon(), { "attributes.movement.walk": walk }));
    at.hero.statuses.prone = true;
    return { ...at, stand: () => at.game.use(at.hero, "stand", []).press("apply") };
  }

  test.each([
    [40, 15],
    [10, 10],
  ])("at a speed of %i it takes %i feet, and provokes", (walk, feet) => {
    const { hero, stand, spent } = down(walk);
    expect([stand().facts.provokes, hero.statuses.prone, spent().feet]).toEqual(["foes", undefined, feet]);
  });

  test("it is impossible at a speed of 0, or with too little movement left", () => {
    expect(down(0).stand).toThrow("cannotStand");
    const { game, hero, stand, buttons } = down(30);
    game.walked[hero.uuid] = 20;
    expect(buttons()).toEqual([]);
    expect(stand).toThrow("tooLittleMovement");
  });
});

describe("`potions`", () => {
  const table = (potions) => fight({ potions }, actor({ "attributes.hp.value": 1 }, [potion()]), actor());
  const drink = ({ game, hero }, faces, request) =>
    game.use(hero, "Potion of Healing", faces, { targets: [hero], ...request }).press("apply");

  test("an action heals the maximum, and a bonus action rolls", () => {
    const [slow, quick] = [table("action-maximum"), table("action-maximum")];
    drink(slow, []);
    drink(quick, [1, 2], { choices: ["quick-drink"] });
    expect([hp(slow.hero), slow.spent().action, hp(quick.hero), quick.spent().bonus]).toEqual([11, 1, 6, 1]);
  });

  test("drinking is a bonus action, and feeding is an action within 5 feet", () => {
    const at = table("bonus-drink");
    const ally = at.game.actors[2];
    drink(at, [1, 2]);
    expect(at.spent()).toMatchObject({ action: 0, bonus: 1 });
    drink(at, [1, 2], { targets: [{ actor: ally, distance: 5 }] });
    expect(at.spent()).toMatchObject({ action: 1, bonus: 1 });
    expect(() => drink(at, [], { targets: [{ actor: ally, distance: 10 }] })).toThrow("tooFarToFeed");
  });
});
