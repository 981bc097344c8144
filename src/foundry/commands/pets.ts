import type { History } from "../../core/history/history.ts";
import { idFrom } from "../../core/base/ids.ts";
import { factsOf, factsUpdate, isCard } from "../messages/facts.ts";
import { findActor } from "../world/state.ts";
import { updateOf, type Write } from "./plan.ts";

// A player cannot move an unlinked token whose base actor is not theirs, and such a token is in no directory. So one
// that players come to own gets an actor of its own. That changes its uuid, so the old uuid is replaced in its journals
// and cards, or Undo could not reach it.

type Finished = ReturnType<History["finish"]>;

/** The unlinked tokens' actors that players come to own by these changes. */
export function adopted({ changes }: Finished): Actor.Implementation[] {
  const owned = changes.filter(
    ({ path, to }) => path.startsWith("ownership.") && to === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER,
  );
  return [...new Set(owned.flatMap(({ target }) => findActor(target) ?? []))].filter(({ isToken }) => isToken);
}

const ownUuid = ({ uuid }: Actor.Implementation) => `Actor.${idFrom(uuid)}`;

function renamed<Data>(data: Data, actor: Actor.Implementation): Data {
  return JSON.parse(JSON.stringify(data).replaceAll(actor.uuid, ownUuid(actor))) as Data;
}

/** Puts the creature's new uuid into the other journals that share a step with it. */
export function renameInJournals(history: History, { journals }: Finished, actor: Actor.Implementation): void {
  const others = new Set(history.journal(actor.uuid).entries.flatMap(({ documents }) => documents));
  others.delete(actor.uuid);
  for (const other of others) journals.set(other, renamed(journals.get(other) ?? history.journal(other), actor));
}

/** The same writes, with those to the token's actor made part of a new actor, to which the token is linked. */
export function withOwnActor(history: History, writes: Write[], actor: Actor.Implementation): Write[] {
  const { token } = actor;
  if (!token) return writes;
  const updates = (uuid: string) => writes.flatMap((one) => (one.action === "update" && one.uuid === uuid ? one : []));
  const dataFor = (uuid: string) => Object.assign({}, ...updates(uuid).map(({ data }) => data)) as object;
  const link = { ...dataFor(token.uuid), actorLink: true };
  const source = {
    ...dataFor(actor.uuid),
    name: token.name,
    prototypeToken: { ...link, name: token.name, appendNumber: false },
  };
  const data = foundry.utils.mergeObject(actor.toObject(), foundry.utils.expandObject(source));
  const actorId = idFrom(actor.uuid);

  const cards = [...new Set(history.journal(actor.uuid).entries.flatMap(({ card }) => card ?? []))].flatMap((id) => {
    const message = game.messages.get(id);
    if (!isCard(message) || updates(message.uuid).length) return [];
    return updateOf(message, factsUpdate(message, factsOf(message, message.type)));
  });
  const rest = writes.filter((write) => ![...updates(actor.uuid), ...updates(token.uuid)].some((one) => one === write));
  const combatants = game.combats.contents.flatMap((combat) =>
    combat.combatants.filter(({ tokenId }) => tokenId === token.id),
  );
  return [
    { action: "create", uuid: ownUuid(actor), data: renamed({ ...data }, actor) },
    ...updateOf(token, { actorId, ...link }),
    ...combatants.flatMap((combatant) => updateOf(combatant, { actorId })),
    ...[...rest, ...cards].map((write) => {
      if (write.action === "world") return renamed(write, actor);
      return "data" in write ? { ...write, data: renamed(write.data, actor) } : write;
    }),
  ];
}
