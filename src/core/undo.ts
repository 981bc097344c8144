import { setProperty } from "dot-prop";
import { same, valueAt, type Change, type StoredItem } from "./changes.ts";
import type { Draft } from "./draft.ts";
import { DEATH_SAVES, die, isDead, resetDeathSaves } from "./dying.ts";
import { maxHitPoints } from "./hit-points.ts";
import type { ActorState } from "./model.ts";
import { clamp } from "./numbers.ts";

const HIT_POINTS = "system.attributes.hp.value";

/** A door's state or a level of ownership is a number, and no amount. */
const isAmount = (path: string) => !/^(data|ownership)\./.test(path);

function ceiling(state: object, path: string): number {
  if (path === HIT_POINTS) return maxHitPoints(state as ActorState).total;
  if (path === "system.hp.value") return Number(valueAt(state, "system.hp.max"));
  return path.includes(".death.") ? DEATH_SAVES : Infinity;
}

type Row = { id: string };
const isRows = (list: unknown): list is Row[] =>
  Array.isArray(list) && list.every((row) => typeof row === "object" && row !== null && "id" in row);

/** Rows that were added go, and rows that were removed return. One that was changed goes back if unchanged since. */
function revertRows(now: Row[], from: Row[], to: Row[]): Row[] {
  const twin = (rows: Row[], { id }: Row) => rows.find((row) => row.id === id);
  const kept = now.flatMap((row) => {
    const [was, became] = [twin(from, row), twin(to, row)];
    if (!became) return row;
    return was ? (same(row, became) ? was : row) : [];
  });
  return [...kept, ...from.filter((row) => !twin(to, row) && !twin(now, row))];
}

function revertItem(draft: Draft, actor: ActorState, { path, from }: Change): void {
  const id = path.slice("items.".length);
  const item = actor.items.find((carried) => carried.id === id);
  if (item && !from) draft.removeItem(actor, item);
  else if (!item && from) draft.addItem(actor, from as StoredItem, id);
}

function revert(state: object, { path, from, to }: Change): void {
  const now = valueAt(state, path);
  // An effect that was made is taken away, whatever has become of it.
  if (same(now, to) || (path.startsWith("effects.") && from === null)) setProperty(state, path, from);
  else if (path === "system.uses.powers" && [now, from, to].every((list) => Array.isArray(list))) {
    const [is, was, became] = [now, from, to] as [string[], string[], string[]];
    setProperty(
      state,
      path,
      [...new Set([...is, ...was])].filter((id) => (was.includes(id) === became.includes(id) ? is : was).includes(id)),
    );
  } else if (isRows(now) && isRows(from) && isRows(to)) setProperty(state, path, revertRows(now, from, to));
  else if (typeof now === "number" && typeof from === "number" && typeof to === "number" && isAmount(path)) {
    const back = now + from - to;
    setProperty(state, path, path === "clock" ? back : clamp(back, 0, ceiling(state, path)));
  }
}

/** Undoing out of order can carry a creature across 0 hit points in a way that no single receipt foresaw. */
function reconcile(actor: ActorState, was: { hp: number; failure: number }, hpChangedSince: boolean): void {
  const { hp, death } = actor.system.attributes;
  if (was.hp === 0 && hp.value > 0) {
    resetDeathSaves(actor);
    actor.statuses.dead = false;
    if (hpChangedSince) actor.statuses.unconscious = false;
  } else if (was.hp > 0 && hp.value === 0 && hpChangedSince) {
    if (actor.type === "npc") die(actor);
    else if (!isDead(actor)) actor.statuses.unconscious = true;
  } else if (was.failure >= DEATH_SAVES && death.failure < DEATH_SAVES && hp.value === 0 && actor.statuses.dead) {
    Object.assign(actor.statuses, { dead: false, unconscious: true });
  }
}

/** Numbers go back by their difference; other values only if unchanged since. What is deleted is passed over. */
export function undo(draft: Draft, receipt: readonly Change[]): void {
  for (const target of new Set(receipt.map((change) => change.target))) {
    const state = draft.find(target);
    if (!state) continue;
    const changes = receipt.filter((change) => change.target === target);
    const actor = "items" in state ? state : undefined;
    const { hp, death } = actor?.system.attributes ?? {};
    const was = { hp: hp?.value ?? 0, failure: death?.failure ?? 0 };
    for (const change of changes)
      if (actor && change.path.startsWith("items.")) revertItem(draft, actor, change);
      else revert(state, change);
    if (actor)
      reconcile(
        actor,
        was,
        changes.some(({ path, to }) => path === HIT_POINTS && to !== was.hp),
      );
  }
}
