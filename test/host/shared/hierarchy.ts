import { asList, type Data } from "./data.ts";

/** The name of the collection that holds each kind of document. */
export const COLLECTIONS: Record<string, string> = {
  ActiveEffect: "effects",
  Actor: "actors",
  ChatMessage: "messages",
  Combat: "combats",
  Combatant: "combatants",
  Folder: "folders",
  Item: "items",
  JournalEntry: "journal",
  JournalEntryPage: "pages",
  Macro: "macros",
  MeasuredTemplate: "templates",
  Region: "regions",
  RollTable: "tables",
  Scene: "scenes",
  Setting: "settings",
  TableResult: "results",
  Token: "tokens",
  User: "users",
  Wall: "walls",
};

export const EMBEDDED: Record<string, string[]> = {
  Actor: ["Item", "ActiveEffect"],
  Combat: ["Combatant"],
  Item: ["ActiveEffect"],
  JournalEntry: ["JournalEntryPage"],
  RollTable: ["TableResult"],
  Scene: ["Token", "MeasuredTemplate", "Region", "Wall"],
};

/** In the order in which a client builds them. */
export const WORLD_TYPES = [
  "User",
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "JournalEntry",
  "Macro",
  "RollTable",
  "ChatMessage",
] as const;

/** Documents with a `system` field, and the subtypes that each has without being declared. */
export const CORE_SUBTYPES: Record<string, string[]> = {
  ActiveEffect: ["base"],
  Actor: [],
  ChatMessage: ["base"],
  Combat: ["base"],
  Combatant: ["base"],
  Item: [],
  JournalEntryPage: ["text", "image", "pdf", "video"],
};

export function collectionName(type: string): string {
  const name = COLLECTIONS[type];
  if (!name) throw new Error(`The test host does not implement ${type} documents.`);
  return name;
}

/** A document and everything embedded in it, parents first. */
export function* withDescendants(type: string, data: Data): Generator<[type: string, data: Data]> {
  yield [type, data];
  for (const childType of EMBEDDED[type] ?? []) {
    for (const child of asList(data[collectionName(childType)])) yield* withDescendants(childType, child);
  }
}
