import { shelfOf, type Shelf } from "../../import/shelf.ts";
import { itemPacks } from "../base/packs.ts";
import { isOurItem, itemState } from "../world/state.ts";

let shelf: Shelf | undefined;

/** The items of the system's own packs, which change only with a release. */
export async function loadShelf(): Promise<Shelf> {
  if (shelf) return shelf;
  const items = (await Promise.all(itemPacks().map((pack) => pack.getDocuments()))).flat() as Item.Implementation[];
  return (shelf ??= shelfOf(items.filter(isOurItem).map((item) => itemState(item))));
}
