import { expect, test } from "vitest";
import { resolve } from "../../src/core/cards/resolve.ts";
import { addDice, NeedDice } from "../../src/core/dice/dice.ts";
import { parseFormula } from "../../src/core/dice/formula.ts";
import { attackOdds, meanDamage, meanOf } from "../../src/core/cards/odds.ts";
import { activeRules, DEFAULT_SELECTION, withPreset, withValues } from "../../src/rules/selection.ts";
import "../../tools/load-rules.ts";

const FORMULAS = ["srd", "max-dice", "max-plus-roll", "doubled-roll"];
const under = (values) => activeRules(withValues(withPreset(DEFAULT_SELECTION, "srd"), values));
const attackOf = (formula, more = {}) => ({
  bonus: 5,
  ac: 14,
  mode: "normal",
  spell: false,
  damage: parseFormula(formula),
  ...more,
});
const critical = (landings) => landings.find(({ kind }) => kind === "critical").damage;

test.each([
  ["srd", 5, 19, 12],
  ["max-dice", 12, 19, 15.5],
  ["max-plus-roll", 15, 22, 18.5],
  ["doubled-roll", 5, 19, 12],
])("under %s, a critical 1d8 + 3 is %i to %i, and %d on average", (value, least, most, mean) => {
  const landings = attackOdds(attackOf("1d8 + 3"), under({ "critical-damage": value }));
  const amounts = [...critical(landings).keys()];
  expect([Math.min(...amounts), Math.max(...amounts), meanOf(critical(landings))]).toEqual([least, most, mean]);
  // +5 hits AC 14 on a 9 to 19.
  expect(meanDamage(landings)).toBeCloseTo(0.55 * 7.5 + 0.05 * mean, 12);
});

test("at +5 against AC 14, a 9 glances and a 19 crushes", () => {
  const landings = attackOdds(attackOf("1d8 + 3"), under({ "glancing-blow": true, "crushing-blow": true }));
  expect(landings.map(({ kind, chance, damage }) => [kind, Math.round(chance * 100), meanOf(damage)])).toEqual([
    ["glancing-blow", 5, 3.5],
    ["hit", 45, 7.5],
    ["crushing-blow", 5, 12],
    ["critical", 5, 16.5],
  ]);
});

/** Plays a real card with every face of every die, and takes a reroll whenever one would gain on average. */
function played({ bonus, ac, mode, damage, spell }, rules) {
  const modifiers = (value) => [{ source: "bonus", value }];
  const edges = { advantage: [], disadvantage: [], ...(mode !== "normal" && { [mode]: ["dm"] }) };
  const card = {
    actor: { uuid: "a" },
    test: { kind: "attack", modifiers: modifiers(bonus), dice: [], ...edges },
    damage: { spell, bypasses: [], parts: [{ type: "fire", dice: damage.dice, modifiers: modifiers(damage.flat) }] },
    targets: [{ uuid: "b", ac }],
  };
  const odds = new Map();
  const play = (dice, chance, choices) => {
    try {
      const [{ amount, damage: rolled }] = resolve({ ...card, dice, choices }, rules).rows;
      const own = rolled?.parts[0].dice.filter(({ source, count }) => source === "dice" && count > 0);
      if (rolled?.canReroll && own.some(({ faces, results }) => results.some((face) => face < (faces + 1) / 2)))
        play(dice, chance, { reroll: true });
      else odds.set(amount, (odds.get(amount) ?? 0) + chance);
    } catch (error) {
      if (!(error instanceof NeedDice)) throw error;
      const { key, faces } = error.needs[0];
      for (let face = 1; face <= faces; face++) play(addDice(dice, key, [face]), chance / faces, choices);
    }
  };
  play({}, 1, {});
  return odds;
}

test.each(
  FORMULAS.flatMap((value) => [
    [value, "1d6 + 2", { mode: "advantage", ac: 12 }],
    [value, "1d4 - 1d3 - 1", { mode: "disadvantage", ac: 4 }],
    [value, "2d2 + 2d3", { spell: true, ac: 24 }],
    [value, "4d3 + 1", { spell: true, ac: 25 }],
  ]),
)("under %s, the odds of %s %j are those of playing every roll", (value, formula, more) => {
  const rules = under({ "critical-damage": value, "glancing-blow": true, "crushing-blow": true });
  const attack = attackOf(formula, more);
  const landings = attackOdds(attack, rules);
  const real = played(attack, rules);
  const amounts = new Set([...real.keys(), ...landings.flatMap(({ damage }) => [...damage.keys()])]);
  amounts.delete(0);
  expect(amounts.size).toBeGreaterThan(3);
  for (const amount of amounts) {
    const chance = landings.reduce((total, landing) => total + landing.chance * (landing.damage.get(amount) ?? 0), 0);
    expect(chance, `${amount} damage`).toBeCloseTo(real.get(amount) ?? 0, 12);
  }
});

test("dice beyond a meteor swarm's are refused", () => {
  const rules = under({ "critical-damage": "max-plus-roll" });
  const whole = [...critical(attackOdds(attackOf("40d6", { spell: true }), rules)).values()].reduce((a, b) => a + b);
  expect(whole).toBeCloseTo(1, 12);
  expect(() => attackOdds(attackOf("41d6"), rules)).toThrow("tooManyPips");
});
