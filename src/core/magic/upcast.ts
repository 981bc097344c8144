import { add, parseFormula, writeFormula } from "../dice/formula.ts";
import type { ItemOf } from "../model/state.ts";
import type { Action, DamagePart } from "../model/action.ts";

function raised({ formula, scaling }: DamagePart, steps: number): string {
  if (!scaling) return formula;
  return (formula + scaling).includes("@")
    ? formula + ` + ${scaling}`.repeat(steps)
    : writeFormula(add(parseFormula(formula), parseFormula(scaling), steps));
}

/**
 * The action with these steps of scaling built into its formulas and counts. Play adds steps only for what is paid
 * above the least, so an item that always casts at a higher level needs this.
 */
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

/**
 * Turns a spell's action into one for another item, such as a wand. An action that costs nothing is a later use of the
 * running spell, so it starts no concentration.
 */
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
