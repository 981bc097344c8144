import type * as v from "valibot";
import * as stored from "./fields.ts";

const { ArrayField } = foundry.data.fields;

/** The part of a valibot schema that `src/core/house/fields.ts` makes use of. */
interface Described {
  type: string;
  wrapped?: Described;
  default?: unknown;
  pipe?: readonly { type: string; requirement?: unknown }[];
  options?: readonly string[];
  item?: Described;
  entries?: Record<string, Described>;
}

type Kit = Pick<typeof stored, "choice" | "flag" | "number" | "words">;

/** A list's rows are stored whole. */
function fieldOf(schema: Described, kit: Kit, initial?: unknown): foundry.data.fields.DataField.Any {
  const { type, wrapped, pipe = [], options, item, entries } = schema;
  if (wrapped) return fieldOf(wrapped, kit, schema.default);
  if (entries)
    return stored.group(Object.fromEntries(Object.entries(entries).map(([key, entry]) => [key, fieldOf(entry, kit)])));
  if (item) return new ArrayField(fieldOf(item, stored));
  if (options) return kit.choice(options, typeof initial === "string" ? initial : (options[0] ?? ""));
  if (type === "boolean") return kit.flag(initial === true);
  if (type === "string") return kit.words(typeof initial === "string" ? initial : "");
  const step = (name: string) => pipe.find((one) => one.type === name);
  return kit.number(Number(initial), {
    integer: step("integer") !== undefined,
    min: Number(step("min_value")?.requirement),
    max: Number(step("max_value")?.requirement),
  });
}

export function houseField(schema: v.ObjectSchema<v.ObjectEntries, undefined>, kit: Kit = stored) {
  return fieldOf(schema, kit) as foundry.data.fields.SchemaField<foundry.data.fields.DataSchema>;
}
