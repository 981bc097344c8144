import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createCard } from "../../src/core/cards/create.ts";
import { judge } from "../../src/core/cards/judge.ts";
import { item, trait } from "../support/figures.ts";
import { hp, only } from "../support/game.ts";
import { cureWounds, person, player, read, refusal, Stage, surgeryTools, told } from "../support/scenes.ts";

const CLIMB = { name: "Climb", rolls: ["ath"], dc: 12, needed: 2, minutes: 30, amount: "1d6", type: "bludgeoning" };

function cliff(design = {}, rules = "scene-checks") {
  const pick = { ...item("tool"), name: "Pick" };
  const lead = person("Lia", { "currency.gp": 15 }, pick);
  const [other, helper] = [person("Otto"), person("Hal", { "skills.ath.value": 1 })];
  const game = new Stage(rules, lead, other, helper);
  game.act("scene-design", undefined, { ...CLIMB, ...design });
  game.start("Climb", lead, other);
  return { game, lead, other, helper };
}

describe("`scene-checks`", () => {
  test("the DM's own has its odds, its cost, its time and its result", () => {
    const { game, lead } = cliff({ result: "The rope is fixed." });
    expect(game.shown).toContain("Failure: Lia takes 1d6 damage (bludgeoning)");
    expect(game.shown).toContain("45% to meet DC 12");
    game.try(lead, [12]);
    game.try(lead, [11], [4]);
    expect(hp(lead)).toBe(16);
    expect(told(game.try(lead, [12]))).toMatch(/The rope is fixed.*Climb has succeeded.*30 minutes pass/);
    expect(game.buttons).toEqual(["Close"]);
    game.act("scene-close");
    expect(game.world.house).toMatchObject({ sceneChecks: [], sceneSeats: [], sceneRolls: [] });
    expect(game.world.clock).toBe(1800);
  });

  test("a cost can fall on the target, after a save", () => {
    const { game, lead, other } = cliff({ payer: "target", harm: "exhaustion", amount: "1", save: "wis", saveDC: 11 });
    game.try(lead, [2]);
    game.try(other, [10]);
    expect([lead, other].map(({ system }) => system.attributes.exhaustion)).toEqual([0, 1]);
  });

  test.each([
    [{ harm: "coin", amount: "10" }, "Lia cannot pay 10 gp"],
    [{ harm: "tool", tool: "pick", amount: "6" }, "Pick takes 6 damage"],
  ])("it fails when the cost cannot be borne: %o", (design, words) => {
    const { game, lead } = cliff(design);
    expect(told(game.try(lead, [2]))).not.toContain("has failed");
    expect(told(game.try(lead, [2]))).toContain(`${words}. Climb has failed`);
  });

  test.each([
    [{ name: " " }, "needs a name"],
    [{ rolls: [] }, "at least one skill"],
    [{ rolls: ["flying"] }, "rolls.0"],
    [{ dc: 0 }, "dc"],
    [{ amount: "much" }, "much"],
    [{ harm: "tool" }, "Name the tool"],
  ])("a bad design is refused: %o", (design, words) => {
    expect(refusal(() => cliff(design))).toContain(words);
  });

  test("a design is edited in place, and removed only when none is under way", () => {
    const { game } = cliff();
    const [{ id }] = game.world.house.sceneDesigns;
    game.act("scene-design", undefined, { ...CLIMB, id, dc: 18 });
    expect(game.shown).toContain("DC 18");
    expect(refusal(() => game.act("scene-forget", undefined, { id }))).toContain("under way");
    game.act("scene-interrupt");
    game.act("scene-forget", undefined, { id });
    expect(game.world.house.sceneDesigns).toEqual([]);
  });

  test("a secret DC is on neither a player's tracker nor the card, and still decides", () => {
    const { game, lead } = cliff({ harm: "none", dc: 17 });
    game.act("scene-adjust", undefined, { secret: true });
    game.as(player("ann", lead));
    expect(game.shown).not.toMatch(/17|%/);
    const card = game.try(lead, [16]);
    expect([card.facts.test.dc, game.requestOf(lead).dc]).toEqual([undefined, undefined]);
    game.try(lead, [17]);
    expect(game.shown).toContain("1 of 2 successes, 1 failed");
    expect(game.as(game.dm).shown).toContain("20% to meet DC 17");
  });

  test("a natural 1 that may be pushed holds the scene, and costs nothing until it stands", () => {
    const { game, lead } = cliff({ dc: 10 }, only({ "scene-checks": true, stress: true }));
    const card = game.try(lead, [1]);
    game.as(player("ann", lead));
    expect([hp(lead), game.requestOf(lead)]).toEqual([20, undefined]);
    expect(refusal(() => game.act("scene-close"))).toContain("settled first");
    card.press("push");
    expect([hp(lead), game.shown]).toEqual([20, expect.stringContaining("1 of 2 successes")]);
    game.try(lead, [1]);
    game.as(game.dm).act("scene-strike");
    expect(game.requestOf(lead)).toBeDefined();
  });

  test("the DM's word on a card changes the progress and the cost", () => {
    const { game, lead } = cliff();
    game.try(lead, [2], [6]).press("success");
    expect([hp(lead), game.shown]).toEqual([20, expect.stringContaining("1 of 2 successes, 0 failed")]);
  });

  test("a roll from an outdated tracker, or by someone else, counts for nothing", () => {
    const { game, lead, other } = cliff();
    const request = game.requestOf(lead);
    expect(refusal(() => game.roll(other, request, [15]))).toContain("Otto has no roll");
    game.act("scene-adjust", undefined, { dcShift: 5 });
    expect(refusal(() => game.roll(lead, request, [15]))).toContain("has changed");
    expect(game.world.house.sceneRolls).toEqual([]);
  });

  test("giving up loses the progress and the time, and can be undone; a bystander cannot", () => {
    const { game, lead, helper } = cliff();
    game.try(lead, [15]);
    expect(refusal(() => game.as(player("ben", helper)).act("scene-close"))).toContain("DM");
    const closing = game.as(player("ann", lead)).act("scene-close");
    expect([game.tracker, game.world.clock]).toEqual([undefined, 1800]);
    game.undo(closing);
    expect(game.shown).toContain("1 of 2 successes");
  });

  test("two at once have a tracker each, and a roll counts for its own", () => {
    const { game, lead, other } = cliff();
    game.start("Climb", other);
    game.try(other, [15]);
    const trackers = game.panels("screen");
    expect(new Set(trackers.map(({ id }) => id)).size).toBe(2);
    expect(trackers.map(({ meter }) => meter.value)).toEqual([0, 1]);
    expect(game.requestOf(lead)).toBeUndefined();
  });

  test("progress lasts through weeks, and through the rule being off, when nothing shows", () => {
    const { game, lead } = cliff();
    game.try(lead, [15]);
    const { rules } = game;
    game.rules = only();
    expect(game.panels("screen")).toEqual([]);
    game.wait(60 * 86_400);
    game.rules = rules;
    expect(game.shown).toContain("1 of 2 successes");
  });

  test.each([
    ["lead", "is deleted", "Lia has been deleted"],
    ["lead", "dies", "Lia is dead"],
    ["lead", "falls", "Lia cannot act"],
    ["other", "is deleted", "Otto has been deleted"],
    ["other", "dies", "Otto is dead"],
  ])("when the %s %s, the tracker says so and can be closed", (who, fate, words) => {
    const table = cliff({ payer: "target", save: "con" });
    const { game, lead } = table;
    game.try(lead, [2]);
    if (fate === "is deleted") game.remove(table[who]);
    else game.damage(table[who], fate === "dies" ? 100 : 20);
    expect(game.shown).toContain(words);
    expect(game.requestOf(lead)).toBeUndefined();
    game.act("scene-interrupt");
    expect(game.tracker).toBeUndefined();
  });

  test("a helper who leaves or is deleted gives no more advantage", () => {
    const { game, helper } = cliff();
    game.act("scene-join", helper);
    expect(game.shown).toContain("69.75%");
    const leaving = game.act("scene-leave", helper);
    expect([game.shown, leaving.draft.events.map(read)]).toEqual([
      expect.stringContaining("45%"),
      ["Hal no longer takes part."],
    ]);
    game.undo(leaving);
    game.remove(helper);
    expect(game.shown).toContain("45% to meet DC 12 | Hal | Helper | Deleted");
  });
});

describe("the chance on a tracker", () => {
  const TRIES = 20_000;
  const faces = fc.sample(fc.noBias(fc.integer({ min: 0, max: 119 })), { seed: 6, numRuns: 8 * TRIES });

  /** Rolls the button's own request with seeded dice. 120 is a multiple of every die's faces. */
  function simulated({ rules, now }, roller, request) {
    const card = createCard(roller, request, { id: "", now }, rules);
    let drawn = 0;
    const throwOf = (count, sides) => Array.from({ length: count }, () => 1 + (faces[drawn++ % faces.length] % sides));
    const bonus = card.test.dice.map(({ count, faces: sides }, index) => [`bonus-${index}`, Math.abs(count), sides]);
    const wins = Array.from({ length: TRIES }, () => {
      const dice = Object.fromEntries(
        [["d20", 2, 20], ["lucky", 1, 20], ...bonus].map(([key, count, sides]) => [key, throwOf(count, sides)]),
      );
      return judge({ ...card, dice }, rules).success;
    });
    return (100 * wins.filter(Boolean).length) / TRIES;
  }

  test.each([
    ["surgery", "plain", {}, []],
    [
      "surgery",
      "advantage and Guidance",
      { "skills.med.value": 1, tools: [{ id: "surgery-tools", value: 1 }] },
      [trait("roll", "1d4", "check")],
    ],
    ["surgery", "called-in stress", { "house.stress": 1, "house.calledIn": 1 }, []],
    ["surgery", "a halfling's luck and Bane", {}, [trait("lucky"), trait("roll", "-1d4", "check")]],
    ["regeneration-rite", "2d8 of healing", {}, []],
    ["regeneration-rite", "disadvantage and luck", {}, [trait("disadvantage", "", "check"), trait("lucky")]],
  ])("of %s with %s agrees with 20,000 rolls", (kind, _what, paths, items) => {
    const able = { "abilities.wis.value": 20, "details.casterLevel": 3, ...paths };
    const [lead, patient] = [person("Lia", able, ...items, surgeryTools(), cureWounds()), person("Pim")];
    const game = new Stage(only({ [kind]: true, stress: true }), lead, patient);
    game.act("set-part", patient, { part: "head", state: "disabled" });
    game.start(kind, lead, patient);
    const { percent } = game.lineOf(lead).notes[0].data;
    const error = Math.sqrt((percent * (100 - percent)) / TRIES);
    expect(Math.abs(simulated(game, lead, game.requestOf(lead)) - percent)).toBeLessThan(4 * error);
  });
});
