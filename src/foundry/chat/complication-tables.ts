import { SYSTEM } from "../system.ts";

export const USUAL = "Complications";

/** Our tables for kinds of place, such as "Complications: City". A scene can take one as it lies in the compendium. */
export function shippedTables(): { uuid: string; name?: string }[] {
  const index = game.packs.get(`${SYSTEM}.tables`)?.index.contents ?? [];
  return index
    .filter(({ name }) => name?.startsWith(`${USUAL}:`))
    .toSorted((a, b) => `${a.name}`.localeCompare(`${b.name}`));
}
