import {
  registerRule,
  sum,
  type CriticalPlan,
  type DamageRoll,
  type DiceTerm,
  type Events,
  type RolledPart,
  type Rule,
} from "../../core/index.ts";

const id = "critical-damage";

function maximum(dice: readonly DiceTerm[]) {
  return { source: "criticalMaximum", value: sum(dice.map(({ count, faces }) => count * faces)) };
}

export function spellCritical({ dice }: RolledPart): CriticalPlan {
  const half = (round: (count: number) => number) =>
    dice.map(({ count, faces }) => ({ count: round(count / 2), faces }));
  return { source: "critical", rolled: half(Math.floor), bonus: [maximum(half(Math.ceil))], reroll: true };
}

/** Replaces the SRD's formula, unless something holds this damage to it. */
function formula(planFor: (part: RolledPart, damage: DamageRoll) => CriticalPlan) {
  return (event: Events["critical"]) => {
    if (!event.damage.plainCritical) event.plan = planFor(event.part, event.damage);
  };
}

/** Normal damage plus the most that the dice could show. */
export const maxDice: Rule = {
  id,
  value: "max-dice",
  options: {},
  on: {
    critical: formula(({ dice }) => ({ source: "critical", bonus: [maximum(dice)] })),
  },
};

/**
 * A weapon deals its maximum and then a whole roll. A spell maximises half its dice, rounded up, and may reroll one.
 */
export const maxPlusRoll: Rule = {
  id,
  value: "max-plus-roll",
  options: {},
  on: {
    critical: formula((part, { spell }) => {
      if (spell) return spellCritical(part);
      return { source: "critical", bonus: [maximum(part.dice), { source: "criticalModifiers", value: part.flat }] };
    }),
  },
};

/** The dice are rolled once and count twice. */
export const doubledRoll: Rule = {
  id,
  value: "doubled-roll",
  options: {},
  on: {
    critical: formula(() => ({ source: "criticalDoubled", times: 2 })),
  },
};

registerRule(maxDice, { topic: "combat", books: ["orcon"], position: 4 });
registerRule(maxPlusRoll, { topic: "combat", books: ["fiberverse"], position: 5 });
registerRule(doubledRoll, { topic: "combat", books: ["tribute"], position: 6 });
