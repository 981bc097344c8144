import { add, FORMULA_LIMITS, writeFormula, type Formula } from "../../core/dice/formula.ts";
import { parseSyntax, type Expression } from "../../core/dice/syntax.ts";

/** Dice, a number, and so many times each `@path`. */
export interface Terms extends Formula {
  paths: Map<string, number>;
}

/** A formula that cannot be read, or cannot be written as a sum. */
export class Unworkable extends Error {}

/** Gives the dice and number that some paths come to now, for where a sum cannot keep them. */
export type Settle = (terms: Terms) => Formula;

/** `3 * @prof` is written `@prof + @prof + @prof`. A greater multiple than this is settled instead. */
const MOST_REPEATS = 10;

const constant = (flat: number): Terms => ({ dice: [], flat, paths: new Map() });

function plus(into: Terms, more: Terms, times = 1): Terms {
  add(into, more, times);
  for (const [path, count] of more.paths) into.paths.set(path, (into.paths.get(path) ?? 0) + count * times);
  return into;
}

function numberOf(terms: Terms, settle: Settle): number {
  const { dice, flat } = terms.paths.size ? settle(terms) : terms;
  if (dice.length) throw new Unworkable();
  return flat;
}

/** A small whole multiple keeps its paths, and so still follows the actor. Any other product becomes a number. */
function multiply(left: Terms, right: Terms, settle: Settle): Terms {
  const [{ flat: times, paths, dice }, other] = left.paths.size ? [right, left] : [left, right];
  const isMultiple = !paths.size && !dice.length && Number.isInteger(times) && Math.abs(times) <= MOST_REPEATS;
  // Twice a die is not two dice, and a column of a class's table may hold dice.
  const canRepeat = !other.dice.length && ![...other.paths.keys()].some((path) => path.startsWith("scale."));
  if (isMultiple && canRepeat) return plus(constant(0), other, times);
  return constant(numberOf(left, settle) * numberOf(right, settle));
}

function flatten(expression: Expression, settle: Settle): Terms {
  const number = (part: Expression) => numberOf(flatten(part, settle), settle);
  switch (expression.kind) {
    case "number":
      return constant(expression.value);
    case "path":
      return { ...constant(0), paths: new Map([[expression.path, 1]]) };
    case "dice": {
      const count = expression.count ? Math.max(Math.floor(number(expression.count)), 0) : 1;
      return { ...constant(0), dice: [{ count, faces: number(expression.faces) }] };
    }
    case "sum":
      return expression.terms.reduce((sum, { sign, value }) => plus(sum, flatten(value, settle), sign), constant(0));
    case "product": {
      const { operator, left, right } = expression;
      if (operator === "/") return constant(number(left) / number(right));
      return multiply(flatten(left, settle), flatten(right, settle), settle);
    }
    case "call": {
      const call: (...values: number[]) => number = Math[expression.name];
      return constant(call(...expression.values.map(number)));
    }
    case "unreadable":
      throw new Unworkable();
  }
}

/** Reads Foundry's formulas, with their products, brackets and functions, as the plain sums that ours are. */
export function readTerms(formula: string, settle: Settle): Terms {
  if (formula.length > FORMULA_LIMITS.characters) throw new Unworkable();
  const terms = flatten(parseSyntax(formula), settle);
  const repeats = [...terms.paths.values()].map(Math.abs);
  if (repeats.some((count) => count > MOST_REPEATS ** 2)) throw new Unworkable();
  return { ...terms, flat: Math.floor(terms.flat) };
}

export function writeTerms({ dice, flat, paths }: Terms): string {
  const named = [...paths].map(([path, count]) => ` ${count < 0 ? "-" : "+"} @${path}`.repeat(Math.abs(count)));
  const own = writeFormula({ dice: dice.filter(({ count }) => count), flat });
  return `${own}${named.join("")}`.replace(/^0 \+ /, "");
}
