// An item has about a hundred settings, and nearly all stay at their default. These fields store nothing until they are
// set, and preparation puts the default in. The default of a number, flag or text is stored unless Foundry would arrive
// at it too if it filled a missing value with its type's own: nothing, false, or the nearest to 0 that the limits allow.

import * as stored from "./fields.ts";

const { ArrayField, BooleanField, NumberField, SchemaField, SetField, StringField } = foundry.data.fields;
const ABSENT = { required: false, nullable: false, initial: undefined } as const;
const EMPTY = Object.freeze([]);

const defaults = new WeakMap<object, unknown>();

function sparse<Field extends object>(field: object, usual: unknown): Field {
  defaults.set(field, usual);
  return field as Field;
}

export const defaultOf = (field: unknown): unknown => defaults.get(field as object);

export const number: typeof stored.number = (initial, limits) =>
  initial === Math.max(limits.min, 0)
    ? sparse(new NumberField({ ...ABSENT, ...limits }), initial)
    : stored.number(initial, limits);

export const whole: typeof stored.whole = (initial = 0, min = 0, max = stored.MOST) =>
  number(initial, { integer: true, min, max });

export const decimal: typeof stored.decimal = (initial = 0, max = stored.MOST) => number(initial, { min: 0, max });

export const bonus: typeof stored.bonus = () => whole(0, -100, 100);

export const flag: typeof stored.flag = (initial = false) =>
  initial ? stored.flag(true) : sparse(new BooleanField(ABSENT), false);

export const words: typeof stored.words = (initial = "") =>
  initial ? stored.words(initial) : sparse(new StringField({ ...ABSENT, blank: true }), "");

export const choice: typeof stored.choice = (choices, initial) =>
  sparse(new StringField({ ...ABSENT, blank: initial === "", choices: [...choices] }), initial);

export const list: typeof stored.list = (element) => sparse(new ArrayField(element, ABSENT), EMPTY);

export const names = () => list(stored.words());

export const setOf: typeof stored.setOf = (choices) => sparse(new SetField(stored.oneOf(choices), ABSENT), EMPTY);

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
