// Compiles only while each public member of a host class is also a member of Foundry's class in the types package.
// Names that start with an underscore are left out, since `keyof` cannot see protected members.
import type { ActorSheetV2 } from "../client/applications/actor-sheet.ts";
import type { ApplicationV2 } from "../client/applications/application.ts";
import type { DialogV2 } from "../client/applications/dialog.ts";
import type { DocumentSheetV2 } from "../client/applications/document-sheet.ts";
import type { DragDrop } from "../client/applications/drag-drop.ts";
import type { ItemSheetV2 } from "../client/applications/item-sheet.ts";
import type { DOCUMENT_CLASSES } from "../client/config.ts";
import type { DataModel } from "../client/data/data-model.ts";
import type { SchemaField } from "../client/data/object-fields.ts";
import type { NumberField, StringField } from "../client/data/value-fields.ts";
import type { Roll as HostRoll } from "../client/dice/roll.ts";
import type { Die } from "../client/dice/dice-term.ts";
import type { CompendiumCollection } from "../client/documents/compendium-collection.ts";
import type { Document } from "../client/documents/document.ts";
import type { ChatMessages, Scenes, Users } from "../client/documents/world-collection.ts";
import type { Localization } from "../client/i18n.ts";
import type { ClientSettings } from "../client/settings.ts";
import type { canvas as hostCanvas } from "../client/ui/canvas.ts";
import type { Notifications } from "../client/ui/notifications.ts";
import type { SidebarTab } from "../client/ui/sidebar-tab.ts";
import type { Token } from "../client/ui/token.ts";
import type * as objects from "../client/utils/objects.ts";

type Invented<Host, Real> = Exclude<keyof Host, keyof Real | `_${string}` | symbol>;

/** `Allowed` names the members that only generation 14 has, or that the types package lacks. */
type None<Names extends Allowed, Allowed = never> = Names;

type Classes = typeof DOCUMENT_CLASSES;
/** Declared on the host's base class for convenience, and undefined where the schema lacks them. */
type CommonFields = "name" | "type" | "system";
type OfDocument<Name extends keyof Classes, Real, RealClass> =
  | Exclude<Invented<InstanceType<Classes[Name]>, Real>, CommonFields>
  | Exclude<Invented<Classes[Name], RealClass>, "TYPES">;

export type Documents = [
  None<Invented<Document, Actor>>,
  None<OfDocument<"ActiveEffect", ActiveEffect, typeof ActiveEffect>>,
  None<OfDocument<"Actor", Actor, typeof Actor>>,
  None<OfDocument<"ChatMessage", ChatMessage, typeof ChatMessage>, "applyMode">,
  None<OfDocument<"Combat", Combat, typeof Combat>>,
  None<OfDocument<"Combatant", Combatant, typeof Combatant>>,
  None<OfDocument<"Folder", Folder, typeof Folder>>,
  None<OfDocument<"Item", Item, typeof Item>>,
  None<OfDocument<"JournalEntry", JournalEntry, typeof JournalEntry>>,
  None<OfDocument<"JournalEntryPage", JournalEntryPage, typeof JournalEntryPage>>,
  None<OfDocument<"MeasuredTemplateDocument", MeasuredTemplateDocument, typeof MeasuredTemplateDocument>>,
  None<OfDocument<"RegionDocument", RegionDocument, typeof RegionDocument>>,
  None<OfDocument<"Macro", Macro, typeof Macro>>,
  None<OfDocument<"RollTable", RollTable, typeof RollTable>>,
  None<OfDocument<"Scene", Scene, typeof Scene>>,
  None<OfDocument<"TableResult", TableResult, typeof TableResult>>,
  None<OfDocument<"TokenDocument", TokenDocument, typeof TokenDocument>>,
  None<OfDocument<"User", User, typeof User>>,
  None<OfDocument<"WallDocument", WallDocument, typeof WallDocument>>,
  None<Invented<CompendiumCollection, foundry.documents.collections.CompendiumCollection.Any>>,
  None<Invented<ChatMessages, foundry.documents.collections.ChatMessages>>,
  None<Invented<Scenes, foundry.documents.collections.Scenes>>,
  None<Invented<Users, foundry.documents.collections.Users>>,
];

export type Models = [
  None<Invented<DataModel, foundry.abstract.DataModel.Any>>,
  None<Invented<NumberField, foundry.data.fields.NumberField>>,
  None<Invented<StringField, foundry.data.fields.StringField>>,
  None<Invented<SchemaField, foundry.data.fields.SchemaField.Any>>,
];

type OnlyIn14 = "renderChild" | "detachWindow";

export type Applications = [
  None<Invented<ApplicationV2, foundry.applications.api.ApplicationV2>, OnlyIn14>,
  None<Invented<DialogV2, foundry.applications.api.DialogV2>, OnlyIn14>,
  None<Invented<typeof DialogV2, typeof foundry.applications.api.DialogV2>>,
  None<Invented<DocumentSheetV2, foundry.applications.api.DocumentSheetV2.Any>, OnlyIn14>,
  None<Invented<ActorSheetV2, foundry.applications.sheets.ActorSheetV2>, OnlyIn14>,
  None<Invented<ItemSheetV2, foundry.applications.sheets.ItemSheetV2>, OnlyIn14>,
  None<Invented<DragDrop, foundry.applications.ux.DragDrop>>,
];

export type Others = [
  None<Invented<HostRoll, Roll>>,
  None<Invented<typeof HostRoll, typeof Roll>>,
  None<Invented<Die, foundry.dice.terms.Die>>,
  None<Invented<Token, foundry.canvas.placeables.Token>>,
  None<Invented<typeof hostCanvas, foundry.canvas.Canvas>>,
  None<Invented<SidebarTab, foundry.applications.sidebar.AbstractSidebarTab>>,
  None<Invented<Localization, foundry.helpers.Localization>>,
  None<Invented<ClientSettings, foundry.helpers.ClientSettings>>,
  None<Invented<Notifications, foundry.applications.ui.Notifications>>,
  None<Invented<typeof objects, typeof foundry.utils>>,
];

// @ts-expect-error The check itself must be able to fail.
export type Control = None<Invented<{ madeUp: true }, Actor>>;
