import { getProperty } from "dot-prop";
import * as v from "valibot";
import { same } from "../../core/model/changes.ts";
import { Place } from "../../core/model/place.ts";
import { worldSetting } from "../world/settings.ts";
import { Result } from "./order.ts";

const Data = v.record(v.string(), v.unknown());

/** One write, with finished values and with what it takes to tell whether it has been made. */
export const Write = v.variant("action", [
  v.object({ action: v.literal("create"), uuid: v.string(), data: Data }),
  /** It is still to be made for as long as the value at `path` is `was`. */
  v.object({
    action: v.literal("update"),
    uuid: v.string(),
    data: Data,
    path: v.string(),
    was: v.optional(v.unknown()),
  }),
  v.object({ action: v.literal("delete"), uuid: v.string() }),
  v.object({ action: v.literal("move"), uuid: v.string(), from: v.array(v.number()), x: v.number(), y: v.number() }),
  v.object({ action: v.literal("world"), value: v.looseObject({ revision: v.number() }) }),
  v.object({ action: v.literal("clock"), from: v.number(), by: v.number() }),
]);
export type Write = v.InferOutput<typeof Write>;

/** All that an order writes. Whoever holds a plan can finish it, and finishing it twice does no harm. */
export const Plan = v.object({
  order: v.string(),
  sender: v.string(),
  writes: v.array(Write),
  /** The documents whose journals it writes, and the last place that it has in them. */
  documents: v.array(v.string()),
  place: Place,
  result: Result,
});
export type Plan = v.InferOutput<typeof Plan>;

export interface Stored {
  uuid: string;
  documentName: string;
  _source: object;
}

export function storedDocument(uuid: string): Stored | undefined {
  return (fromUuidSync(uuid as `Actor.${string}`, { strict: false }) as Stored | null) ?? undefined;
}

/** A uuid as the uuid of its parent, if it has one, its kind of document and its id. */
export function addressOf(uuid: string): { parent: string; type: string; id: string } {
  const parts = uuid.split(".");
  const [type = "", id = ""] = parts.splice(-2);
  return { parent: parts.join("."), type, id };
}

/** The write that gives a document these values, by their paths, unless it has them all. */
export function updateOf(document: Stored, data: Record<string, unknown>): Write[] {
  const stored = (path: string): unknown => getProperty(document._source, path) ?? null;
  const path = Object.keys(data).find((key) => !same(stored(key), data[key] ?? null));
  return path ? [{ action: "update", uuid: document.uuid, data, path, was: stored(path) }] : [];
}

/** Whether this client has yet to see the write. One to a document that is gone is never due. */
export function isDue(write: Write): boolean {
  if (write.action === "world") return (worldSetting().revision ?? 0) < write.value.revision;
  if (write.action === "clock") return game.time.worldTime === write.from;
  const document = storedDocument(write.uuid);
  const { parent } = addressOf(write.uuid);
  if (write.action === "create") return !document && (!parent || storedDocument(parent) !== undefined);
  if (!document || write.action === "delete") return document !== undefined;
  const stored = (path: string): unknown => getProperty(document._source, path) ?? null;
  return write.action === "move" ? same([stored("x"), stored("y")], write.from) : same(stored(write.path), write.was);
}
