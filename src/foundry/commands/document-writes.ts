import { getProperty, setProperty } from "dot-prop";
import { groupedBy } from "../../core/base/groups.ts";
import { idFrom } from "../../core/base/ids.ts";
import { unveiled } from "../../core/extension/disguise.ts";
import type { Journal } from "../../core/history/journal.ts";
import { clockMoved } from "../../core/history/replay.ts";
import { documentOf, WORLD, type Change, type StoredItem } from "../../core/model/changes.ts";
import type { Effect } from "../../core/model/effect.ts";
import { worldHouseFrom } from "../../core/model/house.ts";
import { storedAt } from "../fields/stored-values.ts";
import { effectData, factsOfEffect, markData } from "../world/effects.ts";
import { journalUpdate } from "../world/journal.ts";
import { storedWorld, worldSetting } from "../world/settings.ts";
import { findDocument, findItem } from "../world/state.ts";
import { updateOf, type Write } from "./plan.ts";
import { thingWrites } from "./things.ts";

/** The changes under one branch, each with the rest of its path. */
function under(branch: string, changes: readonly Change[]): (Change & { key: string })[] {
  return changes.flatMap((change) =>
    change.path.startsWith(`${branch}.`) ? { ...change, key: change.path.slice(branch.length + 1) } : [],
  );
}

/** A number moves by its difference from the stored value, so that an effect's bonus is never saved into it. */
function storedValue(stored: unknown, { from, to }: Change): Change["to"] {
  return typeof stored === "number" && typeof from === "number" && typeof to === "number" ? stored + to - from : to;
}

function systemUpdate(document: Actor.Implementation | Item.Implementation, changes: readonly Change[]) {
  const own = under("system", changes).filter(({ target }) => target === document.uuid);
  return Object.fromEntries(own.map((change) => [change.path, storedValue(storedAt(document, change.path), change)]));
}

function itemWrites(actor: Actor.Implementation, changes: readonly Change[]): Write[] {
  const edited = [...new Set(changes.map(({ target }) => target))].flatMap((target) => findItem(target) ?? []);
  const moved = under("items", changes).map(({ key, to }): Write => {
    const uuid = `${actor.uuid}.Item.${key}`;
    if (!to) return { action: "delete", uuid };
    const { extras, ...data } = unveiled(to as StoredItem);
    return { action: "create", uuid, data: { ...extras, ...data } };
  });
  return [...edited.flatMap((item) => updateOf(item, systemUpdate(item, changes))), ...moved];
}

function effectWrites(actor: Actor.Implementation, changes: readonly Change[]): Write[] {
  return under("effects", changes).flatMap(({ key, to }): Write[] => {
    const uuid = `${actor.uuid}.ActiveEffect.${key}`;
    if (!to) return [{ action: "delete", uuid }];
    const { _id, flags, ...data } = effectData(key, to as Effect);
    const effect = actor.effects.get(key);
    if (!effect) return [{ action: "create", uuid, data: { ...data, flags } }];
    return updateOf(effect, { ...foundry.utils.flattenObject({ flags }), ...data });
  });
}

/**
 * The writes that set and clear conditions marked on a token. Foundry's own toggle is not used, since it would take one
 * of our effects with that condition for the mark, and then delete it or make no mark.
 */
function markWrites(actor: Actor.Implementation, changes: readonly Change[], seed: string): Write[] {
  return under("statuses", changes).flatMap(({ key, to }): Write[] => {
    const marks = actor.effects.filter((effect) => effect.statuses.has(key) && !factsOfEffect(effect));
    if (to !== true) return marks.map(({ id }) => ({ action: "delete", uuid: `${actor.uuid}.ActiveEffect.${id}` }));
    const data = marks.length ? undefined : markData(key);
    const uuid = `${actor.uuid}.ActiveEffect.${idFrom(`${seed} ${actor.uuid} ${key}`)}`;
    return data ? [{ action: "create", uuid, data: { ...data } }] : [];
  });
}

/** An unlinked token has its base actor's effects, so one that the base loses is not deleted from the token again. */
function isInherited(write: Write, all: ReadonlySet<string>): boolean {
  if (write.action !== "delete") return false;
  const [, token, base, id] = /^(Scene\.\w+\.Token\.\w+)\.(Actor\.\w+\.ActiveEffect\.(\w+))$/.exec(write.uuid) ?? [];
  if (!base || !all.has(base)) return false;
  const source = fromUuidSync(token as `Scene.${string}.Token.${string}`) as TokenDocument.Implementation;
  const own = (getProperty(source._source, "delta.effects") ?? []) as { _id: string }[];
  return !own.some(({ _id }) => _id === id);
}

function worldWrites(changes: readonly Change[], history: Journal | undefined): Write[] {
  const world = storedWorld();
  const { revision = 0, journal, history: stored } = worldSetting();
  const byTarget = groupedBy(changes, ({ target }) => target);
  for (const change of byTarget.get(WORLD) ?? [])
    if (change.path !== "clock") setProperty(world, change.path, change.to);
  const house = worldHouseFrom(world.house);
  const value = { house, ruleState: world.ruleState, journal, history: history ?? stored, revision: revision + 1 };
  const by = clockMoved(changes);
  return [
    { action: "world", value },
    ...(by ? [{ action: "clock" as const, from: game.time.worldTime, by }] : []),
    ...[...byTarget].flatMap(([target, own]) => thingWrites(target, own)),
  ];
}

/**
 * The writes that store these changes. A document's journal goes in the same write as its values, with any `extra`
 * values for it. New ids follow from the `seed`.
 */
export function documentWrites(
  { changes, journals }: { changes: Change[]; journals: Map<string, Journal> },
  extra: ReadonlyMap<string, Record<string, unknown>>,
  seed: string,
): Write[] {
  const byDocument = groupedBy(changes, ({ target }) => documentOf(target));
  const writes = [...new Set([...journals.keys(), ...byDocument.keys(), ...extra.keys()])].flatMap((uuid) => {
    const [own, journal] = [byDocument.get(uuid) ?? [], journals.get(uuid)];
    if (uuid === WORLD) return worldWrites(own, journal);
    const document = findDocument(uuid);
    if (!document) return [];
    const update = {
      ...(journal && journalUpdate(document, journal)),
      ...systemUpdate(document, own),
      ...extra.get(uuid),
    };
    if (!(document instanceof Actor)) return updateOf(document, update);
    // A user who had no level of their own gets the actor's default back.
    for (const { path, to } of under("ownership", own)) update[path] = to ?? document.ownership.default;
    return [
      ...updateOf(document, update),
      ...itemWrites(document, own),
      ...effectWrites(document, own),
      ...markWrites(document, own, seed),
    ];
  });
  const deleted = new Set(writes.flatMap((write) => (write.action === "delete" ? write.uuid : [])));
  return writes.filter((write) => !isInherited(write, deleted));
}
