import type { ItemState } from "../model/state.ts";
import type { AskedQuestion } from "./question.ts";
import type { Work } from "./work.ts";

/** At a level-up, offers to give up one thing from an earlier level. Returns how many more picks that buys. */
export function offerTrade(work: Work, asked: Omit<AskedQuestion, "options">, held: ItemState[]): number {
  if (work.brief.task !== "up") return 0;
  // Only what the library holds could be given back by a level-down.
  const old = held.filter(({ id, type, name }) => !work.entry.items.includes(id) && work.library.find(type, name));
  const given = work.askItems({ ...asked, count: 1, optional: true }, old);
  work.entry.traded.push(...given.map(({ id, type, name }) => ({ id, type, name })));
  work.remove(given.map(({ id }) => id));
  return given.length;
}
