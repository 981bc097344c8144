import * as v from "valibot";
import { ITEM_TYPES } from "../model/config.ts";
import { wordsOf } from "./grant.ts";

export const Value = v.union([v.string(), v.number(), v.boolean(), v.array(v.string())]);
export type Value = v.InferOutput<typeof Value>;

/** An edit of the training in a tool has this path, followed by the tool's identifier. */
export const TOOL_PATH = "tools.";

/** A changed field under `system`: of the item with that id, or with none of the actor. */
const LedgerEdit = v.object({
  item: v.string(),
  path: v.string(),
  from: Value,
  to: Value,
  ofSubclass: v.optional(v.boolean()),
});
export type LedgerEdit = v.InferOutput<typeof LedgerEdit>;

/** What one level, or a race or background, gave. */
export const LedgerEntry = v.object({
  kind: v.picklist(["level", "race", "background"]),
  /** A level's class, by identifier, which of that class's levels it is, and its hit points before Constitution. */
  class: v.string(),
  levels: v.number(),
  die: v.number(),
  items: v.array(v.string()),
  /** Those of the items that came from the subclass. */
  ofSubclass: v.optional(v.array(v.string()), () => []),
  edits: v.array(LedgerEdit),
  /** Spells and invocations that were traded for others. */
  traded: v.array(v.object({ id: v.string(), type: v.picklist(ITEM_TYPES), name: v.string() })),
});
export type LedgerEntry = v.InferOutput<typeof LedgerEntry>;

/** A ledger that cannot be read counts as none, as for a character made by hand. */
export function readLedger(stored: unknown): LedgerEntry[] {
  const result = v.safeParse(v.array(LedgerEntry), stored);
  return result.success ? result.output : [];
}

export function newEntry(kind: LedgerEntry["kind"], identifier = ""): LedgerEntry {
  return { kind, class: identifier, levels: 0, die: 0, items: [], ofSubclass: [], edits: [], traded: [] };
}

/** A field with an edit taken back. Amounts go back by their difference, lists lose what they gained, and the rest only if unchanged since. */
export function reverted(now: Value, { path, from, to }: LedgerEdit): Value {
  const without = (list: string[], before: string[], after: string[]) =>
    list.filter((word) => before.includes(word) || !after.includes(word));
  if (Array.isArray(now) && Array.isArray(from) && Array.isArray(to)) return without(now, from, to);
  if (path === "traits.languages")
    return without(wordsOf(String(now)), wordsOf(String(from)), wordsOf(String(to))).join(", ");
  if (/^abilities\.\w+\.value$/.test(path)) return Math.max(Number(now) - Number(to) + Number(from), 0);
  return now === to ? from : now;
}
