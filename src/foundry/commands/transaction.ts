import { WORLD, type Change } from "../../core/changes.ts";
import { SCHEMA_VERSION } from "../../core/config.ts";
import type { Draft } from "../../core/draft.ts";
import { sum } from "../../core/numbers.ts";
import { Refusal } from "../../core/text.ts";
import { undo } from "../../core/undo.ts";
import { withDamageHooks } from "../module-hooks.ts";
import { drawingOnce } from "../refresh.ts";
import { findActor, owns } from "../state.ts";
import { commit } from "./commit.ts";
import { entriesOf, journalOf, withEntry, type JournalEntry } from "./journal.ts";

function earlierTry(id: string, touching: string[]): JournalEntry[] {
  const journals = [...new Set([WORLD, ...touching])].flatMap((target) => [
    ...journalOf(target),
    ...(findActor(target)?.items.contents.flatMap(entriesOf) ?? []),
  ]);
  return journals.filter((entry) => entry.id === id);
}

/** The clock is a write of its own, after the one that holds its entry. */
function madeBy({ changes, time }: JournalEntry): Change[] {
  return time === game.time.worldTime ? changes.filter(({ path }) => path !== "clock") : changes;
}

function clockMoved(changes: Change[]): number {
  return sum(changes.map(({ path, from, to }) => (path === "clock" ? Number(to) - Number(from) : 0)));
}

export interface Transaction {
  /** What the command did, for its card. */
  receipt: Change[];
  /** What is left to write. */
  writes: Change[];
  /** Whether an earlier try had written something. */
  resumed: boolean;
  /** Leaves an entry on a creature that the command has not changed. */
  mark(uuid: string): void;
  /** `undoes` is the id of a journal entry that this one takes away, in place of adding its own. */
  save(about: Omit<JournalEntry, "id" | "at" | "changes">, undoes?: string): Promise<void>;
}

/**
 * Runs a command on a draft. If an earlier try with this id got as far as some documents, its changes are first taken
 * back in the draft, so only what is missing gets written. `touching` names where such a try may have been. A sender picks
 * an order's id, so only their own try is theirs to go on with; a card's id is `shared` by all who may press it.
 */
export function transact(
  draft: Draft,
  id: string,
  touching: string[],
  work: () => void,
  { shared = false } = {},
): Transaction {
  const by = draft.sender.dm ? undefined : draft.sender.id;
  const earlier = earlierTry(id, touching);
  if (!shared && earlier.some((entry) => entry.by !== by)) throw new Refusal("notYourOrder");
  draft.seed = id;
  let receipt: Change[] = [];
  const writes = draft.record(() => {
    undo(draft, earlier.flatMap(madeBy));
    receipt = draft.record(work);
  });
  const targets = [...new Set(writes.map((change) => change.target))];
  return {
    receipt,
    writes,
    resumed: earlier.length > 0,
    mark(uuid) {
      if (targets.includes(uuid) || !findActor(uuid)) return;
      targets.push(uuid);
      receipt.push({ target: uuid, path: "system.schemaVersion", from: SCHEMA_VERSION, to: SCHEMA_VERSION });
    },
    async save(about, undoes) {
      if (!targets.every((target) => owns(game.user, target))) throw new Refusal("noDM");
      const journals = targets.map((target) => {
        const changes = undoes ? [] : receipt.filter((change) => change.target === target);
        const time = clockMoved(changes) ? game.time.worldTime + clockMoved(writes) - clockMoved(changes) : undefined;
        const entry = { ...about, id, by, time, at: Date.now(), changes };
        return [target, withEntry(journalOf(target), entry, [id, undoes ?? id])] as const;
      });
      await withDamageHooks(draft.harms, () => drawingOnce(() => commit(writes, new Map(journals))));
    },
  };
}
