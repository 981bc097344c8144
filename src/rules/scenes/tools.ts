import { identifierOf, itemCondition, type ActorState, type ItemOf } from "../../core/index.ts";

/** A tool that can still be used, by its name or identifier. */
export function toolOf(actor: ActorState, name: string): ItemOf<"tool"> | undefined {
  return actor.items
    .filter((item) => item.type === "tool")
    .filter((item) => identifierOf(item) === name || item.name.toLowerCase() === name.toLowerCase())
    .find((item) => item.system.quantity > 0 && !itemCondition(item, actor.rules ?? []).destroyed);
}
