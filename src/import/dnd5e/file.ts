import { Refusal } from "../../core/base/text.ts";
import { ITEM_TYPES } from "./items.ts";
import { entryOf, isJson, peek, type Json } from "./json.ts";

export const MEGABYTES = 20;
const OLDEST = 3;
const OTHER_ACTORS = ["vehicle", "group", "encounter"];

export function checkSize(bytes: number): void {
  if (bytes > MEGABYTES * 1024 ** 2) throw new Refusal("importLarge", { limit: MEGABYTES });
}

/** An object goes through JSON too, so that reading it cannot change the caller's. */
function parse(data: unknown): unknown {
  try {
    const json = typeof data === "string" ? data : (JSON.stringify(data) ?? "");
    checkSize(json.length);
    // Trimming also takes off a byte order mark.
    const trimmed = json.trim();
    if (!trimmed) throw new Refusal("importEmpty");
    return JSON.parse(trimmed);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal("importJson", { cause: (error as Error).message.slice(0, 200) });
  }
}

function firstOf(document: Json, ...paths: string[]): string {
  return paths.map((path) => peek(document, path)).find((value) => typeof value === "string") ?? "";
}

export function isActor({ type }: Json): boolean {
  return type === "character" || type === "npc";
}

/** A vehicle or a group: dnd5e's, but nothing that we have. */
export function isOtherActor({ type }: Json): boolean {
  return OTHER_ACTORS.some((other) => other === type);
}

function check(document: unknown): Json {
  if (!isJson(document) || typeof document.type !== "string") throw new Refusal("importShape");
  const { name, type, system } = document;
  const maker = firstOf(document, "_stats.exportSource.systemId", "flags.exportSource.system", "_stats.systemId");
  const version = firstOf(document, "_stats.exportSource.systemVersion", "flags.exportSource.systemVersion");
  if (maker && maker !== "dnd5e") throw new Refusal("importSystem", { system: maker.slice(0, 80) });
  if (Number.parseInt(version) < OLDEST || (!system && isJson(document.data))) throw new Refusal("importOld");
  if (!isJson(system) || Array.isArray(system)) throw new Refusal("importShape");
  if (typeof name !== "string" || !name.trim()) throw new Refusal("importName");
  // Without a stamp, the shape must tell: other systems use the same names for their types.
  const isForeign = isActor(document)
    ? peek(system, "abilities.str.value") === undefined && peek(system, "attributes.ac.calc") === undefined
    : !isOtherActor(document) &&
      (!entryOf(ITEM_TYPES, type) ||
        ["rules", "slug", "schemaVersion"].some((key) => key in system) ||
        typeof system.description === "string");
  if (!maker && (isForeign || "schemaVersion" in system))
    throw new Refusal("importForeign", { name: name.slice(0, 80), type: type.slice(0, 40) });
  return document;
}

/** The documents in an Export Data file, or in a list of them. One that is not dnd5e's refuses them all. */
export function documentsIn(data: unknown): Json[] {
  const parsed = parse(data);
  const documents = (Array.isArray(parsed) ? parsed : [parsed]).map(check);
  const [first] = documents;
  if (!first) throw new Refusal("importEmpty");
  if (documents.every(isOtherActor))
    throw new Refusal("importType", { name: firstOf(first, "name"), type: firstOf(first, "type") });
  return documents;
}
