import { ABILITIES, type Ability } from "../model/config.ts";
import { draw, type Dice } from "../dice/dice.ts";
import { recordOf, sum } from "../base/numbers.ts";

export const SCORE_METHODS = ["array", "buy", "roll", "keep"] as const;
export const STANDARD_ARRAY = [15, 14, 13, 12, 10, 8];
export const POINTS = 27;
export const HIGHEST_SCORE = 20;
const COSTS: Record<number, number> = { 8: 0, 9: 1, 10: 2, 11: 3, 12: 4, 13: 5, 14: 7, 15: 9 };

export type Scores = Record<Ability, number>;

/** Each method keeps its own figures, so trying another loses nothing. */
export interface ScoreAnswers {
  method: (typeof SCORE_METHODS)[number];
  /** The abilities from highest score to lowest. Until the player sets it, it follows the class. */
  order?: Ability[];
  bought: Scores;
  /** Six sets of four dice, best first. */
  rolled: number[][];
}

export function pointsLeft(bought: Scores): number {
  return POINTS - sum(ABILITIES.map((id) => COSTS[bought[id]] ?? Infinity));
}

/** The scores with one changed, if the points allow it. */
export function buy(bought: Scores, ability: Ability, by: number): Scores | undefined {
  const next = { ...bought, [ability]: bought[ability] + by };
  return pointsLeft(next) >= 0 ? next : undefined;
}

export function bestThree(faces: readonly number[]): number {
  return sum(faces) - Math.min(...faces);
}

export function rollScores(dice: Dice): number[][] {
  return ABILITIES.map((id) => draw(dice, id, 4, 6, "kh3")).toSorted((a, b) => bestThree(b) - bestThree(a));
}

export function orderOf({ order }: ScoreAnswers, liked: readonly string[]): Ability[] {
  return order ?? [...new Set([...liked.flatMap((id) => ABILITIES.filter((one) => one === id)), ...ABILITIES])];
}

/** Gives an ability the score at `place`, and its old score to the ability that had that one. */
export function swapped(order: readonly Ability[], ability: Ability, place: number): Ability[] {
  const other = order[place] ?? ability;
  return order.map((id) => (id === ability ? other : id === other ? ability : id));
}

/** The scores that there are to hand out, highest first. */
export function scoresToAssign({ method, rolled }: ScoreAnswers): number[] {
  return method === "array" ? STANDARD_ARRAY : method === "roll" ? rolled.map(bestThree) : [];
}

/** The scores before race, or nothing while they are still to be rolled. */
export function baseScores(answers: ScoreAnswers, liked: readonly string[], kept: Scores): Scores | undefined {
  if (answers.method === "keep") return kept;
  if (answers.method === "buy") return answers.bought;
  const [pool, order] = [scoresToAssign(answers), orderOf(answers, liked)];
  return pool.length ? recordOf(ABILITIES, (id) => pool[order.indexOf(id)] ?? 10) : undefined;
}
