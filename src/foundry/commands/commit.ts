import { getProperty, setProperty } from "dot-prop";
import * as v from "valibot";
import { WORLD, type Change, type StoredItem } from "../../core/changes.ts";
import { WorldHouse } from "../../core/house/index.ts";
import { unveiled } from "../../core/veil.ts";
import { storedWorld } from "../settings.ts";
import { findDocument, findItem } from "../state.ts";
import { SYSTEM } from "../system.ts";
import type { JournalEntry } from "./journal.ts";
import { BY_COMMAND } from "./order.ts";
import { findThing, writeThing } from "./things.ts";
import { markStatus, writeEffects } from "./write-effects.ts";

type Journals = Map<string, JournalEntry[]>;

const options = () => ({ [BY_COMMAND]: true }) as object;

/** A number moves by its difference from the stored value, so that an effect's bonus is never saved into it. */
function storedValue(source: object, { path, from, to }: Change): Change["to"] {
  const stored: unknown = getProperty(source, path);
  return typeof stored === "number" && typeof from === "number" && typeof to === "number" ? stored + to - from : to;
}

function updateFor(document: { uuid: string; _source: object }, changes: Change[], journals: Journals): object {
  const own = changes.filter(({ target, path }) => target === document.uuid && path.startsWith("system."));
  const update = Object.fromEntries(own.map((change) => [change.path, storedValue(document._source, change)]));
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
async function writeActor(actor: Actor.Implementation, changes: Change[], journals: Journals): Promise<void> {
  const own = changes.filter(({ target }) => target === actor.uuid);
  if (actor.isToken && journals.has(actor.uuid)) await actor.update(actorUpdate(actor, changes, journals), options());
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
  for (const change of changes) setProperty(world, change.path, storedValue(world, change));
  await game.settings.set(SYSTEM, "timePool", { ...world.pool, house: v.parse(WorldHouse, world.house), journal });
  if (world.clock) await game.time.advance(world.clock);
}

/** One write for all of the world's actors; then, side by side, one for each actor's items and one for each status. */
export async function commit(changes: Change[], journals: Journals): Promise<void> {
  const holders = new Set([...journals.keys()].map((target) => findItem(target)?.actor ?? findDocument(target)));
  const updates = [...holders].flatMap((holder) =>
    holder instanceof Actor && !holder.isToken && journals.has(holder.uuid)
      ? [{ _id: holder.id, ...actorUpdate(holder, changes, journals) }]
      : [],
  );
  if (updates.length) await Actor.implementation.updateDocuments(updates, options());
  const writes: Promise<unknown>[] = [...holders].map(async (holder) => {
    if (holder instanceof Actor) await writeActor(holder, changes, journals);
    else await holder?.update(updateFor(holder, changes, journals));
  });
  const world = journals.get(WORLD);
  if (world)
    writes.push(
      writeWorld(
        changes.filter(({ target }) => target === WORLD),
        world,
      ),
    );
  // The queue must not move on while a write is under way, even if another has failed.
  const failed = (await Promise.allSettled(writes)).find((result) => result.status === "rejected");
  if (failed) throw failed.reason;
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
