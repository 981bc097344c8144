import { deleteProperty } from "dot-prop";
import { contentsOf } from "../../core/items/items.ts";
import { storedAt } from "../fields/stored-values.ts";
import { actorState, itemState } from "./state.ts";
import { HISTORY } from "./journal.ts";
import { OLD_JOURNAL } from "./old-journal.ts";

interface Placement {
  idAt(index: number): string;
  /** The container that the first item goes into. */
  container: string;
  quantity?: number;
  equipped?: boolean;
}

type Copy = Item.CreateData & { _id: string };

/** All that is inside an owned container, at any depth. */
export function itemsInside(item: Item.Implementation): Item.Implementation[] {
  const { actor } = item;
  return actor
    ? contentsOf(itemState(item), actorState(actor).items).flatMap(({ id }) => actor.items.get(id) ?? [])
    : [];
}

/** Creation data for an item and its contents, which follow it in the list and stay inside it. */
export function copyItems(items: Item.Implementation[], placement: Placement): Copy[] {
  const ids = new Map(items.map((item, index) => [item.id, placement.idAt(index)]));
  return items.map((item, index) => {
    const source = item.pack ? game.items.fromCompendium(item as Item.Stored, { clearFolder: true }) : item.toObject();
    const system: Record<string, unknown> = { ...source.system };
    const container = storedAt(item, "system.container");
    if (typeof container === "string") {
      system.container = index ? (ids.get(container) ?? "") : placement.container;
      system.attuned = false;
      system.equipped = !index && placement.equipped === true;
      if (!index) system.quantity = placement.quantity ?? system.quantity;
    }
    const copy = { ...source, _id: placement.idAt(index), folder: null, system };
    for (const past of [HISTORY, OLD_JOURNAL]) deleteProperty(copy, past);
    return copy as Copy;
  });
}
