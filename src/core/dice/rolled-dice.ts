import { draw, plus, type Dice } from "./dice.ts";
import type { DiceTerm } from "./formula.ts";
import { sum } from "../base/numbers.ts";

export interface RolledDice extends DiceTerm {
  source: string;
  /** What adds these dice, such as a spell. */
  name?: string;
  results: number[];
  /** Negative for dice that are subtracted. */
  total: number;
}

export function withResults(term: DiceTerm, source: string, results: number[]): RolledDice {
  return { ...term, source, results, total: Math.sign(term.count) * sum(results) };
}

/** `flat` goes into the first term's formula, so that a plain roll's total reads as other modules expect. */
export function rollTerms(dice: Dice, key: string, source: string, terms: readonly DiceTerm[], flat = 0): RolledDice[] {
  return terms
    .map((term, index) => {
      const suffix = index === 0 && term.count > 0 ? plus(flat) : "";
      return withResults(term, source, draw(dice, `${key}-${index}`, Math.abs(term.count), term.faces, suffix));
    })
    .filter((roll) => roll.results.length);
}
