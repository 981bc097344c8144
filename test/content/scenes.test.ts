import { expect, test } from "vitest";
import { prepare } from "../../src/core/cards/prepare.ts";
import { derive } from "../../src/core/stats/derive.ts";
import { roleOf } from "../../src/core/extension/dormant.ts";
import { hp, only } from "../support/game.ts";
import { Stage } from "../support/scenes.ts";
import { attackLines, readItems } from "./packs.ts";
import { hero, monster, take } from "./shelf.ts";

const parts = (await readItems("items")).filter((item) => roleOf(item) === "attached");
const PLACES = { arm: "leftArm", leg: "leftLeg", eye: "leftEye", torso: "torso", other: "new" };

/** A level 1 fighter with 16 in every score, before and after the graft. */
function grafted(name) {
  const part = take(name);
  const surgeon = Object.assign(hero({ Fighter: 1 }, "Surgery Tools", part), { name: "Surgeon" });
  const patient = hero({ Fighter: 1 });
  const game = new Stage("grafting", surgeon, patient);
  game.start("grafting", surgeon, patient, { part: PLACES[part.system.house.graftShape] });
  game.try(surgeon, [20]);
  game.try(surgeon, [20]);
  return { game, surgeon, patient };
}

test("there are five prosthetics and a dozen grafts, each of which can be grafted", () => {
  const made = parts.filter(({ system }) => system.house.graftProsthetic);
  expect([made.length, parts.length - made.length]).toEqual([5, 12]);
  for (const { name } of parts) expect(grafted(name).patient.system.house.bodyParts).toHaveLength(1);
});

const figures = (actor) => derive(actor, actor.rules);
const swayed = (mode, request) => (actor) => prepare(actor, request, actor.rules).test[mode].length;

test.each([
  ["Peg Leg", (actor) => figures(actor).speeds.walk.total, 30, 25],
  ["Giant Spider Leg", (actor) => figures(actor).speeds.climb.total, 0, 20],
  ["Harpy Wings", (actor) => figures(actor).speeds.fly.total, 0, 20],
  ["Gargoyle Hide", (actor) => figures(actor).ac.total, 13, 15],
  ["Giant Crab Pincer", (actor) => figures(actor).ac.total, 13, 14],
  ["Ogre Arm", (actor) => figures(actor).abilities.str.mod, 3, 4],
  ["Third Arm", swayed("advantage", { kind: "check", skill: "ath" }), 0, 1],
  ["Third Arm", swayed("disadvantage", { kind: "check", skill: "per" }), 0, 1],
  ["Giant Eagle Eye", swayed("advantage", { kind: "check", skill: "prc", tags: ["sight"] }), 0, 1],
])("%s does its work on the patient alone", (name, read, without, withIt) => {
  const { surgeon, patient } = grafted(name);
  expect([read(surgeon), read(patient)]).toEqual([without, withIt]);
});

test("a grafted limb attacks with Strength and proficiency", () => {
  expect(attackLines(grafted("Troll Arm").patient, "Troll Arm")).toEqual(["+5, 5 ft, 1d6 + 3 slashing"]);
});

test("the compendium's Cure Wounds and Disciple of Life add up in the rite", () => {
  const cleric = hero({ Cleric: 1 }, take("Cure Wounds", { prepared: true }), "Disciple of Life");
  const thief = hero({ Rogue: 1 });
  const game = new Stage("regeneration-rite", cleric, thief);
  game.act("set-part", thief, { part: "leftLeg", state: "disabled" });
  game.start("regeneration-rite", cleric, thief);
  // The SRD's feature gives 3 at this level, where the rulebook's example counts 2.
  expect(game.try(cleric, [7, 4, 5]).outcome.test.total).toBe(7 + 5 + 12 + 3);
});

test("the compendium's Raise Dead takes an hour, and leaves its -4", () => {
  const [cleric, dead] = [hero({ Cleric: 9 }, take("Raise Dead", { prepared: true })), hero({ Rogue: 1 })];
  cleric.system.currency.gp = 1500;
  const game = new Stage(only({ resurrection: true }), cleric, dead);
  game.damage(dead, 100);
  game.use(cleric, "Raise Dead", [], { targets: [dead] });
  game.try(cleric, [7]);
  expect([hp(dead), cleric.system.currency.gp, game.world.clock]).toEqual([1, 0, 3600]);
  expect(game.roll(dead, { kind: "check", ability: "str" }, [10]).outcome.test.total).toBe(10 + 3 - 4);
});

test.each([
  ["Wolf", 10],
  ["Owlbear", 13],
])("the compendium's %s is tamed at DC %i", (name, dc) => {
  const [ranger, beast] = [hero({ Ranger: 1 }), monster(name)];
  const game = new Stage("domestication", ranger, beast);
  game.start("domestication", ranger, beast);
  expect(game.requestOf(ranger).dc).toBe(dc);
});
