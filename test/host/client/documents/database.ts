import { asData, changesBetween, deepClone, isData, type Data } from "../../shared/data.ts";
import { collectionName, EMBEDDED } from "../../shared/hierarchy.ts";
import type { Action, Operation, Request } from "../../shared/protocol.ts";
import { request } from "../connection.ts";
import { DataModelValidationError } from "../data/field.ts";
import { plain } from "../data/object-fields.ts";
import { Hooks } from "../hooks.ts";
import { game, getDocumentClass, notWhilePreparing, ui } from "../state.ts";
import { fail, requireSuper, unimplemented } from "../strict.ts";
import { expandObject, isEmpty } from "../utils/objects.ts";
import type { Document } from "./document.ts";
import type { TokenDocument } from "./token.ts";

export type WriteOptions = Data & { parent?: Document | null; pack?: string | null };

export function findDocument(
  type: string,
  parent: Document | null | undefined,
  id: string,
  pack?: string | null,
): Document | undefined {
  if (pack && !parent) return game.packs.get(pack)?.get(id);
  if (parent?.documentName === "Token") return (parent as TokenDocument).actor ?? undefined;
  return (parent ? parent.getEmbeddedCollection(type) : game.collections.get(type))?.get(id);
}

function existing(type: string, { parent, pack }: WriteOptions, id: unknown): Document {
  const document = findDocument(type, parent, id as string, pack);
  if (!document) throw new Error(`${type} "${String(id)}" does not exist!`);
  return document;
}

function begin(given: WriteOptions, defaults: Data = {}): WriteOptions {
  notWhilePreparing("A database write was made");
  if (!game.ready) fail("A database write was made before the ready hook.");
  if (given.pack && game.packs.get(given.pack)?.locked !== false)
    throw new Error(`You may not modify the compendium "${given.pack}", which is locked.`);
  return { render: true, ...defaults, ...given };
}

/** Invalid data is shown and skipped, not thrown: a caller cannot count on a rejection. */
function ifValid<T>(step: () => T): T | undefined {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof DataModelValidationError)) throw error;
    ui.notifications.error(error);
    console.error(error);
    return undefined;
  }
}

async function isAllowed(document: Document, stage: string, options: WriteOptions, ...args: unknown[]) {
  if ((await requireSuper(document, `_pre${stage}`, ...args, options, game.user)) === false) return false;
  return options.noHook || Hooks.call(`pre${stage}${document.documentName}`, document, ...args, options, game.userId);
}

function operationOf(action: Action, type: string, entries: Data[], given: WriteOptions): Operation {
  const { parent, pack, ...options } = given;
  if (pack && action !== "update") unimplemented("creating or deleting in a compendium");
  return { action, type, parentUuid: parent?.uuid ?? null, pack: pack ?? undefined, entries, options };
}

function ask(message: Request): Promise<unknown> {
  return request(message).catch((error: unknown) => {
    ui.notifications.error(error);
    throw error;
  });
}

async function send(action: Action, type: string, entries: Data[], given: WriteOptions): Promise<Document[]> {
  if (entries.length === 0) return [];
  return (await ask({ kind: "operation", operation: operationOf(action, type, entries, given) })) as Document[];
}

/** Leaves out what is vetoed or is invalid. */
async function createEntries(Class: typeof Document, data: object[], options: WriteOptions): Promise<Data[]> {
  const entries: Data[] = [];
  for (const entry of data) {
    const source = expandObject(deepClone(asData(plain(entry))));
    if (!options.keepId) delete source._id;
    const document = ifValid(() => new Class(source, { parent: options.parent }));
    if (document && (await isAllowed(document, "Create", options, source))) entries.push(document.toObject());
  }
  return entries;
}

export async function createDocuments(Class: typeof Document, data: object[], given: WriteOptions) {
  const options = begin(given);
  return send("create", Class.documentName, await createEntries(Class, data, options), options);
}

/** The values that `changes` mentions, as they are in `source`. */
function mentioned(source: Data, changes: Data): Data {
  const keys = Object.keys(changes).filter((key) => key in source);
  return Object.fromEntries(
    keys.map((key) => [key, isData(changes[key]) ? mentioned(asData(source[key]), changes[key]) : source[key]]),
  );
}

function entryFor(document: Document, changes: Data, options: WriteOptions): Data {
  const next = document._sourceAfter(changes, { recursive: options.recursive !== false });
  if (next.type !== document._source.type) unimplemented("changing a document's type");
  if (options.diff !== false) return changesBetween(document._source, next);
  if (options.recursive === false) {
    const replaced = Object.keys(changes).filter((key) => key !== "_id");
    return Object.fromEntries(replaced.map((key) => [`==${key}`, next[key]]));
  }
  const forget = (source: Data, keys: Data): Data => {
    for (const [key, value] of Object.entries(keys))
      source[key] = isData(value) ? forget(asData(source[key]), value) : undefined;
    return source;
  };
  return changesBetween(forget(document.toObject(), mentioned(next, changes)), next);
}

/** Leaves out what is vetoed, is invalid or changes nothing. */
async function updateEntries(Class: typeof Document, updates: Data[], options: WriteOptions): Promise<Data[]> {
  const type = Class.documentName;
  const entries: Data[] = [];
  for (const update of updates) {
    const changes = Class._migratedChanges(expandObject(deepClone(update)));
    const document = existing(type, options, changes._id);
    const embedded = [...(EMBEDDED[type] ?? []).map(collectionName), "delta"].find((key) => key in changes);
    if (embedded) unimplemented(`updating "${embedded}" through the parent ${type}`);
    if (!(await isAllowed(document, "Update", options, changes))) continue;
    const entry = ifValid(() => entryFor(document, changes, options));
    if (!isEmpty(entry)) entries.push({ ...entry, _id: document.id });
  }
  return entries;
}

const UPDATING = { diff: true, recursive: true };

export async function updateDocuments(Class: typeof Document, updates: Data[], given: WriteOptions) {
  const options = begin(given, UPDATING);
  return send("update", Class.documentName, await updateEntries(Class, updates, options), options);
}

async function deleteEntries(Class: typeof Document, ids: string[], options: WriteOptions): Promise<Data[]> {
  if (options.deleteAll) unimplemented("the option deleteAll");
  const entries: Data[] = [];
  for (const _id of ids) {
    if (await isAllowed(existing(Class.documentName, options, _id), "Delete", options)) entries.push({ _id });
  }
  return entries;
}

export async function deleteDocuments(Class: typeof Document, ids: string[], given: WriteOptions) {
  const options = begin(given);
  return send("delete", Class.documentName, await deleteEntries(Class, ids, options), options);
}

type Batched = WriteOptions & { action: Action; documentName: string; data?: Data[]; updates?: Data[]; ids?: string[] };

/** Generation 14's. No operation sees another's result, and one that is left out cancels them all. */
export async function modifyBatch(batch: Batched[]): Promise<Document[][]> {
  const operations: Operation[] = [];
  const touched = new Set<string>();
  for (const { action, documentName, data = [], updates = [], ids = [], ...given } of batch) {
    const isOwned = ["Item", "ActiveEffect"].includes(documentName) && given.parent?.documentName === "Actor";
    if (!isOwned && (action !== "update" || documentName !== "Actor"))
      unimplemented("a batch with more than actors' updates and their items and effects");
    const [Class, options] = [getDocumentClass(documentName), begin(given, action === "update" ? UPDATING : {})];
    const entries = await {
      create: () => createEntries(Class, data, options),
      update: () => updateEntries(Class, updates, options),
      delete: () => deleteEntries(Class, ids, options),
    }[action]();
    if (entries.length < { create: data, update: updates, delete: ids }[action].length) return [];
    for (const { _id } of entries.filter((entry) => entry._id)) {
      const address = `${options.parent?.uuid} ${documentName} ${String(_id)}`;
      if (touched.has(address)) unimplemented("a batch with two operations on one document");
      touched.add(address);
    }
    operations.push(operationOf(action, documentName, entries, options));
  }
  return (await ask({ kind: "batch", operations })) as Document[][];
}
