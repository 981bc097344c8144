import { isPhysical, type ActorState, type ItemState } from "../model.ts";
import type { Timeline } from "./timeline.ts";

/** One suit of armor is worn at a time, and one shield. */
function wornAs(item: ItemState): string | undefined {
  if (item.type !== "armor" || !item.system.equipped) return undefined;
  return item.system.category === "shield" ? "shield" : "suit";
}

/**
 * Packing and dressing are edits on a sheet, which no step records, so a replay cannot make them again. What was packed
 * into a container stays with its owner when the container goes, and armor that returns gives way to what is worn now.
 */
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
