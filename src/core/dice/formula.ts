import { getProperty } from "dot-prop";
import { sum } from "../base/numbers.ts";
import { Refusal } from "../base/text.ts";
import { parseSyntax, type Expression } from "./syntax.ts";

export const FORMULA_LIMITS = { characters: 1000, dice: 1000, faces: 1000, number: 1_000_000 };

/** `count` is negative for dice that are subtracted. */
export interface DiceTerm {
  count: number;
  faces: number;
}

/** A sum of dice and a number. Critical-hit rules need the two apart, which a general dice grammar cannot promise. */
export interface Formula {
  dice: DiceTerm[];
  flat: number;
}

/**
 * Reads a sum of dice, whole numbers and paths, such as `2d6 + 3 - 1d4 + @prof`, and refuses anything else.
 * Without `data`, every `@path` counts as 0, which checks the form alone.
 */
export function parseFormula(formula: string, data?: object): Formula {
  if (formula.length > FORMULA_LIMITS.characters)
    throw new Refusal("formulaLong", { limit: FORMULA_LIMITS.characters });
  // Formulas pasted from a PDF carry typographic dashes and full-width characters.
  const plain = formula.normalize("NFKC").replace(/[−–—]/g, "-").trim();
  if (!plain) throw new Refusal("formulaEmpty");
  const result: Formula = { dice: [], flat: 0 };
  for (const { sign, start, value } of parseSyntax(plain).terms) {
    if (isWhole(value)) result.flat += sign * value.value;
    else if (value.kind === "dice" && (!value.count || isWhole(value.count)) && isWhole(value.faces))
      result.dice.push({ count: sign * (value.count?.value ?? 1), faces: value.faces.value });
    else if (value.kind === "path" && /^[a-z]/i.test(value.path)) {
      if (data) add(result, lookUp(data, value.path), sign);
    } else throw refusalOfTerm(formula, plain.slice(start));
  }
  checkLimits(result, formula);
  return { dice: result.dice.filter((term) => term.count !== 0), flat: result.flat };
}

function isWhole(expression: Expression): expression is Extract<Expression, { kind: "number" }> {
  return expression.kind === "number" && !expression.hasPoint;
}

/** `rest` is the formula from the refused term on. The refusal quotes it as far as the next sign. */
function refusalOfTerm(formula: string, rest: string): Refusal {
  const term = rest.split(/[+-]/, 1)[0]?.trim();
  return term ? new Refusal("formulaTerm", { formula, term }) : new Refusal("formulaUnfinished", { formula });
}

/** Adds a formula to another a number of times. Like dice are gathered into one term. */
export function add(into: Formula, { dice, flat }: Formula, times = 1): Formula {
  into.flat += flat * times;
  for (const { count, faces } of times ? dice : []) {
    const like = into.dice.find((term) => term.faces === faces && term.count > 0 && count * times > 0);
    if (like) like.count += count * times;
    else into.dice.push({ count: count * times, faces });
  }
  return into;
}

/** A column of a class's table holds formulas; any other path, a number. */
function lookUp(data: object, path: string): Formula {
  const value: unknown = getProperty(data, path);
  if (typeof value === "string" && path.startsWith("scale.")) return parseFormula(value);
  if (value === undefined && /^(scale|classes)\./.test(path)) throw new Refusal("formulaClass", { path });
  if (typeof value !== "number") throw new Refusal("formulaPath", { path });
  return { dice: [], flat: value };
}

function checkLimits({ dice, flat }: Formula, formula: string): void {
  const { dice: most, faces, number } = FORMULA_LIMITS;
  if (sum(dice.map((term) => Math.abs(term.count))) > most) throw new Refusal("formulaDice", { formula, limit: most });
  if (dice.some((term) => term.faces < 1 || term.faces > faces))
    throw new Refusal("formulaFaces", { formula, limit: faces });
  if (!(Math.abs(flat) <= number)) throw new Refusal("formulaNumber", { formula, limit: number });
}

export function formatFormula({ dice, flat }: Formula): string {
  const terms = dice.map(({ count, faces }) => `${count < 0 ? "−" : "+"} ${Math.abs(count)}d${faces}`);
  if (flat || !terms.length) terms.push(`${flat < 0 ? "−" : "+"} ${Math.abs(flat)}`);
  return terms.join(" ").replace(/^\+ /, "").replace(/^− /, "−");
}

/** As `formatFormula`, in the plain signs that a stored formula has. */
export function writeFormula(formula: Formula): string {
  return formatFormula(formula).replaceAll("−", "-");
}

export function average({ dice, flat }: Formula): number {
  return Math.floor(sum(dice.map(({ count, faces }) => (count * (faces + 1)) / 2)) + flat);
}
