import { oneOf } from "../imported.ts";

// Readers for data that may hold anything. Each marks a value only when it could be used whole, so whatever has the
// wrong type, is out of range or is known to no reader is still there for `unread` to report.

export type Json = Record<string, unknown>;

const DEEPEST = 12;
const MOST = 1_000_000_000;
const marks = new WeakMap<object, Set<string>>();

export function isJson(value: unknown): value is Json {
  return typeof value === "object" && value !== null;
}

function child(holder: unknown, key: string): unknown {
  return isJson(holder) && Object.hasOwn(holder, key) ? holder[key] : undefined;
}

/** A value, without marking it. */
export function peek(data: unknown, path: string): unknown {
  return path.split(".").reduce(child, data);
}

function mark(holder: unknown, key: string): void {
  if (isJson(holder)) marks.set(holder, (marks.get(holder) ?? new Set<string>()).add(key));
}

/** Marks values that are dealt with in some other way, with all that they hold. */
export function skip(data: unknown, ...paths: string[]): void {
  for (const path of paths) {
    const keys = path.split(".");
    const last = keys.pop() ?? "";
    mark(keys.reduce(child, data), last);
  }
}

export function skipAll(data: Json): void {
  for (const key of Object.keys(data)) mark(data, key);
}

export function take<Value>(data: unknown, path: string, read: (value: unknown) => Value | undefined) {
  const raw = peek(data, path);
  const value = raw === undefined || raw === null ? undefined : read(raw);
  if (value !== undefined) skip(data, path);
  return value;
}

export function words(data: unknown, path: string): string {
  const read = (value: unknown) =>
    typeof value === "string" || typeof value === "number" ? String(value).trim() : undefined;
  return take(data, path, read) ?? "";
}

export function flag(data: unknown, path: string): boolean {
  const known = [false, true, 0, 1, "false", "true"] as unknown[];
  return take(data, path, (value) => (known.includes(value) ? known.indexOf(value) % 2 === 1 : undefined)) ?? false;
}

export function numeric(value: unknown): number | undefined {
  const number = typeof value === "string" && value.trim() ? Number(value) : value;
  return typeof number === "number" && Number.isFinite(number) ? number : undefined;
}

export function decimal(data: unknown, path: string, least = 0, most = MOST): number | undefined {
  const number = numeric(peek(data, path));
  if (number === undefined) return undefined;
  if (number >= least && number <= most) skip(data, path);
  return Math.min(Math.max(number, least), most);
}

export function whole(data: unknown, path: string, least = 0, most = MOST): number | undefined {
  const number = numeric(peek(data, path));
  if (number === undefined || Number.isInteger(number)) return decimal(data, path, least, most);
  return Math.min(Math.max(Math.floor(number), least), most);
}

export function choice<Value extends string>(data: unknown, path: string, values: readonly Value[]) {
  return take(data, path, (value) => oneOf(values, value));
}

export function entryOf<Value>(table: Readonly<Record<string, Value>>, key: unknown): Value | undefined {
  return typeof key === "string" && Object.hasOwn(table, key) ? table[key] : undefined;
}

/** What a table has for the word that is there. */
export function lookUp<Value>(data: unknown, path: string, table: Readonly<Record<string, Value>>) {
  return take(data, path, (value) => entryOf(table, value));
}

/** The words of a list; with `values`, only those among them. */
export function among<Value extends string>(data: unknown, path: string, values?: readonly Value[]): Value[] {
  const list = peek(data, path);
  if (!Array.isArray(list)) return [];
  const found = list.filter((value: unknown, index): value is Value => {
    const isKnown = typeof value === "string" && (!values || oneOf(values, value) !== undefined);
    if (isKnown) mark(list, String(index));
    return isKnown;
  });
  return [...new Set(found)];
}

export function includes(data: unknown, path: string, word: string): boolean {
  return among(data, path, [word]).length > 0;
}

/** The objects in a list, or in a map by id. */
export function records(data: unknown, path: string): Json[] {
  const holder = peek(data, path);
  return isJson(holder) ? Object.values(holder).filter(isJson) : [];
}

/** Every value that says something and that no reader has marked, with its path. */
export function unread(data: unknown, path = "", depth = 0): [path: string, value: string][] {
  if (!isJson(data)) {
    const isBlank = data === undefined || data === null || data === false || /^0?$/.test(`${data as string}`);
    return isBlank ? [] : [[path, `${data as string}`]];
  }
  if (depth > DEEPEST) return [[path, "…"]];
  const marked = marks.get(data);
  return Object.keys(data).flatMap((key) => {
    const inner = Array.isArray(data) ? path : path ? `${path}.${key}` : key;
    return marked?.has(key) ? [] : unread(data[key], inner, depth + 1);
  });
}
