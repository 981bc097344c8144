import { seededRandom } from "../shared/random.ts";
import { Roll } from "./dice/roll.ts";
import { ActiveEffect, ActiveEffectTypeDataModel } from "./documents/active-effect.ts";
import { Actor } from "./documents/actor.ts";
import { MeasuredTemplateDocument, RegionDocument } from "./documents/areas.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat } from "./documents/combat.ts";
import { Combatant } from "./documents/combatant.ts";
import type { Document } from "./documents/document.ts";
import { subtypes } from "./documents/fields.ts";
import { Folder } from "./documents/folder.ts";
import { Item } from "./documents/item.ts";
import { JournalEntry, JournalEntryPage } from "./documents/journal.ts";
import { Macro } from "./documents/macro.ts";
import { MODE_ICONS, nativeMode } from "./documents/message-modes.ts";
import { RollTable, TableResult } from "./documents/roll-table.ts";
import { Scene } from "./documents/scene.ts";
import { TokenDocument } from "./documents/token.ts";
import { User } from "./documents/user.ts";
import { WallDocument } from "./documents/wall.ts";
import { ChatMessages } from "./documents/world-collection.ts";
import type { Enricher } from "./applications/text-editor.ts";
import { isV14 } from "./page.ts";
import { namespace } from "./strict.ts";

export const DOCUMENT_CLASSES = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  MeasuredTemplateDocument,
  RegionDocument,
  RollTable,
  Scene,
  TableResult,
  TokenDocument,
  User,
  WallDocument,
};

interface StatusEffect {
  id: string;
  name: string;
  img: string;
  _id?: string;
  statuses?: string[];
  hud?: boolean;
}

function section<Extra extends object>(documentClass: typeof Document, extra: Extra) {
  const { documentName } = documentClass;
  const typeLabels = Object.fromEntries(subtypes(documentName).map((type) => [type, `TYPES.${documentName}.${type}`]));
  const shared = { documentClass, dataModels: {}, typeLabels, typeIcons: {}, compendiumIndexFields: [] as string[] };
  return namespace(`CONFIG.${documentName}`, { ...shared, ...extra });
}

function movementActions(): Record<string, { teleport: boolean; measure: boolean }> {
  const action = (teleport: boolean, measure = true) => namespace("a movement action", { teleport, measure });
  const travel = ["walk", "fly", "swim", "burrow"].map((name) => [name, action(false)] as const);
  return { ...Object.fromEntries(travel), blink: action(true), displace: action(true, false) };
}

export function defaultConfig(seed: number) {
  const modes = Object.fromEntries(
    Object.entries({ ...MODE_ICONS, ...(isV14 ? { ic: "comment" } : {}) }).map(([mode, icon]) => [
      nativeMode(mode),
      { label: `HOST.Mode.${mode}`, icon: `fa-solid fa-${icon}` },
    ]),
  );
  const effects: { expiryAction?: string | null; dataModels?: object } = isV14
    ? { expiryAction: "update", dataModels: { base: ActiveEffectTypeDataModel } }
    : {};
  return {
    ...Object.fromEntries(Object.values(DOCUMENT_CLASSES).map((each) => [each.documentName, section(each, {})])),
    ActiveEffect: section(ActiveEffect, effects),
    Actor: section(Actor, { trackableAttributes: {} as Record<string, { bar: string[]; value: string[] }> }),
    ChatMessage: section(ChatMessage, { collection: ChatMessages, ...(isV14 && { modes }) }),
    Combat: section(Combat, { initiative: { formula: null as string | null, decimals: 2 } }),
    Dice: namespace("CONFIG.Dice", {
      rolls: [Roll],
      randomUniform: seededRandom(seed),
      ...(isV14 ? {} : { rollModes: modes }),
    }),
    TextEditor: namespace("CONFIG.TextEditor", { enrichers: [] as Enricher[] }),
    Token: section(TokenDocument, { movement: namespace("CONFIG.Token.movement", { actions: movementActions() }) }),
    sounds: namespace("CONFIG.sounds", { dice: "sounds/dice.wav", notification: "sounds/notify.wav" }),
    specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
    statusEffects: [
      { id: "dead", name: "Dead", img: "icons/svg/skull.svg" },
      { id: "invisible", name: "Invisible", img: "icons/svg/invisible.svg" },
      { id: "blind", name: "Blind", img: "icons/svg/blind.svg" },
    ] as StatusEffect[],
    time: { turnTime: 0, roundTime: 0 },
  };
}

export type Config = ReturnType<typeof defaultConfig>;
