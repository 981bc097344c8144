export type Data = Record<string, unknown>;

/** The source data of a stored document. */
export type Stored = Data & { _id: string };

export function isData(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export const asData = (value: unknown): Data => (isData(value) ? value : {});

export const asList = (value: unknown): Stored[] => (Array.isArray(value) ? (value as Stored[]) : []);

/** Any value as a template literal would print it. */
export const asText = (value: unknown): string => String(value);

/** Copies plain objects and arrays. Like Foundry's, it shares everything else, sets and models included. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (value instanceof Date) return new Date(value) as T;
  if (!isData(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy as T;
}

export const throughJson = <T>(value: T): T => (value === undefined ? value : (JSON.parse(JSON.stringify(value)) as T));

export function equals(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => equals(item, b[i]));
  if (isData(a) && isData(b)) return Object.keys({ ...a, ...b }).every((key) => equals(a[key], b[key]));
  return a === b;
}

/** Applies an update in place. Between host clients and server, `-=key` deletes and `==key` replaces. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) delete target[key.slice(2)];
    else if (key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else if (isData(value)) target[key] = applyChanges(asData(target[key]), value);
    else if (value !== undefined) target[key] = deepClone(value);
  }
  return target;
}

/** The smallest update that turns `before` into `after`. */
export function changesBetween(before: Data, after: Data): Data {
  const changes: Data = {};
  for (const key of Object.keys({ ...before, ...after })) {
    const [old, next] = [before[key], after[key]];
    if (equals(old, next)) continue;
    if (next === undefined) changes[`-=${key}`] = null;
    else changes[key] = isData(old) && isData(next) ? changesBetween(old, next) : deepClone(next);
  }
  return changes;
}

export const isId = (value: unknown): value is string => typeof value === "string" && /^[a-zA-Z0-9]{16}$/.test(value);

export function isNewerVersion(version: string | number, than: string | number): boolean {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
}
