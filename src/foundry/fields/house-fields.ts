import type * as v from "valibot";
import * as stored from "./fields.ts";
import * as sparse from "./sparse-fields.ts";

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

type Kit = Pick<typeof stored, "choice" | "flag" | "list" | "number" | "words">;

function groupOf(entries: Record<string, Described>, kitFor: (key: string) => Kit) {
  const fields = Object.entries(entries).map(([key, entry]) => [key, fieldOf(entry, kitFor(key))] as const);
  return stored.group<foundry.data.fields.DataSchema>(Object.fromEntries(fields));
}

/** A list's rows are stored whole. */
function fieldOf(schema: Described, kit: Kit, initial?: unknown): foundry.data.fields.DataField.Any {
  const { type, wrapped, pipe = [], options, item, entries } = schema;
  if (wrapped) return fieldOf(wrapped, kit, schema.default);
  if (entries) return groupOf(entries, () => kit);
  if (item) return kit.list(fieldOf(item, stored));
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

/** Only the fields named in `always` are stored while they are at their default. */
export function houseField({ entries }: v.ObjectSchema<v.ObjectEntries, undefined>, always: string[] = []) {
  return groupOf(entries, (key) => (always.includes(key) ? stored : sparse));
}

/** Foundry keeps an object's keys whatever they are, so the state of a rule that is absent is not cleaned away. */
export function ruleStateField() {
  return new foundry.data.fields.ObjectField();
}
