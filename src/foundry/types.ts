import type { Selection } from "../rules/selection.ts";
import type { CharacterData, NpcData } from "./data/actor-data.ts";
import type { ITEM_MODELS } from "./data/item-data.ts";
import type { MESSAGE_MODELS } from "./data/message-data.ts";
import type { GritActor } from "./documents/actor.ts";
import type { GritMessage } from "./documents/chat-message.ts";
import type { GritCombat } from "./documents/combat.ts";
import type { GritItem } from "./documents/item.ts";
import type { StoredPool } from "./settings.ts";

declare module "fvtt-types/configuration" {
  interface DocumentClassConfig {
    Actor: typeof GritActor;
    Item: typeof GritItem;
    ChatMessage: typeof GritMessage;
    Combat: typeof GritCombat;
  }

  interface DataModelConfig {
    Actor: { character: typeof CharacterData; npc: typeof NpcData };
    Item: typeof ITEM_MODELS;
    ChatMessage: typeof MESSAGE_MODELS;
  }

  interface SettingConfig {
    "grit5e.rules": Selection;
    "grit5e.timePool": StoredPool;
    "grit5e.apply": string;
  }
}
