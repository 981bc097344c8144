import type { Payment } from "../cards/payment.ts";
import type { RollRequest } from "../cards/request.ts";
import type { Purse } from "../items/coin.ts";
import type { ActorHouse } from "../house/index.ts";
import type { ActorState, ItemOf, ItemState } from "../model/state.ts";
import type { Button } from "../extension/panel.ts";
import type { Disguise } from "../model/disguise.ts";

/** What a rule can do about goods and coin. */
export interface TreasureHooks {
  /** What an item with complexities passes for. */
  cover?(item: ItemState): Disguise | undefined;
  /** The creature as it is once the roll is made, where its sheet may not show that beforehand. */
  inEarnest?(actor: ActorState, request: RollRequest): ActorState | undefined;
  /** Buttons in an item's row of the inventory. */
  itemButtons?(item: ItemState): Button[];
  /** What casting a spell costs besides its slot. */
  components?(actor: ActorState, spell: ItemOf<"spell">): Pick<Payment, "spends" | "lack">;
  /** What the creature's purse weighs. */
  coinPounds?(actor: ActorState): number;
  /** What to store, as the purse is about to change by a user's edit or a share of the loot. */
  onPurse?(actor: ActorState, after: Purse): Partial<ActorHouse> | undefined;
  lootsLast?(actor: ActorState): boolean;
}
