// An item has about a hundred settings, and nearly all stay at their default. These fields store nothing until they are
// set, and preparation puts the default in. A default other than 0 or false is stored, so that it is right even where
// Foundry fills a missing value with its type's own.

import * as stored from "./fields.ts";

const { ArrayField, BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;
const ABSENT = { required: false, nullable: false, initial: undefined } as const;

const defaults = new WeakMap<object, unknown>();

function sparse<Field extends object>(field: object, usual: unknown): Field {
  defaults.set(field, usual);
  return field as Field;
}

export const defaultOf = (field: unknown): unknown => defaults.get(field as object);

export const number: typeof stored.number = (initial, limits) =>
  initial ? stored.number(initial, limits) : sparse(new NumberField({ ...ABSENT, ...limits }), 0);

export const whole: typeof stored.whole = (initial = 0, min = 0, max = stored.MOST) =>
  number(initial, { integer: true, min, max });

export const flag: typeof stored.flag = (initial = false) =>
  initial ? stored.flag(true) : sparse(new BooleanField(ABSENT), false);

export const words: typeof stored.words = (initial = "") =>
  initial ? stored.words(initial) : sparse(new StringField({ ...ABSENT, blank: true }), "");

export const choice: typeof stored.choice = (choices, initial) =>
  sparse(new StringField({ ...ABSENT, blank: initial === "", choices: [...choices] }), initial);

type Data = Record<string, unknown>;

/** Visits each sparse field of some data, with the object that holds its value. */
function visit(data: unknown, field: unknown, at: (holder: Data, key: string, usual: unknown) => void): void {
  if (Array.isArray(data) && field instanceof ArrayField) for (const row of data) visit(row, field.element, at);
  if (!(field instanceof SchemaField) || typeof data !== "object" || data === null) return;
  for (const [key, inner] of Object.entries(field.fields as Record<string, object>)) {
    if (defaults.has(inner)) at(data as Data, key, defaults.get(inner));
    else visit((data as Data)[key], inner, at);
  }
}

export function fillDefaults(data: unknown, field: unknown): void {
  visit(data, field, (holder, key, usual) => (holder[key] ??= usual));
}

export function dropDefaults(data: unknown, field: unknown): void {
  visit(data, field, (holder, key, usual) => holder[key] === usual && delete holder[key]);
}
