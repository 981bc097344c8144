import { describe, expect, test } from "vitest";
import { childrenOf } from "../../src/core/cards/children.ts";
import { prepare } from "../../src/core/cards/prepare.ts";
import { conditionsOf } from "../../src/core/creature/conditions.ts";
import { ACTION, PART } from "../../src/core/model/initial.ts";
import { partOf } from "../../src/rules/scenes/body.ts";
import { action, actor, fighter, foe, item, trait, weapon } from "../support/figures.ts";
import { effectsOn, Game, hp, only } from "../support/game.ts";
import { actsOf, asPlayer, eventsOf, named } from "../support/outcomes.ts";

const table = (name) => ({
  name,
  formula: "1d100",
  rows: [
    { from: 1, to: 50, name: "Low", text: "A stumble." },
    { from: 51, to: 100, name: "High", text: "A fall.", item: "Item.fall" },
  ],
});
const blast = (formula, level = 0) =>
  named(
    "Blast",
    item("spell", {
      level,
      mode: "innate",
      actions: [action([formula], { kind: "save", save: { ...ACTION.save, ability: "dex", dc: "15", half: true } })],
    }),
  );

describe("`fumbles`", () => {
  function swing(values, options, settle) {
    const [hero, target] = [fighter(), foe(15)];
    const game = new Game(only(values, options), hero, target);
    game.tables = { "tables/Fumbles": table("Fumbles"), Mine: table("Mine") };
    return game.use(hero, "weapon", [1], { targets: [target], settle });
  }
  const drawn = (card) => card.facts.done.flatMap(({ events }) => events).at(-1).data;

  test("a natural 1 draws from the table, and a result with an effect has a button", () => {
    expect(drawn(swing({ fumbles: "table" }, {}, [50]))).toMatchObject({ table: "Fumbles", roll: 50, name: "Low" });
    expect([50, 51].map((face) => swing({ fumbles: "table" }, {}, [face]).offers)).toEqual([[], ["drawn"]]);
  });

  test("the DM's own table is used, and ours if that one is gone", () => {
    const from = (name) => drawn(swing({ fumbles: "table" }, { fumbles: { table: name } }, [7])).table;
    expect([from("Mine"), from("Deleted")]).toEqual(["Mine", "Fumbles"]);
  });

  test("the luck check is milder when higher", () => {
    const severities = [1, 2, 8, 15].flatMap((face) => eventsOf(swing({ fumbles: "luck" }, {}, [face])));
    expect(severities).toEqual(["disaster", "serious", "minor", "harmless"].map((id) => `event.fumble.${id}`));
  });

  test("nothing is drawn while the 1 can be pushed, nor once it is", () => {
    const waiting = () => swing({ fumbles: "luck", stress: true }, {}, []);
    expect(eventsOf(waiting())).toEqual([]);
    expect(eventsOf(waiting().press("push", [4]))).toEqual(["event.stress.gained"]);
    expect(eventsOf(waiting().press("keep", [20]))).toEqual(["event.fumble.harmless"]);
  });
});

describe("`inspiration`", () => {
  function table3(points = 3, values = {}) {
    const [hero, target] = [fighter(weapon(), { "house.inspiration": points }), foe(15)];
    return { hero, target, game: new Game(only({ inspiration: "points", ...values }), hero, target) };
  }

  test("only the DM awards points, and three at most", () => {
    const { game, hero } = table3(2);
    const award = () => game.run({ type: "counter", actor: hero.uuid, counter: "inspiration", by: 2 });
    award();
    expect(hero.system.house.inspiration).toBe(3);
    asPlayer(game, hero);
    expect(award).toThrow("dmOnly");
  });

  test("a point rerolls a save, never a check", () => {
    const { game, hero } = table3();
    expect(game.roll(hero, { kind: "check", ability: "wis", dc: 10 }, [3]).offers).toEqual([]);
    const save = game.roll(hero, { kind: "save", ability: "wis", dc: 10 }, [3]).press("inspire-save", [12]);
    expect([save.outcome.success, hero.system.house.inspiration]).toEqual([true, 2]);
  });

  test("a d6 turns a miss into a hit, and the d6 on a critical hit is not doubled", () => {
    const { game, hero, target } = table3(3, { "critical-damage": "doubled-roll" });
    expect(game.attack(hero, target, [8]).press("inspire-attack", [3, 4]).row.amount).toBe(7);
    expect(game.attack(hero, target, [20, 4]).press("inspire-damage", [5]).row.amount).toBe(2 * 4 + 3 + 5);
    expect(hero.system.house.inspiration).toBe(1);
  });

  test("with no point there is no offer, and asking is refused", () => {
    const { game, hero, target } = table3(0);
    expect(game.attack(hero, target, [8]).offers).toEqual([]);
    expect(() => game.attack(hero, target, [], { choices: ["inspire-attack"] })).toThrow("noInspiration");
  });

  test("the SRD's buys advantage, and `none` has no counter", () => {
    const { game, hero, target } = table3(1, { inspiration: "srd" });
    expect(game.attack(hero, target, [2, 12, 4], { choices: ["inspired"] }).row.amount).toBe(7);
    expect(hero.system.house.inspiration).toBe(0);
    expect(only({ inspiration: "none" }).flatMap((rule) => rule.counters?.(hero) ?? [])).toEqual([]);
  });
});

describe("`natural-saves`", () => {
  function taken(on, face, dex) {
    const [mage, target] = [actor({}, [blast("2d6 fire")]), foe(10, { "abilities.dex.value": dex }, [])];
    if (dex === 30) target.items.push(trait("roll", "10", "save"));
    const game = new Game(only({ "natural-saves": on }), mage, target);
    return game.use(mage, "Blast", (sides) => (sides === 20 ? face : 5), { targets: [target], saves: true }).row.amount;
  }
  test("a 20 takes nothing, and a 1 fails whatever the bonus", () => {
    expect([taken(true, 20, 10), taken(true, 19, 10), taken(true, 1, 30)]).toEqual([0, 5, 10]);
    expect([taken(false, 20, 10), taken(false, 1, 30)]).toEqual([5, 5]);
  });
});

describe("`initiative-twenty`", () => {
  function rolled(face, ...initiatives) {
    const [hero, ally, orc] = [actor(), actor({ "abilities.dex.value": 14 }), foe(10)];
    const game = new Game(only({ "initiative-twenty": true }), hero, ally, orc).encounter(face, ...initiatives);
    game.run({ type: "initiative", actor: hero.uuid, face });
    return { game, hero, ally, orc };
  }
  const initiatives = ({ fight }) => fight.order.map(({ initiative }) => initiative);

  test("a 20 offers three things, once", () => {
    const { game, hero } = rolled(20);
    expect([actsOf(game, "screen").length, actsOf(rolled(19).game, "screen")]).toEqual([3, []]);
    game.act("boon-haste", hero);
    expect([effectsOn(hero), actsOf(game, "screen")]).toEqual([["GRIT.boon.extraAction"], []]);
    expect(() => game.act("boon-haste", hero)).toThrow("noBoon");
  });

  test("one who has rolled rolls a second d20, and keeps the higher or the lower", () => {
    const [up, down] = [rolled(20, 7, 15), rolled(20, 7, 15)];
    up.game.act("boon-sway", up.hero, { sway: "advantage", on: up.ally.uuid }, [11]);
    down.game.act("boon-sway", down.hero, { sway: "disadvantage", on: down.orc.uuid }, [18]);
    expect([initiatives(up.game), initiatives(down.game)]).toEqual([
      [20, 13, 15],
      [20, 7, 15],
    ]);
  });

  test("advantage goes only to an ally, and waits for one who has not rolled", () => {
    const { game, hero, ally, orc } = rolled(20);
    expect(() => game.act("boon-sway", hero, { sway: "advantage", on: orc.uuid })).toThrow("boon.advantage");
    game.act("boon-sway", hero, { sway: "advantage", on: ally.uuid });
    expect(effectsOn(ally)).toEqual(["GRIT.boon.advantage"]);
  });
});

describe("`declared-critical`", () => {
  const choices = ["declared-critical"];
  function duel(values = {}) {
    const [hero, target] = [fighter(weapon(), {}, blast("8d6 fire")), foe(15)];
    return { hero, target, game: new Game(only({ "declared-critical": true, ...values }), hero, target) };
  }

  test("a hit is critical, and a level of exhaustion is paid hit or miss, after the roll", () => {
    const { game, hero, target } = duel({ "critical-damage": "max-plus-roll" });
    const hit = game.attack(hero, target, [12, 4], { choices });
    expect([hit.row.verdict, hit.row.amount, hero.system.attributes.exhaustion]).toEqual([
      "critical",
      8 + 3 + 4 + 3,
      1,
    ]);
    expect([game.attack(hero, target, [2], { choices }).row.verdict, hero.system.attributes.exhaustion]).toEqual([
      "miss",
      2,
    ]);
  });

  test("a spell with a save costs two, and half its dice are at their maximum", () => {
    const { game, hero, target } = duel();
    const card = game.use(hero, "Blast", (sides) => (sides === 20 ? 2 : 3), {
      targets: [target],
      saves: true,
      choices,
    });
    expect([card.row.amount, hero.system.attributes.exhaustion]).toEqual([4 * 6 + 4 * 3, 2]);
  });

  test("it is only for one's own turn", () => {
    const { game, hero, target } = duel();
    game.turnOf(target);
    expect(() => game.attack(hero, target, [], { choices })).toThrow("notYourTurn");
  });

  test("a level that kills is warned of", () => {
    const warned = (exhaustion) => {
      const hero = fighter(weapon(), { "attributes.exhaustion": exhaustion });
      const { rules } = new Game(only({ "declared-critical": true }), hero);
      const roll = prepare(hero, { kind: "use", item: hero.items[0].id }, rules);
      return rules.flatMap((rule) => rule.useOptions?.(roll, { targets: [] }) ?? [])[0].warning !== undefined;
    };
    expect([warned(4), warned(5)]).toEqual([false, true]);
  });
});

describe("`called-shots`", () => {
  function shot(faces) {
    const [hero, target] = [fighter(), foe(15)];
    const game = new Game(only({ "called-shots": true }), hero, target);
    return { game, target, card: game.attack(hero, target, faces, { choices: ["aim:leftLeg"] }) };
  }

  test("it costs nothing, and only a hit offers the DM a result", () => {
    expect([shot([10, 4]).card.row.amount, shot([9]).card.offers]).toEqual([7, []]);
    expect(shot([10, 4]).card.outcome.offers.every(({ dm }) => dm)).toBe(true);
  });

  test("the DM may disable the part, change that to a condition, or decline", () => {
    const { card, target, game } = shot([10, 4]);
    card.press("apply").press("shot:disabled");
    expect([partOf(target, "leftLeg").state, hp(target)]).toEqual(["disabled", 93]);
    card.press("shot:stunned");
    expect([partOf(target, "leftLeg").state, conditionsOf(target).has("stunned")]).toEqual(["healthy", true]);
    game.wait(6);
    expect(conditionsOf(target).has("stunned")).toBe(false);
    card.press("shot:nothing");
    expect(hp(target)).toBe(93);
  });
});

describe("`declared-bonuses`", () => {
  function smiter() {
    const smite = named("Smite", item("feature", { actions: [action(["1d6 radiant"], { kind: "rider" })] }));
    const [hero, target] = [fighter(weapon(), { "house.inspiration": 1 }, smite), foe(15)];
    const game = new Game(only({ "declared-bonuses": true, inspiration: "points" }), hero, target);
    return { game, hero, target, group: `${smite.id}.use` };
  }

  test("what was not declared is not offered after the roll, but a reroll still is", () => {
    const { game, hero, target, group } = smiter();
    expect(game.attack(hero, target, [12, 4]).offers).toEqual([]);
    expect(game.attack(hero, target, [12, 4], { choices: [`declared:${group}`] }).offers).toEqual([`rider:${group}`]);
    expect(game.roll(hero, { kind: "save", ability: "wis", dc: 10 }, [2]).offers).toEqual(["inspire-save"]);
  });

  test("one that is declared in secret goes on the next roll that it fits", () => {
    const { game, hero, target, group } = smiter();
    game.act("declare", hero, { bonus: "Smite" });
    game.roll(hero, { kind: "check", ability: "str" }, [5]);
    expect([game.attack(hero, target, [12, 4]).offers, game.attack(hero, target, [12, 4]).offers]).toEqual([
      [`rider:${group}`],
      [],
    ]);
  });
});

describe("`pure-damage`", () => {
  function dealt(values, defense, faces, options) {
    const blade = weapon([], {
      actions: [action([], { parts: [{ ...PART, formula: "1d8", type: "fire", pure: true }] })],
    });
    const [hero, target] = [fighter(blade), foe(15, defense ? { [`traits.${defense}.value`]: ["fire"] } : {})];
    return new Game(only({ "pure-damage": true, ...values }, options), hero, target).attack(hero, target, faces).row
      .amount;
  }

  test("no modifier, resistance, vulnerability or glancing blow changes it", () => {
    const amounts = [dealt({}, "dr", [12, 6]), dealt({}, "dv", [12, 6]), dealt({ "glancing-blow": true }, "", [10, 6])];
    expect(amounts).toEqual([6, 6, 6]);
    expect([dealt({}, "", [20, 6, 2]), dealt({ "pure-damage": false }, "dr", [12, 6])]).toEqual([8, 4]);
  });

  test("it keeps the number in its own formula, in a potion at its maximum too", () => {
    const parts = [{ ...PART, formula: "2d4 + 2", pure: true }];
    const potion = named(
      "Potion of Healing",
      item("consumable", { actions: [action([], { kind: "healing", parts })] }),
    );
    const healed = (values, faces) => {
      const hero = actor({}, [potion]);
      return new Game(only({ "pure-damage": true, ...values }), hero).attack(hero, hero, faces).row.amount;
    };
    expect([healed({}, [1, 2]), healed({ potions: "action-maximum" }, [])]).toEqual([5, 10]);
  });

  test("immunity stops it, unless the table says otherwise", () => {
    const unstoppable = { "pure-damage": { immunity: false } };
    expect([dealt({}, "di", [12, 6]), dealt({}, "di", [12, 6], unstoppable)]).toEqual([0, 6]);
  });
});

describe("`counterspell-surge`", () => {
  function countered(level, faces) {
    const actions = [action([], { kind: "utility", activation: "reaction", trigger: "spell" })];
    const counter = item("spell", { level: 3, mode: "innate", actions });
    const mage = foe(10, {}, [blast("1d6 fire", level)]);
    const hero = actor({ "abilities.int.value": 16, "skills.arc.value": 1 }, [counter]);
    const game = new Game(only({ "counterspell-surge": true }), hero, mage);
    game.tables = { "tables/Wild Magic": table("Wild Magic") };
    const card = game.use(mage, "Blast", [3], { targets: [hero], foes: [hero] });
    card.press("react", faces, { target: hero.uuid, item: counter.id });
    return { card, child: childrenOf(card.facts, "counter")[0].card };
  }

  test("against a higher spell the check is Arcana at 10 + its level, and it surges either way", () => {
    const [made, failed] = [countered(5, [10, 7]), countered(5, [9, 7])];
    expect([made.card.outcome.countered, failed.card.outcome.countered].map(Boolean)).toEqual([true, false]);
    expect([made, failed].map(({ child }) => eventsOf({ facts: child }))).toEqual([["event.drawn"], ["event.drawn"]]);
  });

  test("a counter that needs no check draws nothing", () => {
    expect(eventsOf({ facts: countered(3, []).child })).toEqual([]);
  });
});
