import * as v from "valibot";
import { latestOf, Place } from "../model/place.ts";
import { RecordedStep } from "./step.ts";

/** How many commands and cards that changed a document it remembers, besides all those of a running combat. */
export const REMEMBERED = 60;
/** A turn in which nothing happened has an entry too, and does not count among those. */
const MOST_ENTRIES = 600;

/** What has been done to one document, oldest first. */
export const Journal = v.object({
  entries: v.array(RecordedStep),
  /** The place of the latest step that has been dropped. No correction reaches that far. */
  forgotten: v.optional(Place),
});
export type Journal = v.InferOutput<typeof Journal>;

export function lastPlace({ entries, forgotten }: Journal): Place {
  return latestOf([entries.at(-1)?.place, forgotten]);
}

/**
 * What an entry changed. It also lists values that it only relied on, with `from` equal to `to`, and those are left
 * out.
 */
export function changesOf({ changes }: RecordedStep): RecordedStep["changes"] {
  return changes.filter(({ from, to }) => from !== to);
}

/** The journal without the entries that are too old to keep. */
export function trimmed(journal: Journal, isRunning: (combat: string) => boolean): Journal {
  const { entries } = journal;
  const causeOf = ({ id, card }: RecordedStep) => card ?? id;
  const newestFirst = entries.filter((entry) => changesOf(entry).length).toReversed();
  const oldestKept = [...new Set(newestFirst.map(causeOf))].slice(0, REMEMBERED);
  const isFull = oldestKept.length === REMEMBERED;
  const recent = isFull ? entries.findIndex((entry) => oldestKept.includes(causeOf(entry))) : 0;
  const fighting = entries.findIndex(({ now }) => now.turn && isRunning(now.turn.combat));
  const start = Math.min(Math.max(recent, entries.length - MOST_ENTRIES), fighting < 0 ? Infinity : fighting);
  return start > 0 ? { entries: entries.slice(start), forgotten: entries[start - 1]?.place } : journal;
}
