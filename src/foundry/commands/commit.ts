import { getProperty, setProperty } from "dot-prop";
import * as v from "valibot";
import { WORLD, type Change, type StoredItem } from "../../core/changes.ts";
import { WorldHouse } from "../../core/house/index.ts";
import { unveiled } from "../../core/veil.ts";
import { updatedInBatch } from "../compat.ts";
import { storedAt } from "../data/stored-values.ts";
import { storedWorld } from "../settings.ts";
import { findActor, findDocument, findItem } from "../state.ts";
import { SYSTEM } from "../system.ts";
import type { JournalEntry } from "./journal.ts";
import { BY_COMMAND } from "./order.ts";
import { findThing, writeThing } from "./things.ts";
import { markStatus, writeEffects } from "./write-effects.ts";

type Journals = Map<string, JournalEntry[]>;

const options = () => ({ [BY_COMMAND]: true }) as object;

/** A number moves by its difference from the stored value, so that an effect's bonus is never saved into it. */
function storedValue(stored: unknown, { from, to }: Change): Change["to"] {
  return typeof stored === "number" && typeof from === "number" && typeof to === "number" ? stored + to - from : to;
}

function updateFor(
  document: Actor.Implementation | Item.Implementation,
  changes: Change[],
  journals: Journals,
): object {
  const own = changes.filter(({ target, path }) => target === document.uuid && path.startsWith("system."));
  const update = Object.fromEntries(
    own.map((change) => [change.path, storedValue(storedAt(document, change.path), change)]),
  );
  return { ...update, [`flags.${SYSTEM}.journal`]: journals.get(document.uuid) };
}

/** A user who had no level of their own gets the actor's default back. */
function ownershipFor(actor: Actor.Implementation, changes: Change[]): object {
  const own = changes.filter(({ path }) => path.startsWith("ownership."));
  return Object.fromEntries(own.map(({ path, to }) => [path, to ?? actor.ownership.default]));
}

async function writeItems(actor: Actor.Implementation, changes: Change[]): Promise<void> {
  const own = changes
    .filter(({ path }) => path.startsWith("items."))
    .map(({ path, to }) => ({ _id: path.slice("items.".length), to: to as StoredItem | null }));
  const made = own.flatMap(({ _id, to }) => {
    const { extras, ...data } = to ? unveiled(to) : { extras: undefined };
    return to && !actor.items.has(_id) ? [{ ...extras, ...data, _id } as Item.CreateData] : [];
  });
  const gone = own.filter(({ _id, to }) => !to && actor.items.has(_id)).map(({ _id }) => _id);
  if (made.length) await actor.createEmbeddedDocuments("Item", structuredClone(made), { ...options(), keepId: true });
  if (gone.length) await actor.deleteEmbeddedDocuments("Item", gone, options());
}

function actorUpdate(actor: Actor.Implementation, changes: Change[], journals: Journals): object {
  const own = changes.filter(({ target }) => target === actor.uuid);
  return { ...updateFor(actor, own, journals), ...ownershipFor(actor, own) };
}

/** An unlinked token keeps its actor, items and effects in one record, so these writes go one after another. */
async function writeOwned(actor: Actor.Implementation, changes: Change[], journals: Journals): Promise<void> {
  const own = changes.filter(({ target }) => target === actor.uuid);
  const items = actor.items.filter(({ uuid }) => journals.has(uuid));
  const updates = items.map((item) => ({ _id: item.id, ...updateFor(item, changes, journals) }));
  if (updates.length) await actor.updateEmbeddedDocuments("Item", updates, options());
  await writeItems(actor, own);
  await writeEffects(actor, own, options);
  for (const { path, to } of own) {
    if (!path.startsWith("statuses.")) continue;
    const status = path.slice("statuses.".length);
    await markStatus(actor, status, to === true, options());
  }
}

async function writeWorld(changes: Change[], journal: JournalEntry[]): Promise<void> {
  const world = storedWorld();
  for (const change of changes) setProperty(world, change.path, storedValue(getProperty(world, change.path), change));
  await game.settings.set(SYSTEM, "timePool", { ...world.pool, house: v.parse(WorldHouse, world.house), journal });
  if (world.clock) await game.time.advance(world.clock);
}

/** The world's actors share an operation, and each unlinked token has its own. */
async function writeActors(actors: Actor.Implementation[], changes: Change[], journals: Journals): Promise<void> {
  const operations = [...new Set(actors.map(({ token }) => token))].map((parent) => ({
    ...options(),
    parent,
    updates: actors
      .filter(({ token }) => token === parent)
      .map((actor) => ({ _id: actor.id, ...actorUpdate(actor, changes, journals) })),
  }));
  if (await updatedInBatch(operations)) return;
  await allOver(
    operations.map(async ({ parent, updates }) =>
      parent ? parent.actor?.update(updates[0], options()) : Actor.implementation.updateDocuments(updates, options()),
    ),
  );
}

/** The queue must not move on while a write is under way, even if another has failed. */
async function allOver(writes: Promise<unknown>[]): Promise<void> {
  const failed = (await Promise.allSettled(writes)).find((result) => result.status === "rejected");
  if (failed) throw failed.reason;
}

/** First the actors; then, side by side, one write for each actor's items and one for each status. */
export async function commit(changes: Change[], journals: Journals): Promise<void> {
  const holders = new Set([...journals.keys()].map((target) => findItem(target)?.actor ?? findDocument(target)));
  await writeActors(
    [...journals.keys()].flatMap((target) => findActor(target) ?? []),
    changes,
    journals,
  );
  const write = async (holder: Actor.Implementation | Item.Implementation | undefined) => {
    if (holder instanceof Actor) await writeOwned(holder, changes, journals);
    else await holder?.update(updateFor(holder, changes, journals));
  };
  // An unlinked token has its base actor's items and effects, so what the base has just lost is not deleted again.
  const heirs = [...holders].filter(
    (holder) => holder instanceof Actor && holder.token?.baseActor && holders.has(holder.token.baseActor),
  );
  const writes: Promise<unknown>[] = [...holders].filter((holder) => !heirs.includes(holder)).map(write);
  const world = journals.get(WORLD);
  if (world)
    writes.push(
      writeWorld(
        changes.filter(({ target }) => target === WORLD),
        world,
      ),
    );
  await allOver(writes);
  await allOver(heirs.map(write));
  // These come last and in turn, as a token may share its record with an actor above.
  for (const [uuid, journal] of journals) {
    const thing = findThing(uuid);
    if (thing)
      await writeThing(
        thing,
        changes.filter(({ target }) => target === uuid),
        journal,
      );
  }
}
