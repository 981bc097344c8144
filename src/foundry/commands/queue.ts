import { NeedDice } from "../../core/dice.ts";
import { withCode } from "../../core/on-demand.ts";
import { Refusal, text } from "../../core/text.ts";
import { withEntries } from "./entries.ts";
import { isBrokenOff, type Order, type Reply, type Result } from "./order.ts";
import { executeBring } from "./run-bring.ts";
import { executeCommand } from "./run-command.ts";
import { executeGive } from "./run-give.ts";
import { executePress } from "./run-press.ts";
import { undoEntry, undoNote } from "./run-undo.ts";

const REMEMBERED = 500;
const replies = new Map<string, Promise<Reply>>();
let last: Promise<unknown> = Promise.resolve();

async function run(order: Order, sender: User.Implementation): Promise<Result | void> {
  const { intent } = order;
  switch (intent.type) {
    case "press":
      return executePress(order, intent.message, intent.press, sender);
    case "give":
      return executeGive(order.id, intent, sender);
    case "bring":
      return executeBring(order.id, intent.message, intent.creature, sender);
    case "undoNote":
      return undoNote(intent.message, sender);
    case "undoEntry":
      return undoEntry(order, intent.target, intent.entry, sender);
    default:
      return executeCommand(order, intent, sender);
  }
}

async function answer(order: Order, sender: User.Implementation): Promise<Reply> {
  try {
    return (await withCode(() => withEntries(() => run(order, sender)))) ?? { events: [], asks: [] };
  } catch (error) {
    if (error instanceof NeedDice) return { need: error.need };
    if (error instanceof Refusal) return { refusal: error.text };
    console.error(error);
    return { refusal: text("refusal.failed", { cause: error instanceof Error ? error.message : String(error) }) };
  }
}

/** Runs orders one at a time. One that needs dice leaves the queue and comes again; a repeat of one that ran to its end gets the first reply. */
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
