import { draw, type Dice } from "../dice/dice.ts";
import type { Reroll } from "../extension/character-events.ts";
import type { Counter } from "../extension/counters.ts";
import { emit } from "../extension/events.ts";
import type { Rules } from "../extension/rule.ts";

export interface DieRoll {
  faces: number;
  value: number;
  /** The counter that paid for it. */
  costs?: Counter["id"];
}

export function averageOf(faces: number): number {
  return Math.floor(faces / 2) + 1;
}

export function rerollsOf(roll: DieRoll, rules: Rules): Reroll[] {
  return emit(rules, "levelDie", { faces: roll.faces, value: roll.value, rerolls: [] }).rerolls;
}

/** A roll of a level's hit die, and each reroll that a rule forces after it. The last one counts. */
export function rollHitDie(first: Pick<Reroll, "faces" | "costs">, rules: Rules, dice: Dice): DieRoll[] {
  const rolls: DieRoll[] = [];
  let next: typeof first | undefined = first;
  while (next) {
    const [value = 1] = draw(dice, `hitDie${rolls.length}`, 1, next.faces);
    const roll: DieRoll = { faces: next.faces, value, ...(next.costs && { costs: next.costs }) };
    rolls.push(roll);
    next = rerollsOf(roll, rules).find(({ forced, faces }) => forced && value < faces);
  }
  return rolls;
}
