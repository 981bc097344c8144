import { WORLD, type Change } from "../../core/changes.ts";
import { SCHEMA_VERSION } from "../../core/config.ts";
import type { Draft } from "../../core/draft.ts";
import { Refusal } from "../../core/text.ts";
import { undo } from "../../core/undo.ts";
import { withDamageHooks } from "../module-hooks.ts";
import { findActor, owns } from "../state.ts";
import { commit } from "./commit.ts";
import { entriesOf, journalOf, withEntry, type JournalEntry } from "./journal.ts";

function earlierTry(id: string, touching: string[]): Change[] {
  const journals = [...new Set([WORLD, ...touching])].flatMap((target) => [
    ...journalOf(target),
    ...(findActor(target)?.items.contents.flatMap(entriesOf) ?? []),
  ]);
  return journals.filter((entry) => entry.id === id).flatMap((entry) => entry.changes);
}

export interface Transaction {
  /** What the command did, for its card. */
  receipt: Change[];
  /** What is left to write. */
  writes: Change[];
  /** Leaves an entry on a creature that the command has not changed. */
  mark(uuid: string): void;
  /** `undoes` is the id of a journal entry that this one takes away, in place of adding its own. */
  save(about: Omit<JournalEntry, "id" | "at" | "changes">, undoes?: string): Promise<void>;
}

/**
 * Runs a command on a draft. If an earlier try with this id got as far as some documents, its changes are first taken
 * back in the draft, so only what is missing gets written. `touching` names where such a try may have been.
 */
export function transact(draft: Draft, id: string, touching: string[], work: () => void): Transaction {
  draft.seed = id;
  let receipt: Change[] = [];
  const writes = draft.record(() => {
    undo(draft, earlierTry(id, touching));
    receipt = draft.record(work);
  });
  const targets = [...new Set(writes.map((change) => change.target))];
  return {
    receipt,
    writes,
    mark(uuid) {
      if (targets.includes(uuid) || !findActor(uuid)) return;
      targets.push(uuid);
      receipt.push({ target: uuid, path: "system.schemaVersion", from: SCHEMA_VERSION, to: SCHEMA_VERSION });
    },
    async save(about, undoes) {
      if (!targets.every((target) => owns(game.user, target))) throw new Refusal("noDM");
      const journals = targets.map((target) => {
        const changes = undoes ? [] : receipt.filter((change) => change.target === target);
        return [
          target,
          withEntry(journalOf(target), { ...about, id, at: Date.now(), changes }, [id, undoes ?? id]),
        ] as const;
      });
      await withDamageHooks(draft.harms, () => commit(writes, new Map(journals)));
    },
  };
}
