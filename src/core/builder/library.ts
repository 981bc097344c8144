import type { ItemType } from "../model/config.ts";
import { isPhysical, type ItemOf, type ItemState, type PhysicalItem } from "../model/state.ts";

/** The entries that a character can be built from. Of two with one type and name, the first counts. */
export class Library {
  readonly #shelves = new Map<ItemType, Map<string, ItemState>>();

  constructor(entries: readonly ItemState[]) {
    for (const entry of entries.toSorted((a, b) => a.name.localeCompare(b.name))) {
      const shelf = this.#shelves.get(entry.type) ?? new Map<string, ItemState>();
      if (!shelf.has(entry.name)) shelf.set(entry.name, entry);
      this.#shelves.set(entry.type, shelf);
    }
  }

  all<Type extends ItemType>(type: Type): ItemOf<Type>[] {
    return [...(this.#shelves.get(type)?.values() ?? [])] as ItemOf<Type>[];
  }

  find<Type extends ItemType>(type: Type, name: string): ItemOf<Type> | undefined {
    return this.#shelves.get(type)?.get(name) as ItemOf<Type> | undefined;
  }

  goods(name: string): PhysicalItem | undefined {
    return [...this.#shelves.values()].flatMap((shelf) => shelf.get(name) ?? []).find(isPhysical);
  }
}
