import { sum, sumOf, type Modifier } from "../base/numbers.ts";
import type { Source } from "../base/source.ts";
import { draw, plus } from "../dice/dice.ts";
import { rollTerms, type RolledDice } from "../dice/rolled-dice.ts";
import { emit } from "../extension/events.ts";
import type { D20 } from "../extension/roll-events.ts";
import type { Rules } from "../extension/rule.ts";
import type { Card, Target, Test } from "./card.ts";
import { rollsAgain, takenRetries } from "./retries.ts";

export interface TestResult {
  /** Every d20 that counts, as it fell. */
  faces: number[];
  /** Which of them is kept. */
  kept: number;
  /** The kept die as it counts. */
  face: number;
  /** The source that changed the kept die. */
  swappedBy?: Source;
  /** The source that had a natural 1 rolled again. */
  rerolledBy?: Source;
  /** The sources that had the whole roll made again. */
  again: Source[];
  mode: "advantage" | "disadvantage" | "normal";
  advantage: Source[];
  disadvantage: Source[];
  dice: RolledDice[];
  modifiers: Modifier[];
  total: number;
}

/** Any advantage cancels any disadvantage, however many sources each has. */
export function modeOf({ advantage, disadvantage }: Pick<D20, "advantage" | "disadvantage">): TestResult["mode"] {
  if (Boolean(advantage.length) === Boolean(disadvantage.length)) return "normal";
  return advantage.length ? "advantage" : "disadvantage";
}

/** Against several targets the dice are the same, and each target has its own advantage. */
export function rollTest(card: Card, test: Test, rules: Rules, target?: Target): TestResult {
  const d20: D20 = {
    advantage: target?.elusive ? [] : [...test.advantage, ...(target?.advantage ?? [])],
    disadvantage: [...test.disadvantage, ...(target?.disadvantage ?? [])],
    again: takenRetries(card)
      .filter(rollsAgain)
      .map(({ name }) => ({ name })),
    helpers: test.helpers ?? [],
    swaps: [],
    dice: [],
  };
  if (card.choices.edge) d20[card.choices.edge].push("dm");
  emit(rules, "d20", { card, d20 });

  // The first helper cancels disadvantage, as any advantage does.
  const plain = modeOf(d20);
  const count = 1 + Math.abs({ advantage: 1, normal: 0, disadvantage: -1 }[plain] + d20.helpers.length);
  const mode = !d20.helpers.length ? plain : count > 1 ? "advantage" : "normal";
  const modifiers = sumOf(test.modifiers);
  const keep = { advantage: "kh", disadvantage: "kl", normal: "" }[mode];
  const key = d20.again.length ? `again${d20.again.length}` : "d20";
  const faces = draw(card.dice, key, count, 20, keep + plus(modifiers.total));
  const rerolledBy = faces.includes(1) ? test.lucky : undefined;
  if (rerolledBy) faces.splice(faces.indexOf(1), 1, ...draw(card.dice, `lucky${d20.again.length || ""}`, 1, 20));
  const pick = (values: number[]) =>
    values.indexOf(mode === "disadvantage" ? Math.min(...values) : Math.max(...values));
  let kept = pick(faces);
  // A swap has one face count as another, such as a 1 as a 10. If the DM adds a second die later, the swap still holds,
  // unless advantage gives a die that is at least as high.
  const swap = d20.swaps.find(({ from, to }) => faces.includes(from) && (faces[kept] ?? 0) < to);
  if (swap) kept = faces.indexOf(swap.from);
  const rolled = swap?.to ?? faces[kept] ?? 0;
  const bought = takenRetries(card).map(({ name, face = 0 }) => ({ source: { name }, face }));
  const floor = [...bought, test.floor].find((least) => least && rolled < least.face);
  const face = floor?.face ?? rolled;
  const inspiration = card.choices.inspiration ? (test.inspiration?.dice ?? []) : [];
  const dice = [
    ...rollTerms(card.dice, "bonus", "bonus", test.dice),
    ...rollTerms(card.dice, "inspiration", "bonus", inspiration),
    ...d20.dice.flatMap(({ source, ...term }) => rollTerms(card.dice, source, source, [term])),
  ];
  const rolledTotal = face + modifiers.total + sum(dice.map((roll) => roll.total));
  const raised =
    test.least && rolledTotal < test.least.face
      ? [{ source: "item", name: test.least.source.name, value: test.least.face - rolledTotal }]
      : [];
  return {
    faces,
    kept,
    face,
    swappedBy: floor?.source ?? swap?.source,
    rerolledBy,
    mode,
    advantage: [...d20.advantage, ...d20.helpers],
    disadvantage: d20.disadvantage,
    dice,
    again: d20.again,
    modifiers: [...modifiers.parts, ...raised],
    total: rolledTotal + sumOf(raised).total,
  };
}
