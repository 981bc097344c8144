import { isPhysical, itemCondition, text, type ActorState, type Field, type PhysicalItem } from "../../core/index.ts";
import type { Won } from "./contest.ts";

/** What can be seen on a creature: nothing that is packed, and no part of its body. */
export function inSight(actor: ActorState): PhysicalItem[] {
  const grafts = actor.system.house.bodyParts.map(({ item }) => item);
  return actor.items.filter(isPhysical).filter((item) => {
    const natural = item.type === "weapon" && item.system.category === "natural";
    return item.system.quantity > 0 && !item.system.container && !natural && !grafts.includes(item.id);
  });
}

const HELD = /\b(wand|rod|staff|torch|lantern|orb)\b/i;

export function isHeld(item: PhysicalItem): boolean {
  const inHand =
    item.type === "weapon" || (item.type === "armor" ? item.system.category === "shield" : HELD.test(item.name));
  return inHand && item.system.equipped;
}

export const isWhole = (item: PhysicalItem, { rules = [] }: ActorState) => !itemCondition(item, rules).destroyed;

export function pickAmong(items: readonly PhysicalItem[]): Field & { choices: NonNullable<Field["choices"]> } {
  return {
    name: "pick",
    label: text("maneuver.item"),
    kind: "choice",
    choices: items.map(({ id, name }) => ({ id, label: name })),
  };
}

/** The item that was named, if it is still among these. */
export function pickedOf({ draft, picks }: Won, items: readonly PhysicalItem[]): PhysicalItem | undefined {
  const item = items.find(({ id }) => id === picks.pick);
  if (!item) draft.say(text("public.itemGone"));
  return item;
}
