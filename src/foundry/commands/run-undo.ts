import { idFrom } from "../../core/ids.ts";
import { Refusal, text } from "../../core/text.ts";
import { undo } from "../../core/undo.ts";
import { factsOf, findCard, saveFacts } from "../chat/facts.ts";
import { journalOf } from "./journal.ts";
import type { Order } from "./order.ts";
import { openDraft } from "./reader.ts";
import { checkOwner } from "./rights.ts";
import { handOver } from "./run-give.ts";
import { transact } from "./transaction.ts";

export async function undoNote(messageId: string, sender: User.Implementation): Promise<void> {
  const message = findCard(messageId);
  const note = factsOf(message, "note");
  if (note.undone) return;
  if (note.giveBack) await handOver(idFrom(`${messageId}.undo`), note.giveBack, sender);
  else {
    if (!sender.isGM) throw new Refusal("dmOnly");
    const draft = openDraft({}, sender);
    const touching = note.receipt.map((change) => change.target);
    const transaction = transact(draft, `${messageId}.undo`, touching, () => undo(draft, note.receipt));
    await transaction.save({ title: text("history.undo"), card: messageId });
  }
  await saveFacts(message, { ...note, undone: true });
}

/** Undoes a line of a sheet's History. The line goes with the same write, so it cannot be undone twice. */
export async function undoEntry(order: Order, target: string, id: string, sender: User.Implementation): Promise<void> {
  checkOwner(sender, target);
  const entry = journalOf(target).find((candidate) => candidate.id === id && !candidate.card);
  if (!entry) return;
  if (entry.secret && !sender.isGM) throw new Refusal("dmOnly");
  const draft = openDraft({}, sender);
  await transact(draft, order.id, [], () => undo(draft, entry.changes)).save({ title: text("history.undo") }, id);
}
