import { SYSTEM } from "./system.ts";

export type Pack = foundry.documents.collections.CompendiumCollection.Any;

/** The Item packs of the system, or of the world. */
export function itemPacks(owner: typeof SYSTEM | "world" = SYSTEM): Pack[] {
  return game.packs.filter((pack) => pack.documentName === "Item" && pack.collection.startsWith(`${owner}.`));
}

/** A pack's index with these paths under `system`. The types know only top-level keys, but dnd5e asks for paths too. */
export function indexWith(pack: Pack, paths: readonly string[]) {
  return pack.getIndex({ fields: paths.map((path) => `system.${path}` as "name") });
}
