import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { Card } from "../../src/core/cards/card.ts";
import { copyCard, family } from "../../src/core/cards/children.ts";
import { convertCard, convertFacts } from "../../src/foundry/migrations/format-2-cards.ts";
import { PLAYS } from "../fixtures/card-plays.ts";
import OLD from "../fixtures/cards-0.2.0.json" with { type: "json" };
import { effectsOn, hp } from "../support/game.ts";

function converted(facts) {
  const message = { system: { facts: JSON.stringify(facts) } };
  convertCard(message);
  return JSON.parse(message.system.facts);
}

/** The game after a play, with the card that 0.2.0 stored for it, and no journals, since that release kept none. */
function opened(name) {
  const played = PLAYS[name]();
  played.card.facts = v.parse(Card, converted(OLD[name]));
  played.game.journals.clear();
  return played;
}

const spent = (actor, id) => actor.items.find((item) => item.id === id).system.uses.spent;
const operations = (facts) => family(facts).flatMap(({ done }) => done.map(({ operation }) => operation));

describe.each(Object.keys(PLAYS))("the card of 0.2.0 for %s", (name) => {
  test("loses nothing to the schema, and a second conversion changes nothing", () => {
    const facts = converted(OLD[name]);
    expect(v.parse(Card, facts)).toEqual(facts);
    expect(converted(facts)).toEqual(facts);
  });

  test("reads as the card that the same play makes now", () => {
    const reading = ({ facts, outcome, amounts, offers, buttons }) => ({
      family: family(facts).map(({ choices, test: d20, riders, isCounter, children = [] }) => ({
        choices,
        d20,
        riders: riders?.map(({ id }) => id),
        isCounter,
        children: children.map(({ kind, key }) => [kind, key]),
      })),
      operations: operations(facts),
      outcome: [outcome.test, outcome.success, outcome.countered, amounts, offers, buttons],
    });
    expect(reading(opened(name).card)).toEqual(reading(PLAYS[name]().card));
  });

  test("does nothing again when a press changes nothing", () => {
    const { game, card } = opened(name);
    const before = copyCard(card.facts);
    card.press("settle");
    expect(card.facts).toEqual(before);
    expect(game.journals.size).toBe(0);
  });
});

describe("a converted card is pressed and undone", () => {
  test("riders keep their dice and their order, and sources their names", () => {
    const { card, hero, orc } = opened("riders");
    expect(card.facts.choices).toEqual({ riders: ["venom.use", "smite.use"], edge: "disadvantage" });
    expect(card.row.damage.parts.map(({ name, total }) => [name, total])).toEqual([
      [undefined, 7],
      ["Venom", 3],
      ["Smite", 6],
    ]);
    expect(card.outcome.test.advantage).toEqual([{ name: "Keen Eye" }, { name: "Glow" }]);
    expect([card.facts.damage.reroll.source, card.row.target.noCritical]).toEqual([
      { name: "Great Weapon" },
      { name: "Plate" },
    ]);
    expect(card.press("straight").outcome.test.mode).toBe("advantage");
    card.press("refund");
    expect([hp(orc), spent(hero, "smite")]).toEqual([100, 0]);
  });

  test("a rider that was not yet taken is offered under its old button", () => {
    const { card } = opened("riders");
    card.facts = v.parse(Card, converted({ ...OLD.riders, choices: ["rider:venom.use"] }));
    expect(card.offers).toEqual(["rider:smite.use"]);
  });

  test("a retry stays taken, and is paid back", () => {
    const { card, hero } = opened("retry");
    expect([card.outcome.test.total, card.outcome.test.again]).toEqual([16, [{ name: "Indomitable" }]]);
    card.press("undo");
    expect(spent(hero, "indomitable")).toBe(0);
  });

  test("a save within it is overruled by its path", () => {
    const { card, orc } = opened("save");
    expect(card.row.factors).toEqual([{ source: "item", name: "Evasion", value: -5 }]);
    card.press("success", [], { path: [`save:${orc.uuid}`] });
    expect(hp(orc)).toBe(100);
  });

  test("one ray is overruled, and then all are undone", () => {
    const { card, orc } = opened("rays");
    card.press("verdict", [], { path: ["ray:1"], target: orc.uuid, verdict: "miss" });
    expect(hp(orc)).toBe(96);
    card.press("undo");
    expect(hp(orc)).toBe(100);
  });

  test("a maneuver takes its next step", () => {
    const { game, card, orc } = opened("maneuver");
    expect(game.at(orc)).toEqual([25, 15]);
    card.press("step:1:w");
    expect(game.at(orc)).toEqual([20, 15]);
    card.press("undo");
    expect(game.at(orc)).toEqual([25, 20]);
  });

  test("a called shot gets another result, and its damage is not dealt twice", () => {
    const { card, hero, orc } = opened("calledShot");
    card.press("shot:stunned");
    expect([hp(orc), effectsOn(orc), hero.system.attributes.exhaustion]).toEqual([89, ["GRIT.condition.stunned"], 1]);
  });

  test("a new amount leaves the row's effect as it was put on", () => {
    const { card, orc } = opened("poison");
    card.press("amount", [], { target: orc.uuid, amount: 9 });
    expect([hp(orc), effectsOn(orc), operations(card.facts).length]).toEqual([91, ["Sting"], 2]);
    card.press("undo");
    expect([hp(orc), effectsOn(orc)]).toEqual([100, []]);
  });
});

describe("renames", () => {
  test("`acts`, a `deed` that was done, and the `effect` of what was done", () => {
    const { ruleOnTargets, done } = converted(OLD.maneuver);
    expect(ruleOnTargets).toBe("also");
    expect(done[0].operation).toMatchObject({ kind: "consequence", id: "reposition" });
    expect(done[0].operation.args.choices).toEqual({ picks: [{ option: "step", index: 0, value: "n" }] });
  });

  test("a card's `deed`, with the helpers of a scene's roll", () => {
    const deed = { id: "scene-result", args: { label: "=1", advantage: ["dm", "=Nell"] } };
    expect(v.parse(Card, converted({ ...OLD.retry, deed })).consequence).toEqual({
      id: "scene-result",
      args: { label: "=1", advantage: ["dm", { name: "Nell" }] },
    });
  });

  test("a request keeps the strings of its choices", () => {
    const roll = { kind: "save", ability: "wis", advantage: true, choices: ["stress-save", "aim:head"] };
    expect(converted({ rows: [{ roll: { ...roll, deed: { id: "gasp" } } }] }).rows).toEqual([
      { roll: { ...roll, consequence: { id: "gasp" } } },
    ]);
    expect(v.parse(Card, converted({ ...OLD.save, ask: roll })).ask).toEqual(roll);
  });

  test("a `pool` of hit points", () => {
    const { damage } = v.parse(Card, converted({ ...OLD.save, damage: { ...OLD.save.damage, pool: true } }));
    expect(damage.hitPointBudget).toBe(true);
  });

  test("the time pool's paths in a receipt, and no one else's", () => {
    const change = (target, path) => ({ target, path, from: 1, to: 2 });
    const note = { receipt: [change("world", "pool.count"), change("Actor.Hero", "pool.count")] };
    convertFacts(note);
    expect(note.receipt).toEqual([change("world", "ruleState.time-pool.count"), change("Actor.Hero", "pool.count")]);
  });

  test("what a rule has noted, and a name that begins with an equals sign, stay as they are", () => {
    const notes = { deed: "x", advantage: ["=y"] };
    const facts = converted({ ...OLD.retry, notes, test: { ...OLD.retry.test, lucky: "==Luck" } });
    expect([facts.notes, facts.test.lucky]).toEqual([notes, { name: "=Luck" }]);
  });

  test("facts that are no card are left alone", () => {
    const message = { system: { facts: "{" } };
    convertCard(message);
    expect(message.system.facts).toBe("{");
    const odd = { done: 1, choices: 2, riders: [null, { id: 3 }], children: [{ key: 4 }], floor: 5 };
    expect(converted(odd)).toEqual(odd);
  });
});
