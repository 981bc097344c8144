import { isRanged } from "./usage.ts";
import { itemCondition } from "../items/items.ts";
import type { ActorState } from "../model/state.ts";

/** The plain melee attack of each weapon at hand. A character with none has their fists. */
export function meleeAttacks(actor: ActorState) {
  const attacks = actor.items.flatMap((item) => {
    if (item.type !== "weapon" || itemCondition(item, actor.rules ?? []).destroyed) return [];
    const natural = item.system.category === "natural";
    const action = item.system.actions.find(
      (one) => one.kind === "attack" && one.activation === "action" && !isRanged(item, one),
    );
    return action && (item.system.equipped || natural)
      ? [{ item: item.id, action: action.id, name: item.name, reach: action.range.value, natural }]
      : [];
  });
  return attacks.length || actor.type === "npc"
    ? attacks
    : [{ item: "basic-unarmed", action: "use", name: "GRIT.basic.unarmed.name", reach: 5, natural: true }];
}

/** In feet, with any weapon or with the body alone. */
export function reachOf(actor: ActorState, only?: "natural"): number {
  return Math.max(0, ...meleeAttacks(actor).map(({ reach, natural }) => (natural || !only ? reach : 0)));
}
