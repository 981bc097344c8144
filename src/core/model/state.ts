import type { Rules } from "../extension/rule.ts";
import type { ActorSystem } from "./actor.ts";
import type { OriginType } from "./config.ts";
import type { Effect } from "./effect.ts";
import type { ItemSystems } from "./item.ts";

export type { ActorSystem, DamageTrait } from "./actor.ts";
export type { ClassSystem, FeatureSystem, OriginSystem } from "./item-advancing.ts";
export type {
  ArmorSystem,
  ConsumableSystem,
  ContainerSystem,
  PhysicalSystem,
  ToolSystem,
  WeaponSystem,
} from "./item-physical.ts";
export type { SpellSystem } from "./item-spell.ts";
export type { ItemSystems } from "./item.ts";
export type { RuleState } from "./rule-fields.ts";

export type ItemOf<Type extends keyof ItemSystems> = {
  [T in Type]: { id: string; uuid: string; name: string; img: string; type: T; system: ItemSystems[T] };
}[Type];
export type ItemState = ItemOf<keyof ItemSystems>;
export type PhysicalItem = Exclude<ItemState, { type: "feature" | "spell" | "class" | OriginType }>;

/** A plain copy of an actor: all that core and the rules ever see of one. */
export interface ActorState {
  uuid: string;
  name: string;
  img: string;
  type: "character" | "npc";
  system: ActorSystem;
  /** Conditions that are marked on the token, and not by one of `effects`. */
  statuses: Record<string, boolean>;
  /** By id. In a draft, one that has ended is null. */
  effects: Record<string, Effect | null>;
  items: ItemState[];
  /** Foundry's level of ownership, by the user's id. */
  ownership?: Record<string, number | null>;
  /** It is in a combat that has started. */
  fighting?: boolean;
  /** The rules in force, some of which give the creature bonuses or actions. */
  rules?: Rules;
}

export function isPhysical(item: ItemState): item is PhysicalItem {
  return "quantity" in item.system;
}
