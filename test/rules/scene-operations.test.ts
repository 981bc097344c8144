import { describe, expect, test } from "vitest";
import { speedOf } from "../../src/core/stats/derive.ts";
import { canAct } from "../../src/core/creature/conditions.ts";
import { BONUS } from "../../src/core/model/initial.ts";
import { partOf, partsOf } from "../../src/rules/scenes/body.ts";
import { action, item, trainedIn, trait } from "../support/figures.ts";
import { hp, only } from "../support/game.ts";
import { person, player, refusal, Stage, surgeryTools, told } from "../support/scenes.ts";

const MEDIC = { "abilities.wis.value": 16, "skills.med.value": 1 };
const HALE = { "attributes.hp.value": 60, "attributes.hp.max": 60 };

/** The surgeon has +5 in Medicine, and tools but no proficiency in them. */
function theater({ rules = "surgery", paths = MEDIC, carried = [], own = [] } = {}) {
  const surgeon = person("Ida", paths, surgeryTools(), ...carried);
  const patient = person("Pim", HALE, ...own);
  const nurse = person("Nell", { "skills.slt.value": 1 });
  const lout = person("Lout");
  const game = new Stage(rules, surgeon, patient, nurse, lout);
  game.act("set-part", patient, { part: "leftLeg", state: "disabled" });
  return { game, surgeon, patient, nurse, lout, leg: () => partOf(patient, "leftLeg") };
}

function underWay(setting) {
  const table = theater(setting);
  table.game.start("surgery", table.surgeon, table.patient);
  return table;
}

describe("`surgery`", () => {
  test("three successes at DC 20, not in a row, take an hour and leave the leg wounded until a long rest", () => {
    const { game, surgeon, patient, leg } = underWay();
    expect(game.shown).toContain("30% to meet DC 20");
    game.try(surgeon, [15]);
    game.try(surgeon, [14]);
    game.try(patient, [15]);
    game.try(surgeon, [16]);
    expect(game.shown).toContain("2 of 3 successes, 1 failed");
    expect([leg().state, game.world.clock, hp(patient)]).toEqual(["disabled", 0, 60]);
    const last = game.try(surgeon, [19]);
    expect([leg().state, game.world.clock]).toEqual(["wounded", 3600]);
    expect(speedOf(patient, "walk", game.rules).total).toBe(30);
    last.press("undo");
    expect([leg().state, game.world.clock]).toEqual(["disabled", 0]);
    last.press("apply");
    game.rest("long", [patient]);
    expect(leg().state).toBe("healthy");
  });

  test("a natural 20 completes it, even short of the DC", () => {
    const { game, surgeon, leg } = underWay({ paths: { "abilities.wis.value": 4, "abilities.dex.value": 4 } });
    expect(game.shown).toContain("5% to meet DC 20");
    game.try(surgeon, [20]);
    expect(leg().state).toBe("wounded");
  });

  test("a failure is DC 15 or 1d4+1, which only temporary hit points absorb", () => {
    const immune = [trait("immunity")].map((one) => ({ ...one, name: "Hide" }));
    immune[0].system.bonuses[0].type = "piercing";
    const { game, surgeon, patient } = underWay({ own: immune });
    patient.system.attributes.hp.temp = 1;
    game.try(surgeon, [2]);
    expect(game.requestOf(surgeon)).toBeUndefined();
    expect(game.requestOf(patient)).toMatchObject({ kind: "save", ability: "con", dc: 15 });
    const save = game.try(patient, [14], [3]);
    expect([hp(patient), hp(surgeon)]).toEqual([57, 20]);
    save.press("undo");
    expect(hp(patient)).toBe(60);
    expect(game.requestOf(patient)).toMatchObject({ dc: 15 });
  });

  test.each([
    [19, 60 - 15],
    [20, 60 - 7],
  ])("a natural 1 always fails, for DC 20 and 4d4+4: a save of %i leaves %i", (face, left) => {
    const { game, surgeon, patient } = underWay({ carried: [trait("roll", "20", "check")] });
    expect(game.shown).toContain("95% to meet DC 20");
    game.try(surgeon, [1]);
    game.try(patient, [face], [1, 2, 4, 4]);
    expect(hp(patient)).toBe(left);
  });

  test("the surgeon picks the skill, is proficient through it or the tools, and has advantage with both", () => {
    const byTools = underWay({ paths: { "abilities.dex.value": 18, ...trainedIn("surgery-tools") } });
    expect(byTools.game.try(byTools.surgeon, [14]).outcome.test.total).toBe(14 + 4 + 2);
    expect(byTools.game.pick(byTools.surgeon, "med").try(byTools.surgeon, [18]).outcome.test.total).toBe(18 + 2);
    expect(refusal(() => byTools.game.pick(byTools.surgeon, "arc"))).toContain("These can: slt, med");
    const both = underWay({ paths: { ...MEDIC, ...trainedIn("surgery-tools") } });
    expect(both.game.shown).toContain("51% to meet DC 20");
    expect(both.game.try(both.surgeon, [3, 15]).outcome.success).toBe(true);
  });

  test("a proficient assistant gives advantage for as long as they can act", () => {
    const { game, surgeon, nurse, lout } = underWay();
    expect(refusal(() => game.act("scene-join", lout))).toContain("Lout cannot join");
    game.act("scene-join", nurse);
    expect(game.try(surgeon, [3, 15]).outcome.test.advantage).toEqual([{ name: "Nell" }]);
    game.damage(nurse, 20);
    expect(game.shown).toContain("30% to meet DC 20 | Nell | Helper | Cannot act");
  });

  test("anesthesia is no fall, and ends with the operation", () => {
    const { game, surgeon, patient } = underWay({ rules: only({ surgery: true, wounded: true }) });
    game.act("anesthesia", surgeon);
    expect([canAct(patient), patient.system.house.wounded]).toEqual([false, 0]);
    game.try(surgeon, [2]);
    game.try(patient, [15]);
    game.try(surgeon, [20]);
    expect([canAct(patient), patient.system.house.wounded]).toEqual([true, 0]);
  });

  test("starting it names all that is missing", () => {
    const { game, lout, nurse } = theater();
    expect(refusal(() => game.start("surgery", lout, nurse))).toMatch(/no usable Surgery Tools.*no such disabled part/);
    expect(game.world.house.sceneChecks).toEqual([]);
  });

  test("nobody operates on another player's character unasked", () => {
    const { game, surgeon, patient } = theater();
    const [ann, ben] = [player("ann", surgeon), player("ben", patient)];
    game.as(ann).start("surgery", surgeon, patient);
    expect(game.requestOf(surgeon)).toBeUndefined();
    expect(refusal(() => game.act("scene-agree"))).toContain("Pim");
    expect(refusal(() => game.act("anesthesia"))).toContain("Anesthetic");
    game.as(ben).act("scene-agree");
    expect(game.requestOf(surgeon)).toBeUndefined();
    expect(game.as(ann).requestOf(surgeon)).toMatchObject({ skill: "med", dc: 20 });
  });
});

const graft = (name, graftShape, paths = {}) => ({
  ...item("gear", { equipped: false, "house.graftShape": graftShape, ...paths }),
  name,
});
const fleetLeg = () => graft("Fleet Leg", "leg", { bonuses: [{ ...BONUS, kind: "speed", value: "10" }] });

describe("`grafting`", () => {
  const ward = (...carried) => theater({ rules: "grafting", carried: [trait("roll", "5", "check"), ...carried] });

  test("four successes at DC 25, of which a natural 20 is two, move the part onto the patient", () => {
    const { game, surgeon, patient, leg } = ward(fleetLeg());
    const speeds = () => [surgeon, patient].map((one) => speedOf(one, "walk", game.rules).total);
    game.start("grafting", surgeon, patient, { part: "leftLeg" });
    game.try(surgeon, [15]);
    game.try(surgeon, [20]);
    expect(game.shown).toContain("DC 25 | 3 of 4 successes");
    expect(speeds()).toEqual([30, 15]);
    const last = game.try(surgeon, [15]);
    expect(leg()).toMatchObject({ state: "wounded", origin: "grafted" });
    expect([...speeds(), game.world.clock]).toEqual([30, 40, 3600]);
    expect(surgeon.items.map(({ name }) => name)).not.toContain("Fleet Leg");
    last.press("undo");
    expect([...speeds(), patient.items.length]).toEqual([30, 15, 0]);
    expect(surgeon.items.map(({ name }) => name)).toContain("Fleet Leg");
  });

  test("a failure deals necrotic damage on top", () => {
    const { game, surgeon, patient } = ward(fleetLeg());
    game.start("grafting", surgeon, patient, { part: "leftLeg" });
    game.try(surgeon, [14]);
    expect(told(game.try(patient, [14], [2, 4]))).toBe("Pim takes 8 damage.");
    game.try(surgeon, [1]);
    game.try(patient, [20], [1, 1, 1, 1, 4, 4, 4, 4]);
    expect(hp(patient)).toBe(60 - 8 - (8 + 20) / 2);
  });

  test("a third arm works only while it is on, usable, and the rule is on", () => {
    const arm = graft("Third Arm", "other", { quantity: 2, actions: [action(["1d4 bludgeoning"])] });
    const { game, surgeon, patient } = ward(arm);
    const jab = (who) => refusal(() => game.use(who, "Third Arm", [10, 2]));
    game.start("grafting", surgeon, patient);
    game.try(surgeon, [20]);
    game.try(surgeon, [20]);
    const added = partsOf(patient).at(-1);
    expect(added).toMatchObject({ label: "Third Arm", state: "wounded" });
    expect(surgeon.items.at(-1).system.quantity).toBe(1);
    expect([jab(patient), jab(surgeon)]).toEqual(["(not refused)", expect.stringContaining("does nothing")]);
    const disabling = game.act("set-part", patient, { part: added.id, state: "disabled" });
    expect(jab(patient)).toContain("does nothing");
    game.undo(disabling);
    game.rules = only({ "body-parts": true });
    expect(jab(patient)).toContain("does nothing");
  });

  test("a part that is changed loses what the old one gave", () => {
    const peg = graft("Peg", "leg", { "house.graftProsthetic": true });
    const { game, surgeon, patient, leg } = ward(fleetLeg(), peg);
    for (const name of ["Fleet Leg", "Peg"]) {
      game.start("grafting", surgeon, patient, { part: "leftLeg", item: name });
      game.try(surgeon, [20]);
      game.try(surgeon, [20]);
    }
    expect([leg().origin, speedOf(patient, "walk", game.rules).total]).toEqual(["prosthetic", 30]);
  });

  test("it needs a spare part that fits, to the very end", () => {
    const { game, surgeon, patient, nurse } = ward(fleetLeg());
    expect(refusal(() => game.start("grafting", nurse, patient))).toMatch(/Surgery Tools.*that spare part/);
    expect(refusal(() => game.start("grafting", surgeon, patient, { part: "leftEye" }))).toContain("does not fit");
    game.start("grafting", surgeon, patient, { part: "leftLeg" });
    game.run({ type: "quantity", item: surgeon.items.at(-1).uuid, amount: -1 });
    expect(game.shown).toContain("carries that spare part");
    expect(game.requestOf(surgeon)).toBeUndefined();
  });
});
