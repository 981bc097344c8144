import { ITEM_TYPES, MOVEMENTS } from "../core/config.ts";
import type { Derived } from "../core/derive.ts";
import type { ActorState, ActorSystem, ItemState } from "../core/model.ts";

interface Model {
  toObject(source: false): object;
  derived?: Derived;
}

/** A module may add subtypes of its own, which core knows nothing of. */
export function isOurItem(item: Item.Implementation): boolean {
  return ITEM_TYPES.some((type) => type === item.type);
}

export function isOurActor(actor: Actor.Implementation | null | undefined): actor is Actor.Implementation {
  return actor?.type === "character" || actor?.type === "npc";
}

/** A plain copy of an item, with effects applied. */
export function itemState(item: Item.Implementation, model = item.system as Model): ItemState {
  const { id, uuid, name, img, type } = item;
  return { id: id ?? "", uuid, name, img: img ?? "", type, system: model.toObject(false) } as ItemState;
}

/** A plain copy of an actor, with effects applied and nothing derived. */
export function actorState(
  actor: Actor.Implementation,
  { items = true, model = actor.system as Model } = {},
): ActorState {
  const system = model.toObject(false) as ActorSystem;
  // The speeds on the actor already have heavy armour taken off.
  for (const kind of MOVEMENTS)
    system.attributes.movement[kind] = model.derived?.speeds[kind].base ?? system.attributes.movement[kind];
  return {
    uuid: actor.uuid,
    name: actor.name,
    img: actor.img ?? "",
    type: actor.type === "character" ? "character" : "npc",
    system,
    statuses: Object.fromEntries([...actor.statuses].map((id) => [id, true])),
    items: (items ? actor.items.contents : [])
      .filter(isOurItem)
      .toSorted((a, b) => a.sort - b.sort)
      .map((item) => itemState(item)),
  };
}

/** Only world documents take part in play, and only they can be had without waiting. */
function inWorld(uuid: string): unknown {
  return /^(Actor|Item|Scene)\.[\w.]+$/.test(uuid) ? fromUuidSync(uuid as `Actor.${string}`, { strict: false }) : null;
}

export function findActor(uuid: string): Actor.Implementation | undefined {
  const found = inWorld(uuid);
  return found instanceof Actor && isOurActor(found) ? found : undefined;
}

export function findItem(uuid: string): Item.Implementation | undefined {
  const found = inWorld(uuid);
  return found instanceof Item && isOurItem(found) ? found : undefined;
}

export function findDocument(uuid: string): Actor.Implementation | Item.Implementation | undefined {
  return findActor(uuid) ?? findItem(uuid);
}

export function owns(user: User.Implementation, uuid: string): boolean {
  return user.isGM || (findDocument(uuid)?.testUserPermission(user, "OWNER") ?? false);
}

export function observes(uuid: string): boolean {
  return game.user.isGM || (findDocument(uuid)?.testUserPermission(game.user, "OBSERVER") ?? false);
}

/** The characters that players own. */
export function party(): Actor.Implementation[] {
  return game.actors.filter((actor) => actor.type === "character" && actor.hasPlayerOwner);
}
