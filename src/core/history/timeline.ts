import type { Reader, State, SceneObject, WorldState } from "../commands/draft.ts";
import { effectsOn } from "../creature/conditions.ts";
import { changesIn, documentOf, valueAt, WORLD, type Change, type StoredItem } from "../model/changes.ts";
import type { ActorState, ItemState } from "../model/state.ts";

type Spot = Pick<Change, "target" | "path">;

/** The id of the item that a change brings or takes away, if it is such a change. */
export function movedItem({ path }: Spot): string | undefined {
  return path.startsWith("items.") ? path.slice("items.".length) : undefined;
}

function withValue<Data extends object>(data: Data, [key = "", ...rest]: readonly string[], value: unknown): Data {
  const inner = (data as Record<string, object | undefined>)[key] ?? {};
  return { ...data, [key]: rest.length ? withValue(inner, rest, value) : value };
}

export function isActor(state: State | undefined): state is ActorState {
  return state !== undefined && "items" in state;
}

/**
 * The game at one point of its history: the stored game, with changes laid over it. A state is never edited, only
 * replaced, so two timelines share all that they have in common.
 */
export class Timeline {
  readonly #stored: Reader;
  /** By the uuid of an actor, an unowned item or a thing, or `WORLD`. An owned item is part of its actor. */
  readonly #changed: Map<string, State>;
  readonly #extras: Map<string, StoredItem["extras"]>;
  /** All that has been read of the stored game, by this timeline or a copy of it. */
  readonly #read: Map<string, State | undefined>;

  constructor(stored: Reader, original?: Timeline) {
    this.#stored = stored;
    this.#changed = new Map(original ? original.#changed : []);
    this.#extras = original ? original.#extras : new Map();
    this.#read = original ? original.#read : new Map();
  }

  copy(): Timeline {
    return new Timeline(this.#stored, this);
  }

  get documentsRead(): string[] {
    return [...new Set([...this.#read.keys()].map(documentOf))];
  }

  state(target: string): State | undefined {
    const owner = this.#ownerOf(target);
    if (owner) return owner.items.find(({ uuid }) => uuid === target);
    return this.#changed.get(target) ?? this.#load(target);
  }

  valueAt(spot: Spot): Change["to"] | undefined {
    const state = this.state(spot.target);
    const id = movedItem(spot);
    if (!id || !isActor(state)) return state && (valueAt(state, spot.path) as Change["to"]);
    const item = state.items.find((carried) => carried.id === id);
    return item ? this.#whole(item) : null;
  }

  /** What has been deleted is passed over. */
  set(spot: Spot, value: Change["to"]): void {
    const { target, path } = spot;
    const state = this.state(target);
    const id = movedItem(spot);
    if (!state) return;
    if (id && isActor(state)) return this.#setItem(state, id, value as StoredItem | null);
    const changed = withValue(state, path.split("."), value);
    const owner = this.#ownerOf(target);
    if (!owner) return void this.#changed.set(target, changed);
    const items = owner.items.map((item) => (item === state ? (changed as ItemState) : item));
    this.#changed.set(owner.uuid, { ...owner, items });
  }

  apply(changes: readonly Change[]): void {
    // The clock is no part of a state: each step brings its own time.
    for (const change of changes) if (change.path !== "clock") this.set(change, change.to);
  }

  /** How this differs from the stored game. */
  changes(): Change[] {
    return [...this.#changed].flatMap(([target, after]) => {
      const before = this.#load(target) ?? after;
      const own = changesIn(target, before, after);
      return isActor(before) && isActor(after) ? [...own, ...this.#itemChanges(before, after)] : own;
    });
  }

  /** `opening` is told of each target before it is read. */
  reader(opening: (target: string) => void = () => {}): Reader {
    const open = (target: string) => {
      opening(target);
      return this.state(target);
    };
    const having = <Found>(key: string, state: State | undefined) =>
      state && key in state ? (state as Found) : undefined;
    return {
      ...this.#stored,
      actor: (uuid) => (documentOf(uuid) === uuid ? having<ActorState>("items", open(uuid)) : undefined),
      item: (uuid) => (documentOf(uuid) === WORLD ? undefined : having<ItemState>("id", open(uuid))),
      thing: (uuid) => (this.state(uuid) ? having<SceneObject>("data", open(uuid)) : undefined),
      world: () => open(WORLD) as WorldState,
      extras: (uuid) => this.#extrasOf(uuid),
      bearers: (fits) => [
        ...this.#stored.bearers(fits).filter((uuid) => !this.#changed.has(uuid)),
        ...[...this.#changed.values()]
          .filter(isActor)
          .flatMap((actor) => (effectsOn(actor).some(([, effect]) => fits(effect, actor.uuid)) ? actor.uuid : [])),
      ],
    };
  }

  #load(target: string): State | undefined {
    if (!this.#read.has(target)) {
      const stored = this.#stored;
      const state =
        target === WORLD ? stored.world() : (stored.actor(target) ?? stored.item(target) ?? stored.thing(target));
      if (!state) return undefined;
      this.#read.set(target, state);
    }
    return this.#read.get(target);
  }

  #ownerOf(target: string): ActorState | undefined {
    const document = documentOf(target);
    const owner = document === target || document === WORLD ? undefined : this.state(document);
    return isActor(owner) ? owner : undefined;
  }

  #extrasOf(uuid: string): StoredItem["extras"] {
    return this.#stored.extras(uuid) ?? this.#extras.get(uuid);
  }

  #whole({ uuid, name, img, type, system }: ItemState): StoredItem {
    return { name, img, type, system: { ...system }, extras: this.#extrasOf(uuid) };
  }

  #setItem(actor: ActorState, id: string, whole: StoredItem | null): void {
    const uuid = `${actor.uuid}.Item.${id}`;
    const items = actor.items.filter((item) => item.id !== id);
    if (whole) {
      const { extras, ...data } = whole;
      this.#extras.set(uuid, extras);
      items.push({ ...data, id, uuid } as unknown as ItemState);
    }
    this.#changed.set(actor.uuid, { ...actor, items });
  }

  #itemChanges(before: ActorState, after: ActorState): Change[] {
    const [had, has] = [before, after].map(({ items }) => new Map(items.map((item) => [item.id, item])));
    return [...new Set([...before.items, ...after.items].map(({ id }) => id))].flatMap((id) => {
      const [was, is] = [had?.get(id), has?.get(id)];
      if (was && is) return changesIn(is.uuid, was, is);
      const [from = null, to = null] = [was, is].map((item) => item && this.#whole(item));
      return [{ target: after.uuid, path: `items.${id}`, from, to }];
    });
  }
}
