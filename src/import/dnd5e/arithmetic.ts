import { add, FORMULA_LIMITS, writeFormula, type Formula } from "../../core/dice/formula.ts";

/** Dice, a number, and so many times each `@path`. */
export interface Terms extends Formula {
  paths: Map<string, number>;
}

export class Unworkable extends Error {}

/** Gives the dice and number that some paths come to now, for where a sum cannot keep them. */
export type Settle = (terms: Terms) => Formula;

const TOKEN = /@[\w.]+|\d*\.?\d+|d(?![a-z])|[a-z]+|\S/gi;
/** A multiple of a path is written as a sum of so many at most. */
const MOST_REPEATS = 10;
const DEEPEST = 20;
const FUNCTIONS = new Map<string, (...values: number[]) => number>(
  (["floor", "ceil", "round", "trunc", "abs", "min", "max", "pow"] as const).map((name) => [name, Math[name]]),
);

const constant = (flat: number): Terms => ({ dice: [], flat, paths: new Map() });

function plus(into: Terms, more: Terms, times = 1): Terms {
  add(into, more, times);
  for (const [path, count] of more.paths) into.paths.set(path, (into.paths.get(path) ?? 0) + count * times);
  return into;
}

/** Reads Foundry's formulas, with their products, brackets and functions, as the plain sums that ours are. */
export function readTerms(formula: string, settle: Settle): Terms {
  if (formula.length > FORMULA_LIMITS.characters) throw new Unworkable();
  const tokens: string[] = formula.match(TOKEN) ?? [];
  let at = 0;
  const accept = (...wanted: string[]) => (wanted.includes(tokens[at]?.toLowerCase() ?? "") ? tokens[at++] : undefined);

  function numberOf(terms: Terms): number {
    const { dice, flat } = terms.paths.size ? settle(terms) : terms;
    if (dice.length) throw new Unworkable();
    return flat;
  }

  function atom(depth: number): Terms {
    const token = tokens[at++] ?? "";
    if (token.startsWith("@")) return { ...constant(0), paths: new Map([[token.slice(1), 1]]) };
    if (/\d/.test(token)) return constant(Number(token));
    const call = FUNCTIONS.get(token);
    if (depth > DEEPEST || !(call ? accept("(") : token === "(")) throw new Unworkable();
    const first = total(depth + 1);
    const rest: Terms[] = [];
    while (call && accept(",")) rest.push(total(depth + 1));
    if (!accept(")")) throw new Unworkable();
    return call ? constant(call(...[first, ...rest].map(numberOf))) : first;
  }

  function factor(depth: number): Terms {
    let sign = 1;
    for (let given = accept("+", "-"); given; given = accept("+", "-")) sign *= given === "-" ? -1 : 1;
    const lead = tokens[at]?.toLowerCase() === "d" ? constant(1) : atom(depth);
    if (!accept("d")) return plus(constant(0), lead, sign);
    const count = Math.max(Math.floor(numberOf(lead)), 0);
    return { ...constant(0), dice: [{ count: sign * count, faces: numberOf(atom(depth)) }] };
  }

  function product(depth: number): Terms {
    let left = factor(depth);
    for (let sign = accept("*", "/"); sign; sign = accept("*", "/")) {
      const right = factor(depth);
      const [{ flat: times, paths, dice }, other] = left.paths.size ? [right, left] : [left, right];
      const isMultiple = sign === "*" && !paths.size && !dice.length && Number.isInteger(times);
      // Twice a die is not two dice, and a column may hold dice.
      const canRepeat = !other.dice.length && ![...other.paths.keys()].some((path) => path.startsWith("scale."));
      if (isMultiple && canRepeat && Math.abs(times) <= MOST_REPEATS) left = plus(constant(0), other, times);
      else left = constant(sign === "*" ? numberOf(left) * numberOf(right) : numberOf(left) / numberOf(right));
    }
    return left;
  }

  function total(depth: number): Terms {
    const sum = product(depth);
    while (tokens[at] === "+" || tokens[at] === "-") plus(sum, product(depth));
    return sum;
  }

  const terms = total(0);
  const repeats = [...terms.paths.values()].map(Math.abs);
  if (at < tokens.length || repeats.some((count) => count > MOST_REPEATS ** 2)) throw new Unworkable();
  return { ...terms, flat: Math.floor(terms.flat) };
}

export function writeTerms({ dice, flat, paths }: Terms): string {
  const named = [...paths].map(([path, count]) => ` ${count < 0 ? "-" : "+"} @${path}`.repeat(Math.abs(count)));
  const own = writeFormula({ dice: dice.filter(({ count }) => count), flat });
  return `${own}${named.join("")}`.replace(/^0 \+ /, "");
}
