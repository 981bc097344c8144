import { WORLD, type Change } from "../../core/changes.ts";
import type { Text } from "../../core/text.ts";
import { storedPool } from "../settings.ts";
import { findDocument } from "../state.ts";
import { findThing } from "./things.ts";
import { SYSTEM } from "../system.ts";

export const JOURNAL_LENGTH = 10;

/** One command's receipt for one document, stored by the same write that made its changes. */
export interface JournalEntry {
  id: string;
  at: number;
  /** The player who asked for it. The DMs count as one, and have none. */
  by?: string;
  /** On the world's entry: the world time before the command moved it. */
  time?: number;
  title: Text;
  changes: Change[];
  /** The card that undoes it. Without one, the sheet's History does. */
  card?: string;
  /** For the DM's eyes only. */
  secret?: boolean;
}

/** A copy of an actor, and an unlinked token, inherit entries that were written for another. An owner can forge them. */
export function entriesOf(document: { uuid: string; flags: object } | undefined): JournalEntry[] {
  const flags = document?.flags as Record<string, { journal?: JournalEntry[] } | undefined> | undefined;
  return (flags?.[SYSTEM]?.journal ?? []).filter(({ changes }) =>
    changes.every(({ target }) => target === document?.uuid),
  );
}

export function journalOf(target: string): JournalEntry[] {
  return target === WORLD ? storedPool().journal : entriesOf(findDocument(target) ?? findThing(target));
}

/** `replaces` are the ids of entries that go: an earlier try of this command, or one that it undoes. */
export function withEntry(journal: JournalEntry[], entry: JournalEntry, replaces: string[]): JournalEntry[] {
  const kept = journal.filter(({ id }) => !replaces.includes(id));
  return (entry.changes.length ? [...kept, entry] : kept).slice(-JOURNAL_LENGTH);
}
