import { changesIn, same, type Change, type StoredItem } from "../model/changes.ts";
import type { RecordedStep } from "./step.ts";
import { movedItem, type Timeline } from "./timeline.ts";

/** A change that was made outside any step: on a sheet, by a module, or on the map. */
export interface Edit {
  change: Change;
  /** The id of the next step that changed the same value. Without one, it is taken to have come after all steps. */
  before?: string;
}

/** Where a value is not as a step left it, it has been edited since. */
function editsSince(timeline: Timeline, change: Change): Change[] {
  const now = timeline.valueAt(change);
  if (now === undefined || change.path === "clock") return [];
  const id = movedItem(change);
  if (id && now && change.to)
    return changesIn(`${change.target}.Item.${id}`, change.to as StoredItem, now as StoredItem);
  return same(now, change.to) ? [] : [{ ...change, from: change.to, to: now }];
}

/** Takes a timeline back to before these entries of one journal. Returns the edits that it has passed on the way. */
export function rewind(timeline: Timeline, entries: readonly RecordedStep[]): Edit[] {
  const edits: Edit[] = [];
  /** For each value, and each item as a whole: the index of the next entry that changes it. */
  const next = new Map<string, number>();
  for (const [index, { changes }] of [...entries.entries()].toReversed())
    for (const change of changes.toReversed()) {
      for (const edit of editsSince(timeline, change)) {
        const soonest = Math.min(
          ...[`${edit.target} ${edit.path}`, edit.target].map((key) => next.get(key) ?? Infinity),
        );
        edits.push({ change: edit, before: entries[soonest]?.id });
      }
      const item = movedItem(change);
      next.set(`${change.target} ${change.path}`, index);
      if (item) next.set(`${change.target}.Item.${item}`, index);
      timeline.apply([{ ...change, to: change.from }]);
    }
  return edits;
}
