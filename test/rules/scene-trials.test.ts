import { describe, expect, test } from "vitest";
import { foe, weapon } from "../support/figures.ts";
import { only } from "../support/game.ts";
import { person, player, refusal, Stage, told } from "../support/scenes.ts";

const DAY = 86_400;

describe("`domestication`", () => {
  /** The ranger has +2 in Animal Handling. */
  function camp(details = { type: "beast", cr: 2 }) {
    const ranger = person("Rae", { "skills.ani.value": 1 });
    const bard = person("Bo", { "skills.prf.value": 1 });
    const wolf = Object.assign(foe(13, { "details.type": details.type, "details.cr": details.cr }), { name: "Wolf" });
    const game = new Stage("domestication", ranger, bard, wolf);
    game.users.push(player("ann", ranger), player("ben", bard));
    const begin = (args) => game.start("domestication", ranger, wolf, args);
    return { game, ranger, bard, wolf, begin, dc: () => Number(/DC (\d+)/.exec(game.shown)[1]) };
  }

  test("five successes, two a day, make it the pet of the lead's player", () => {
    const { game, ranger, wolf, begin } = camp();
    wolf.ownership = { default: 0 };
    begin();
    for (let day = 0; day < 2; day++) {
      game.try(ranger, [10]);
      game.try(ranger, [10]);
      expect(game.shown).toContain("No more tries today");
      expect(refusal(() => game.act("scene-roll", ranger))).toBe("No more tries today.");
      game.wait(DAY);
    }
    const last = game.try(ranger, [10]);
    expect([wolf.ownership, wolf.system.house.petOf]).toEqual([{ default: 0, ann: 3 }, "Rae"]);
    game.wait(30 * DAY);
    expect(game.shown).toContain("5 of 5 successes");
    last.press("undo");
    expect([wolf.ownership.ann ?? 0, wolf.system.house.petOf]).toEqual([0, ""]);
  });

  test.each([
    [0.5, 10],
    [3, 13],
  ])("challenge rating %d is DC %i", (cr, wanted) => {
    const { begin, dc } = camp({ type: "beast", cr });
    begin();
    expect(dc()).toBe(wanted);
  });

  test("a failure's d20 of 9 adds 1 and of 10 nothing, a 1 adds 2, and a 20 counts twice and resets it", () => {
    const { game, ranger, begin, dc } = camp();
    begin();
    const dcs = [[9, 10], [9, 9], [1], [20]].map(([face, ...later]) => {
      game.wait(DAY);
      game.try(ranger, [face], later);
      return dc();
    });
    expect(dcs).toEqual([12, 13, 15, 12]);
    expect(game.shown).toContain("2 of 5 successes");
  });

  test("a week without a try starts over, and six days do not", () => {
    const { game, ranger, begin, dc } = camp();
    begin();
    game.try(ranger, [15]);
    game.try(ranger, [1]);
    game.wait(7 * DAY - 1);
    expect([game.shown, dc()]).toEqual([expect.stringContaining("1 of 5"), 14]);
    game.wait(1);
    expect([game.shown, dc()]).toEqual([expect.stringMatching(/0 of 5.*starts over/), 12]);
    expect(told(game.try(ranger, [15]))).toContain("1 of 5");
  });

  test("an appealing method, which the DM judges, or a proficient assistant gives advantage", () => {
    const { game, ranger, bard, begin } = camp();
    game.as(game.users[1]);
    expect(refusal(() => begin({ appealing: true }))).toContain("DM");
    game.as(game.dm);
    begin({ appealing: true });
    expect(game.try(ranger, [2, 12]).outcome.test.advantage).toEqual(["dm"]);
    game.act("scene-adjust", undefined, { favored: false });
    game.act("scene-join", bard);
    expect(game.try(ranger, [2, 12]).outcome.test.advantage).toEqual([{ name: "Bo" }]);
    expect(game.buttons).toContain("A day passes");
    game.act("scene-day");
    expect(game.world.clock).toBe(DAY);
  });

  test.each(["humanoid (dragonborn)", "undead", "fey"])("a %s takes the DM's leave", (type) => {
    const { game, begin } = camp({ type, cr: 1 });
    expect(refusal(begin)).toContain("cannot be tamed");
    begin({ allow: true });
    expect(game.shown).toContain("DC 11");
  });

  test("a player learns nothing of the creature until the DM agrees", () => {
    const { game, begin } = camp();
    game.as(game.users[1]);
    begin();
    expect(game.shown).not.toContain("12");
  });
});

describe("`skill-challenges`", () => {
  function chase(args = {}, options = {}) {
    const druid = person("Druid", { "abilities.wis.value": 16, "abilities.con.proficient": 1 });
    const knight = person("Knight", { "abilities.str.value": 16, "attributes.init.bonus": 4 }, weapon());
    const game = new Stage(only({ "skill-challenges": true }, { "skill-challenges": options }), druid, knight);
    game.start("skill-challenges", undefined, undefined, { name: "Chase", dc: 12, needed: 3, ...args });
    const go = (who, pick, face) => game.pick(who, pick).try(who, [face]);
    return { game, druid, knight, go, ann: player("ann", druid) };
  }

  test("the rulebook's example: Perception is barred for one round, and for the druid alone", () => {
    const { game, druid, knight, go } = chase({ needed: 9 });
    go(druid, "prc", 10);
    expect([game.requestOf(druid), game.shown]).toEqual([undefined, expect.stringContaining("Druid | Has rolled")]);
    go(knight, "ath", 10);
    expect(refusal(() => game.pick(druid, "prc"))).toContain("cannot be picked");
    go(knight, "prc", 10);
    go(druid, "nat", 10);
    expect(go(druid, "prc", 10).outcome.success).toBe(true);
    expect(game.shown).toContain("Round 3");
  });

  test("by option, nobody repeats anyone's roll", () => {
    const { game, druid, knight, go } = chase({}, { noRepeat: "anyone" });
    go(druid, "prc", 10);
    game.act("scene-round");
    expect(refusal(() => game.pick(knight, "prc"))).toContain("cannot be picked");
  });

  test.each([
    ["Knight", "attack", 5],
    ["Knight", "initiative", 4],
    ["Knight", "check.str", 3],
    ["Druid", "save.con", 2],
    ["Druid", "spell", 5],
  ])("%s rolls %s at +%i", (name, pick, bonus) => {
    const { game, go } = chase();
    const who = game.actors.find((one) => one.name === name);
    expect(go(who, pick, 10).outcome.test.total).toBe(10 + bonus);
  });

  test("enough successes win it, and only the DM knows how many", () => {
    const { game, druid, knight, go, ann } = chase({ needed: 7 });
    go(druid, "prc", 10);
    expect(game.shown).toContain("1 of 7");
    expect(JSON.stringify(game.as(ann).tracker.meter) + game.shown).not.toContain("7");
    const short = chase({ needed: 2 });
    short.go(short.druid, "prc", 10);
    expect(told(short.go(short.knight, "ath", 10))).toContain("Chase has succeeded");
    expect(game.requestOf(knight)).toBeUndefined();
  });

  test("three failures lose it without ending it, and more make it worse", () => {
    const { game, druid, knight, go } = chase({ needed: 1 });
    go(druid, "prc", 2);
    go(knight, "ath", 2);
    expect(game.shown).not.toContain("lost");
    go(druid, "nat", 2);
    expect(game.shown).toContain("The challenge is lost.");
    go(knight, "acr", 2);
    expect(game.shown).toContain("one more failure makes the end worse");
    expect(told(go(druid, "prc", 19))).toContain("Chase has failed");
  });

  test("the DM can keep to themselves how rolls went", () => {
    const { game, druid, go, ann } = chase({ tellsResults: false });
    game.as(ann);
    const card = go(druid, "prc", 2);
    expect([card.outcome.success, told(card)]).toEqual([undefined, ""]);
    expect(game.shown).not.toMatch(/Failures|12|%/);
    expect(game.as(game.dm).shown).toContain("Failures: 1 of 3");
  });

  test("a round does not wait for one who has fallen, left or been deleted", () => {
    for (const vanish of [
      (game, knight) => game.damage(knight, 20),
      (game, knight) => game.act("scene-leave", knight),
      (game, knight) => game.remove(knight),
    ]) {
      const { game, druid, knight, go } = chase();
      go(druid, "prc", 10);
      vanish(game, knight);
      expect(game.shown).toContain("Round 2");
    }
  });
});
