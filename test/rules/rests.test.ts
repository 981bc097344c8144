import { describe, expect, test } from "vitest";
import { hitDiceOf } from "../../src/core/creature/hit-dice.ts";
import { partOf } from "../../src/rules/scenes/body.ts";
import { actor, foe, item } from "../support/figures.ts";
import { effectsOn, Game, hp, only } from "../support/game.ts";
import { player, reading } from "../support/exploring.ts";
import { emit } from "../../src/core/extension/events.ts";

const HOUR = 3600;
const DAY = 24 * HOUR;
const dice = (one) => hitDiceOf(one)[0].left;
const slots = ({ system: { spells } }) => [1, 2, 3].map((level) => spells[`spell${level}`].value || "").join("");
const exhaustion = (one) => one.system.attributes.exhaustion;

/** A wizard of level 5 with nothing left: 7 hit points, no hit dice, no slots and two levels of exhaustion. */
function spent() {
  const wizard = actor({ "attributes.hp.value": 7, "attributes.hp.max": 40, "attributes.exhaustion": 2 }, [
    item("class", { levels: 5, hitDie: 6, hitDiceSpent: 5, caster: "full" }),
    item("feature", { "uses.max": 1, "uses.spent": 1, "uses.per": "long" }),
  ]);
  for (const slot of Object.values(wizard.system.spells)) slot.value = 0;
  return wizard;
}
const state = (one) => [hp(one), dice(one), slots(one), exhaustion(one), one.items[1].system.uses.spent];

describe("`three-rests`", () => {
  const table = (more = {}, ...party) => new Game(only({ "three-rests": true, ...more }), ...party);

  test.each([
    [["hitDice", "spells"], [7, 2, "432", 1, 0], 6],
    [["hitDice", "hitDice"], [7, 4, "", 1, 0], 6],
    [undefined, [7, 2, "432", 1, 0], 6],
    [["hitDice"], [7, 2, "", 2, 1], 3],
  ])("a long rest of %j", (halves, after, hours) => {
    const wizard = spent();
    const game = table({}, wizard);
    const done = game.rest("long", [wizard], [], { halves });
    expect([state(wizard), game.world.clock]).toEqual([after, hours * HOUR]);
    game.undo(done);
    expect([state(wizard), game.world.clock]).toEqual([[7, 0, "", 2, 1], 0]);
  });

  test("half is at least one die", () => {
    const novice = actor({ "details.level": 1, "attributes.hd.spent": 1 });
    table({}, novice).rest("long", [novice], [], { halves: ["hitDice"] });
    expect(dice(novice)).toBe(1);
  });

  test("a full rest restores everything in a day, with a hit die of temporary hit points", () => {
    const wizard = spent();
    const game = table({}, wizard);
    game.rest("full", [wizard], [4]);
    expect([state(wizard), wizard.system.attributes.hp.temp, game.world.clock]).toEqual([[40, 5, "432", 0, 0], 4, DAY]);
  });

  test("those who rest one after another share the time and the pool's roll, and a second rest takes more", () => {
    const [aria, bram] = [actor(), actor()];
    const game = table({ "time-pool": true }, aria, bram);
    game.rest("short", [aria], [2, 2, 2, 2, 2, 2]);
    game.rest("short", [bram]);
    expect(game.world.clock).toBe(600);
    game.rest("long", [aria]);
    game.rest("long", [bram]);
    expect(game.world.clock).toBe(600 + 6 * HOUR);
    game.wait(60);
    game.rest("short", [bram], [2, 2, 2, 2, 2, 2]);
    expect(game.world.clock).toBe(1200 + 6 * HOUR);
  });

  test("an effect runs on the clock, and a monster's rest leaves the clock alone", () => {
    const [aria, ogre] = [actor(), foe(11)];
    const game = table({}, aria, ogre);
    for (const one of [aria, ogre])
      for (const hours of [1, 8]) {
        const ends = { time: hours * HOUR };
        one.effects[`e${hours}`] = { name: `${hours} h`, img: "", maker: "", conditions: [], bonuses: [], ends };
      }
    game.rest("long", [ogre]);
    expect([game.world.clock, effectsOn(ogre), ogre.effects.e8.ends.time]).toEqual([0, ["8 h"], 2 * HOUR]);
    game.rest("short", [aria]);
    expect(effectsOn(aria)).toEqual(["1 h", "8 h"]);
    game.rest("long", [aria]);
    expect([effectsOn(aria), aria.effects.e8.ends.time]).toEqual([["8 h"], 8 * HOUR]);
  });

  test("a called rest waits for declarations, and only its end clears wounds and the pool", () => {
    const wizard = spent();
    wizard.system.house.wounded = 1;
    const game = table({ wounded: true, "time-pool": true }, wizard);
    game.poolDice = 3;
    const rest = () => [wizard.system.house.wounded, game.poolDice, game.world.clock / HOUR];
    game.rest("long", [wizard], [], { call: true });
    game.act("rest-declare", wizard, { firstHalf: "hitDice" });
    game.act("rest-half");
    expect([state(wizard), rest()]).toEqual([
      [7, 2, "", 2, 1],
      [1, 3, 3],
    ]);
    expect(() => game.act("rest-half")).toThrow("restUnderWay");
    game.act("rest-declare", wizard, { secondHalf: "hitDice" });
    game.act("rest-finish");
    expect([state(wizard), rest(), game.panels("screen")]).toEqual([[7, 4, "", 1, 0], [0, 0, 6], []]);
  });

  test("wounded parts and drunkenness follow: half a rest sobers three stages, and its end does the rest", () => {
    const hero = actor();
    const game = table({ "body-parts": true, alcohol: true }, hero);
    game.act("set-part", hero, { part: "leftArm", state: "wounded" });
    const drink = game.panels("health", hero).find(({ id }) => id === "alcohol").buttons[0].roll;
    for (const faces of [[4], [4], [4], [4, 4]]) game.roll(hero, drink, faces);
    const health = () => [effectsOn(hero), hero.system.house.drinks, partOf(hero, "leftArm").state];
    game.rest("long", [hero], [], { call: true });
    game.act("rest-half");
    expect(health()).toEqual([["GRIT.drunk.tipsy"], 4, "wounded"]);
    game.act("rest-finish");
    expect(health()).toEqual([[], 0, "healthy"]);
  });

  test("a player runs only a rest of their own", () => {
    const [aria, bram] = [actor(), actor()];
    const game = table({}, aria, bram);
    game.rest("long", [aria, bram], [], { call: true });
    game.sender = player(aria);
    expect(game.panels("screen")[0].lines.map(({ edit }) => Boolean(edit))).toEqual([true, false]);
    expect(() => game.act("rest-finish")).toThrow("dmOnly");
    game.act("rest-leave", bram);
    game.act("rest-finish");
    expect(game.world.clock).toBe(6 * HOUR);
  });

  test("one who is deleted or dies midway is named, and a rest with nobody left can be closed", () => {
    const party = [actor(), actor(), actor()];
    const game = table({}, ...party);
    game.rest("long", party, [], { call: true });
    game.actors.pop();
    party[1].statuses.dead = true;
    const tags = () => game.panels("screen")[0].lines.map((line) => line.tags?.[0].label.key);
    expect(tags()).toEqual([undefined, "resting.unable", "resting.gone"]);
    expect(game.act("rest-half").draft.events.map(({ key }) => key)).toEqual(
      expect.arrayContaining(["event.cannotRest", "resting.lost"]),
    );
    game.actors.shift();
    expect(tags()).toEqual(["resting.gone"]);
    game.act("rest-stop");
    expect(game.panels("screen")).toEqual([]);
  });

  test("switched off, a long rest heals and takes no time", () => {
    const wizard = spent();
    const game = new Game(only(), wizard);
    game.rest("long", [wizard], [], { call: true, halves: ["hitDice"] });
    expect([state(wizard), game.world.clock]).toEqual([[40, 2, "432", 1, 0], 0]);
  });
});

describe("`fatigue`", () => {
  function table(start = 0) {
    const party = [actor(), actor()];
    const game = new Game(only({ fatigue: true, "three-rests": true }), ...party);
    game.now = { time: start };
    const rule = game.rules.find(({ id }) => id === "fatigue");
    const pass = (seconds) => {
      game.wait(seconds);
      const [call] = emit([rule], "clock", { game: reading(game), seconds, commands: [] }).commands;
      if (call) game.act(call.command, undefined, call.args);
    };
    const days = () => game.panels("screen")[0]?.lines.map(({ tags }) => tags[0].label.data.count) ?? [];
    return { game, party, rule, pass, days };
  }

  test("a day awake is a level once the DM confirms it, and only days since the count began", () => {
    const { game, party, pass, days } = table(400 * DAY);
    pass(DAY - 60);
    expect(days()).toEqual([]);
    pass(DAY + 60);
    expect([days(), party.map(exhaustion)]).toEqual([
      [2, 2],
      [0, 0],
    ]);
    const done = game.act("fatigue-confirm", party[0]);
    game.act("fatigue-excuse");
    expect([days(), party.map(exhaustion)]).toEqual([[], [2, 0]]);
    expect(() => game.act("fatigue-confirm")).toThrow("notOverdue");
    // Had the DM not confirmed those days, excusing everyone would have covered them.
    game.undo(done);
    expect([days(), party.map(exhaustion)]).toEqual([[], [0, 0]]);
  });

  test("a long rest starts the day anew, and half of one does not", () => {
    const { game, party, pass, days } = table();
    pass(17 * HOUR);
    game.rest("long", [party[0]]);
    game.rest("long", [party[1]], [], { halves: ["spells"] });
    pass(HOUR);
    expect(game.panels("screen")[0].lines.map(({ id }) => id)).toEqual([party[1].uuid]);
    pass(23 * HOUR);
    expect(days()).toEqual([1, 1]);
  });

  test("the DM is asked before a level that kills, and players are asked nothing", () => {
    const { game, party, pass } = table();
    pass(6 * DAY);
    expect(game.panels("screen")[0].buttons[0].question.key).toBe("fatigue.kills");
    game.sender = player(party[0]);
    expect(game.panels("screen")).toEqual([]);
  });

  test("weeks of downtime are not days without sleep", () => {
    const { game, rule, pass, days } = table();
    pass(HOUR);
    const run = (draft) => {
      draft.world.clock += 21 * DAY;
      emit([rule], "downtime", { draft, seconds: 21 * DAY });
    };
    game.rules = [...game.rules, { id: "weeks", options: {}, commands: () => ({ weeks: { run } }) }];
    game.act("weeks");
    expect(days()).toEqual([]);
    pass(DAY);
    expect(days()).toEqual([1, 1]);
  });

  test("saves are DC 10, then 11, until a long rest, and a failure is a level", () => {
    const { game, party, rule } = table();
    const save = (face) => game.roll(party[0], rule.requests()[0].roll, [face]).facts.test.dc;
    expect([save(10), exhaustion(party[0]), save(10), exhaustion(party[0])]).toEqual([10, 0, 11, 1]);
    game.rest("long", party);
    expect(save(12)).toBe(10);
  });
});
