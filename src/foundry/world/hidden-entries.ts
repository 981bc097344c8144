import type { EntryName } from "../../core/extension/character-events.ts";
import { emit } from "../../core/extension/events.ts";
import { rules, storedWorld } from "./settings.ts";

/** Returns a test of whether the rules now hide a compendium entry from this user. A DM sees everything. */
export function hiddenEntries(): (entry: EntryName) => boolean {
  const hiding = game.user.isGM ? [] : rules().filter(({ on }) => on?.entry);
  const world = storedWorld();
  return (entry) => emit(hiding, "entry", { entry, world, hidden: false }).hidden;
}
