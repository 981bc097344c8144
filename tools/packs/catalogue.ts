import path from "node:path";
import { type Fields, readEntries } from "./source.ts";

export type Shelf = "items" | "features" | "spells" | "classes";

/** Finds the source of an entry that another refers to by name. */
export type Catalogue = (pack: Shelf, name: string) => Fields | undefined;

/** A pack's files are read when it is first asked for. */
export function openCatalogue(sources: string): Catalogue {
  const packs = new Map<Shelf, Map<string, Fields>>();
  return (pack, name) => {
    const entries =
      packs.get(pack) ?? new Map(readEntries(path.join(sources, pack)).map((entry) => [entry.name, entry.fields]));
    packs.set(pack, entries);
    return entries.get(name);
  };
}

/** An entry with `base` starts from the entry of that name. A magic item does not cost what the plain one does. */
export function inherit(fields: Fields, catalogue: Catalogue, seen: string[] = []): Fields {
  const { base } = fields;
  if (typeof base !== "string") return fields;
  if (seen.includes(base)) throw new Error(`base: "${base}" is based on itself.`);
  const pack = fields.type === "feature" ? "features" : "items";
  const found = catalogue(pack, base);
  if (!found) throw new Error(`base: the ${pack} pack has no "${base}".`);
  const plain = inherit(found, catalogue, [...seen, base]);
  return { ...plain, ...(fields.rarity ? { price: undefined } : {}), ...fields, base: plain.base ?? base };
}
