import { signed, type Modifier } from "../../core/base/numbers.ts";
import type { DamageRoll } from "../../core/cards/card.ts";
import type { DamageResult } from "../../core/cards/damage-roll.ts";
import { COVERS } from "../../core/cards/request.ts";
import type { TestResult } from "../../core/cards/test.ts";
import type { RolledDice } from "../../core/dice/rolled-dice.ts";
import { list, modifierName, shown, sourceName, t } from "../base/words.ts";

/** One entry in the explanation of a number. */
export interface Term {
  label: string;
  value: string;
  faces?: string;
  penalty?: boolean;
}

export function modifierTerm(modifier: Modifier): Term {
  return { label: modifierName(modifier), value: signed(modifier.value), penalty: modifier.value < 0 };
}

function diceTerm({ source, name, count, faces, results, total }: RolledDice, index: number): Term {
  const dice = `${Math.abs(count)}d${faces}`;
  const named =
    name && source !== "dice" && source !== "bonus" ? `${sourceName(source)}, ${shown(name)}` : name && shown(name);
  const label = `${named ?? (source === "dice" ? "" : sourceName(source))} ${dice}`.trim();
  return {
    label,
    value: index || total < 0 ? signed(total) : String(total),
    faces: results.length > 1 ? results.join(", ") : undefined,
  };
}

export function testView(test: TestResult) {
  const sources = (mode: "advantage" | "disadvantage") =>
    test[mode].length ? [t(`card.${mode}`, { sources: list(test[mode].map(sourceName)) })] : [];
  const cancelled = test.mode === "normal" && test.advantage.length > 0;
  const swapped = test.swappedBy
    ? [
        t("card.swapped", {
          source: sourceName(test.swappedBy),
          from: test.faces[test.kept] ?? 0,
          to: test.face,
        }),
      ]
    : [];
  return {
    total: test.total,
    dice: test.faces.map((face, index) => {
      const kept = index === test.kept;
      const counted = kept ? test.face : face;
      return { face: counted, dropped: !kept, best: counted === 20, worst: counted === 1 };
    }),
    terms: [...test.dice.map((roll) => diceTerm(roll, 1)), ...test.modifiers.map(modifierTerm)],
    remarks: [
      ...sources("advantage"),
      ...sources("disadvantage"),
      ...(cancelled ? [t("card.cancelled")] : []),
      ...test.again.map((source) => t("card.again", { source: sourceName(source) })),
      ...swapped,
      ...(test.rerolledBy ? [t("card.lucky", { source: sourceName(test.rerolledBy) })] : []),
    ],
  };
}

export function damageWord(type: string, roll?: DamageRoll): string {
  return t(
    `damage.${roll?.hitPointBudget ? "pool" : roll?.temporary ? "temporary" : roll?.healing ? "healing" : type || "none"}`,
  );
}

export function damageView({ parts }: DamageResult, roll?: DamageRoll) {
  return parts.map(({ type, name, total, dice, modifiers }) => ({
    total,
    type: damageWord(type, roll),
    name: name && shown(name),
    terms: [...dice.map(diceTerm), ...modifiers.map(modifierTerm)],
  }));
}

export function coverChoices(chosen?: number) {
  return COVERS.map((id) => ({ id, label: t(`cover.x${id}`), chosen: id === chosen }));
}

export function challengeWords(cr: number): string {
  return cr > 0 && cr < 1 ? `1/${Math.round(1 / cr)}` : String(cr);
}
