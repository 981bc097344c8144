import { getProperty } from "dot-prop";
import * as v from "valibot";
import { Journal } from "../../core/history/journal.ts";
import { RecordedStep } from "../../core/history/step.ts";
import { same, WORLD } from "../../core/model/changes.ts";
import { byPlace, Place } from "../../core/model/place.ts";
import { SYSTEM } from "../base/system.ts";
import { worldSetting } from "./settings.ts";
import { findDocument } from "./state.ts";

// A document keeps its journal in numbered slots under one flag, each a JSON text. So a write sends only the entries
// that it changes, and never has to delete a key, which differs between Foundry's generations and on unlinked tokens.

export const HISTORY = `flags.${SYSTEM}.history`;

/** A copy of an actor, and an unlinked token, inherit slots that were written for another. `on` tells them apart. */
const Slot = v.object({ on: v.string(), entry: v.optional(RecordedStep), forgotten: v.optional(Place) });
type Slot = v.InferOutput<typeof Slot>;
const StoredSlot = v.pipe(v.string(), v.parseJson(), Slot);

interface Keeper {
  uuid: string;
  flags: object;
}

const parsed = new WeakMap<Keeper, Map<unknown, Slot | undefined>>();

/** The document's own slots, by their keys. An owner can forge them, so each is checked. */
function slotsOf(document: Keeper): Map<string, Slot> {
  const stored = Object.entries(getProperty(document, HISTORY) ?? {});
  const known = parsed.get(document);
  const read = (json: unknown) => {
    const { success, output } = v.safeParse(StoredSlot, json);
    return success && output.on === document.uuid ? output : undefined;
  };
  const slots = new Map(stored.map(([, json]) => [json, known?.has(json) ? known.get(json) : read(json)]));
  parsed.set(document, slots);
  return new Map(
    stored.flatMap(([key, json]) => {
      const slot = slots.get(json);
      return slot ? [[key, slot] as const] : [];
    }),
  );
}

export function journalOf(uuid: string): Journal {
  if (uuid === WORLD) return v.parse(v.fallback(Journal, { entries: [] }), worldSetting().history);
  const document = findDocument(uuid);
  const slots = document ? [...slotsOf(document).values()] : [];
  const isOwn = ({ target }: RecordedStep["changes"][number]) => target === uuid || target.startsWith(`${uuid}.Item.`);
  return {
    entries: slots.flatMap(({ entry }) => (entry?.changes.every(isOwn) ? entry : [])).toSorted(byPlace),
    forgotten: slots.find(({ forgotten }) => forgotten)?.forgotten,
  };
}

/** The update that makes this the document's journal. */
export function journalUpdate(document: Keeper, { entries, forgotten }: Journal): Record<string, string> {
  const on = document.uuid;
  const nameOf = ({ entry }: Slot) => entry?.id ?? "forgotten";
  const wanted: Slot[] = [...entries.map((entry) => ({ on, entry })), ...(forgotten ? [{ on, forgotten }] : [])];
  const missing = new Map(wanted.map((slot) => [nameOf(slot), slot]));
  const update: Record<string, string> = {};
  const kept = new Set<string>();
  for (const [key, slot] of slotsOf(document)) {
    const twin = missing.get(nameOf(slot));
    if (twin && same(twin.entry, slot.entry) && same(twin.forgotten, slot.forgotten)) {
      kept.add(key);
      missing.delete(nameOf(slot));
    } else update[`${HISTORY}.${key}`] = "";
  }
  let index = 0;
  for (const slot of missing.values()) {
    while (kept.has(`s${index}`)) index++;
    update[`${HISTORY}.s${index++}`] = JSON.stringify(slot);
  }
  return update;
}
