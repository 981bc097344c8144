import * as v from "valibot";

/** An item, an effect or a creature, by the name that it has at the table: `{ name: "Bless" }`. */
export const NamedSource = v.object({ name: v.string() });
export type NamedSource = v.InferOutput<typeof NamedSource>;

/** The reason for something on a card: a key under `GRIT.source`, such as "longRange", or a thing with a name. */
export const Source = v.union([v.string(), NamedSource]);
export type Source = v.InferOutput<typeof Source>;
