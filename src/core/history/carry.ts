import { setProperty } from "dot-prop";
import { clamp } from "../base/numbers.ts";
import type { Draft, State } from "../commands/draft.ts";
import { maxHitPoints, setHitPoints } from "../creature/hit-points.ts";
import { DEATH_SAVES } from "../model/actor.ts";
import { mergedList, same, valueAt, type Change, type StoredItem } from "../model/changes.ts";
import type { ActorState } from "../model/state.ts";
import { isActor, movedItem } from "./timeline.ts";

// Some changes are known only by their values: an edit on a sheet, a module's write, a receipt of an old version. These
// cannot run again, so they are carried over to a game that may hold other values than they started from.

const HIT_POINTS = "system.attributes.hp.value";

/** A door's state or a level of ownership is a number, and no amount. */
const isAmount = (path: string) => !/^(data|ownership)\./.test(path);

function ceiling(state: State, path: string): number {
  if (path === "system.hp.value") return Number(valueAt(state, "system.hp.max"));
  if (path === HIT_POINTS) return maxHitPoints(state as ActorState).total;
  return path.includes(".death.") ? DEATH_SAVES : Infinity;
}

function carryItem(draft: Draft, actor: ActorState, id: string, to: Change["to"]): void {
  const item = actor.items.find((carried) => carried.id === id);
  if (item && !to) draft.removeItem(actor, item);
  else if (!item && to) draft.addItem(actor, to as StoredItem, id);
}

/**
 * Makes one change to a value that may no longer be the one it started from. An amount moves by the difference: an edit
 * from 10 to 7 takes 12 to 9. A list is merged. Any other value is overwritten only if the change `wins`.
 */
function carryValue(draft: Draft, state: State, { path, from, to }: Change, wins: boolean): void {
  const now = valueAt(state, path);
  const set = (value: unknown) => void setProperty(state, path, value);
  if (path === "clock") set(Number(now) + Number(to) - Number(from));
  else if (same(now, from)) set(to);
  else if (path.startsWith("effects.")) set(to && from ? now : to);
  else if (typeof now === "number" && typeof from === "number" && typeof to === "number" && isAmount(path)) {
    const amount = clamp(now + to - from, Math.min(now, from, to) < 0 ? -Infinity : 0, ceiling(state, path));
    if (path === HIT_POINTS) setHitPoints(state as ActorState, amount, draft.rules);
    else set(amount);
  } else if (Array.isArray(now) && Array.isArray(from) && Array.isArray(to) && isAmount(path))
    set(mergedList(now, from, to));
  else if (wins) set(to);
}

function carry(draft: Draft, change: Change, wins: boolean): void {
  const state = draft.find(change.target);
  const item = movedItem(change);
  if (item && isActor(state)) carryItem(draft, state, item, change.to);
  else if (state) carryValue(draft, state, change, wins);
}

/** Makes again the edits that were made outside any step. Hit points go last, as their maximum may be among them. */
export function carryEdits(draft: Draft, edits: readonly Change[]): void {
  const rank = ({ path }: Change) => Number(path === HIT_POINTS);
  for (const edit of edits.toSorted((a, b) => rank(a) - rank(b))) carry(draft, edit, true);
}

/** Takes an old receipt back, but for the values that have been set anew since. */
export function reverse(draft: Draft, receipt: readonly Change[]): void {
  for (const change of receipt) carry(draft, { ...change, from: change.to, to: change.from }, false);
}
