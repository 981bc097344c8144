import type { EntryName } from "../../core/hooks/characters.ts";
import { rules, storedWorld } from "./settings.ts";

/** Tells the entries that the rules keep from this user, as things stand now. A DM sees everything. */
export function hiddenEntries(): (entry: EntryName) => boolean {
  const hiding = game.user.isGM ? [] : rules().filter((rule) => "hides" in rule);
  const { house } = storedWorld();
  return (entry) => hiding.some((rule) => rule.hides?.(entry, house));
}
