import * as v from "valibot";
import { lastPlace } from "../../core/history/journal.ts";
import { comparePlaces } from "../../core/model/place.ts";
import { SYSTEM } from "../base/system.ts";
import { journalOf } from "../world/journal.ts";
import { Plan } from "./plan.ts";

// The plans that have been begun and are not known to be written: this tab's, those that an earlier page left in this
// browser, and those that another DM's tab has announced. The tab that writes finishes them before any new order.

/** A plan that still cannot be written after this long is given up, or it would block other orders for ever. */
const PATIENCE_MS = 5 * 60_000;

const StoredPlan = v.pipe(v.string(), v.parseJson(), Plan);
const open = new Map<string, { plan: Plan; failingSince?: number }>();
const prefix = () => `${SYSTEM}.plan.${game.user.id}.`;

export function notePlan(plan: Plan): void {
  open.set(plan.order, { plan });
}

/** For a plan that this tab is about to write. One that is too large for the browser's storage is held in memory. */
export function beginPlan(plan: Plan): void {
  notePlan(plan);
  try {
    localStorage.setItem(prefix() + plan.order, JSON.stringify(plan));
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}

export function closePlan(order: string): void {
  open.delete(order);
  localStorage.removeItem(prefix() + order);
}

/** Notes that a plan could not be finished. Returns whether it has been given up. */
export function planFailed(order: string): boolean {
  const known = open.get(order);
  const isHopeless = known !== undefined && Date.now() - (known.failingSince ??= Date.now()) > PATIENCE_MS;
  if (isHopeless) closePlan(order);
  return isHopeless;
}

export function recallPlans(): void {
  for (const key of Object.keys(localStorage).filter((one) => one.startsWith(prefix()))) {
    const { success, output } = v.safeParse(StoredPlan, localStorage.getItem(key));
    if (success) notePlan(output);
    else localStorage.removeItem(key);
  }
}

/**
 * The plans that are still to be finished. One whose journals have later steps is dropped: another tab has finished it,
 * and its writes are out of date.
 */
export function openPlans(): Plan[] {
  const isPast = ({ documents, place }: Plan) =>
    documents.some((document) => comparePlaces(lastPlace(journalOf(document)), place) > 0);
  for (const { plan } of open.values()) if (isPast(plan)) closePlan(plan.order);
  return [...open.values()].map(({ plan }) => plan);
}
