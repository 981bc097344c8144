import { describe, expect, test } from "vitest";
import { rerollsOf, rollHitDie } from "../../src/core/builder/hit-die.ts";
import { Library } from "../../src/core/builder/library.ts";
import { newAnswers, plan } from "../../src/core/builder/plan.ts";
import { progressOf } from "../../src/core/builder/progress.ts";
import { GRANT } from "../../src/core/model/initial.ts";
import { nextMilestone } from "../../src/rules/characters/milestones.ts";
import { activeRules, DEFAULT_SELECTION, withOptions, withPreset, withValues } from "../../src/rules/selection.ts";
import { actor, item } from "../support/figures.ts";
import { Game } from "../support/game.ts";

const only = (id, options = {}) =>
  activeRules(withOptions(withValues(withPreset(DEFAULT_SELECTION, "srd"), { [id]: true }), id, options));
const advancement = [4, 8, 12, 16, 19].map((level) => ({ ...GRANT, kind: "improvement", level }));
const barbarian = (levels = 1) => ({ ...item("class", { hitDie: 12, levels, advancement }), name: "Barbarian" });
const feat = (name) => ({ ...item("feature", { category: "feat" }), name });
const library = new Library([barbarian(), feat("Lucky"), feat("Grappler"), feat("Stubborn")]);
let serial = 0;

function build(rules, { from = actor(), party = [], dm = false, ...answers } = {}) {
  const task = from.items.length ? "up" : "create";
  const brief = { task, actor: from, ledger: [], library, rules, party, dm, newId: () => `n${++serial}` };
  return plan(brief, { ...newAnswers(), ...answers });
}
const question = ({ questions }, label) => questions.find((one) => one.label.key === `builder.ask.${label}`);
const offered = (planned, label) => question(planned, label)?.options.map(({ id }) => id);

describe("`feat-levels`", () => {
  test("levels 4, 8, 12, 16 and 19 give an increase or a feat", () => {
    const levels = Array.from({ length: 19 }, (_, index) => index + 2);
    const choosing = (rules) =>
      levels.filter((level) => question(build(rules, { from: actor({}, [barbarian(level - 1)]) }), "improvement"));
    expect([choosing(only("feat-levels")), choosing([])]).toEqual([[4, 8, 12, 16, 19], []]);
  });

  test("Lucky is barred, and the list can be edited", () => {
    const given = { from: actor({}, [barbarian(3)]), picks: { "class:barbarian:0": ["feat"] } };
    expect(offered(build(only("feat-levels"), given), "feat")).toEqual(["Grappler", "Stubborn"]);
    expect(offered(build(only("feat-levels", { barred: "grappler, Nonesuch" }), given), "feat")).toEqual([
      "Lucky",
      "Stubborn",
    ]);
  });
});

describe("`starting-feat`", () => {
  test("it gives one free feat, at creation only", () => {
    const rules = only("starting-feat");
    expect(question(build(rules), "startingFeat").count).toBe(1);
    expect(build(rules, { picks: { feat: ["Grappler"] } }).actor.items.map(({ name }) => name)).toEqual([
      "Barbarian",
      "Grappler",
    ]);
    expect(
      [build([]), build(rules, { from: actor({}, [barbarian()]) })].map((planned) => question(planned, "startingFeat")),
    ).toEqual([undefined, undefined]);
  });
});

describe("`starting-level`", () => {
  test.each([
    [[], ["3"]],
    [
      [3, 3],
      ["3", "2"],
    ],
    [[4, 4], ["3"]],
    [[7, 7, 8], ["6"]],
  ])("beside a party of %j a player starts at %j", (party, levels) => {
    const planned = build(only("starting-level"), { party });
    expect([offered(planned, "level"), planned.actor.items[0].system.levels]).toEqual([levels, Number(levels[0])]);
  });

  test("the DM may pick any level, and without the rule it is 1", () => {
    expect(offered(build(only("starting-level"), { dm: true }), "level")).toHaveLength(20);
    expect(question(build([]), "level").chosen).toEqual(["1"]);
  });
});

describe("`hit-die-rerolls`", () => {
  const rules = only("hit-die-rerolls");
  const dice = { hitDie0: [1], hitDie1: [1], hitDie2: [2] };

  test("1s are rerolled", () => {
    expect(rollHitDie({ faces: 12 }, rules, dice).map(({ value }) => value)).toEqual([1, 1, 2]);
    expect(rollHitDie({ faces: 12 }, [], dice)).toEqual([{ faces: 12, value: 1 }]);
  });

  test("a barbarian's d12 drops to a d10, or stays for a Destiny Point, and a d4 is the last", () => {
    const again = (faces) => rerollsOf({ faces, value: 2 }, rules).map((roll) => [roll.faces, roll.costs]);
    expect(again(12)).toEqual([
      [10, undefined],
      [12, "destiny"],
    ]);
    expect(again(4)).toEqual([[4, "destiny"]]);
  });

  test("the last roll counts, and a point is paid once even if its roll is a 1", () => {
    const rolls = [{ faces: 12, value: 9 }, ...rollHitDie({ faces: 12, costs: "destiny" }, rules, dice)];
    const { system } = build(rules, {
      from: actor({ "house.destiny": 2 }, [barbarian()]),
      hitDice: { "barbarian:2": rolls },
    }).actor;
    expect([system.attributes.hp.max, system.house.destiny]).toEqual([22, 1]);
  });
});

describe("`milestones`", () => {
  const hero = (paths) => actor(paths, [barbarian(3)]);

  test("without it, level 4 comes at 2,700 experience points", () => {
    expect(progressOf(hero({ "details.xp": 2699 }), [])).toMatchObject({ by: "experience", next: 2700, due: false });
    expect(progressOf(hero({ "details.xp": 2700 }), []).due).toBe(true);
  });

  test("with it, experience counts for nothing and the DM grants the level", () => {
    const rules = only("milestones");
    expect(progressOf(hero({ "details.xp": 9000 }), rules)).toMatchObject({ by: "dm", due: false });
    expect(progressOf(hero({ "house.milestone": nextMilestone(hero({})) }), rules).due).toBe(true);
    expect(build(rules, { picks: { level: ["3"] } }).actor.system.details.xp).toBe(900);
  });

  test("one grant reaches the whole party, grants add up, and each can be undone", () => {
    const party = [hero({}), actor({}, [barbarian(2)])];
    const game = new Game(only("milestones"), ...party);
    const earned = () => party.map((member) => progressOf(member, game.rules).earned);
    game.act("milestone", party[0]);
    const second = game.act("milestone");
    expect(earned()).toEqual([5, 4]);
    game.undo(second);
    expect(earned()).toEqual([4, 3]);
  });
});
