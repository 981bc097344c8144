import type { Action } from "./model/action.ts";

/** Writes steps of scaling into the figures, since in play they count only from the least payment. */
export function upcast(action: Action, steps: number): Action {
  if (steps === 0) return action;
  return {
    ...action,
    count: action.count + steps * action.countScaling,
    parts: action.parts.map((part) => ({
      ...part,
      formula: part.formula + (part.scaling && ` + ${part.scaling}`.repeat(steps)),
    })),
    effects: action.effects.map((effect) => ({
      ...effect,
      bonuses: effect.bonuses.map((bonus) => ({
        ...bonus,
        value: bonus.value.replaceAll(/(- *)?@steps/g, (term, minus) => `${term} ${minus ? "-" : "+"} ${steps}`),
      })),
    })),
  };
}
