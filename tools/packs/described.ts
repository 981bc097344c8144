import * as v from "valibot";

// A source's plain fields are the model's own, with their limits, choices and initial values. These adapt one where a
// source needs something else. `v.unwrap(field)` makes a field required.

type Choice<Option extends string> = { wrapped: { options: readonly Option[] } };

/** Undefined when it is left out, for a field whose value the builder then works out. */
export function ifGiven<Value extends v.GenericSchema>(field: { wrapped: Value }) {
  return v.optional(field.wrapped);
}

/** The field's choices without the blank. */
export function nonBlank<Option extends string>(field: Choice<Option>) {
  return v.picklist(field.wrapped.options.filter((option): option is Exclude<Option, ""> => option !== ""));
}

/** For a number whose 0 means "none", which a source says by leaving it out. */
export function positive(field: { wrapped: v.GenericSchema<number> }) {
  return v.pipe(field.wrapped, v.minValue(1));
}

export function elementOf<Element extends v.GenericSchema>(list: { wrapped: { item: Element } }): Element {
  return list.wrapped.item;
}
