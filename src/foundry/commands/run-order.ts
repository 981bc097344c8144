import { withCode } from "../../core/on-demand.ts";
import { withEntries } from "./entries.ts";
import type { Order, Result } from "./order.ts";
import { executeBring } from "./run-bring.ts";
import { executeCommand } from "./run-command.ts";
import { executeGive } from "./run-give.ts";
import { executePress } from "./run-press.ts";
import { undoEntry, undoNote } from "./run-undo.ts";

async function execute(order: Order, sender: User.Implementation): Promise<Result | void> {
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

export function runOrder(order: Order, sender: User.Implementation): Promise<Result | void> {
  return withCode(() => withEntries(() => execute(order, sender)));
}
