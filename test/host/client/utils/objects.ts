import { asData, deepClone, equals, isData, type Data } from "../../shared/data.ts";
import { isV14 } from "../page.ts";
import { knownOptions } from "../strict.ts";

const isObject = (value: unknown): value is Data => typeof value === "object" && value !== null;

export function getProperty(object: unknown, path: string): unknown {
  if (!path || !isObject(object)) return undefined;
  if (path in object) return object[path];
  return path.split(".").reduce<unknown>((value, key) => (isObject(value) ? value[key] : undefined), object);
}

export const hasProperty = (object: unknown, path: string): boolean => getProperty(object, path) !== undefined;

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.includes("__proto__") || keys.includes("prototype")) return false;
  const last = keys.pop()!;
  const holder = keys.reduce((parent, key) => (parent[key] ??= {}) as Data, object as Data);
  const changed = !(last in holder) || holder[last] !== value;
  holder[last] = value;
  return changed;
}

export function expandObject<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expandObject) as T;
  if (!isData(value)) return value;
  const expanded: Data = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expandObject(inner));
  return expanded as T;
}

export function flattenObject(object: Data): Data {
  const entries = Object.entries(object).flatMap(([key, value]): [string, unknown][] => {
    if (!isData(value) || isEmpty(value)) return [[key, value]];
    return Object.entries(flattenObject(value)).map(([path, inner]) => [`${key}.${path}`, inner]);
  });
  return Object.fromEntries(entries);
}

export function isEmpty(value: unknown): boolean {
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return value == null || ((Array.isArray(value) || isData(value)) && Object.keys(value).length === 0);
}

interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  performDeletions?: boolean;
}

export function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  knownOptions(
    "mergeObject",
    options,
    `insertKeys insertValues overwrite recursive inplace ${isV14 ? "" : "performDeletions"}`,
  );
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  const merge = (target: Data, source: Data, insert: boolean): Data => {
    for (const [key, value] of Object.entries(source)) {
      const existing = target[key];
      if (options.performDeletions && key.startsWith("-=")) delete target[key.slice(2)];
      else if (recursive && isData(existing) && isData(value)) merge(existing, value, insertValues);
      else if (key in target ? overwrite : insert) target[key] = value;
    }
    return target;
  };
  return merge(inplace ? original : expandObject(deepClone(original)), expandObject(other), insertKeys);
}

export function diffObject(original: Data, other: Data): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(other)) {
    if (isData(value) && isData(original[key])) {
      const inner = diffObject(asData(original[key]), value);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (!equals(original[key], value)) diff[key] = value;
  }
  return diff;
}
