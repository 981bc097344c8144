import type { RollRequest } from "../../core/cards/request.ts";
import { lent } from "../../core/items/lending.ts";
import type { ActorState } from "../../core/model/state.ts";
import { Refusal } from "../../core/base/text.ts";
import { actorState, isOurItem, itemState } from "../world/state.ts";

/** The creature as it makes this roll: with the item that the roll lends it, if any. */
export async function rollerFor(actor: Actor.Implementation, request: RollRequest): Promise<ActorState> {
  if (request.kind !== "use" || !request.lent) return actorState(actor);
  const item: unknown = await fromUuid(request.lent as `Item.${string}`);
  if (!(item instanceof Item) || !isOurItem(item)) throw new Refusal("gone");
  const state = actorState(actor);
  return { ...state, items: [...state.items, lent(itemState(item), request.item)] };
}
