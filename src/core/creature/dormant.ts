import type { ActorState, ItemState } from "../model/state.ts";

/** Whether a feature is a house rule's own: a profession, a perk, a tribute and the like. */
export function isGrowth({ system }: ItemState): boolean {
  return system.house.growthKind !== "none";
}

/** A severed or prosthetic body part. It is grafted on, and never equipped. */
export function isGraft({ system }: ItemState): boolean {
  return system.house.graftShape !== "none";
}

/** Such a feature or part gives no bonus and no action while its rule is off, or has it set aside. */
export function isDormant(item: ItemState, actor: ActorState): boolean {
  return (isGrowth(item) || isGraft(item)) && !actor.rules?.some((rule) => rule.empowers?.(item, actor));
}
