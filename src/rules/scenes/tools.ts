import { itemCondition } from "../../core/items/items.ts";
import type { ActorState, ItemOf } from "../../core/model/state.ts";
import { identifierOf } from "../../core/creature/values.ts";

/** A tool that can still be used, by its name or identifier. */
export function toolOf(actor: ActorState, name: string): ItemOf<"tool"> | undefined {
  return actor.items
    .filter((item) => item.type === "tool")
    .filter((item) => identifierOf(item) === name || item.name.toLowerCase() === name.toLowerCase())
    .find((item) => item.system.quantity > 0 && !itemCondition(item, actor.rules ?? []).destroyed);
}
