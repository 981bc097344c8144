import type { ItemState } from "../model/state.ts";

/** A copy of an item for a creature that does not own it. It costs nothing to use, and needs no attunement. */
export function lent(item: ItemState, id: string): ItemState {
  const actions = item.system.actions.map((action) => ({ ...action, pay: { ...action.pay, with: "none" as const } }));
  const ready = item.type === "spell" ? { mode: "innate" } : "attunement" in item.system && { attunement: false };
  return { ...item, id, system: { ...item.system, ...ready, actions, bonuses: [] } } as ItemState;
}
