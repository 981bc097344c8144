import { add, parseFormula, writeFormula } from "../dice/formula.ts";
import type { ItemOf } from "../model/state.ts";
import type { Action, DamagePart } from "../model/action.ts";

function raised({ formula, scaling }: DamagePart, steps: number): string {
  if (!scaling) return formula;
  return (formula + scaling).includes("@")
    ? formula + ` + ${scaling}`.repeat(steps)
    : writeFormula(add(parseFormula(formula), parseFormula(scaling), steps));
}

/** Writes steps of scaling into the figures, since in play they count only from the least payment. */
export function upcast(action: Action, steps: number): Action {
  if (steps === 0) return action;
  return {
    ...action,
    count: action.count + steps * action.countScaling,
    parts: action.parts.map((part) => ({
      ...part,
      formula: raised(part, steps),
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

/** A spell's action as that of another item, such as a wand. A later use of the running spell is no new casting. */
export function asCast(action: Action, spell: ItemOf<"spell">, level: number): Action {
  return {
    ...action,
    name: [spell.name, action.name].filter(Boolean).join(": "),
    spell: true,
    level,
    concentration: action.pay.with !== "none" && spell.system.concentration,
    effects: action.effects.map((effect) => ({ ...effect, name: effect.name || spell.name })),
  };
}
