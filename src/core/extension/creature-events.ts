import type { Modifier } from "../base/numbers.ts";
import type { Text } from "../base/text.ts";
import type { Purse } from "../items/coin.ts";
import type { ActorHouse } from "../model/house.ts";
import type { ActorState, ItemOf, PhysicalItem } from "../model/state.ts";

export interface ItemCondition {
  broken: boolean;
  destroyed: boolean;
  /** The share of its price that the item is worth. */
  worth: number;
  /** How many charges one use takes. */
  charges: number;
}

/** What happens to a creature. A rule may change the creature, and tells of it in `lines`. */
export interface CreatureEvents {
  /** It has lost `amount` hit points, or would have if it were not at 0. At 0 that costs it `failures` death saves. */
  damaged: { readonly actor: ActorState; readonly amount: number; failures: number; lines: Text[] };
  /** `amount` is before the hit point maximum caps it. */
  healed: { readonly actor: ActorState; readonly amount: number };
  /** A character has dropped to 0 hit points, or is hurt while stable. Its death saves start with `failures`. */
  down: { readonly actor: ActorState; failures: number };
  /** It may have died, or come back, by any means. This can come twice for one death. */
  lifeOrDeath: { readonly actor: ActorState; readonly time: number };
  /** Something has ended this condition, or a disease. */
  cured: { readonly actor: ActorState; readonly condition: string; lines: Text[] };
  /** A card or the sheet has moved the counter with this name. */
  counter: { readonly actor: ActorState; readonly name: string };
  /** Its coins are about to be `after`, by a user's edit or a share of the loot. What is put in `house` is stored with them. */
  coins: { readonly actor: ActorState; readonly after: Purse; house: Partial<ActorHouse> };
}

/** How a creature's goods count. These come whenever a number is worked out, so a rule changes only the event. */
export interface GoodsEvents {
  itemCondition: { readonly item: PhysicalItem } & ItemCondition;
  /** What is added to worn armour's AC and to its penalty on checks. `bonus` is what the armour adds to an AC of 10. */
  armor: { readonly armor: ItemOf<"armor">; readonly bonus: number; ac: Modifier[]; checks: Modifier[] };
  /** What its coins weigh, and whether it comes last when loot is shared. */
  purse: { readonly actor: ActorState; pounds: number; sharesLast: boolean };
}
