import { getProperty } from "dot-prop";
import type { Change } from "../../core/changes.ts";
import type { Thing } from "../../core/draft.ts";
import { inWorld } from "../state.ts";
import { SYSTEM } from "../system.ts";
import type { JournalEntry } from "./journal.ts";

/** The values that a command can change on each kind of document, and where they are stored. */
const PATHS: Partial<Record<string, Record<string, string>>> = {
  Token: { disposition: "disposition" },
  Wall: { state: "ds", safety: `flags.${SYSTEM}.safety` },
};

interface Stored {
  uuid: string;
  documentName: string;
  flags: object;
  _source: object;
  update(data: object): Promise<unknown>;
}

export function findThing(uuid: string): Stored | undefined {
  const found = inWorld(uuid) as Stored | null;
  return found && PATHS[found.documentName] ? found : undefined;
}

export function readThing(uuid: string): Thing | undefined {
  const thing = findThing(uuid);
  if (!thing) return undefined;
  const paths = Object.entries(PATHS[thing.documentName] ?? {});
  return {
    uuid,
    data: Object.fromEntries(paths.map(([name, path]) => [name, getProperty(thing._source, path) ?? null])),
  };
}

export async function writeThing(thing: Stored, changes: Change[], journal: JournalEntry[]): Promise<void> {
  const paths = PATHS[thing.documentName] ?? {};
  const values = changes.flatMap(({ path, to }) => {
    const stored = paths[path.slice("data.".length)];
    return stored ? [[stored, to] as const] : [];
  });
  await thing.update({ ...Object.fromEntries(values), [`flags.${SYSTEM}.journal`]: journal });
}
