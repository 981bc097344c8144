import type { ActorState, ItemState } from "./model.ts";

/** Whether a feature is a house rule's own: a profession, a perk, a tribute and the like. */
export function isGrowth({ system }: ItemState): boolean {
  return system.house.growthKind !== "none";
}

/** Such a feature gives no bonus and no action while its rule is off, or has it set aside. */
export function isDormant(item: ItemState, { rules }: Pick<ActorState, "rules">): boolean {
  return isGrowth(item) && !rules?.some((rule) => rule.empowers?.(item));
}
