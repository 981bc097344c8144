import { getProperty } from "dot-prop";
import type { User } from "../../core/commands/draft.ts";
import { constitutionShift } from "../../core/creature/hit-points.ts";
import { seen } from "../../core/extension/disguise.ts";
import { slotsOf } from "../../core/magic/slots.ts";
import { ITEM_TYPES } from "../../core/model/config.ts";
import type { ActorState, ActorSystem, ItemState } from "../../core/model/state.ts";
import { knownName } from "../base/known-name.ts";
import { SYSTEM } from "../base/system.ts";
import { plain } from "../base/words.ts";
import { fillDefaults } from "../fields/sparse-fields.ts";
import { readEffects } from "./effects.ts";
import { combatFor, isIn } from "./own-combat.ts";
import { rules } from "./settings.ts";

export const CONSTITUTION = "system.abilities.con.value";

interface Model {
  schema?: object;
  toObject(source: false): object;
}

/** A module may add subtypes of its own, which core knows nothing of. */
export function isOurItem(item: Item.Implementation): boolean {
  return ITEM_TYPES.some((type) => type === item.type);
}

/** A party holds things, but does not roll, fight or take damage. */
export function isCreature(actor: Actor.Implementation | null | undefined): actor is Actor.Implementation {
  return actor?.type === "character" || actor?.type === "npc";
}

/** A model that has not been prepared since its last change lacks its defaults. */
function plainData(model: Model): object {
  const data = model.toObject(false);
  fillDefaults(data, model.schema);
  return data;
}

/** A plain copy of an item, with effects applied. An unidentified one is in disguise. */
export function itemState(item: Item.Implementation, model = item.system as Model): ItemState {
  const { id, uuid, type } = item;
  const { name, img } = item._source;
  const state = { id: id ?? "", uuid, name, img: img ?? "", type, system: plainData(model) } as ItemState;
  return isOurItem(item) ? seen(state, rules(), plain) : state;
}

/** The id of the effect whose form an item came with. */
export function formIdOf(item: Item.Implementation): unknown {
  return getProperty(item.flags, `${SYSTEM}.form`);
}

/** A form's attacks stay stored when it ends, so that undoing the end brings them back, but they count for nothing. */
function isShed(item: Item.Implementation, actor: Actor.Implementation): boolean {
  const id = formIdOf(item);
  return typeof id === "string" && !actor.effects.has(id);
}

/** Foundry prepares actors before combats, so no combat is looked for until the game is ready. */
function isFighting(actor: Actor.Implementation): boolean {
  const combat = game.ready ? combatFor(actor) : undefined;
  return combat !== undefined && combat.started && isIn(combat, actor);
}

/** What each actor's last preparation read, before derived numbers overwrote some of it. */
const prepared = new WeakMap<Model, Pick<ActorState, "system" | "items">>();

function read(actor: Actor.Implementation, model: Model): Pick<ActorState, "system" | "items"> {
  const items = actor.items.contents
    .filter((item) => isOurItem(item) && !isShed(item, actor))
    .toSorted((a, b) => a.sort - b.sort);
  return { system: plainData(model) as ActorSystem, items: items.map((item) => itemState(item)) };
}

/**
 * An actor as plain data, with Foundry's own effects applied and nothing derived. It is shared, and only a draft's copy
 * is ever changed. Giving the `model` reads it afresh, which is for that model's preparation to do.
 */
export function actorState(actor: Actor.Implementation, { model }: { model?: Model } = {}): ActorState {
  const own = model ?? (actor.system as Model);
  const kept = model ? undefined : prepared.get(own);
  const data = kept ?? read(actor, own);
  const type = actor.type === "character" ? "character" : "npc";
  const state: ActorState = {
    uuid: actor.uuid,
    name: model ? actor.name : knownName(actor),
    img: actor.img ?? "",
    type,
    ...data,
    ...readEffects(actor),
    ownership: actor.ownership as ActorState["ownership"],
    rules: rules(),
    fighting: isFighting(actor),
  };
  if (!kept) {
    const { abilities, attributes } = state.system;
    state.system.spells = slotsOf(state);
    // An effect made elsewhere changes the score itself, and the maximum goes with it.
    attributes.hp.max += constitutionShift(
      state,
      Number(getProperty(actor._source, CONSTITUTION)),
      abilities.con.value,
    );
  }
  if (model) prepared.set(model, data);
  return state;
}

/** Only world documents take part in play, and only they can be had without waiting. */
export function inWorld(uuid: string): unknown {
  return /^(Actor|Item|Scene|Combat)\.[\w.]+$/.test(uuid)
    ? fromUuidSync(uuid as `Actor.${string}`, { strict: false })
    : null;
}

export function findActor(uuid: string): Actor.Implementation | undefined {
  const found = inWorld(uuid);
  return found instanceof Actor && (found.type === "party" || isCreature(found)) ? found : undefined;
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

export function membersOf(group: Actor.Implementation): Actor.Implementation[] {
  return ((group.system as { members?: string[] }).members ?? []).flatMap((uuid) => findActor(uuid) ?? []);
}

/** Every creature that could bear an effect: the world's actors, and the unlinked tokens of its scenes. */
export function allCreatures(): Actor.Implementation[] {
  const unlinked = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter((token) => !token.actorLink).map((token) => token.actor),
  );
  return [...game.actors, ...unlinked].filter(isCreature);
}

/** The oldest party that has members, so that a copy or a second party changes nothing. */
export function leadingParty(): Actor.Implementation | undefined {
  const age = ({ _stats }: Actor.Implementation) => _stats.createdTime ?? 0;
  return game.actors.filter((actor) => membersOf(actor).length > 0).toSorted((a, b) => age(a) - age(b))[0];
}

/** The members of the world's party, or with none the characters that players own. */
export function party(): Actor.Implementation[] {
  const group = leadingParty();
  return group ? membersOf(group) : game.actors.filter((actor) => actor.type === "character" && actor.hasPlayerOwner);
}
