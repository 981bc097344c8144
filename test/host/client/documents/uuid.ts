import type { Data } from "../../shared/data.ts";
import { game } from "../state.ts";
import { unimplemented } from "../strict.ts";
import { findDocument } from "./database.ts";
import type { Document } from "./document.ts";

function split(uuid: string) {
  if (uuid.startsWith(".")) unimplemented("relative UUIDs");
  const parts = uuid.split(".");
  const packId = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  const [type = "", id = "", ...rest] = parts;
  return { packId, type, id, rest };
}

function descend(document: Document | null | undefined, [type, id = "", ...rest]: string[]): Document | null {
  if (!document || !type) return document ?? null;
  const child = findDocument(type, document, id);
  return descend(child?.id === id ? child : null, rest);
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  const { packId, type, id, rest } = split(uuid ?? "");
  return descend(packId ? await game.packs.get(packId)?.getDocument(id) : findDocument(type, null, id), rest);
}

/** A document that this client holds, in the world or fetched from a compendium. */
export function loaded(uuid: string): Document | null {
  const { packId, type, id, rest } = split(uuid);
  return descend(findDocument(type, null, id, packId), rest);
}

/** For a compendium, always the index entry, even where Foundry would have the document cached. */
export function fromUuidSync(uuid: string | null | undefined, { strict = true } = {}): Document | Data | null {
  const { packId, type, id, rest } = split(uuid ?? "");
  if (!packId) return descend(findDocument(type, null, id), rest);
  if (rest.length > 0 && strict)
    throw new Error(`${uuid} is embedded in a compendium entry, and cannot be had synchronously.`);
  const entry = rest.length > 0 ? undefined : game.packs.get(packId)?.index.get(id);
  return entry ? { ...entry, pack: packId } : null;
}
