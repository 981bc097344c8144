import type { Test } from "./cards/card.ts";
import { modeOf } from "./cards/test.ts";
import { sum, sumOf } from "./numbers.ts";

const upTo = (faces: number) => Array.from({ length: faces }, (_, index) => index + 1);

/** The chance of each face of the d20 that counts, from 1 to 20, after advantage, luck and any floor. */
export function faceOdds(test: Test): number[] {
  const mode = modeOf(test);
  const throws = upTo(20).flatMap((one) => (mode === "normal" ? [[one]] : upTo(20).map((other) => [one, other])));
  const odds = upTo(20).map(() => 0);
  for (const faces of throws) {
    const ways = test.lucky && faces.includes(1) ? upTo(20).map((face) => faces.with(faces.indexOf(1), face)) : [faces];
    for (const way of ways) {
      const kept = mode === "disadvantage" ? Math.min(...way) : Math.max(...way);
      const index = Math.min(Math.max(kept, test.floor?.face ?? 1), 20) - 1;
      odds[index] = (odds[index] ?? 0) + 1 / (throws.length * ways.length);
    }
  }
  return odds;
}

/** The chance of each amount that is added to the d20. */
function bonusOdds({ dice, modifiers }: Test): Map<number, number> {
  let odds = new Map([[sumOf(modifiers).total, 1]]);
  for (const { count, faces } of dice.flatMap((term) => upTo(Math.abs(term.count)).map(() => term))) {
    const next = new Map<number, number>();
    for (const [amount, chance] of odds)
      for (const total of upTo(faces).map((face) => amount + Math.sign(count) * face))
        next.set(total, (next.get(total) ?? 0) + chance / faces);
    odds = next;
  }
  return odds;
}

/** The exact chance that a check's total reaches the DC, with nothing spent on it after the roll. */
export function chanceOf(test: Test, dc: number): number {
  if (test.fails) return 0;
  if (test.least && test.least.face >= dc) return 1;
  const bonuses = [...bonusOdds(test)];
  const reaches = (face: number) => sum(bonuses.map(([amount, chance]) => (face + amount >= dc ? chance : 0)));
  return sum(faceOdds(test).map((chance, index) => chance * reaches(index + 1)));
}
