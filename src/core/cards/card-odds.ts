import { sum } from "../base/numbers.ts";
import { addDice, NeedDice, type Dice } from "../dice/dice.ts";
import type { Rules } from "../extension/rule.ts";
import type { Card } from "./card.ts";
import { ruledVerdict } from "./judge.ts";
import { facesUpTo, sumOdds } from "./odds.ts";
import { rollTest, type TestResult } from "./test.ts";

/** Each way for some dice to fall, lowest die first, and its chance in any order. */
function throwsOf(count: number, faces: number): [number[], number][] {
  if (!count) return [[[], 1]];
  return throwsOf(count - 1, faces).flatMap(([some, chance]) =>
    facesUpTo(faces)
      .filter((face) => face >= (some.at(-1) ?? 1))
      .map((face): [number[], number] => {
        const alike = 1 + some.filter((other) => other === face).length;
        return [[...some, face], (chance * count) / (alike * faces)];
      }),
  );
}

/** The mean of `work` over every fall of the dice that it asks for. */
function meanOver(work: (dice: Dice) => number, dice: Dice = {}): number {
  try {
    return work(dice);
  } catch (error) {
    const need = error instanceof NeedDice && error.needs[0];
    if (!need) throw error;
    const { key, count, faces } = need;
    return sum(throwsOf(count, faces).map(([shown, chance]) => chance * meanOver(work, addDice(dice, key, shown))));
  }
}

/**
 * The exact chance that a check or save whose card has no dice yet meets a DC. Every fall of the d20s goes through the
 * code that real rolls do. What the roller may choose afterward, such as pushing a 1, is left out.
 */
export function chanceOf(card: Card, dc: number, all: Rules): number {
  const { test } = card;
  if (!test || test.fails) return 0;
  const rules = all.filter(({ on }) => on?.d20 ?? on?.verdict);
  const bonuses = [...sumOdds(test.dice)];
  const least = test.least?.face ?? -Infinity;
  const chanceWith = (result: TestResult) => {
    const decided = ruledVerdict(card, result, rules);
    if (decided !== undefined) return Number(decided);
    return sum(bonuses.map(([more, chance]) => (Math.max(result.total + more, least) >= dc ? chance : 0)));
  };
  const bare = { ...test, dice: [], least: undefined };
  const byFace: number[] = [];
  return meanOver((dice) => {
    const result = rollTest({ ...card, dice }, bare, rules);
    return (byFace[result.face] ??= chanceWith(result));
  });
}
