import { describe, expect, test } from "vitest";
import { isDead } from "../../src/core/creature/dying.ts";
import { BONUS } from "../../src/core/model/initial.ts";
import { partOf } from "../../src/rules/scenes/body.ts";
import { action, trait } from "../support/figures.ts";
import { hp, only } from "../support/game.ts";
import { cureWounds, person, player, refusal, spell, Stage, told } from "../support/scenes.ts";

const DAY = 86_400;
const slots = (actor, level) => actor.system.spells[`spell${level}`].value;
const PRIEST = { "abilities.wis.value": 16, "details.casterLevel": 3 };

describe("`regeneration-rite`", () => {
  /** The rulebook's cleric: a spell check of +5, and 2 more healing from her domain. */
  function rite(options = {}) {
    const cleric = person("Cleric", PRIEST, cureWounds(), trait("damage", "2", "healing", "spell"));
    const thief = person("Thief", { "attributes.hp.value": 15 });
    const druid = person("Druid", { ...PRIEST, "abilities.wis.value": 12 }, cureWounds());
    const game = new Stage(only({ "regeneration-rite": true }, { "regeneration-rite": options }), cleric, thief, druid);
    game.act("set-part", thief, { part: "leftLeg", state: "disabled" });
    game.start("regeneration-rite", cleric, thief);
    return { game, cleric, thief, druid, tired: () => thief.system.attributes.exhaustion };
  }
  const inspire = (game, { uuid }) =>
    game.run({
      type: "effect",
      actor: uuid,
      id: "bardicinspiratio",
      effect: {
        name: "Bardic Inspiration",
        img: "",
        maker: uuid,
        conditions: [],
        bonuses: [{ ...BONUS, kind: "inspiration", value: "1d6" }],
        ends: {},
      },
    });

  test("the rulebook's example: 7 + 5 + 12 + 2 is 26, and a Bardic die of 5 makes 31 before any cost", () => {
    const { game, cleric, thief, tired } = rite();
    inspire(game, cleric);
    const card = game.try(cleric, [7, 4, 5]);
    expect([card.outcome.test.total, card.outcome.success]).toEqual([26, false]);
    expect(told(card)).toContain("heals Thief by 14");
    card.press("inspiration", [5]);
    expect([card.outcome.test.total, card.outcome.success]).toEqual([31, true]);
    expect(game.shown).toContain("1 of 3 successes, 0 failed");
    expect([hp(thief), slots(cleric, 1), tired(), game.requestOf(thief)]).toEqual([20, 3, 0, undefined]);
  });

  test("a bonus die cannot come after the cost", () => {
    const { game, cleric, thief, tired } = rite();
    inspire(game, cleric);
    const card = game.try(cleric, [7, 4, 5]);
    game.try(thief, [14]);
    expect(tired()).toBe(1);
    game.sender = { id: "ann", name: "Ann", dm: false, online: true, owns: (uuid) => uuid === cleric.uuid };
    expect(refusal(() => card.press("inspiration", [5]))).toContain("not yours to take back");
    expect(Object.keys(cleric.effects)).toHaveLength(1);
  });

  test.each([
    [15, 1],
    [14, 2],
  ])("a natural 1 adds a level whatever the save: %i leaves %i", (face, levels) => {
    const { game, cleric, thief, tired } = rite();
    game.try(cleric, [1, 8, 8]);
    game.try(thief, [face]);
    expect(tired()).toBe(levels);
  });

  test("a natural 20 completes it in ten minutes, and Undo gives the slot back", () => {
    const { game, cleric, thief } = rite();
    const state = () => [partOf(thief, "leftLeg").state, game.world.clock, slots(cleric, 1), hp(thief)];
    const card = game.try(cleric, [20, 1, 1]);
    expect([...state(), thief.effects]).toEqual(["wounded", 600, 3, 20, {}]);
    card.press("undo");
    expect(state()).toEqual(["disabled", 0, 4, 15]);
  });

  test("a higher slot rolls 2d8 a level, or by option the spell's own dice", () => {
    const usual = rite();
    expect(usual.game.pick(usual.cleric, "spell2").try(usual.cleric, [10, 1, 2, 3, 4]).outcome.test.total).toBe(30);
    expect([slots(usual.cleric, 1), slots(usual.cleric, 2)]).toEqual([4, 1]);
    const own = rite({ dice: 0 });
    expect(own.game.pick(own.cleric, "spell2").try(own.cleric, [10, 1, 2]).outcome.test.total).toBe(23);
  });

  test("other healing counts in full, toward the next check alone", () => {
    const { game, cleric, thief } = rite();
    game.heal(thief, 12);
    expect(game.shown).toContain("for the next check: 12");
    expect(game.try(cleric, [10, 1, 1]).outcome.test.total).toBe(10 + 5 + 7 + 12);
    expect(game.try(cleric, [10, 1, 1]).outcome.test.total).toBe(10 + 5 + 7);
  });

  test("an assistant gives advantage, and casts with their own slot only if they offer it", () => {
    const { game, cleric, druid } = rite();
    game.act("scene-join", druid);
    expect(refusal(() => game.pick(cleric, druid.uuid))).toContain("cannot be picked");
    game.pick(druid, "spell1");
    expect(game.try(cleric, [2, 10, 8, 8]).outcome.test.total).toBe(10 + 5 + 16 + 1);
    expect([slots(cleric, 1), slots(druid, 1)]).toEqual([4, 3]);
  });

  test("interrupted, the part stays disabled and the slot spent", () => {
    const { game, cleric, thief } = rite();
    game.try(cleric, [19, 8, 8]);
    game.act("scene-interrupt");
    expect([partOf(thief, "leftLeg").state, slots(cleric, 1), thief.effects]).toEqual(["disabled", 3, {}]);
    expect(game.tracker).toBeUndefined();
  });

  test("it needs Cure Wounds and a slot, and a save is owed even after the last slot", () => {
    const { game, cleric, thief } = rite();
    Object.assign(cleric.system.spells, { spell1: { value: 1, max: 4 }, spell2: { value: 0, max: 2 } });
    game.try(cleric, [2, 1, 1]);
    game.try(thief, [15]);
    expect(game.shown).toContain("No spell slot is left");
    game.act("scene-close");
    expect(refusal(() => game.start("regeneration-rite", thief, thief))).toContain("does not have Cure Wounds ready");
  });
});

describe("`resurrection`", () => {
  const raising = (name, level, cost, castingTime = "1 hour") =>
    spell(name, level, { castingTime, "components.cost": cost, actions: [{ ...action(["1"]), kind: "healing" }] });

  /** The priest's spell check is +5. */
  function wake(options = {}) {
    const priest = person(
      "Priest",
      { ...PRIEST, "details.casterLevel": 17, "currency.gp": 200_000 },
      raising("Revivify", 3, 300, "1 action"),
      raising("Raise Dead", 5, 500),
      raising("Reincarnate", 5, 1000),
      raising("Resurrection", 7, 1000),
      raising("True Resurrection", 9, 25_000),
    );
    const [dead, friend] = [person("Dain"), person("Friend", { "currency.gp": 900 })];
    const game = new Stage(only({ resurrection: true }, { resurrection: options }), priest, dead, friend);
    const kill = () => game.damage(dead, 100);
    kill();
    const begin = (name, more = {}) => game.start("resurrection", priest, dead, { spell: name, ...more });
    return { game, priest, dead, friend, kill, begin, dc: () => game.requestOf(priest).dc };
  }

  test("the rulebook's example: two deaths make DC 14", () => {
    const { game, dead, kill, begin, dc } = wake();
    game.run({ type: "hitPoints", actor: dead.uuid, value: 5 });
    kill();
    begin("resurrection");
    expect([dead.system.house.deaths, dc()]).toEqual([2, 14]);
  });

  test("a death that is undone does not count", () => {
    const { game, friend } = wake();
    game.undo(game.damage(friend, 100));
    expect(friend.system.house.deaths).toBe(0);
  });

  test.each([
    ["revivify", 16, 60, 500 + 300],
    ["raise-dead", 14, DAY, 1000 + 500],
    ["reincarnate", 14, DAY, 1000 + 1000],
    ["resurrection", 12, 10 * DAY, 2000 + 1000],
    ["true-resurrection", 10, 3650 * DAY, 100_000 + 25_000],
  ])("%s after one death is DC %i, and 1 more for each further %i seconds begun", (name, first, limit, price) => {
    const { game, priest, begin, dc } = wake();
    begin(name);
    const dcs = [limit, 1, limit - 1, 1].map((seconds) => {
      game.wait(seconds);
      return dc() - first;
    });
    expect(dcs).toEqual([0, 1, 1, 2]);
    game.try(priest, [2]);
    expect(200_000 - priest.system.currency.gp).toBe(price);
  });

  test("by option a late try is refused", () => {
    const { game, begin } = wake({ late: "refused" });
    game.wait(61);
    expect(refusal(() => begin("revivify"))).toContain("time limit has passed");
  });

  test("each character contributes once, a success takes 2 off, and a failure nothing", () => {
    const { game, priest, friend, begin, dc } = wake();
    begin("revivify");
    game.act("scene-join", friend);
    game.pick(friend, "per").try(friend, [15]);
    expect([dc(), game.requestOf(friend)]).toEqual([14, undefined]);
    game.pick(priest, "rel").try(priest, [14]);
    expect(game.shown).toContain("DC 10, deaths +2, spell +4, lateness +0, contributions −2");
    expect(game.shown).toContain("60% to meet DC 14");
  });

  test("the dead rise on a success, and Undo lays them back", () => {
    const { game, priest, dead, begin } = wake();
    const state = () => [isDead(dead), hp(dead), slots(priest, 5), dead.system.house.deaths, game.world.clock];
    begin("raise-dead");
    const card = game.try(priest, [9]);
    expect(state()).toEqual([false, 1, 1, 1, 3600]);
    card.press("undo");
    expect([...state(), priest.system.currency.gp]).toEqual([true, 0, 2, 1, 0, 200_000]);
  });

  test("a failure spends the slot and the price, which another may pay", () => {
    const { game, priest, dead, friend, begin } = wake();
    game.as(player("ann", priest, dead));
    expect(refusal(() => begin("revivify", { payer: friend.uuid }))).toContain("Friend");
    game.as(game.dm);
    begin("revivify", { payer: friend.uuid });
    game.try(priest, [10]);
    expect([isDead(dead), slots(priest, 3), priest.system.currency.gp, friend.system.currency.gp]).toEqual([
      true,
      2,
      200_000,
      100,
    ]);
    expect(game.buttons).toEqual(["Close"]);
  });

  test("each spell needs its share of the body, and the greater ones restore it", () => {
    const { game, priest, dead, friend, begin } = wake();
    expect(refusal(() => begin("raise-dead", { remains: "most" }))).toContain("more of the body");
    expect(refusal(() => begin("resurrection", { remains: "none" }))).toContain("more of the body");
    expect(refusal(() => game.start("resurrection", priest, friend))).toBe("Friend is not dead.");
    dead.system.house.bodyParts = [{ ...partOf(dead, "leftArm"), state: "missing" }];
    dead.system.attributes.exhaustion = 6;
    begin("true-resurrection", { remains: "none" });
    game.try(priest, [5]);
    expect([isDead(dead), partOf(dead, "leftArm").state]).toEqual([false, "healthy"]);
  });

  test("casting from the sheet at a corpse opens the challenge, and pays nothing yet", () => {
    const { game, priest, dead, friend, dc } = wake();
    expect(refusal(() => game.use(priest, "Revivify", [], { targets: [friend] }))).toContain("Target the dead");
    const card = game.use(priest, "Revivify", [], { targets: [dead] });
    expect([dc(), slots(priest, 3)]).toEqual([16, 3]);
    card.press("undo");
    expect(game.tracker).toBeUndefined();
  });
});
