import { applyChanges, asList, type Data, type Stored } from "../../shared/data.ts";
import { collectionName } from "../../shared/hierarchy.ts";
import type { Outcome } from "../../shared/protocol.ts";
import { toOperators } from "../data/operators.ts";
import { Hooks } from "../hooks.ts";
import { announce, game, getDocumentClass } from "../state.ts";
import { requireSuper } from "../strict.ts";
import { findDocument } from "./database.ts";
import type { Document } from "./document.ts";
import { withMovement } from "./movement.ts";
import type { TokenDocument } from "./token.ts";
import { fromUuidSync, loaded } from "./uuid.ts";

const STAGES = { create: "Create", update: "Update", delete: "Delete" };

const rootOf = (document: Document): Document => (document.parent ? rootOf(document.parent) : document);

function applyInWorld({ action, type, pack }: Outcome, entry: Stored): void {
  const collection = pack ? game.packs.get(pack)! : game.collections.get(type)!;
  if (action === "create") collection.set(entry._id, new (getDocumentClass(type))(entry));
  else if (action === "delete") collection.delete(entry._id);
  else applyChanges(collection.get(entry._id)!._source, entry);
  if (action === "update") collection.get(entry._id)!.reset();
}

function applyInParent({ action, type }: Outcome, entry: Stored, parent: Document): void {
  const siblings = asList(parent._source[collectionName(type)]);
  const index = siblings.findIndex(({ _id }) => _id === entry._id);
  if (action === "create") siblings.push(getDocumentClass(type).cleanData(entry) as Stored);
  else if (action === "update") applyChanges(siblings[index]!, entry);
  else siblings.splice(index, 1);
}

function store(outcome: Outcome, parent: Document | null): void {
  if (outcome.delta) return (fromUuidSync(outcome.delta.tokenUuid) as TokenDocument)._setDelta(outcome.delta.data);
  for (const entry of outcome.entries) {
    if (parent) applyInParent(outcome, entry, parent);
    else applyInWorld(outcome, entry);
  }
  if (parent) rootOf(parent).reset();
  const root = parent ? rootOf(parent) : undefined;
  if ((root?.documentName ?? outcome.type) !== "Actor") return;
  const actorIds = root ? [root.id] : outcome.entries.map(({ _id }) => _id);
  for (const token of game.scenes.contents.flatMap((scene) => scene.tokens.contents)) {
    if (actorIds.includes(token.actorId ?? "")) token._rebuildActor()?.render();
  }
}

function safely(document: Document, method: string, ...args: unknown[]): void {
  try {
    void requireSuper(document, method, ...args);
  } catch (error) {
    console.error(error);
  }
}

/** Brings this client up to date with a write, and runs what follows it. */
export function applyOutcome(outcome: Outcome): Document[] {
  const { action, type, entries, userId, parentUuid, pack } = outcome;
  const parent = parentUuid ? loaded(parentUuid) : null;
  const find = () => entries.map(({ _id }) => findDocument(type, parent, _id, pack)!);
  // A client hears nothing of a compendium's documents that it has not fetched.
  if (pack && !(parentUuid ? parent : find().every(Boolean))) return [];
  const doomed = action === "delete" ? find() : undefined;
  store(outcome, parent);

  const documents = doomed ?? find();
  const stage = STAGES[action];
  const options: Data = { ...outcome.options, parent };
  const changes = entries.map(toOperators);
  for (const [index, document] of documents.entries()) {
    const notify = () => {
      safely(document, `_on${stage}`, ...(doomed ? [] : [changes[index]]), options, userId);
      Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? [changes[index]] : []), options, userId);
    };
    if (type === "Token" && action === "update")
      withMovement(document as TokenDocument, changes[index]!, options, userId, notify);
    else notify();
  }
  const details = doomed ? entries.map(({ _id }) => _id) : changes;
  for (let ancestor = parent; ancestor && ancestor.documentName !== "Token"; ancestor = ancestor.parent) {
    safely(
      ancestor,
      `_on${stage}DescendantDocuments`,
      parent,
      collectionName(type),
      documents,
      details,
      options,
      userId,
    );
    if (options.render !== false) ancestor.render(false, { renderContext: `${action}${collectionName(type)}` });
  }
  announce(type, outcome.delta?.tokenUuid);
  return documents;
}
