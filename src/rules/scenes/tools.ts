import { itemCondition } from "../../core/items.ts";
import type { ActorState, ItemOf } from "../../core/model.ts";
import { identifierOf } from "../../core/values.ts";

/** A tool that can still be used, by its name or identifier. Of several, the one that its owner knows best. */
export function toolOf(actor: ActorState, name: string): ItemOf<"tool"> | undefined {
  return actor.items
    .filter((item) => item.type === "tool")
    .filter((item) => identifierOf(item) === name || item.name.toLowerCase() === name.toLowerCase())
    .filter((item) => item.system.quantity > 0 && !itemCondition(item, actor.rules ?? []).destroyed)
    .toSorted((a, b) => b.system.proficient - a.system.proficient)[0];
}
