import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { PROJECT_ROOT } from "./paths.ts";

const documentFiles = (name: string) => [`common/documents/${name}`, `client/documents/${name}`];

/** Where the types package declares each class that the host stands in for. */
const DECLARATIONS: Record<string, string[]> = {
  ActiveEffect: documentFiles("active-effect"),
  Actor: documentFiles("actor"),
  ActorSheetV2: ["client/applications/sheets/actor-sheet"],
  ApplicationV2: ["client/applications/api/application"],
  ChatMessage: documentFiles("chat-message"),
  Combat: documentFiles("combat"),
  Combatant: documentFiles("combatant"),
  CompendiumCollection: ["client/documents/collections/compendium-collection"],
  DataModel: ["common/abstract/data"],
  DialogV2: ["client/applications/api/dialog"],
  Document: ["common/abstract/document", "client/documents/abstract/client-document"],
  DocumentSheetV2: ["client/applications/api/document-sheet"],
  Folder: documentFiles("folder"),
  Item: documentFiles("item"),
  ItemSheetV2: ["client/applications/sheets/item-sheet"],
  JournalEntry: documentFiles("journal-entry"),
  JournalEntryPage: documentFiles("journal-entry-page"),
  Macro: documentFiles("macro"),
  MeasuredTemplateDocument: documentFiles("measured-template"),
  RegionDocument: documentFiles("region"),
  Roll: ["client/dice/roll"],
  RollTable: documentFiles("roll-table"),
  Scene: documentFiles("scene"),
  TableResult: documentFiles("table-result"),
  Token: ["client/canvas/placeables/placeable-object", "client/canvas/placeables/token"],
  TokenDocument: documentFiles("token"),
  TypeDataModel: ["common/abstract/type-data"],
  User: documentFiles("user"),
  WallDocument: documentFiles("wall"),
};

const CLASS_BODY = /^(?:export )?declare (?:abstract )?class (?!Any)[^]*?^}/gm;
const MEMBER = /^ {2}((?:(?:protected|private|static|override|abstract|readonly|get) )*)(\w+)[(<]/gm;

async function membersIn(file: string): Promise<string[]> {
  const text = await readFile(join(PROJECT_ROOT, "node_modules/fvtt-types/src/foundry", `${file}.d.mts`), "utf8");
  return [...text.matchAll(CLASS_BODY)]
    .flatMap(([body]) => [...body.matchAll(MEMBER)])
    .map(([, modifiers = "", name = ""]) => (modifiers.includes("static") ? `static ${name}` : name));
}

/** The methods and getters of Foundry's classes. The client makes those that it lacks throw. */
export async function realMembers(): Promise<Record<string, string[]>> {
  const members: Record<string, string[]> = {};
  for (const [name, files] of Object.entries(DECLARATIONS)) {
    members[name] = [...new Set((await Promise.all(files.map(membersIn))).flat())];
  }
  return members;
}
