import { Refusal } from "../base/text.ts";
import { nextHitDie } from "../creature/hit-dice.ts";
import { usesLeft } from "../creature/values.ts";
import { checkCounter } from "../extension/counters.ts";
import { isPhysical, type ActorState } from "../model/state.ts";
import type { Operation } from "./card.ts";

/**
 * Refuses an operation that the actor cannot pay for. The slot that was free when the card was made may be gone by now.
 */
export function checkAffordable(operation: Operation, actor: ActorState): void {
  const { name, system, items } = actor;
  const { legres } = system.resources;
  if (operation.kind === "counter") checkCounter(actor, operation.counter, operation.by);
  if (operation.kind === "hitDie" && !nextHitDie(actor, operation.faces)) throw new Refusal("noHitDice", { name });
  if (operation.kind === "slot" && !system.spells[operation.key].value)
    throw new Refusal("noSlot", { name, level: operation.level });
  if (operation.kind === "legendary" && legres.spent >= legres.max) throw new Refusal("noLegendary", { name });
  if (operation.kind !== "spend" && operation.kind !== "power") return;
  const item = items.find(({ uuid }) => uuid === operation.item);
  if (!item) throw new Refusal("gone");
  if (operation.kind === "power") {
    if (item.system.uses.powers.includes(operation.action)) throw new Refusal("powerSpent", { name: item.name });
    return;
  }
  const left = usesLeft(actor, item);
  if (operation.what === "uses" && left < operation.count)
    throw new Refusal("noUses", { name: item.name, left, count: operation.count });
  if (operation.what === "quantity" && isPhysical(item) && item.system.quantity < operation.count)
    throw new Refusal("noneLeft", { name: item.name });
}
