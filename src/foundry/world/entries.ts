import { deleteProperty } from "dot-prop";
import { Halt } from "../../core/base/halt.ts";
import type { Table } from "../../core/dice/tables.ts";
import type { StoredItem } from "../../core/model/changes.ts";
import { SYSTEM } from "../base/system.ts";
import { HISTORY } from "./journal.ts";
import { OLD_JOURNAL } from "./old-journal.ts";
import { isOurItem, itemState } from "./state.ts";
import { tableOf } from "./tables.ts";

/** A command cannot wait, so one that needs a compendium entry stops with this and is run again. */
class NeedEntry extends Halt {}

/** The entries that have been fetched for the order that is being worked out. */
let loaded = new Map<string, unknown>();

export function extrasOf(item: Item.Implementation): StoredItem["extras"] {
  const source = item.pack ? game.items.fromCompendium(item as Item.Stored, { clearFolder: true }) : item.toObject();
  const { flags, effects, sort, _stats } = source as Item.Source;
  const extras = { flags, effects, sort, _stats: { compendiumSource: _stats.compendiumSource } };
  for (const past of [HISTORY, OLD_JOURNAL]) deleteProperty(extras, past);
  return extras;
}

/** A document by its uuid, or from one of our packs as "tables/Fumbles". */
export async function fetchEntry(reference: string): Promise<unknown> {
  const [, packName, wanted] = /^(\w+)\/(.+)$/.exec(reference) ?? [];
  if (!wanted) return fromUuid(reference as `Item.${string}`);
  const pack = game.packs.get(`${SYSTEM}.${packName}`);
  const entry = (await pack?.getIndex())?.find(({ name }) => name?.toLowerCase() === wanted.toLowerCase());
  return entry && pack?.getDocument(entry._id);
}

function loadedDocument(reference: string): unknown {
  if (!loaded.has(reference)) throw new NeedEntry(reference);
  return loaded.get(reference);
}

export function loadedEntry(reference: string): StoredItem | undefined {
  const item = loadedDocument(reference);
  if (!(item instanceof Item) || !isOurItem(item)) return undefined;
  const { name, img, type, system } = itemState(item);
  return { name, img, type, system: { ...system }, extras: extrasOf(item) };
}

export function loadedTable(reference: string): Table | undefined {
  const named = game.tables.find(({ name }) => name.trim().toLowerCase() === reference.trim().toLowerCase());
  const table = named ?? (/^(tables\/|RollTable\.|Compendium\.)/.test(reference) && loadedDocument(reference));
  return table instanceof RollTable ? tableOf(table) : undefined;
}

/** Entries are kept for one order only, since a DM may edit them. */
export async function withEntries<Result>(run: () => Promise<Result>): Promise<Result> {
  const own = new Map<string, unknown>();
  for (;;) {
    try {
      loaded = own;
      return await run();
    } catch (error) {
      if (!(error instanceof NeedEntry)) throw error;
      own.set(error.message, await fetchEntry(error.message));
    }
  }
}
