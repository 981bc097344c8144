import type { CriticalPlan, RolledPart } from "../../core/cards/damage-roll.ts";
import type { DiceTerm } from "../../core/dice/formula.ts";
import { sum } from "../../core/base/numbers.ts";
import type { Rule } from "../../core/extension/rule.ts";

const id = "critical-damage";

function maximum(dice: readonly DiceTerm[]) {
  return { source: "criticalMaximum", value: sum(dice.map(({ count, faces }) => count * faces)) };
}

export function spellCritical({ dice }: RolledPart): CriticalPlan {
  const half = (round: (count: number) => number) =>
    dice.map(({ count, faces }) => ({ count: round(count / 2), faces }));
  return { source: "critical", rolled: half(Math.floor), bonus: [maximum(half(Math.ceil))], reroll: true };
}

/** Normal damage plus the most that the dice could show. */
export const maxDice: Rule = {
  id,
  value: "max-dice",
  options: {},
  critical: ({ dice }) => ({ source: "critical", bonus: [maximum(dice)] }),
};

/** A weapon deals its maximum and then a whole roll. A spell maximises half its dice, rounded up, and may reroll one. */
export const maxPlusRoll: Rule = {
  id,
  value: "max-plus-roll",
  options: {},
  critical(part, { spell }) {
    if (spell) return spellCritical(part);
    return { source: "critical", bonus: [maximum(part.dice), { source: "criticalModifiers", value: part.flat }] };
  },
};

/** The dice are rolled once and count twice. */
export const doubledRoll: Rule = {
  id,
  value: "doubled-roll",
  options: {},
  critical: () => ({ source: "criticalDoubled", times: 2 }),
};
