import { nextHitDie } from "../creature/hit-dice.ts";
import { isPhysical, type ActorState } from "../model/state.ts";
import { Refusal } from "../base/text.ts";
import { usesLeft } from "../creature/values.ts";
import type { Operation } from "./card.ts";

/** It was affordable when the card was made, but something else may have spent it since. */
export function checkAffordable(effect: Operation, actor: ActorState): void {
  const { name, system, items } = actor;
  const { legres } = system.resources;
  if (effect.kind === "counter" && effect.counter === "adversity" && system.house.adversity + effect.by < 0)
    throw new Refusal("noAdversity", { name });
  if (effect.kind === "counter" && effect.counter === "inspiration" && system.house.inspiration + effect.by < 0)
    throw new Refusal("noInspiration", { name });
  if (effect.kind === "counter" && effect.counter === "calledIn" && system.house.calledIn + effect.by < 0)
    throw new Refusal("notCalledIn", { name });
  if (effect.kind === "hitDie" && !nextHitDie(actor, effect.faces)) throw new Refusal("noHitDice", { name });
  if (effect.kind === "slot" && !system.spells[effect.key].value)
    throw new Refusal("noSlot", { name, level: effect.level });
  if (effect.kind === "legendary" && legres.spent >= legres.max) throw new Refusal("noLegendary", { name });
  if (effect.kind !== "spend" && effect.kind !== "power") return;
  const item = items.find(({ uuid }) => uuid === effect.item);
  if (!item) throw new Refusal("gone");
  if (effect.kind === "power") {
    if (item.system.uses.powers.includes(effect.action)) throw new Refusal("powerSpent", { name: item.name });
    return;
  }
  const left = usesLeft(actor, item);
  if (effect.what === "uses" && left < effect.count)
    throw new Refusal("noUses", { name: item.name, left, count: effect.count });
  if (effect.what === "quantity" && isPhysical(item) && item.system.quantity < effect.count)
    throw new Refusal("noneLeft", { name: item.name });
}
