import * as v from "valibot";
import type { Marks } from "../../core/model/fields.ts";
import type { SchemaOf } from "./schema-types.ts";
import { withDefault } from "./sparse-fields.ts";

const { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, SchemaField, SetField, StringField } =
  foundry.data.fields;

type Field = foundry.data.fields.DataField.Any;
type Storage = NonNullable<Marks["storage"]>;

/** The parts of a valibot schema that the helpers in `core/model/fields.ts` make use of. */
interface Description extends Marks {
  type: string;
  /** Of `v.optional` and `v.nullish`, which hold the initial value. */
  wrapped?: Description;
  /** Of `v.lazy`. */
  getter?: (input: unknown) => Description;
  pipe?: readonly { type: string; requirement?: unknown }[];
  options?: readonly string[];
  item?: Description;
  entries?: Record<string, Description>;
}

const STORED = { required: true, nullable: false } as const;
const ABSENT = { required: false, nullable: false, initial: undefined } as const;

/** Foundry's schema for a described `system`. Every field is always stored, unless it or its group is marked `sparse`. */
export function schemaOf<Entries extends v.ObjectEntries>(system: v.ObjectSchema<Entries, undefined> & Marks) {
  return fieldsOf(system.entries, system.storage ?? "always") as SchemaOf<Entries>;
}

function fieldsOf(entries: Record<string, Description>, storage: Storage): foundry.data.fields.DataSchema {
  return Object.fromEntries(Object.entries(entries).map(([key, entry]) => [key, fieldOf(entry, storage)]));
}

function fieldOf(description: Description, storageAround: Storage): Field {
  const { form, storage = storageAround } = description;
  const inner = description.wrapped ?? description;
  const initial: unknown = v.getDefault(description as v.GenericSchema);
  const isSparse = storage === "sparse";

  if (inner.getter) return fieldOf(inner.getter(undefined), storage);
  if (inner.entries) return new SchemaField(fieldsOf(inner.entries, storage));
  if (inner.item) return listField(fieldOf(inner.item, "always"), form === "set", isSparse);
  if (inner.options) return choiceField(choicesOf(inner, form), initial as string | undefined, isSparse);
  if (form === "html") return new HTMLField({ required: true, blank: true, initial: "" });
  if (inner.type === "number") return numberField(limitsOf(inner), initial as number | null, isSparse);
  if (inner.type === "boolean") return flagField(initial === true, isSparse);
  if (inner.type === "string") return wordsField(typeof initial === "string" ? initial : "", isSparse);
  // Foundry keeps an object's keys whatever they are, so the state of a rule that is absent is not cleaned away.
  if (inner.type === "record") return new ObjectField();
  throw new Error(`A valibot ${inner.type} cannot be stored. Use the helpers in core/model/fields.ts.`);
}

function listField(element: Field, isSet: boolean, isSparse: boolean): Field {
  if (isSparse) return withDefault(isSet ? new SetField(element, ABSENT) : new ArrayField(element, ABSENT), []);
  return isSet ? new SetField(element) : new ArrayField(element);
}

function choicesOf({ options = [] }: Description, form: Marks["form"]): string[] {
  return form === "choiceOrBlank" ? options.filter(Boolean) : [...options];
}

/** An initial value of "" allows a blank. The element of a set has no initial value. */
function choiceField(choices: string[], initial: string | undefined, isSparse: boolean): Field {
  const allowed = { blank: initial === "", choices };
  if (isSparse) return withDefault(new StringField({ ...ABSENT, ...allowed }), initial);
  return new StringField({ ...STORED, ...allowed, ...(initial !== undefined && { initial }) });
}

function limitsOf({ pipe = [] }: Description) {
  const step = (name: string) => pipe.find(({ type }) => type === name);
  return {
    integer: step("integer") !== undefined,
    min: Number(step("min_value")?.requirement),
    max: Number(step("max_value")?.requirement),
  };
}

// A sparse number, flag or text is left out only if its initial value is the one that Foundry would arrive at too, were
// it to fill a missing value with its type's own: the nearest to 0 that the limits allow, false, or "". So a weight of 0
// is left out, while an action's range of 5 is stored.

function numberField(limits: ReturnType<typeof limitsOf>, initial: number | null, isSparse: boolean): Field {
  if (isSparse && initial === Math.max(limits.min, 0))
    return withDefault(new NumberField({ ...ABSENT, ...limits }), initial);
  return new NumberField({ required: true, nullable: initial === null, initial, ...limits });
}

function flagField(initial: boolean, isSparse: boolean): Field {
  if (isSparse && !initial) return withDefault(new BooleanField(ABSENT), false);
  return new BooleanField({ ...STORED, initial });
}

function wordsField(initial: string, isSparse: boolean): Field {
  if (isSparse && !initial) return withDefault(new StringField({ ...ABSENT, blank: true }), "");
  return new StringField({ ...STORED, blank: true, initial });
}
