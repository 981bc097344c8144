// A sparse field stores nothing until it is set. These put its default into data as it is read, and take it out again
// before data is stored.

const { ArrayField, SchemaField, SetField } = foundry.data.fields;
const EMPTY = Object.freeze([]);

const defaults = new WeakMap<object, unknown>();

/** Records what a sparse field holds while nothing is stored. For a list or a set, that is always an empty one. */
export function withDefault<Field extends object>(field: Field, usual: unknown): Field {
  defaults.set(field, Array.isArray(usual) ? EMPTY : usual);
  return field;
}

export const defaultOf = (field: unknown): unknown => defaults.get(field as object);

type Data = Record<string, unknown>;
type Visitor = (holder: Data, key: string, usual: unknown, field: object) => void;

/** Every reading of an item walks its schema, so each group's fields are sorted out once. */
const sorted = new WeakMap<object, Record<"own" | "within", [string, object][]>>();

function fieldsOf(group: foundry.data.fields.SchemaField.Any) {
  let known = sorted.get(group);
  if (!known) {
    const all = Object.entries(group.fields as Record<string, object>);
    const isGroup = (field: unknown) => (field instanceof ArrayField ? field.element : field) instanceof SchemaField;
    known = { own: all.filter(([, field]) => defaults.has(field)), within: all.filter(([, field]) => isGroup(field)) };
    sorted.set(group, known);
  }
  return known;
}

/** Visits each sparse field of some data, with the object that holds its value. */
function visit(data: unknown, field: unknown, at: Visitor): void {
  if (Array.isArray(data) && field instanceof ArrayField) for (const row of data) visit(row, field.element, at);
  if (!(field instanceof SchemaField) || typeof data !== "object" || data === null) return;
  const { own, within } = fieldsOf(field);
  for (const [key, inner] of within) visit((data as Data)[key], inner, at);
  for (const [key, inner] of own) at(data as Data, key, defaults.get(inner), inner);
}

/** For plain data, in which a set is an array. */
export function fillDefaults(data: unknown, field: unknown): void {
  visit(data, field, (holder, key, usual) => (holder[key] ??= usual === EMPTY ? [] : usual));
}

export function prepareDefaults(model: { schema?: object }): void {
  visit(model, model.schema, (holder, key, usual, field) => {
    holder[key] ??= usual !== EMPTY ? usual : field instanceof SetField ? new Set() : [];
  });
}

export function dropDefaults(data: unknown, field: unknown): void {
  visit(data, field, (holder, key, usual) => {
    const value = holder[key];
    if (value === usual || (usual === EMPTY && Array.isArray(value) && !value.length)) delete holder[key];
  });
}
