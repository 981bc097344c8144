import * as v from "valibot";
import type { DiceCup } from "../messages/dice.ts";
import { SYSTEM } from "../base/system.ts";
import { Order, type Intent } from "./order.ts";

// What a sender keeps of the orders that it has no answer to. `plans.ts` has the writer's side.

/** After this long, asking for the same thing again is a new order and not a retry. */
const FRESH_MS = 5 * 60_000;
/** Before this long, another tab of the same user may still be waiting for its answer. */
const IN_FLIGHT_MS = 2000;

const Kept = v.pipe(v.string(), v.parseJson(), v.object({ at: v.number(), order: Order }));
const broken = new Map<string, { id: string; cup: DiceCup; at: number }>();
const prefix = () => `${SYSTEM}.order.${game.user.id}.`;

/** An order stays in this browser until it is answered, so that a page that dies on the way can finish it. */
export function keep(order: Order): void {
  localStorage.setItem(prefix() + order.id, JSON.stringify({ at: Date.now(), order }));
}

/** The order is over. Returns whether its sender had been told that it broke off. */
export function release(id: string): boolean {
  localStorage.removeItem(prefix() + id);
  return [...broken].some(([key, order]) => order.id === id && broken.delete(key));
}

/** Remembers an order that broke off, for a retry. It may have been carried out in part, in whole or not at all. */
export function breakOff(intent: Intent, id: string, cup: DiceCup): void {
  broken.set(JSON.stringify(intent), { id, cup, at: Date.now() });
}

/** If this intent has lately broken off, asking for it again is a retry, which gets the same id and dice. */
export function takeBroken(intent: Intent): { id: string; cup: DiceCup } | undefined {
  const key = broken.size ? JSON.stringify(intent) : "";
  const found = broken.get(key);
  broken.delete(key);
  return found && Date.now() - found.at < FRESH_MS ? found : undefined;
}

/** The orders that an earlier page of this user never heard back about, oldest first. Each is given once. */
export async function takeLeftovers(): Promise<Order[]> {
  const read = (key: string) => {
    const { success, output } = v.safeParse(Kept, localStorage.getItem(key));
    return success && Date.now() - output.at < FRESH_MS ? output : [];
  };
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix()));
  if (keys.length) await new Promise((resolve) => setTimeout(resolve, IN_FLIGHT_MS));
  const kept = keys.flatMap(read);
  for (const key of keys) localStorage.removeItem(key);
  return kept.toSorted((a, b) => a.at - b.at).map(({ order }) => order);
}
