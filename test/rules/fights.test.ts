import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../../src/core/base/text.ts";
import { derive } from "../../src/core/stats/derive.ts";
import { listRules, ruleIds, valuesOf, withValues } from "../../src/rules/selection.ts";
import { action, actor, armor, item, weapon } from "../support/figures.ts";
import { Game, only } from "../support/game.ts";
import { named } from "../support/outcomes.ts";
import { registeredRules } from "../../src/core/extension/registry.ts";
import { runs } from "../support/runs.ts";

const int = (min, max) => fc.integer({ min, max });
const anyRules = fc.record(Object.fromEntries(ruleIds().map((id) => [id, fc.constantFrom(...valuesOf(id))])));
const MANEUVERS = registeredRules().filter(({ topic }) => topic === "maneuvers");
const BASICS = [...MANEUVERS.map(({ rule }) => rule.id), "stand", "task", "clear", "aid", "shove", "grapple"];
const CHOICES = ["declared-critical", "reaction-attack", "aim:head", "inspire-attack", "by-movement", "quick-drink"];

const anyStep = fc.record({
  use: fc.oneof(fc.constantFrom("weapon", "weapon", "Potion of Healing", "turn"), fc.constantFrom(...BASICS)),
  target: int(0, 3),
  choices: fc.subarray(CHOICES, { maxLength: 1 }),
  presses: fc.array(fc.nat(), { maxLength: 3 }),
});
const anyFight = fc.record({
  steps: fc.array(anyStep, { minLength: 10, maxLength: 25 }),
  pips: fc.array(fc.oneof(fc.nat(), fc.constantFrom(0, 19)), { minLength: 31, maxLength: 31 }),
});

function figure(type, fragile) {
  const potion = item("consumable", { quantity: 2, actions: [action(["2d4 + 2"], { kind: "healing" })] });
  const kit = [weapon(["1d8 slashing"], { fragile }), armor("heavy", 13, { fragile: !fragile }), armor("shield", 2)];
  const paths = { "abilities.str.value": 16, "house.inspiration": 1, "house.stress": 1 };
  return actor(paths, [...kit, named("Potion of Healing", potion)], type);
}

/** A refusal is a proper answer. Anything else that is thrown is a fault. */
function attempt(work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return undefined;
  }
}

function play(values, { steps, pips }, afterEach = () => {}) {
  const actors = [figure("character", true), figure("npc", true), figure("character", false), figure("npc", false)];
  const game = new Game(only(values), ...actors);
  actors.forEach((one, index) => game.place(one, 20 + 5 * (index % 3), 20 + 5 * Math.floor(index / 3)));
  game.tables["tables/Fumbles"] = { name: "Fumbles", formula: "1d100", rows: [] };
  let [rolled, turn] = [0, 0];
  const dice = (sides) => (pips[rolled++ % pips.length] % sides) + 1;
  game.turnOf(actors[0], dice);
  for (const { use, target, choices, presses } of steps) {
    if (use === "turn") game.turnOf(actors[++turn % 4], dice);
    const request = { targets: [actors[target]], saves: true, choices };
    const card = use !== "turn" && attempt(() => game.use(actors[turn % 4], use, dice, request));
    for (const pick of card ? [...presses, 0] : []) {
      const offers = card.outcome.offers.filter(({ button }) => !button).map(({ id }) => id);
      const id = [...(card.buttons.includes("apply") ? ["apply"] : []), ...offers];
      if (id.length) attempt(() => card.press(id[pick % id.length], dice));
    }
    afterEach(game, card);
  }
}

function numbersIn(value, found = []) {
  if (typeof value === "number") found.push(value);
  else if (typeof value === "object") for (const key in value) numbersIn(value[key], found);
  return found;
}
const within = (value, max) => value >= 0 && value <= max;

function checkBounds({ actors, rules }, card) {
  for (const one of actors) {
    const { attributes, house } = one.system;
    const bounded = [
      within(attributes.hp.value, 20),
      within(attributes.exhaustion, 6),
      within(attributes.death.failure, 3),
      within(house.inspiration, 3),
      within(house.wounded, 3),
      house.stress >= 0 && house.adversity >= 0,
      one.items.every(({ system }) => system.quantity >= 0 && within(system.hp.value, system.hp.max)),
    ];
    expect(bounded).not.toContain(false);
    expect(numbersIn([one, derive(one, rules)]).filter(Number.isNaN)).toEqual([]);
  }
  expect(numbersIn(card && card.outcome).filter(Number.isNaN)).toEqual([]);
}

test("in random fights under random rules, every number is in bounds", () => {
  const holds = (values, fight) => play(values, fight, checkBounds);
  fc.assert(fc.property(anyRules, anyFight, holds), { seed: 11, numRuns: runs(120) });
}, 120_000);

test("a rule that is off leaves no control and no number", () => {
  const holds = (values, fight) => {
    const listed = listRules(withValues({ preset: "srd", values: {}, options: {} }, values));
    const off = listed.filter(({ value }) => value === false).map(({ id }) => id);
    const traces = new RegExp(`"(?:source|command|item)":"(?:basic-)?(${off.join("|")})"`);
    play(values, fight, (game, card) => {
      const [own, other] = game.actors;
      const shown = ["play", "turn"].map((place) => game.panels(place, own, { targets: [other] }));
      expect(JSON.stringify([card && card.outcome, shown, derive(own, game.rules)])).not.toMatch(traces);
    });
  };
  fc.assert(fc.property(anyRules, anyFight, holds), { seed: 12, numRuns: runs(60) });
}, 120_000);
