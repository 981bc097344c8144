/** A number with the reason for it. `source` is a key under `GRIT.source`, or a rule's id. */
export interface Modifier {
  source: string;
  value: number;
  /** The user's own name for the source, such as an item's. */
  name?: string;
}

/** A total, and the entries that explain it. */
export interface Sum {
  total: number;
  parts: Modifier[];
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function sumOf(parts: readonly Modifier[]): Sum {
  return { total: sum(parts.map((part) => part.value)), parts: parts.filter((part) => part.value !== 0) };
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function keysOf<Key extends string>(record: Readonly<Record<Key, unknown>>): Key[] {
  return Object.keys(record) as Key[];
}

export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  make: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, Value>;
}

/** How full something is, from 0 to 100. */
export function percent(value: number, max: number): number {
  return max ? clamp(Math.round((100 * value) / max), 0, 100) : 0;
}
