import * as v from "valibot";

// All stored data is described once, with these helpers and `v.object` for a group. The types, the initial values,
// Foundry's schema and the check of pack sources follow from the description.
// A command replaces a list and never edits one, so in a rule's state whatever nests goes in a list.

const MOST = 1_000_000_000;

/**
 * Marks on a field that valibot cannot express. They decide which of Foundry's fields is made, and when it is stored.
 */
export interface Marks {
  storage?: "always" | "sparse";
  form?: "set" | "html" | "choiceOrBlank";
}

export function whole(initial = 0, min = 0, max = MOST) {
  return v.optional(v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max)), initial);
}

/** From 0 to 100, or null while it is not set. */
export function wholeOrNull() {
  return v.nullish(v.unwrap(whole(0, 0, 100)), null);
}

/** A bonus or a penalty, such as a weapon's +1. */
export function modifier() {
  return whole(0, -100, 100);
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

export function html() {
  return { ...v.optional(v.string(), ""), form: "html" as const };
}

/** The initial value is the first choice, unless another is given. */
export function choice<const Choices extends readonly string[]>(
  choices: Choices,
  initial = choices[0] as Choices[number],
) {
  return v.optional(v.picklist(choices), initial);
}

/** One of the choices, or "", which is the initial value. */
export function choiceOrBlank<const Choices extends readonly string[]>(choices: Choices) {
  return { ...choice(["", ...choices]), form: "choiceOrBlank" as const };
}

/** Its rows are stored whole, unless the element is marked `sparse`. */
export function listOf<Element extends v.GenericSchema>(element: Element) {
  return v.optional(v.array(element), () => []);
}

/** A list of objects. A correction tells rows apart by their `id`, so it can change one and leave the others. */
export function rowsOf<Entries extends v.ObjectEntries>(entries: Entries) {
  return listOf(v.object(entries));
}

/** Any number of the choices. It is an array in core, and a `Set` on a Foundry document. */
export function setOf<const Choices extends readonly string[]>(choices: Choices) {
  return { ...listOf(v.picklist(choices)), form: "set" as const };
}

/** A set of any texts. */
export function setOfWords() {
  return { ...listOf(words()), form: "set" as const };
}

/** The field, or every field of the group, is left out of the database while it has its initial value. */
export function sparse<Field extends v.GenericSchema>(field: Field): Field {
  return { ...field, storage: "sparse" };
}

/** Inside a sparse group, this field is stored even at its initial value, so that a macro finds it in `toObject()`. */
export function alwaysStored<Field extends v.GenericSchema>(field: Field): Field {
  return { ...field, storage: "always" };
}

export function initialOf<Description extends v.GenericSchema>(description: Description): v.InferOutput<Description> {
  return v.getDefaults(description);
}
