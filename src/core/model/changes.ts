import { getProperty } from "dot-prop";
import * as v from "valibot";
import { ITEM_TYPES } from "./config.ts";
import { Effect } from "./effect.ts";

const Loose = v.record(v.string(), v.unknown());

/** An item whole, as it comes to a creature or leaves one. `extras` is what Foundry keeps on it besides. */
export const StoredItem = v.object({
  name: v.string(),
  img: v.string(),
  type: v.picklist(ITEM_TYPES),
  system: Loose,
  extras: v.optional(Loose),
});
export type StoredItem = v.InferOutput<typeof StoredItem>;

const Value = v.union([v.number(), v.boolean(), v.string(), v.null(), v.array(v.unknown()), Effect, StoredItem]);
type Value = v.InferOutput<typeof Value>;

/** One value that has changed, with what it was before. `target` is the uuid of a document, or `WORLD`. */
export const Change = v.object({
  target: v.string(),
  path: v.pipe(
    v.string(),
    v.regex(/^(system|statuses|effects|items|ownership|ruleState|house|clock|data)(\.[\w-]+)*$/),
  ),
  from: Value,
  to: Value,
});
export type Change = v.InferOutput<typeof Change>;

export const WORLD = "world";

function isBranch(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The same text for the same data, whatever the order of its keys. */
export function canonical(value: unknown): string {
  const sorted = (_key: string, inner: unknown) =>
    isBranch(inner) ? Object.fromEntries(Object.entries(inner).toSorted(([a], [b]) => (a < b ? -1 : 1))) : inner;
  return JSON.stringify(value, sorted);
}

export function same(a: unknown, b: unknown): boolean {
  return a === b || (typeof a === "object" && canonical(a) === canonical(b));
}

/** A status that was never set is one that is off. */
function unset(path: string): false | null {
  return path.startsWith("statuses.") ? false : null;
}

export function valueAt(state: object, path: string): unknown {
  return getProperty(state, path) ?? unset(path);
}

function compare(target: string, path: string, from: unknown, to: unknown): Change[] {
  if (from === to) return [];
  // An effect is one value: it comes, goes or changes whole.
  if (isBranch(to) && !path.startsWith("effects.")) {
    const was = isBranch(from) ? from : {};
    const changes: Change[] = [];
    for (const key in to)
      if (was[key] !== to[key]) changes.push(...compare(target, `${path}.${key}`, was[key], to[key]));
    return changes;
  }
  const [was, is] = [from, to].map((value) => (value ?? unset(path)) as Value);
  return same(was, is) ? [] : [{ target, path, from: was ?? null, to: is ?? null }];
}

const BRANCHES = ["system", "statuses", "effects", "ownership", "ruleState", "house", "clock", "data"];

/** The values that differ between two states of one target. An actor's items are targets of their own. */
export function changesIn(target: string, before: object, after: object): Change[] {
  return BRANCHES.flatMap((branch) =>
    branch in before ? compare(target, branch, getProperty(before, branch), getProperty(after, branch)) : [],
  );
}

/** A copy that a command may change. Lists are shared, since a command replaces a list and never edits one. */
export function copyOf<State>(state: State): State {
  if (!isBranch(state)) return state;
  const copy: Record<string, unknown> = { ...state };
  for (const key in copy) if (isBranch(copy[key])) copy[key] = copyOf(copy[key]);
  return copy as State;
}

/** Rows are told apart by their ids, and other members of a list by their values. */
function keyOf(member: unknown): unknown {
  return typeof member === "object" && member !== null && "id" in member ? member.id : JSON.stringify(member);
}

/**
 * Makes the change from `from` to `to` in the list `now`. Members that it added are added, and those that it removed
 * are removed. A row that it edited takes the edit, unless the row in `now` already differs from `from`.
 */
export function mergedList(now: unknown[], from: unknown[], to: unknown[]): unknown[] {
  const twin = (list: unknown[], member: unknown) => list.find((other) => keyOf(other) === keyOf(member));
  const kept = now.flatMap((member) => {
    const [was, became] = [twin(from, member), twin(to, member)];
    if (was === undefined) return [member];
    return became === undefined ? [] : [same(member, was) ? became : member];
  });
  return [...kept, ...to.filter((member) => twin(from, member) === undefined && twin(now, member) === undefined)];
}

/**
 * Makes the change from `from` to `to` in `now`. Any value in `now` that already differs from `from` stays as it is.
 */
export function merged(now: unknown, from: unknown, to: unknown): unknown {
  if (same(from, to)) return now;
  if (same(now, from)) return to;
  const lists = [now, from, to].map((one) => one ?? []);
  if (lists.every((one) => Array.isArray(one))) return mergedList(...(lists as [unknown[], unknown[], unknown[]]));
  if (!isBranch(now) || !isBranch(from) || !isBranch(to)) return now;
  return Object.fromEntries(Object.keys({ ...now, ...to }).map((key) => [key, merged(now[key], from[key], to[key])]));
}

/**
 * The document whose journal has the changes of a target: an item's is its owner's, and a token's or door's the
 * world's.
 */
export function documentOf(target: string): string {
  if (/(^|\.)Actor\.\w+$/.test(target) || /^Item\.\w+$/.test(target)) return target;
  return /^(.+)\.Item\.\w+$/.exec(target)?.[1] ?? WORLD;
}
