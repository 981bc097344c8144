import fc from "fast-check";
import { expect, test } from "vitest";
import { klona } from "klona/json";
import { resolve } from "../../src/core/cards/resolve.ts";
import { derive } from "../../src/core/stats/derive.ts";
import { activeRules, ruleIds, valuesOf } from "../../src/rules/selection.ts";
import { actor, armor, weapon } from "../support/figures.ts";
import { Game, hp, only } from "../support/game.ts";
import { runs } from "../support/runs.ts";

const RUNS = { seed: 5, numRuns: runs(1000) };
const int = (min, max) => fc.integer({ min, max });
const anyRules = fc.record(Object.fromEntries(ruleIds().map((id) => [id, fc.constantFrom(...valuesOf(id))])));

const anyFight = fc.record({
  strength: int(3, 20),
  count: int(1, 3),
  faces: fc.constantFrom(4, 6, 8, 12),
  magic: int(0, 2),
  wear: int(1, 10),
  mode: fc.constantFrom("advantage", "disadvantage", "neither"),
  stress: int(0, 2),
  type: fc.constantFrom("character", "npc"),
  ac: int(8, 20),
  left: int(0, 30),
  temp: int(0, 6),
  wounded: int(0, 2),
  defense: fc.constantFrom("dr", "di", "dv", "none"),
  d20: fc.array(int(1, 20), { minLength: 2, maxLength: 2 }),
  pips: fc.array(int(0, 23), { minLength: 12, maxLength: 12 }),
});

function fight(rules, f) {
  const sword = weapon([`${f.count}d${f.faces} slashing`], { magicalBonus: f.magic, "hp.value": f.wear });
  const hero = actor({ "abilities.str.value": f.strength, "house.stress": f.stress, "house.calledIn": f.stress }, [
    sword,
  ]);
  const health = { "attributes.hp": { value: f.left, max: 30, temp: f.temp, formula: "" }, "house.wounded": f.wounded };
  const defense = f.defense === "none" ? {} : { [`traits.${f.defense}.value`]: ["slashing"] };
  const target = actor({ ...health, ...defense }, [armor("heavy", f.ac, { "hp.value": 11 - f.wear })], f.type);
  const [d20, pips] = [[...f.d20], [...f.pips]];
  const roller = (sides) => (sides === 20 ? (d20.shift() ?? 10) : (pips.shift() % sides) + 1);
  const game = new Game(rules, hero, target);
  const before = klona([hero, target]);
  return { game, hero, target, before, roller, card: game.attack(hero, target, roller, { [f.mode]: true }) };
}

/** The SRD's attack, written out apart from the product. */
function srdDamage(f) {
  const modifier = Math.floor(f.strength / 2) - 5 + f.magic;
  // One who is at 0 hit points is unconscious: attacks from beside them have advantage, and every hit is critical.
  const down = f.left === 0;
  const mode = down ? { advantage: "advantage", disadvantage: "neither", neither: "advantage" }[f.mode] : f.mode;
  const face = { advantage: Math.max(...f.d20), disadvantage: Math.min(...f.d20), neither: f.d20[0] }[mode];
  if (face === 1 || (face < 20 && face + modifier + 2 < f.ac)) return 0;
  const dice = f.pips
    .slice(0, face === 20 || down ? f.count * 2 : f.count)
    .reduce((total, pip) => total + (pip % f.faces) + 1, 0);
  return Math.floor(Math.max(dice + modifier, 0) * { dr: 0.5, di: 0, dv: 2, none: 1 }[f.defense]);
}

test("all rules off is the SRD, whatever house values are stored", () => {
  const holds = (f) => {
    const { card, hero, target, before } = fight(only(), f);
    card.press("apply");
    expect(card.row.amount).toBe(srdDamage(f));
    expect(hp(target)).toBe(Math.max(f.left - Math.max(srdDamage(f) - f.temp, 0), 0));
    expect([hero, target.system.house]).toEqual([before[0], before[1].system.house]);
  };
  fc.assert(fc.property(anyFight, holds), RUNS);
});

test("apply and then undo restores the state, under any rules", () => {
  const holds = (values, f) => {
    const { card, hero, target, before, roller } = fight(only(values), f);
    if (card.offers.includes("push")) card.press("push", roller);
    card.press("apply", roller).press("undo");
    expect(target).toEqual(before[1]);
    if (card.facts.done.length) card.press("apply", roller).press("refund");
    expect([hero, target]).toEqual(before);
  };
  fc.assert(fc.property(anyRules, anyFight, holds), RUNS);
});

test("any run of commands, undone last to first, restores the state", () => {
  const step = fc.oneof(
    fc.record({
      type: fc.constant("damage"),
      parts: fc.tuple(fc.record({ amount: int(0, 40), type: fc.constant("fire") })),
      critical: fc.boolean(),
    }),
    fc.record({ type: fc.constantFrom("healing", "temporary"), amount: int(0, 25) }),
    fc.record({ type: fc.constant("hitPoints"), value: int(0, 25) }),
  );
  const holds = (values, steps) => {
    const hero = actor();
    const [game, before] = [new Game(only(values), hero), klona(hero)];
    for (const done of steps.map((command) => game.run({ ...command, actor: hero.uuid })).toReversed()) game.undo(done);
    expect(hero).toEqual(before);
  };
  fc.assert(fc.property(anyRules, fc.array(step, { maxLength: 10 }), holds), RUNS);
});

test("the order of the rule list changes no total", () => {
  const orders = anyRules.chain((values) => {
    const rules = activeRules({ preset: "srd", values, options: {} });
    return fc.tuple(fc.constant(rules), fc.shuffledSubarray(rules, { minLength: rules.length }));
  });
  const holds = (lists, f) => {
    const [first, second] = lists.map((rules) => {
      const { card, hero, target, roller } = fight(rules, f);
      const { test: roll, rows } = resolve(card.press("apply", roller).facts, rules);
      return [roll.total, rows[0].amount, derive(target, rules).ac.total, hero.system, target.system, target.statuses];
    });
    expect(second).toEqual(first);
  };
  fc.assert(fc.property(orders, anyFight, holds), RUNS);
});
