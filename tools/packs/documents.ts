import path from "node:path";
import type { Manifest } from "../manifest.ts";
import { actor } from "./actor.ts";
import { type Catalogue, openCatalogue } from "./catalogue.ts";
import { documentId } from "./ids.ts";
import { item } from "./item.ts";
import { journal } from "./journal.ts";
import { type Entry, type Fields, readEntries, within } from "./source.ts";
import { table } from "./table.ts";

interface Unkeyed {
  _id: string;
  name: string;
  items?: Unkeyed[];
  results?: Unkeyed[];
  pages?: Unkeyed[];
}

/** A document as the official compiler takes it. */
export type PackDocument = Unkeyed & Fields & { _key: string };

interface Kind {
  collection: string;
  build: (name: string, fields: Fields, catalogue: Catalogue) => Unkeyed;
}

const KINDS: Record<string, Kind> = {
  Item: { collection: "items", build: item },
  Actor: { collection: "actors", build: actor },
  RollTable: { collection: "tables", build: table },
  JournalEntry: { collection: "journal", build: journal },
};
const SORT_STEP = 100_000;

/** The documents and folders of one pack, from its YAML under `sources`. */
export function packDocuments(manifest: Manifest, pack: Manifest["packs"][number], sources: string): PackDocument[] {
  const kind = KINDS[pack.type];
  if (!kind) throw new Error(`Pack "${pack.name}" is of type ${pack.type}, which tools/packs cannot build.`);
  const catalogue = openCatalogue(sources);
  const entries = readEntries(path.join(sources, pack.name));
  // Foundry cannot migrate a record stamped with a newer build than its own, so stamp the oldest we support.
  const _stats = {
    coreVersion: manifest.compatibility.minimum,
    systemId: manifest.id,
    systemVersion: manifest.version,
  };

  const mistakes: string[] = [];
  const documents = entries.flatMap(({ name, fields, folder, file }) => {
    try {
      const build = () => keyed(kind.build(name, fields, catalogue), kind.collection, _stats);
      return { ...within(`${file}: ${name}`, build), folder: folderId(pack.name, folder) };
    } catch (error) {
      mistakes.push((error as Error).message);
      return [];
    }
  });
  if (mistakes.length > 0) throw new Error(mistakes.join("\n"));
  assertDistinct(documents, `Pack "${pack.name}"`);
  return [...folders(pack, entries).map((folder) => keyed(folder, "folders", _stats)), ...documents];
}

function keyed(document: Unkeyed, collection: string, _stats: Fields, parentIds: string[] = []): PackDocument {
  const ids = [...parentIds, document._id];
  const result: PackDocument = { ...document, _stats, _key: `!${collection}!${ids.join(".")}` };
  for (const field of ["items", "results", "pages"] as const) {
    const children = document[field];
    if (!children) continue;
    assertDistinct(children, document.name);
    result[field] = children.map((child, index) => ({
      ...keyed(child, `${collection}.${field}`, _stats, ids),
      ...(field !== "results" && { sort: (index + 1) * SORT_STEP }),
    }));
  }
  return result;
}

function folders({ name: pack, type }: Manifest["packs"][number], entries: Entry[]) {
  const trails = entries.flatMap(({ folder }) => folder.map((_, depth) => folder.slice(0, depth + 1)));
  return [...new Map(trails.map((trail) => [trail.join("/"), trail])).values()].map((trail) => ({
    _id: documentId("folder", pack, ...trail),
    name: trail.at(-1) ?? "",
    type,
    folder: folderId(pack, trail.slice(0, -1)),
    sorting: "a",
  }));
}

function folderId(pack: string, trail: string[]): string | null {
  return trail.length > 0 ? documentId("folder", pack, ...trail) : null;
}

function assertDistinct(documents: Unkeyed[], place: string): void {
  const repeated = documents.find(({ _id }, index) => documents.findIndex((other) => other._id === _id) < index);
  if (repeated) throw new Error(`${place} has two entries named "${repeated.name}".`);
}
