import { shelfOf, type Shelf } from "../../core/import/shelf.ts";
import { isOurItem, itemState } from "../state.ts";
import { SYSTEM } from "../system.ts";

let shelf: Shelf | undefined;

/** The items of the system's own packs, which change only with a release. */
export async function loadShelf(): Promise<Shelf> {
  if (shelf) return shelf;
  const packs = game.packs.filter((pack) => pack.documentName === "Item" && pack.collection.startsWith(`${SYSTEM}.`));
  const items = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat() as Item.Implementation[];
  return (shelf ??= shelfOf(items.filter(isOurItem).map((item) => itemState(item))));
}
