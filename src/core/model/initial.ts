import { keysOf, recordOf } from "../base/numbers.ts";
import { Action, DamagePart, EffectSource } from "./action.ts";
import { ACTOR_SYSTEMS, type StoredActorSystem } from "./actor.ts";
import { Bonus } from "./bonus.ts";
import { initialOf } from "./fields.ts";
import { Grant } from "./grant.ts";
import { ITEM_SYSTEMS, type ItemSystems } from "./item.ts";

// Templates with every field at its initial value, to be spread: `{ ...ACTION, kind: "save" }`. They are shared, so
// copy one before changing it.

export type { StoredActorSystem };

export const BONUS: Bonus = initialOf(Bonus);
export const PART: DamagePart = initialOf(DamagePart);
export const EFFECT: EffectSource = initialOf(EffectSource);
export const ACTION: Action = initialOf(Action);
export const GRANT: Grant = initialOf(Grant);
export const ACTOR: StoredActorSystem = initialOf(ACTOR_SYSTEMS.npc);
export const ITEMS = recordOf(keysOf(ITEM_SYSTEMS), (type) => initialOf(ITEM_SYSTEMS[type])) as ItemSystems;
