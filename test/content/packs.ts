import path from "node:path";
import { prepare } from "../../src/core/cards/prepare.ts";
import { formatFormula } from "../../src/core/dice/formula.ts";
import type { ActorState, ItemState } from "../../src/core/model/state.ts";
import { sumOf } from "../../src/core/base/numbers.ts";
import { slotsOf } from "../../src/core/magic/slots.ts";
import { fill } from "../../tools/packs/compact.ts";
import { readDatabase } from "../../tools/packs/database.ts";
import { ACTOR, ITEMS } from "../../src/core/model/initial.ts";
import { dist } from "../../tools/paths.ts";
import "../../tools/load-rules.ts";

export type Stored<State> = State & { _id: string; folder: string | null };
type StoredActor = Stored<Omit<ActorState, "items">> & { items: Stored<ItemState>[]; prototypeToken: object };

/** The documents of a built pack as they are stored, without its folders. */
export async function readPack<Document>(name: string): Promise<Stored<Document>[]> {
  const documents = await readDatabase(path.join(dist, "packs", name));
  return documents.filter(({ _key }) => !_key.startsWith("!folders!")) as unknown as Stored<Document>[];
}

/** A stored item as core sees it, with the schema's initial values filled in. */
export function filledItem<Item extends ItemState>(item: Item & { _id: string }): Item {
  const system = fill(item.system, ITEMS[item.type]);
  return { ...item, id: item._id, uuid: item._id, system };
}

/** Likewise an actor. */
export function filledActor(actor: StoredActor): ActorState & { prototypeToken: object } {
  const state = {
    ...actor,
    uuid: actor._id,
    statuses: {},
    effects: {},
    system: fill(actor.system, ACTOR),
    items: actor.items.map(filledItem),
  };
  return { ...state, system: { ...state.system, spells: slotsOf(state) } };
}

export async function readItems<Item extends ItemState>(name: string): Promise<Stored<Item>[]> {
  return (await readPack<Item>(name)).map(filledItem);
}

export async function readActors(name: string): Promise<(ActorState & { prototypeToken: object })[]> {
  return (await readPack<StoredActor>(name)).map(filledActor);
}

export function named<Document extends { name: string }>(documents: Document[], name: string): Document {
  const found = documents.find((document) => document.name === name);
  if (!found) throw new Error(`There is no "${name}".`);
  return found;
}

/** Each attack of an item as a stat block would give it, such as "+4, 80/320 ft, 1d6 + 2 piercing". */
export function attackLines(actor: ActorState, name: string): string[] {
  const item = named(actor.items, name);
  return item.system.actions
    .filter(({ kind }) => kind === "attack")
    .map((action) => {
      const { test, damage: roll } = prepare(actor, { kind: "use", item: item.id, action: action.id }, []);
      const bonus = sumOf(test?.modifiers ?? []).total;
      const { value, long } = action.range;
      const damage = (roll?.parts ?? []).map(
        ({ dice, modifiers, type }) => `${formatFormula({ dice, flat: sumOf(modifiers).total })} ${type}`,
      );
      return [`+${bonus}`, long ? `${value}/${long} ft` : `${value} ft`, ...damage].join(", ");
    });
}
