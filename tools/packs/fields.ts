import * as v from "valibot";
import { PHYSICAL_FIELDS } from "../../src/core/model/item-physical.ts";
import { parseFormula } from "../../src/core/dice/formula.ts";

const Amount = v.pipe(v.number(), v.minValue(0));
export const Count = v.pipe(Amount, v.integer());
const Integer = v.pipe(v.number(), v.integer());
export const Words = v.optional(v.string(), "");

export const Icon = v.pipe(
  v.string(),
  v.regex(/^[\w-]+$/, "Expected a game-icons name such as broadsword"),
  v.transform((name) => `systems/grit5e/icons/${name}.svg`),
);

/** Plain text, one paragraph a line, as HTML. */
export const Text = v.pipe(Words, v.transform(paragraphs));

export const Price = v.pipe(
  v.string(),
  v.regex(/^\d+(\.\d+)? \w+$/, "Expected a price such as 15 gp"),
  v.transform((text) => ({ value: Number.parseFloat(text), denomination: text.split(" ")[1] })),
  v.object({
    value: v.unwrap(PHYSICAL_FIELDS.price.entries.value),
    denomination: v.unwrap(PHYSICAL_FIELDS.price.entries.denomination),
  }),
);

export const Range = v.pipe(
  v.union([v.string(), v.number()]),
  v.transform(String),
  v.regex(/^\d+(\/\d+)?$/, "Expected feet such as 10 or 80/320"),
  v.transform((text) => {
    const [value = 0, long = 0] = text.split("/").map(Number);
    return { value, long };
  }),
);

export function paragraphs(text: string): string {
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return escaped
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => `<p>${line}</p>`)
    .join("");
}

export function between(least: number, most: number) {
  return v.pipe(Integer, v.minValue(least), v.maxValue(most));
}

/** A list, whose brackets may be left off around a single element. */
export function oneOrMore<Element extends v.GenericSchema>(element: Element) {
  const list = v.pipe(
    v.unknown(),
    v.transform((value): unknown[] => (Array.isArray(value) ? value : [value])),
    v.array(element),
  );
  return v.optional(list, () => []);
}

export const Phrase = v.pipe(v.union([v.string(), v.number()]), v.transform(String));
export const Formula = v.pipe(Phrase, v.check(isFormula, "Expected a formula such as 2d4 + 2"));
export const Identifier = v.pipe(v.string(), v.regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, "Expected an id such as war-pick"));

function isFormula(text: string): boolean {
  try {
    parseFormula(text);
    return true;
  } catch {
    return false;
  }
}

/** A short string, read into the named groups of a pattern for a further schema to check. */
export function shorthand(pattern: RegExp, examples: string) {
  return v.pipe(
    Phrase,
    v.regex(pattern, `Expected something like ${examples}`),
    v.transform((text): Record<string, unknown> => ({ ...pattern.exec(text)?.groups })),
  );
}

export const Digits = v.pipe(v.string(), v.transform(Number));
