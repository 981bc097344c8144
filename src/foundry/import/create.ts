import type { Imported } from "../../import/imported.ts";
import type { ItemState } from "../../core/model/state.ts";
import { Refusal } from "../../core/base/text.ts";
import { effectData, markData } from "../world/effects.ts";

export type Made = Actor.Implementation | Item.Implementation;

/** One write holds this many documents, counting an actor's items, so that it stays small and the bar moves. */
const BATCH = 400;
const SORT_STEP = 100_000;

function itemData({ name, img, type, system }: ItemState) {
  const artwork = () => Item.implementation.getDefaultArtwork({ type } as Item.CreateData).img;
  return { name, type, system, img: img || artwork() };
}

function dataOf(made: Imported): object {
  if ("item" in made) return itemData(made.item);
  const { name, img, type, system, items, effects, statuses } = made.actor;
  return {
    name,
    type,
    system,
    ...(img && { img }),
    prototypeToken: made.token,
    items: items.map((item, index) => ({ ...itemData(item), _id: item.id, sort: (index + 1) * SORT_STEP })),
    effects: [
      ...Object.entries(effects).flatMap(([id, effect]) => (effect ? effectData(id, effect) : [])),
      ...Object.keys(statuses).flatMap((id) => markData(id) ?? []),
    ],
  };
}

/** Neighbours of one kind, so that the documents come out in the order of the file. */
function batchesOf(all: Imported[]): Imported[][] {
  const batches: Imported[][] = [];
  let size = BATCH;
  for (const [index, made] of all.entries()) {
    if (size >= BATCH || "item" in made !== "item" in (all[index - 1] ?? made))
      [size, batches[batches.length]] = [0, []];
    batches.at(-1)?.push(made);
    size += "item" in made ? 1 : 1 + made.actor.items.length;
  }
  return batches;
}

function write(batch: Imported[]): Promise<Made[]> {
  const data = batch.map(dataOf);
  // An item names its container by id.
  const options = { keepEmbeddedIds: true };
  return batch.some((made) => "item" in made)
    ? Item.implementation.createDocuments(data as Item.CreateData[], options)
    : Actor.implementation.createDocuments(data as Actor.CreateData[], options);
}

/** Those that are still in the world. */
export function standing(documents: readonly Made[]): Made[] {
  return documents.filter(({ id, documentName }) => (documentName === "Item" ? game.items : game.actors).has(id ?? ""));
}

export async function remove(documents: readonly Made[]): Promise<void> {
  for (const kind of [Actor, Item]) {
    const ids = standing(documents).flatMap(({ id, documentName }) =>
      id && documentName === kind.documentName ? id : [],
    );
    if (ids.length) await kind.implementation.deleteDocuments(ids);
  }
}

/** Makes all of them or none: Foundry leaves out one that a module vetoes, and goes on. */
export async function create(all: Imported[], onProgress?: (done: number) => void): Promise<Made[]> {
  const documents: Made[] = [];
  try {
    for (const batch of batchesOf(all)) {
      const made = await write(batch);
      documents.push(...made);
      if (made.length < batch.length) throw new Refusal("importVetoed");
      onProgress?.(documents.length / all.length);
    }
    return documents;
  } catch (error) {
    await remove(documents);
    throw error;
  }
}
