import type * as v from "valibot";
import { choice, flag, group, words } from "./fields.ts";

const { ArrayField, NumberField, StringField } = foundry.data.fields;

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

function fieldOf(schema: Described, initial?: unknown): foundry.data.fields.DataField.Any {
  const { type, wrapped, pipe = [], options, item, entries } = schema;
  if (wrapped) return fieldOf(wrapped, schema.default);
  if (entries) return group(Object.fromEntries(Object.entries(entries).map(([key, entry]) => [key, fieldOf(entry)])));
  if (item) return new ArrayField(fieldOf(item));
  if (options) return choice(options, typeof initial === "string" ? initial : (options[0] ?? ""));
  if (type === "boolean") return flag(initial === true);
  if (type === "string")
    return typeof initial === "string"
      ? new StringField({ required: true, nullable: false, blank: true, initial })
      : words();
  const step = (name: string) => pipe.find((one) => one.type === name);
  return new NumberField({
    required: true,
    nullable: false,
    integer: step("integer") !== undefined,
    initial: Number(initial),
    min: Number(step("min_value")?.requirement),
    max: Number(step("max_value")?.requirement),
  });
}

export function houseField(schema: v.ObjectSchema<v.ObjectEntries, undefined>) {
  return fieldOf(schema) as foundry.data.fields.SchemaField<foundry.data.fields.DataSchema>;
}
