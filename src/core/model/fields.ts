import * as v from "valibot";

// What house rules store is described once, with these. The types, the initial values, Foundry's schema and the check of
// pack sources all follow from it. A command replaces a list and never edits one, so whatever nests goes in a list.

const MOST = 1_000_000_000;

export function whole(initial = 0, min = 0, max = MOST) {
  return v.optional(v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max)), initial);
}

export function decimal(initial = 0, min = 0, max = MOST) {
  return v.optional(v.pipe(v.number(), v.minValue(min), v.maxValue(max)), initial);
}

/** Seconds on the world clock, which can stand before 0. */
export function moment() {
  return decimal(0, -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
}

export function flag(initial = false) {
  return v.optional(v.boolean(), initial);
}

export function words(initial = "") {
  return v.optional(v.pipe(v.string(), v.trim()), initial);
}

/** The first is the initial value. */
export function choice<const Choices extends readonly [string, ...string[]]>(choices: Choices) {
  return v.optional(v.picklist(choices), choices[0] as Choices[number]);
}

export function listOf<Element extends v.GenericSchema>(element: Element) {
  return v.optional(v.array(element), () => []);
}

/** Rows that have an `id` are undone one by one, so that a later change to another row stays. */
export function rowsOf<Entries extends v.ObjectEntries>(entries: Entries) {
  return listOf(v.object(entries));
}
