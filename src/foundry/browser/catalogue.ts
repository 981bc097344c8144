import { indexWith, type Pack } from "../base/packs.ts";
import { notify } from "../base/refusals.ts";
import { t } from "../base/words.ts";
import { INDEX_FIELDS, readEntry, type Entry, type IndexRow, type Listed } from "./entries.ts";
import { searchOver, type Search } from "./search.ts";

export interface Catalogue {
  /** By name. */
  entries: readonly Entry[];
  byUuid: ReadonlyMap<string, Entry>;
  search: Search<Entry>;
}

let cached: { packs: string; catalogue: Promise<Catalogue> } | undefined;

/** One pack that cannot be read does not keep the others from being listed. */
async function readPack(pack: Pack): Promise<Entry[]> {
  const documentName = pack.documentName as Listed;
  const index = await indexWith(pack, INDEX_FIELDS[documentName]).catch((error: unknown) => {
    console.warn(error);
    notify("warn", t("browser.unreadable", { name: pack.title }));
  });
  return ((index?.contents ?? []) as IndexRow[]).map((row) => readEntry(row, documentName, pack.title));
}

function catalogueOf(unsorted: readonly Entry[]): Catalogue {
  const collator = new Intl.Collator(game.i18n.lang, { numeric: true });
  const entries = unsorted.toSorted((a, b) => collator.compare(a.name, b.name));
  return { entries, byUuid: new Map(entries.map((entry) => [entry.uuid, entry])), search: searchOver(entries) };
}

/** All that this user may see now. It is read again when that is another set of packs, or one of them has changed. */
export function loadCatalogue(): Promise<Catalogue> {
  const visible = game.packs.filter((pack) => pack.documentName in INDEX_FIELDS && pack.visible);
  const packs = visible.map(({ collection }) => collection).join();
  if (cached?.packs !== packs)
    cached = { packs, catalogue: Promise.all(visible.map(readPack)).then((lists) => catalogueOf(lists.flat())) };
  return cached.catalogue;
}

// This loads with the first window that lists entries, and nothing is cached before that.
Hooks.on("updateCompendium", () => (cached = undefined));
