import { keysOf } from "../core/base/numbers.ts";
import { HOUSE_FIELDS } from "../core/model/house.ts";
import { api } from "./api.ts";
import { watchPages } from "./base/pages.ts";
import { forClick } from "./base/refusals.ts";
import { SYSTEM } from "./base/system.ts";
import { watchBrowser } from "./browser/index.ts";
import "./built-in-rules.ts";
import { fillCard } from "./chat/draw.ts";
import { registerEnrichers } from "./chat/enrichers.ts";
import { redrawRequestFor, redrawRequestsOf } from "./chat/requests.ts";
import { endOrphans, watchEffects } from "./combat/expiry.ts";
import { watchMovement } from "./combat/opportunity.ts";
import { watchTracker } from "./combat/tracker.ts";
import { finishLeftovers, rollAskedWith } from "./commands/dispatch.ts";
import { whenWritten } from "./commands/queue.ts";
import { openRelay } from "./commands/relay.ts";
import { watchRuleFailures } from "./commands/rule-failures.ts";
import { onHotbarDrop } from "./controls/hotbar.ts";
import { GritEffect } from "./documents/active-effect.ts";
import { CharacterData, NpcData, PartyData } from "./documents/actor-data.ts";
import { GritActor } from "./documents/actor.ts";
import { GritMessage } from "./documents/chat-message.ts";
import { GritMessages } from "./documents/chat-messages.ts";
import { GritCombat, watchHeldTurns } from "./documents/combat.ts";
import { GritCombatant } from "./documents/combatant.ts";
import { watchFallingMaximum } from "./documents/falling-maximum.ts";
import { ITEM_MODELS } from "./documents/item-data.ts";
import { GritItem } from "./documents/item.ts";
import { MESSAGE_MODELS } from "./documents/message-data.ts";
import { watchImport } from "./import/index.ts";
import { watchKeyboard } from "./keyboard/index.ts";
import { prepareAgain, redrawRecentCards, redrawWindows, watchChanges } from "./messages/refresh.ts";
import { watchMigrations } from "./migrations/index.ts";
import { rollAsked } from "./rolls/roll.ts";
import { watchSetup } from "./setup/index.ts";
import { CharacterSheet } from "./sheets/character-sheet.ts";
import { GritItemSheet } from "./sheets/item-sheet.ts";
import { NpcSheet } from "./sheets/npc-sheet.ts";
import { PartySheet } from "./sheets/party-sheet.ts";
import { registerPanelPlace } from "./table/panel-place.ts";
import { TablePanel } from "./table/table-panel.ts";
import { watchExploration } from "./table/watch.ts";
import { registerSettings } from "./world/settings.ts";
import { registerStatuses } from "./world/statuses.ts";

const redrawPanel = () => redrawWindows("grit-table");

function registerDocuments(): void {
  const classes = {
    ActiveEffect: GritEffect,
    Actor: GritActor,
    Item: GritItem,
    ChatMessage: GritMessage,
    Combat: GritCombat,
    Combatant: GritCombatant,
  };
  for (const name of keysOf(classes)) Object.assign(CONFIG[name], { documentClass: classes[name] });
  Object.assign(CONFIG.ChatMessage, { collection: GritMessages });
  Object.assign(CONFIG.Actor.dataModels, { character: CharacterData, npc: NpcData, party: PartyData });
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, MESSAGE_MODELS);
  const bar = ["attributes.hp"];
  const value = ["attributes.ac.value", "attributes.hp.temp", "attributes.exhaustion"];
  CONFIG.Actor.trackableAttributes = {
    character: { bar, value: [...value, ...HOUSE_FIELDS.always.map((name) => `house.${name}`)] },
    npc: { bar, value },
    party: { bar: [], value: ["currency.gp"] },
  };
}

function registerSheets(): void {
  const sheets = foundry.applications.apps.DocumentSheetConfig;
  const options = { makeDefault: true, label: "GRIT.ui.sheet" };
  sheets.registerSheet(Actor, SYSTEM, CharacterSheet, { ...options, types: ["character"] });
  sheets.registerSheet(Actor, SYSTEM, NpcSheet, { ...options, types: ["npc"] });
  sheets.registerSheet(Actor, SYSTEM, PartySheet, { ...options, types: ["party"] });
  sheets.registerSheet(Item, SYSTEM, GritItemSheet, { ...options, types: Object.keys(ITEM_MODELS) });
}

Hooks.once("init", () => {
  Object.assign(globalThis, { [SYSTEM]: api });
  CONFIG.time.roundTime = 6;
  rollAskedWith(rollAsked);
  registerDocuments();
  watchRuleFailures();
  registerStatuses();
  registerEnrichers();
  watchEffects();
  watchFallingMaximum();
  watchMovement();
  watchTracker();
  watchHeldTurns();
  watchBrowser();
  watchExploration();
  watchImport();
  watchPages();
  watchKeyboard();
  watchSetup();
  watchMigrations();
  watchChanges();
  registerSheets();
  registerPanelPlace();
  registerSettings({
    rules: prepareAgain,
    world: () => redrawWindows("grit-live", "grit-fighter", "grit-party"),
    apply: redrawRecentCards,
  });
});

Hooks.once("ready", () => {
  openRelay();
  void forClick(finishLeftovers);
  void whenWritten().then(endOrphans);
  void new TablePanel().render({ force: true });
});

// Listeners run in the order in which they were added, so this comes before those of modules.
Hooks.on("renderChatMessageHTML", fillCard);
Hooks.on("updateActor", redrawRequestsOf);
Hooks.on("hotbarDrop", (_hotbar, data, slot) => onHotbarDrop(data, Number(slot)));
Hooks.on("updateScene", (_scene, changed) => {
  if ("active" in changed) redrawPanel();
});
for (const hook of ["createRollTable", "updateRollTable", "deleteRollTable"] as const) Hooks.on(hook, redrawPanel);
for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const)
  Hooks.on(hook, redrawRequestFor);
