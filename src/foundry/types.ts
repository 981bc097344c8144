import type { ItemType } from "../core/config.ts";
import type { CharacterData, NpcData } from "./data/actor-data.ts";
import type { FeatureData, GearData } from "./data/item-data.ts";
import type { MESSAGE_MODELS } from "./data/message-data.ts";
import type { GritActor } from "./documents/actor.ts";
import type { GritMessage } from "./documents/chat-message.ts";
import type { GritCombat } from "./documents/combat.ts";
import type { GritItem } from "./documents/item.ts";

declare module "fvtt-types/configuration" {
  interface DocumentClassConfig {
    Actor: typeof GritActor;
    Item: typeof GritItem;
    ChatMessage: typeof GritMessage;
    Combat: typeof GritCombat;
  }

  interface DataModelConfig {
    Actor: { character: typeof CharacterData; npc: typeof NpcData };
    Item: Record<Exclude<ItemType, "feature">, typeof GearData> & { feature: typeof FeatureData };
    ChatMessage: typeof MESSAGE_MODELS;
  }

  interface SettingConfig {
    "grit5e.rules": ObjectConstructor;
    "grit5e.timePool": ObjectConstructor;
    "grit5e.apply": string;
  }
}
