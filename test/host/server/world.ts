import { applyChanges, asData, asList, deepClone, isId, type Data, type Stored } from "../shared/data.ts";
import { adoptIntoDelta, syntheticSource } from "../shared/delta.ts";
import { collectionName, withDescendants } from "../shared/hierarchy.ts";
import { LEVELS, mayWrite, type Located } from "../shared/permissions.ts";
import type { Manifest, Operation, Outcome, StoredWorld } from "../shared/protocol.ts";
import { randomID } from "../shared/random.ts";
import { checkSubtype } from "./manifest.ts";
import { newWorld } from "./new-world.ts";
import { sanitize } from "./sanitize.ts";

/** The stored documents. Like Foundry's server, it knows the manifest but none of the system's code. */
export class World {
  readonly documents: Record<string, Stored[]>;
  readonly packs: StoredWorld["packs"];
  readonly #manifest: Manifest;

  constructor(manifest: Manifest, stored?: StoredWorld) {
    this.#manifest = manifest;
    this.documents = { ...newWorld(manifest), ...deepClone(stored?.documents) };
    this.packs = deepClone(stored?.packs ?? []);
  }

  /** Carries out all of an operation or, by throwing, none of it. */
  perform(user: Stored, operation: Operation): Outcome {
    return this.#checked(user, operation)();
  }

  /** The same for a batch. */
  performAll(user: Stored, operations: Operation[]): Outcome[] {
    return operations.map((operation) => this.#checked(user, operation)).map((carryOut) => carryOut());
  }

  #checked(user: Stored, operation: Operation): () => Outcome {
    const { action, type, parentUuid, options } = operation;
    const pack = this.packs.find(({ name }) => `world.${name}` === operation.pack);
    const top = pack ? { [pack.type]: pack.documents } : this.documents;
    const parent = parentUuid ? this.#locate(parentUuid.replace(`Compendium.${operation.pack}.`, ""), top) : null;
    const siblings = this.#children(parent, type, top);
    const writer = { id: user._id, role: Number(user.role) };

    const steps = operation.entries.map((entry) => {
      const data = action === "create" ? entry : siblings.find(({ _id }) => _id === entry._id);
      if (!data) throw new Error(`${type} "${String(entry._id)}" does not exist!`);
      if (!mayWrite(writer, action, { type, data, parent }, entry, this.#findActor)) {
        throw new Error(`User ${String(user.name)} lacks permission to ${action} ${type} [${String(data._id)}]`);
      }
      if (action === "create") this.#prepareCreation(user, type, entry, parent ? siblings : [], options);
      if (action === "update") {
        checkSubtype(this.#manifest, type, entry.type ?? data.type);
        sanitize(this.#manifest, type, entry.type ?? data.type, entry);
      }
      return { entry: entry as Stored, data: data as Stored };
    });

    return () => {
      for (const { entry, data } of steps) {
        // An id that is taken is an error only within a parent. At the top, the new document replaces the old.
        const taken = siblings.findIndex(({ _id }) => _id === entry._id);
        if (action === "create") siblings[taken < 0 ? siblings.length : taken] = deepClone(entry);
        else if (action === "update") applyChanges(data, entry);
        else if (siblings.includes(data)) siblings.splice(siblings.indexOf(data), 1);
      }
      const outcome = { ...operation, entries: steps.map(({ entry }) => entry), userId: user._id };
      return { ...outcome, delta: this.#storeInDelta(parent, outcome) };
    };
  }

  /** Ending a combat round moves the clock, whoever ends it. */
  advanceTime(user: Stored, seconds: number): Outcome {
    const clock = this.#children(null, "Setting").find(({ key }) => key === "core.time");
    const value = String(Number(clock?.value ?? 0) + seconds);
    const entries = [clock ? { _id: clock._id, value } : { key: "core.time", value }];
    const action = clock ? "update" : "create";
    return this.perform(
      { ...user, role: Infinity },
      { action, type: "Setting", parentUuid: null, entries, options: {} },
    );
  }

  readonly #findActor = (id: unknown) => this.documents.Actor?.find(({ _id }) => _id === id);

  #children(parent: Located | null, type: string, top = this.documents): Stored[] {
    if (parent?.type === "Token") {
      const base = this.#findActor(parent.data.actorId);
      return base ? [syntheticSource(base, parent.data.delta)] : [];
    }
    const list = parent ? (parent.data[collectionName(type)] ??= []) : top[type];
    if (!list) throw new Error(`${type} documents need a parent.`);
    return asList(list);
  }

  #locate(uuid: string, top: StoredWorld["documents"]): Located | null {
    let place: Located | null = null;
    for (const [, type = "", id] of uuid.matchAll(/(\w+)\.(\w+)/g)) {
      const data: Stored | undefined = this.#children(place, type, top).find(({ _id }) => _id === id);
      if (!data) throw new Error(`${uuid} does not exist!`);
      place = { type, data, parent: place };
    }
    return place;
  }

  #prepareCreation(user: Stored, type: string, entry: Data, siblings: Stored[], options: Data): void {
    if (!options.keepId || !isId(entry._id)) entry._id = randomID();
    if (siblings.some(({ _id }) => _id === entry._id)) {
      throw new Error(`The _id [${String(entry._id)}] already exists within the ${type} collection.`);
    }
    for (const [innerType, data] of withDescendants(type, entry)) {
      if (data !== entry && (options.keepEmbeddedIds === false || !isId(data._id))) data._id = randomID();
      checkSubtype(this.#manifest, innerType, data.type);
      sanitize(this.#manifest, innerType, data.type, data);
    }
    if (entry.ownership) asData(entry.ownership)[user._id] ??= LEVELS.OWNER;
    if (entry._stats) Object.assign(entry._stats, { createdTime: Date.now(), lastModifiedBy: user._id });
  }

  /** An unlinked token's actor is built afresh for each operation; what changed on it is kept in the token. */
  #storeInDelta(parent: Located | null, { type, entries }: Outcome): Outcome["delta"] {
    const below: Located[] = [];
    let token = parent;
    for (; token && token.type !== "Token"; token = token.parent) below.unshift(token);
    if (!token) return undefined;
    const delta = (token.data.delta = asData(token.data.delta));
    const [actor, owned] = below;
    for (const { _id, ...changes } of entries) {
      if (!actor) applyChanges(delta, changes);
      else if (owned) adoptIntoDelta(delta, actor.data, collectionName(owned.type), String(owned.data._id));
      else adoptIntoDelta(delta, actor.data, collectionName(type), _id);
    }
    return {
      tokenUuid: `Scene.${String(token.parent?.data._id)}.Token.${String(token.data._id)}`,
      data: deepClone(delta),
    };
  }
}
