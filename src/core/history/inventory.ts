import type { Change, StoredItem } from "../model/changes.ts";
import { isPhysical, type ActorState, type ItemState } from "../model/state.ts";
import { movedItem, type Timeline } from "./timeline.ts";

// Renaming, packing and equipping an item are edits on a sheet, which no step records. When a replay moves an item, as
// when a gift is undone, this file has those edits follow it.

/** These stay behind when an item changes hands: a sword that its receiver equipped does not return equipped. */
const PLACEMENT = /^system\.(equipped|attuned|container)$/;

/** Follows items that have changed hands, and with that their uuids. */
export class Handovers {
  /** For the uuid of each item that arrived: the uuid of the one that left. */
  readonly #sources = new Map<string, string>();

  /** An item that one step takes from a creature and gives to another is the same thing. */
  note(changes: readonly Change[]): void {
    const moves = changes.flatMap((change) => {
      const id = movedItem(change);
      return id ? [{ ...change, uuid: `${change.target}.Item.${id}` }] : [];
    });
    const left = moves.filter(({ to }) => !to);
    for (const { uuid, to } of moves.filter(({ from }) => !from)) {
      const arrived = to as StoredItem;
      const index = left.findIndex(({ from }) => (from as StoredItem).name === arrived.name);
      const [source] = index < 0 ? [] : left.splice(index, 1);
      if (source) this.#sources.set(uuid, source.uuid);
    }
  }

  /** The uuid that an item has in a timeline, in which it may not have been handed on. */
  #uuidIn(timeline: Timeline, uuid: string): string {
    const source = this.#sources.get(uuid);
    return source && !timeline.state(uuid) ? this.#uuidIn(timeline, source) : uuid;
  }

  /** The edit, made to the same thing wherever it now is. */
  follow(timeline: Timeline, edit: Change): Change {
    return PLACEMENT.test(edit.path) ? edit : { ...edit, target: this.#uuidIn(timeline, edit.target) };
  }

  /** Gives each item that has gone back the name and picture that it had got since. */
  rename(present: Timeline, is: Timeline): void {
    for (const uuid of this.#sources.keys()) {
      const [edited, target] = [present.state(uuid) as ItemState | undefined, this.#uuidIn(is, uuid)];
      for (const path of edited && target !== uuid ? (["name", "img"] as const) : [])
        is.set({ target, path }, edited?.[path] ?? "");
    }
  }
}

/** One suit of armor is worn at a time, and one shield. */
function wornAs(item: ItemState): string | undefined {
  if (item.type !== "armor" || !item.system.equipped) return undefined;
  return item.system.category === "shield" ? "shield" : "suit";
}

/** What was packed into a container stays when the container goes, and armor that returns gives way to what is worn now. */
export function fitInventory(timeline: Timeline, was: ActorState, is: ActorState): void {
  const [had, has] = [was, is].map(({ items }) => new Set(items.map(({ id }) => id)));
  const worn = new Set(is.items.flatMap((item) => (had?.has(item.id) && wornAs(item)) || []));
  for (const item of is.items.filter(isPhysical)) {
    const { id, uuid: target, system } = item;
    if (had?.has(system.container) && !has?.has(system.container))
      timeline.set({ target, path: "system.container" }, "");
    if (!had?.has(id) && worn.has(wornAs(item) ?? "")) timeline.set({ target, path: "system.equipped" }, false);
  }
}
