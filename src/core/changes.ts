import { getProperty } from "dot-prop";
import * as v from "valibot";

const Value = v.union([v.number(), v.boolean(), v.string(), v.null(), v.array(v.string())]);
type Value = v.InferOutput<typeof Value>;

/** One line of a receipt. `target` is the uuid of an actor or item, or `WORLD`. */
export const Change = v.object({
  target: v.string(),
  path: v.pipe(v.string(), v.regex(/^(system|statuses|pool|clock)(\.\w+)*$/)),
  from: Value,
  to: Value,
});
export type Change = v.InferOutput<typeof Change>;

export const WORLD = "world";

function isBranch(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function same(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** A status that was never set is one that is off. */
export function valueAt(state: object, path: string): unknown {
  return getProperty(state, path) ?? (path.startsWith("statuses.") ? false : null);
}

export function diff(target: string, path: string, before: object, after: object): Change[] {
  const to = valueAt(after, path);
  if (isBranch(to)) return Object.keys(to).flatMap((key) => diff(target, `${path}.${key}`, before, after));
  const from = valueAt(before, path);
  return same(from, to) ? [] : [{ target, path, from: from as Value, to: to as Value }];
}
