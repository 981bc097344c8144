import { describe, expect, test } from "vitest";
import { abilityScore } from "../../src/core/creature/abilities.ts";
import { prepare } from "../../src/core/cards/prepare.ts";
import { modeOf } from "../../src/core/cards/test.ts";
import { canAct } from "../../src/core/creature/conditions.ts";
import { stageOf } from "../../src/rules/vice/drunkenness.ts";
import { player, press, said } from "../support/exploring.ts";
import { action, actor, foe, item, trait } from "../support/figures.ts";
import { Game, only } from "../support/game.ts";

const HOUR = 3600;
const DAY = 24 * HOUR;
const consumable = (name, house) => {
  const paths = Object.fromEntries(Object.entries(house).map(([key, value]) => [`house.${key}`, value]));
  return { ...item("consumable", { quantity: 20, actions: [action([], { kind: "utility" })], ...paths }), name };
};
const dcOf = (card) => card.facts.test.dc;

/** The abilities whose checks, and whose saves, have disadvantage. */
const hampered = (one) =>
  ["check", "save"].map((kind) =>
    ["str", "con", "int", "wis"]
      .filter((ability) => modeOf(prepare(one, { kind, ability }, one.rules).test) === "disadvantage")
      .join(" "),
  );

describe("`alcohol`", () => {
  function tavern(...traits) {
    const drinks = [consumable("Ale", { drinkStrength: 1 }), consumable("Brandy", { drinkStrength: 3 })];
    const hero = actor({}, [...drinks, ...traits]);
    const game = new Game(only({ alcohol: true }), hero);
    return { game, hero, drink: (...faces) => game.use(hero, "Ale", faces) };
  }

  test("the first drink is DC 5, and each adds 1, or more if strong", () => {
    const { game, hero, drink } = tavern();
    expect([drink(20), drink(20), game.use(hero, "Brandy", [20]), drink(20)].map(dcOf)).toEqual([5, 6, 7, 10]);
    expect([stageOf(hero), hero.items[0].system.quantity]).toEqual([0, 17]);
  });

  test("each failure is a stage, and the penalties add up", () => {
    const { game, hero, drink } = tavern();
    const after = (...faces) => drink(...faces) && hampered(hero);
    expect([after(4), after(5), after(6), after(7, 7)]).toEqual([
      ["", ""],
      ["int wis", "int wis"],
      ["con int wis", "con int wis"],
      ["str con int wis", "con int wis"],
    ]);
    game.rules = only();
    expect(hampered(hero)).toEqual(["", ""]);
  });

  test.each([
    [4, true],
    [3, false],
  ])("a %i against DC 8 on reaching the last stage leaves one awake: %s", (face, awake) => {
    const { hero, drink } = tavern();
    for (let count = 0; count < 3; count++) drink(1);
    expect(canAct(hero)).toBe(true);
    drink(face, 20);
    expect(canAct(hero)).toBe(awake);
  });

  test("an hour without a drink sobers one stage, and a long rest all and the DC", () => {
    const { game, hero, drink } = tavern();
    for (let count = 0; count < 3; count++) drink(1);
    game.wait(HOUR - 60);
    drink(20, 20);
    game.wait(HOUR - 60);
    expect(stageOf(hero)).toBe(3);
    game.wait(60);
    expect(stageOf(hero)).toBe(2);
    game.rest("long", [hero]);
    expect([stageOf(hero), dcOf(drink(20))]).toEqual([0, 5]);
  });

  test("undo pours the drink back, and the DM's word changes only the stage", () => {
    const { hero, drink } = tavern();
    const state = () => [stageOf(hero), hero.system.house.drinks, hero.items[0].system.quantity];
    const card = drink(1);
    expect(state()).toEqual([1, 1, 19]);
    card.press("success");
    expect(state()).toEqual([0, 1, 19]);
    card.press("failure").press("undo");
    expect(state()).toEqual([0, 0, 20]);
  });

  test("it counts as poison", () => {
    expect(tavern(trait("advantage", "", "save", "poison")).drink(1, 9).outcome.success).toBe(true);
    const { hero, drink } = tavern();
    hero.system.traits.ci.value = ["poisoned"];
    expect(drink().facts.test).toBeUndefined();
  });

  describe("a contest", () => {
    function contest() {
      const [hero, rival] = [actor(), foe(10, { "abilities.wis.value": 14 })];
      const game = new Game(only({ alcohol: true }), hero, rival);
      game.act("contest-start", undefined, { drinkers: [hero.uuid, rival.uuid], strength: 2 });
      const seat = (index) => game.panels("screen")[0].lines[index];
      const move = (index, key, ...faces) =>
        press(
          game,
          seat(index).buttons.find(({ label }) => label.key === key),
          faces,
        );
      const tags = (index) => seat(index).tags.map(({ label }) => label.key ?? label);
      return { game, hero, rival, seat, move, tags, result: () => game.panels("screen")[0].tags?.[0].label };
    }

    test("goes drink for drink until one yields", () => {
      const { game, hero, seat, move, result } = contest();
      move(0, "drunk.drink", 10);
      expect(seat(0).buttons.map(({ label }) => label.key)).not.toContain("drunk.drink");
      expect([move(1, "drunk.drink", 10), move(1, "drunk.drink", 10)].map(dcOf)).toEqual([5, 7]);
      move(1, "contest.yield");
      expect(result().data.name).toBe(hero.name);
      expect([said(game.act("contest-end")), game.panels("screen")]).toEqual([["contest.winner"], []]);
    });

    test("a rival's state shows only when their bluff fails against passive Insight", () => {
      const { game, hero, move, tags } = contest();
      const seen = () => {
        game.sender = player(hero);
        const shown = tags(1).slice(1);
        game.sender = game.users[0];
        return shown;
      };
      move(0, "drunk.drink", 10);
      move(1, "drunk.drink", 1);
      expect([seen(), dcOf(move(0, "contest.itm", 5))]).toEqual([[], 12]);
      const card = move(1, "contest.dec", 9);
      expect(seen()).toEqual(["GRIT.drunk.tipsy"]);
      card.press("success");
      expect(seen()).toEqual(["contest.steady"]);
    });

    test("one who is deleted is out, and the contest can be closed", () => {
      const { game, tags } = contest();
      game.actors.length = 0;
      expect([tags(0)[1], said(game.act("contest-end"))]).toEqual(["resting.gone", ["contest.noWinner"]]);
    });
  });
});

describe("`narcotics`", () => {
  function den() {
    const hero = actor({}, [consumable("Milk", { drugDC: 11, drugNarcotic: true, drugPenalty: "wis" })]);
    const game = new Game(only({ narcotics: true }), hero);
    return { game, hero, dose: (...faces) => game.use(hero, "Milk", faces) };
  }

  test("the first dose is at the base DC, and each adds 1", () => {
    const { hero, dose } = den();
    expect([dose(11), dose(12), dose(13)].map(dcOf)).toEqual([11, 12, 13]);
    expect([hero.system.house.narcoticStage, hampered(hero)]).toEqual([1, ["", ""]]);
  });

  test("stage 2 lasts to a short rest, stage 3 to a long one, and stage 4 while not dosed", () => {
    const { game, hero, dose } = den();
    const steps = [
      [() => dose(1), "con"],
      [() => game.rest("short", [hero]), ""],
      [() => dose(1), "con"],
      [() => game.rest("short", [hero]), "con"],
      [() => game.rest("long", [hero]), ""],
      [() => dose(1), ""],
      [() => game.wait(HOUR), "con wis"],
      [() => game.rest("long", [hero]), "con wis"],
      [() => dose(20, 20), ""],
    ];
    for (const [step, abilities] of steps) {
      step();
      expect(hampered(hero)).toEqual([abilities, abilities]);
    }
  });

  test("a full rest earns one save at base + doses - clean days: 11 + 3 - 2", () => {
    const { game, hero, dose } = den();
    for (const faces of [[1], [1, 1], [1, 1]]) dose(...faces);
    game.wait(2 * DAY);
    const save = () => game.panels("screen")[0]?.lines[0].buttons[0];
    expect(save()).toBeUndefined();
    game.rest("full", [hero]);
    expect([dcOf(press(game, save(), [11, 11])), save()]).toEqual([12, undefined]);
    game.rest("full", [hero]);
    press(game, save(), [12, 12]);
    expect([hampered(hero), dcOf(dose(20))]).toEqual([["", ""], 11]);
  });
});

describe("`addiction`", () => {
  function den(drugAddiction, more = {}, rules = {}) {
    const drug = { drugDC: 12, drugAddiction, drugAbility: "cha", drugDamage: "1d2", ...more };
    const hero = actor({}, [consumable("Dust", drug)]);
    const game = new Game(only({ addiction: true, ...rules }), hero);
    return {
      game,
      hero,
      dose: (face, damage = 1) =>
        game.roll(hero, { kind: "use", item: hero.items[0].id }, [face], { settle: [damage] }),
      scores: () => ["str", "dex", "con", "wis", "cha"].map((ability) => abilityScore(hero, ability)),
      saves: () => game.panels("screen")[0]?.lines[0].buttons ?? [],
    };
  }

  test("each dose is 2 harder while its damage lasts, which heals 1 a long rest", () => {
    const { game, hero, dose, scores } = den("minor");
    expect([[dose(20, 2), dose(20)].map(dcOf), scores()[4]]).toEqual([[12, 14], 7]);
    for (const score of [8, 9, 10]) {
      game.rest("long", [hero]);
      expect(scores()[4]).toBe(score);
    }
    expect(dcOf(dose(20))).toBe(12);
  });

  test.each([
    ["minor", [10, 10, 8, 10, 10]],
    ["moderate", [8, 10, 8, 10, 9]],
    ["severe", [8, 8, 8, 8, 9]],
  ])("a %s one sets in after a day, and is lifted while dosed", (degree, withdrawn) => {
    const { game, hero, dose, scores } = den(degree);
    dose(11);
    game.wait(DAY - 1);
    expect(scores()).toEqual([10, 10, 10, 10, 9]);
    game.wait(1);
    game.rest("long", [hero]);
    expect(scores()).toEqual(withdrawn);
    dose(20);
    expect(scores().slice(0, 4)).toEqual([10, 10, 10, 10]);
    game.wait(HOUR);
    expect(scores()[2]).toBe(8);
    game.rules = only();
    expect(scores()).toEqual([10, 10, 10, 10, 10]);
  });

  test("a save a clean day, from the highest DC down by 2 to the base; three in a row cure, and a dose relapses", () => {
    const { game, dose, saves, scores } = den("moderate");
    const day = (face) => {
      expect(saves()).toEqual([]);
      game.wait(DAY);
      return dcOf(press(game, saves()[0], [face]));
    };
    dose(20);
    dose(1);
    expect([day(20), day(20)]).toEqual([14, 12]);
    dose(20);
    expect([20, 20, 1, 20, 20].map(day)).toEqual([16, 14, 12, 12, 12]);
    expect(scores()[0]).toBe(8);
    day(20);
    expect(scores()).toEqual([10, 10, 10, 10, 7]);
  });

  test("many days are rolled in one press, which stops at the cure and can be undone", () => {
    const { game, dose, saves } = den("minor");
    dose(1);
    game.wait(400 * DAY);
    expect(saves()[1].label.data.count).toBe(400);
    const done = press(game, saves()[1], [13, 12, 13, 13]);
    expect([said(done).join(" ").replaceAll("habit.", ""), saves()]).toEqual([
      "dayPassed dayFailed dayPassed dayPassed cured",
      [],
    ]);
    game.undo(done);
    expect(saves()).toHaveLength(2);
  });

  test("undoing a dose takes back all that it did", () => {
    const { hero, dose } = den("severe");
    const before = structuredClone(hero);
    dose(1).press("undo");
    expect(structuredClone(hero)).toEqual(before);
  });

  test("a dose whose damage is no formula is refused, and is not used up", () => {
    const { hero, dose } = den("minor", { drugDamage: "lots" });
    expect(() => dose(10)).toThrow("lots");
    expect([hero.items[0].system.quantity, hero.system.house.habits]).toEqual([20, []]);
  });

  test("magic that cures disease cures it", () => {
    const { game, hero, dose, scores } = den("severe");
    hero.items.push({
      ...item("feature", { actions: [action([], { kind: "utility", cures: ["disease"] })] }),
      uuid: "x",
    });
    dose(1);
    game.wait(DAY);
    game.use(hero, "feature", [], { targets: [hero] }).press("apply");
    expect(scores()).toEqual([10, 10, 10, 10, 9]);
  });

  test("a drug on both tracks takes one die, which each judges by its own DC", () => {
    const { hero, dose } = den("minor", { drugNarcotic: true }, { narcotics: true });
    dose(20);
    expect(dcOf(dose(13))).toBe(14);
    expect(hero.system.house).toMatchObject({ narcoticStage: 1, habits: [{ addicted: "minor" }] });
  });
});
