import type { ItemState } from "../model/state.ts";

/** An item as one who does not have it may use it once, for nothing. */
export function lent(item: ItemState, id: string): ItemState {
  const actions = item.system.actions.map((action) => ({ ...action, pay: { ...action.pay, with: "none" as const } }));
  const ready = item.type === "spell" ? { mode: "innate" } : "attunement" in item.system && { attunement: false };
  return { ...item, id, system: { ...item.system, ...ready, actions, bonuses: [] } } as ItemState;
}
