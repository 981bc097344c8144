import { Library } from "../../core/builder/library.ts";
import { itemPacks } from "../base/packs.ts";
import { isOurItem, itemState } from "../world/state.ts";

/** The library, with the documents behind its entries by uuid. */
export interface Stock {
  library: Library;
  documents: Map<string, Item.Implementation>;
}

/** A dropped item comes first, then the system's packs, the world's packs and the sidebar, as far as the user sees them. */
export async function loadStock(dropped?: Item.Implementation): Promise<Stock> {
  const packs = [...itemPacks(), ...itemPacks("world")].filter(({ visible }) => visible);
  const packed = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat() as Item.Implementation[];
  const loose = game.items.filter((item) => item.testUserPermission(game.user, "OBSERVER"));
  const items = [...(dropped ? [dropped] : []), ...packed, ...loose].filter(isOurItem);
  return {
    library: new Library(items.map((item) => itemState(item))),
    documents: new Map(items.map((item) => [item.uuid, item])),
  };
}
