import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { constantsOf } from "../../src/core/extension/events.ts";
import { onRuleFailure } from "../../src/core/extension/failures.ts";
import { changeState, hasOption, listOf, Refusal, registerRule, stateOf, whole, words } from "../../src/core/index.ts";
import { activeRules, listRules, withValues } from "../../src/rules/selection.ts";
import { actor, armor, foe, weapon } from "../support/figures.ts";
import { Game, hp, only } from "../support/game.ts";
import { prepare } from "../../src/core/cards/prepare.ts";
import { countersOf } from "../../src/core/extension/counters.ts";
import { sumOf } from "../../src/core/base/numbers.ts";
import { derive } from "../../src/core/stats/derive.ts";
import { fromRuleSet, keepingAbsent, toRuleSet } from "../../src/rules/rule-set.ts";

function broken() {
  throw new TypeError("It is broken.");
}

/** Each stores a `count` on all three holders, and has a command named `add`. */
function counting(id) {
  const fields = { count: whole(1, 0, 9), notes: listOf(words()) };
  const rule = {
    id,
    options: {},
    stored: { actor: fields, item: fields, world: fields },
    counters: () => [{ id: "count", icon: "fire", max: 3 }],
    commands: () => ({
      add: {
        run(draft, uuid, { by = 1 }) {
          const hero = draft.actor(uuid);
          for (const on of [hero, hero.items[0], draft.world])
            changeState(rule, on, { count: stateOf(rule, on).count + by });
        },
      },
    }),
    on: {
      costs({ card, operations }) {
        if (hasOption(card.choices, id))
          operations.push({ kind: "counter", source: id, counter: `${id}.count`, by: -1 });
      },
    },
  };
  registerRule(rule);
  return rule;
}

const [first, second] = ["first-count", "second-count"].map(counting);
const fighter = () => actor({}, [weapon(["1d8 slashing"])]);

describe("registering", () => {
  test("a rule of no book is off in every preset, and comes after the built-in ones", () => {
    const all = { preset: "all", values: {}, options: {} };
    expect(listRules(all).find(({ id }) => id === first.id).value).toBe(false);
    expect(activeRules(withValues(all, { [first.id]: true })).at(-1).id).toBe(first.id);
  });

  test.each([
    ["stress", {}, "registered already"],
    ["Two.Words", {}, "lower-case words"],
    ["more-legs", { house: { actor: { legs: whole() } } }, "house.legs"],
  ])("%s is refused", (id, listing, cause) => {
    expect(() => registerRule({ id, options: {} }, listing)).toThrow(cause);
  });

  test("the choice of a rule that is absent is kept, and does nothing", () => {
    const chosen = withValues(
      { preset: "srd", values: { gone: true }, options: { gone: { size: 2 } } },
      { stress: true },
    );
    expect(chosen).toMatchObject({ values: { gone: true }, options: { gone: { size: 2 } } });
    expect(keepingAbsent(fromRuleSet(toRuleSet(chosen)), chosen)).toEqual(chosen);
    expect(activeRules(chosen).map(({ id }) => id)).not.toContain("gone");
  });
});

describe("stored state", () => {
  function table() {
    const hero = fighter();
    const game = new Game(only({ [first.id]: true, [second.id]: true }), hero);
    const counts = (rule) => [hero, hero.items[0], game.world].map((on) => stateOf(rule, on).count);
    return { hero, game, counts };
  }

  test("two rules keep fields and commands of one name apart, and a change is undone under a later one", () => {
    const { hero, game, counts } = table();
    const earlier = game.act("second-count.add", hero, { by: 2 });
    game.act("second-count.add", hero, { by: 3 });
    expect([counts(first), counts(second)]).toEqual([
      [1, 1, 1],
      [6, 6, 6],
    ]);
    game.undo(earlier);
    expect(counts(second)).toEqual([4, 4, 4]);
  });

  test("a value that its field does not allow is refused, and reads as the initial one if it is stored", () => {
    const { hero, game, counts } = table();
    expect(() => game.act("first-count.add", hero, { by: 9 })).toThrow(Refusal);
    hero.system.ruleState = { [first.id]: { count: "many" } };
    expect(counts(first)).toEqual([1, 1, 1]);
  });

  test("setting a field to what it is writes nothing", () => {
    const { hero, game } = table();
    expect(game.act("first-count.add", hero, { by: 0 }).receipt).toEqual([]);
  });

  test("what an absent rule has stored stays through play and undo", () => {
    const { hero, game } = table();
    for (const data of [hero.system, hero.items[0].system, game.world]) data.ruleState = { gone: { sanity: 4 } };
    game.undo(game.act("first-count.add", hero));
    game.rest("long", [hero]);
    expect([hero.system, hero.items[0].system, game.world].map(({ ruleState }) => ruleState.gone)).toEqual(
      Array(3).fill({ sanity: 4 }),
    );
  });

  test("a counter stops at its limits, pays for a roll, and comes back", () => {
    const { hero, game } = table();
    const count = () => stateOf(first, hero).count;
    const roll = () => game.roll(hero, { kind: "check", ability: "str", choices: [first.id] }, [10]);
    const card = roll();
    expect(count()).toBe(0);
    expect(roll).toThrow("counterShort");
    card.press("undo");
    expect(count()).toBe(1);
    game.run({ type: "counter", actor: hero.uuid, counter: "first-count.count", by: 7 });
    expect(count()).toBe(3);
  });

  test("a card that has spent an absent rule's counter is not changed", () => {
    const { hero, game } = table();
    const card = game.roll(hero, { kind: "check", ability: "str", dc: 15, choices: [first.id] }, [10]);
    card.facts.rules = [{ id: "gone" }];
    expect(() => card.press("success")).toThrow("ruleAbsent");
    expect(stateOf(first, hero).count).toBe(0);
  });

  test("a card cannot change a field that is no counter", () => {
    const { hero, game } = table();
    const { facts } = game.roll(hero, { kind: "check", ability: "str" }, [10]);
    for (const counter of ["legs", "first-count.notes", "constructor"]) {
      const forged = game.post(
        { ...facts, id: counter, spends: [{ kind: "counter", source: "x", counter, by: 1 }] },
        hero,
      );
      expect(() => forged.press("settle")).toThrow("ruleOff");
    }
  });
});

describe("a rule that throws", () => {
  let named;
  beforeEach(() => {
    named = new Set();
    onRuleFailure(({ id }) => named.add(id));
  });
  afterEach(() => onRuleFailure(undefined));

  let serial = 0;
  function table(parts) {
    const id = `faulty-${++serial}`;
    registerRule({ id, options: {}, ...parts });
    const [hero, goblin] = [fighter(), foe(12)];
    return { id, hero, goblin, game: new Game(only({ [id]: true, "glancing-blow": true }), hero, goblin) };
  }

  test("before the dice, it leaves nothing of its own on the card, which tells the DM", () => {
    const prepare = ({ test: d20 }) => broken(d20.modifiers.push({ source: "half", value: 5 }));
    const { id, hero, goblin, game } = table({
      on: { prepare, hit: ({ factors }) => factors.push({ source: "x", value: 9 }) },
    });
    const card = game.attack(hero, goblin, [10, 8]).press("apply");
    expect([card.outcome.test.total, hp(goblin), [...named]]).toEqual([12, 100 - 4, [id]]);
    expect(card.facts.warnings).toEqual([{ key: "card.ruleLeftOut", data: { id }, dm: true }]);
  });

  test("after the dice, the other rules still count", () => {
    const { id, hero, goblin, game } = table({
      on: { hit: ({ factors }) => broken(factors.push({ source: "x", value: 9 })) },
    });
    game.attack(hero, goblin, [10, 8]).press("apply");
    expect([hp(goblin), [...named]]).toEqual([100 - 4, [id]]);
  });

  test("in a step, what it had changed is not written", () => {
    const damaged = ({ actor: hurt }) => broken((hurt.system.currency.gp = 99));
    const { id, goblin, game } = table({ on: { damaged } });
    game.damage(goblin, 7);
    expect([hp(goblin), goblin.system.currency.gp, [...named]]).toEqual([93, 0, [id]]);
  });

  test("its consequence is left out of the card, and its command is refused", () => {
    const { id, hero, goblin, game } = table({
      on: { results: ({ operations }) => operations.push({ kind: "consequence", id: "boom" }) },
      consequences: () => ({ boom: (draft, uuid) => broken((draft.actor(uuid).system.currency.gp = 99)) }),
      commands: () => ({ boom: { run: (draft, uuid) => broken((draft.actor(uuid).system.currency.gp = 99)) } }),
    });
    game.attack(hero, goblin, [15, 8]).press("apply");
    expect(() => game.act("boom", hero)).toThrow("ruleFailed");
    expect([hp(goblin), hero.system.currency.gp, [...named]]).toEqual([92, 0, [id]]);
  });

  test.each(["bonuses", "basics", "counters", "commands", "consequences", "roleOf"])(
    "in %s, an attack goes on",
    (part) => {
      const { hero, goblin, game } = table({ [part]: broken, on: { constants: broken } });
      game.attack(hero, goblin, [15, 8]).press("apply");
      expect([hp(goblin), constantsOf(game.rules).requestOptions]).toEqual([92, []]);
    },
  );

  test("on a sheet, its half-done numbers are not shown", () => {
    const half = { source: "half", value: 50 };
    const { game, hero } = table({
      on: {
        prepare: ({ test: d20 }) => broken(d20.modifiers.push(half)),
        armor: ({ ac }) => broken(ac.push(half)),
        itemCondition: (event) => broken((event.destroyed = true)),
      },
    });
    const { test: d20 } = prepare(hero, { kind: "use", item: hero.items[0].id }, game.rules);
    expect([sumOf(d20.modifiers).total, derive(actor({}, [armor("heavy", 16)]), game.rules).ac.total]).toEqual([2, 16]);
  });

  test.each([
    [
      "a misspelled consequence",
      { on: { results: ({ operations }) => operations.push({ kind: "consequence", id: "nope" }) } },
    ],
    [
      "a modifier that is no number",
      { on: { prepare: ({ test: d20 }) => d20.modifiers.push({ source: "x", value: NaN }) } },
    ],
    ["a counter that is not stored", { counters: () => [{ id: "nope", icon: "fire" }] }],
    [
      "a value out of range",
      {
        stored: { actor: { count: whole() } },
        on: {
          damaged({ actor: hurt }) {
            changeState(this, hurt, { count: -1 });
          },
        },
      },
    ],
  ])("%s is its fault, and play goes on", (_mistake, parts) => {
    const { id, hero, goblin, game } = table(parts);
    game.attack(hero, goblin, [15, 8]).press("apply");
    expect([hp(goblin), countersOf(hero, game.rules).map(({ name }) => name)]).toEqual([92, ["inspiration"]]);
    expect(named).toContain(id);
  });

  test("a refusal is no fault", () => {
    const { id, hero, goblin, game } = table({
      on: {
        card() {
          throw new Refusal("dmOnly");
        },
      },
    });
    expect(() => game.attack(hero, goblin, [])).toThrow("dmOnly");
    expect(named).not.toContain(id);
  });
});
