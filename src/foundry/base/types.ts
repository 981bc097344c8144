import type { ItemType } from "../../core/model/config.ts";
import type { PhysicalItem } from "../../core/model/state.ts";
import type { CharacterData, NpcData, PartyData } from "../documents/actor-data.ts";
import type { FeatureData, GearData } from "../documents/item-data.ts";
import type { MESSAGE_MODELS } from "../documents/message-data.ts";

declare module "fvtt-types/configuration" {
  interface DataModelConfig {
    Actor: { character: typeof CharacterData; npc: typeof NpcData; party: typeof PartyData };
    Item: Record<PhysicalItem["type"], typeof GearData> &
      Record<Exclude<ItemType, PhysicalItem["type"]>, typeof FeatureData>;
    ChatMessage: typeof MESSAGE_MODELS;
  }

  // Foundry has had this hook since v13, but only the types of v14 declare it.
  namespace Hooks {
    interface HookConfig {
      recordToken: (token: TokenDocument.Implementation) => void;
    }
  }

  interface SettingConfig {
    "grit5e.rules": ObjectConstructor;
    "grit5e.world": ObjectConstructor;
    "grit5e.timePool": ObjectConstructor;
    "grit5e.apply": string;
    "grit5e.groupInitiative": boolean;
  }
}

// A slip in the declarations above would leave `system` untyped without any other sign.
// @ts-expect-error: a character has no such field.
export type CheckedActor = Actor.OfType<"character">["system"]["nonsense"];
// @ts-expect-error: a weapon has no such field.
export type CheckedItem = Item.OfType<"weapon">["system"]["nonsense"];
