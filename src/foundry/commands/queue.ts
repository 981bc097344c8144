import { NeedDice } from "../../core/dice.ts";
import { onDemand, withCode } from "../../core/on-demand.ts";
import { Refusal, text } from "../../core/text.ts";
import { isBrokenOff, type Order, type Reply } from "./order.ts";

/** Only the one client that writes ever needs this. */
const writer = onDemand(() => import("./run-order.ts"));

const REMEMBERED = 500;
const replies = new Map<string, Promise<Reply>>();
let last: Promise<unknown> = Promise.resolve();

async function answer(order: Order, sender: User.Implementation): Promise<Reply> {
  try {
    return (await withCode(() => writer.runOrder(order, sender))) ?? { events: [], asks: [] };
  } catch (error) {
    if (error instanceof NeedDice) return { need: error.need };
    if (error instanceof Refusal) return { refusal: error.text };
    console.error(error);
    return { refusal: text("refusal.failed", { cause: error instanceof Error ? error.message : String(error) }) };
  }
}

/**
 * Runs orders one at a time. One that needs dice leaves the queue and comes again. A repeat of one that ran to its end
 * gets the first reply.
 */
export function enqueue(order: Order, sender: User.Implementation): Promise<Reply> {
  const key = `${sender.id}.${order.id}.${order.rolls.length}`;
  let reply = replies.get(key);
  if (!reply) {
    last = reply = last.then(() => answer(order, sender));
    replies.set(key, reply);
    void reply.then((given) => isBrokenOff(given) && replies.delete(key));
    const [oldest] = replies.keys();
    if (oldest && replies.size > REMEMBERED) replies.delete(oldest);
  }
  return reply;
}
