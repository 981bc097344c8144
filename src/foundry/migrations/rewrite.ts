import { getProperty } from "dot-prop";
import { same } from "../../core/model/changes.ts";
import { SCHEMA_VERSION } from "../../core/model/config.ts";
import { SYSTEM } from "../base/system.ts";
import { converted, formatOf, FORMAT_PATH, readAsOlder } from "./convert.ts";
import { BY_UPGRADE } from "./gate.ts";
import type { Kind, Source } from "./list.ts";
import { isAtDefault } from "./stamp.ts";

// Every write here holds the mark of its own format, so a run that is broken off converts nothing twice.

/** What the upgrade needs of any document. */
export interface Stored {
  id: string | null;
  uuid: string;
  name?: string | null;
  _source: object;
  update(data: object, options: object): Promise<unknown>;
}
export type Holder = Stored & { items?: { contents: Holder[] }; effects?: { contents: Stored[] } };

const EFFECT_FORMAT = `flags.${SYSTEM}.schemaVersion`;

/** Foundry compares an update with the data as it was read, which is converted already, so the comparison is left out. */
async function write(document: Stored, data: object, recursive: boolean): Promise<void> {
  const options = { [BY_UPGRADE]: true, diff: false, recursive, render: false };
  if (!(await document.update(data, options))) throw new Error(`${document.uuid} was not saved.`);
}

/** For what has no schema of ours, and states no format until an upgrade gives it one. `from` is that of its home. */
function convertedIfOlder(kind: Kind, source: object, from: number, path: string): Source | undefined {
  const format = Math.max(formatOf(source, path) ?? from, from);
  return format < SCHEMA_VERSION ? converted(kind, source, format, path) : undefined;
}

async function rewriteEffect(effect: Stored, from: number): Promise<void> {
  if (!getProperty(effect._source, `flags.${SYSTEM}`)) return;
  const source = convertedIfOlder("effect", effect._source, from, EFFECT_FORMAT);
  if (source) await write(effect, { flags: source.flags }, false);
}

async function rewriteOwnData(document: Stored): Promise<void> {
  if (!readAsOlder.has(document.id)) return;
  if (formatOf(document._source) !== SCHEMA_VERSION) throw new Error(`A migration fails on ${document.uuid}.`);
  const { system, flags } = foundry.utils.deepClone(document._source) as Source;
  await write(document, { system, flags }, false);
}

/**
 * An actor, item or message, with all that is in it. An actor goes before its items, as its migration may read them in
 * their old format. A write may refill a collection, so this walks copies.
 */
export async function rewriteDocument(document: Holder, from: number): Promise<void> {
  await rewriteOwnData(document);
  for (const item of document.items?.contents ?? []) await rewriteDocument(item, from);
  for (const effect of document.effects?.contents ?? []) await rewriteEffect(effect, from);
}

interface Delta {
  system?: object;
  flags?: object;
  items?: { _id: string }[];
  effects?: { _id: string }[];
}

/** Only what the token holds of its own is written, so that the rest goes on following its actor. */
export async function rewriteToken(token: TokenDocument.Implementation, from: number): Promise<void> {
  const { actor } = token;
  if (token.actorLink || !actor) return;
  const delta = () => (getProperty(token._source, "delta") ?? {}) as Delta;
  const { items = [], effects = [] } = delta();
  for (const item of items.flatMap(({ _id }) => actor.items.get(_id) ?? [])) await rewriteDocument(item, from);
  for (const effect of effects.flatMap(({ _id }) => actor.effects.get(_id) ?? [])) await rewriteEffect(effect, from);
  const { system = {}, flags = {} } = delta();
  const isOwn = ({ _id }: { _id: string | null }) => items.some((item) => item._id === _id);
  const held = actor.items.map((item) => item._source);
  const carried = { items: held.filter(isOwn), inheritedItems: held.filter((item) => !isOwn(item)) };
  const source = convertedIfOlder("actor", { type: actor.type, system, flags, ...carried }, from, FORMAT_PATH);
  const own = source && { system: source.system, flags: source.flags };
  const onlyTheMark = { system: { schemaVersion: SCHEMA_VERSION }, flags: {} };
  if (own && !same(own, onlyTheMark)) await write(actor, own, true);
}

export async function rewriteSetting(key: "rules" | "world", from: number): Promise<void> {
  const storedAs = key === "world" && from === 1 && isAtDefault(key) ? "timePool" : key;
  if (isAtDefault(storedAs)) return;
  const source = convertedIfOlder(key, game.settings.get(SYSTEM, storedAs) as object, from, "schemaVersion");
  if (source) await game.settings.set(SYSTEM, key, source);
}
