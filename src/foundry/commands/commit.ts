import { getProperty, setProperty } from "dot-prop";
import { WORLD, type Change } from "../../core/changes.ts";
import { storedPool } from "../settings.ts";
import { findDocument } from "../state.ts";
import { SYSTEM } from "../system.ts";
import type { JournalEntry } from "./journal.ts";

/** Marks an update as a command's, so that the document does not add consequences of its own. */
export const BY_COMMAND = `${SYSTEM}Command`;

/** A number moves by its difference from the stored value, so that an effect's bonus is never saved into it. */
function storedValue(source: object, { path, from, to }: Change): Change["to"] {
  const stored: unknown = getProperty(source, path);
  return typeof stored === "number" && typeof from === "number" && typeof to === "number" ? stored + to - from : to;
}

async function writeDocument(target: string, changes: Change[], journal: JournalEntry[]): Promise<void> {
  const document = findDocument(target);
  if (!document) return;
  const data = changes.filter(({ path }) => path.startsWith("system."));
  const update: Record<string, unknown> = Object.fromEntries(
    data.map((change) => [change.path, storedValue(document._source, change)]),
  );
  update[`flags.${SYSTEM}.journal`] = journal;
  await document.update(update as object, { [BY_COMMAND]: true } as object);
  if (!(document instanceof Actor)) return;
  for (const { path, to } of changes.filter((change) => change.path.startsWith("statuses."))) {
    const status = path.slice("statuses.".length);
    await document.toggleStatusEffect(status, { active: to === true, overlay: status === "dead" });
  }
}

async function writeWorld(changes: Change[], journal: JournalEntry[]): Promise<void> {
  const world = { pool: structuredClone(storedPool()), clock: 0 };
  for (const change of changes) setProperty(world, change.path, storedValue(world, change));
  await game.settings.set(SYSTEM, "timePool", { ...world.pool, journal });
  if (world.clock) await game.time.advance(world.clock);
}

/** One write for each document, and one more for each status. Different documents are written side by side. */
export async function commit(changes: Change[], journals: Map<string, JournalEntry[]>): Promise<void> {
  const writes = [...journals].map(([target, journal]) => {
    const own = changes.filter((change) => change.target === target);
    return target === WORLD ? writeWorld(own, journal) : writeDocument(target, own, journal);
  });
  // The queue must not move on while a write is under way, even if another has failed.
  const failed = (await Promise.allSettled(writes)).find((result) => result.status === "rejected");
  if (failed) throw failed.reason;
}
