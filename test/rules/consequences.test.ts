import { describe, expect, test } from "vitest";
import { maxHitPoints } from "../../src/core/creature/hit-points.ts";
import { BONUS } from "../../src/core/model/initial.ts";
import { daysOwed } from "../../src/rules/rest/fatigue.ts";
import { actor, foe, item, trainedIn, trait } from "../support/figures.ts";
import { death, effectsOn, Game, hp, only } from "../support/game.ts";
import { Campaign, gold, named, tool } from "../support/projects.ts";
import { person, refusal, Stage, surgeryTools } from "../support/scenes.ts";

const HOUR = 3600;
const DAY = 24 * HOUR;
const effect = (name, ends, bonuses = []) => ({ name, img: "", maker: "", conditions: [], bonuses, ends });

test("training in a tool is the creature's, and counts for any set", () => {
  const set = tool("Thieves' Tools", "thieves-tools", { ability: "dex" });
  const [expert, novice] = [actor(trainedIn("thieves-tools", 2), [set]), actor({}, [set])];
  const game = new Game(only(), expert, novice);
  const total = (one) => game.roll(one, { kind: "check", tool: "thieves-tools" }, [10]).outcome.test.total;
  expect([total(expert), total(novice)]).toEqual([14, 10]);
});

test.each([
  [true, [], 20],
  [false, [2, 2, 2, 2], 14],
])("a natural 20 against a surgeon's mishap, with `natural-saves` %s", (on, dice, left) => {
  const [surgeon, patient] = [person("Ida", {}, surgeryTools()), person("Pim")];
  const game = new Stage(only({ surgery: true, "natural-saves": on }), surgeon, patient);
  game.act("set-part", patient, { part: "leftLeg", state: "disabled" });
  game.start("surgery", surgeon, patient);
  game.try(surgeon, [1]);
  game.try(patient, [20], dice);
  expect(hp(patient)).toBe(left);
});

test.each([
  [0, 1, false],
  [1, 2, false],
  [2, 3, true],
])("a stable character at Wounded %i who takes 3 damage has %i failures", (wounded, failures, dead) => {
  const paths = { "attributes.hp.value": 0, "attributes.death.stable": true, "house.fallen": true };
  const hero = actor({ ...paths, "house.wounded": wounded });
  new Game(only({ wounded: true }), hero).damage(hero, 3);
  expect([death(hero).failure, hero.statuses.dead === true, hero.system.house.wounded]).toEqual([
    failures,
    dead,
    wounded,
  ]);
});

describe("stabilizing another", () => {
  function ward(...items) {
    const [medic, hero] = [actor({ "skills.med.value": 1 }), actor({}, items)];
    const game = new Game(only(), medic, hero);
    game.damage(hero, 20);
    return { game, medic, hero };
  }

  test.each([
    [7, false],
    [8, true],
  ])("takes DC 10 Medicine: a %i with +2", (face, stable) => {
    const { game, medic, hero } = ward();
    const card = game.use(medic, "stabilize", [face], { targets: [hero] });
    if (card.buttons.includes("apply")) card.press("apply");
    expect([card.outcome.success, death(hero).stable, hp(hero)]).toEqual([stable, stable, 0]);
  });

  test("the dying cannot do it themselves", () => {
    const { game, hero } = ward();
    expect(refusal(() => game.use(hero, "stabilize", [20], { targets: [hero] }))).toContain("cannot act");
  });
});

test("a rest that shares another's time still outlasts what began after that one", () => {
  const [aria, bram] = [actor(), actor()];
  const game = new Game(only({ "three-rests": true }), aria, bram);
  bram.effects.old = effect("Mage Armor", { time: 8 * HOUR });
  game.rest("long", [aria]);
  bram.effects.drug = effect("Drug", { time: 7 * HOUR });
  bram.effects.aid = effect("Aid", { time: 14 * HOUR });
  game.rest("long", [bram]);
  expect([game.world.clock, effectsOn(bram)]).toEqual([6 * HOUR, ["Mage Armor", "Aid"]]);
  expect([bram.effects.old.ends.time, bram.effects.aid.ends.time]).toEqual([8 * HOUR, 8 * HOUR]);
});

test.each([
  ["a day of taming", (game, hero) => game.act("scene-day", hero)],
  ["a week of downtime", (game) => game.act("weeks-pass")],
])("days without sleep are still owed after %s, and it adds none", (_name, pass) => {
  const [hero, wolf] = [person("Ida", { "house.sleptAt": 1 }), foe(13, { "details.type": "beast" })];
  const game = new Stage(only({ fatigue: true, domestication: true, downtime: true }), hero, wolf);
  game.wait(2 * DAY + HOUR);
  game.start("domestication", hero, wolf);
  pass(game, hero);
  expect(daysOwed(game.view(), hero)).toBe(2);
});

describe("the hit point maximum and Constitution", () => {
  const fifth = (...items) => actor({ "abilities.con.value": 15, "attributes.hp.max": 44, "details.level": 5 }, items);
  const lowered = (value) => effect("Sick", {}, [{ ...BONUS, kind: "score", value, when: ["con"] }]);

  test("gear and features count for each level", () => {
    const amulet = item("gear", { bonuses: [{ ...BONUS, kind: "scoreAtLeast", value: "19", when: ["con"] }] });
    expect([fifth(amulet), fifth(trait("score", "1", "con"))].map((one) => maxHitPoints(one).total)).toEqual([54, 49]);
  });

  test("so does an effect, which leaves each level a hit point", () => {
    const hero = fifth();
    hero.effects.sick = lowered("-2");
    expect(maxHitPoints(hero).total).toBe(39);
    hero.system.attributes.hp.max = 12;
    hero.effects.sick = lowered("-12");
    expect(maxHitPoints(hero).total).toBe(5);
  });
});

describe("planning", () => {
  const rules = only({ training: true, learning: true, crafting: true });

  test("the same thing cannot be planned twice, by either rule, until the first plan is gone", () => {
    const hero = person("Ida", { "currency.gp": 2000 });
    const game = new Campaign(rules, hero);
    const first = game.plan(hero, "training", { focus: "Orc" }).approve();
    expect(refusal(() => game.plan(hero, "learning", { focus: "orc" }))).toBe("Ida has a project for Orc already.");
    game.plan(hero, "training", { what: "skill", subject: "acr" });
    expect(() => game.plan(hero, "training", { what: "skill", subject: "acr" })).toThrow("projectTwice");
    expect(game.plan(hero, "training", { what: "skill" }).stored().subject).toBe("ani");
    first.send("remove");
    expect([game.plan(hero, "learning", { focus: "Orc" }).stored().name, gold(hero)]).toEqual(["Orc", 2000]);
  });

  test("the DM's form approves only the plan that it was opened for", () => {
    const hero = person("Ida");
    const game = new Campaign(rules, hero);
    const project = game.plan(hero, named("Potion of Healing", item("consumable", { "price.value": 50 })));
    const form = () => project.line().buttons.find(({ command }) => command === "project-approve").args;
    const stale = form();
    project.send("edit", { count: 10 });
    expect(refusal(() => project.approve({ ...stale, gold: 25 }))).toContain("changed while this form was open");
    const fresh = form();
    project.send("submit");
    expect(project.approve(fresh).stored()).toMatchObject({ state: "approved", count: 10, gold: 250 });
  });
});
