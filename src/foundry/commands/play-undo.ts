import { Refusal, text, type Text } from "../../core/base/text.ts";
import type { Cards } from "../../core/history/cards.ts";
import type { History } from "../../core/history/history.ts";
import { REMEMBERED } from "../../core/history/journal.ts";
import { doCommand, mayUndo } from "../../core/history/orders.ts";
import { stepOf, type RecordedStep } from "../../core/history/step.ts";
import { takeBack } from "../../core/history/take-back.ts";
import { documentOf, type Change } from "../../core/model/changes.ts";
import { factsOf, findCard } from "../messages/facts.ts";
import { oldEntriesOf, reversalId } from "../world/old-journal.ts";
import { checkOwner } from "../world/rights.ts";
import { findDocument } from "../world/state.ts";

function reverseOld(history: History, id: string, receipt: Change[]): void {
  history.edit({
    put: [{ id: reversalId(id), title: text("history.undo"), content: { kind: "reversal", receipt } }],
  });
}

/** Takes back a command by its step. Returns its title, or nothing if it has been taken back already. */
function undoStep(history: History, cards: Cards, document: string, id: string): Text | undefined {
  const entry = history.entry(document, id);
  if (!entry) throw history.exists(document) ? new Refusal("tooOld", { count: REMEMBERED }) : new Refusal("gone");
  if (entry.undone) return undefined;
  if (!mayUndo(entry, history.setting.sender)) throw new Refusal("notYourChange");
  takeBack(history, cards, stepOf(entry));
  return entry.title;
}

export function undoNote(history: History, cards: Cards, id: string, sender: User.Implementation): Text | undefined {
  const { title, undone, documents, receipt, giveBack } = factsOf(findCard(id), "note");
  if (undone) return undefined;
  if (documents) return undoStep(history, cards, documents.find((one) => history.exists(one)) ?? "", id);
  if (giveBack) {
    checkOwner(sender, giveBack.item);
    doCommand(history, reversalId(id), giveBack);
  } else if (sender.isGM) reverseOld(history, id, receipt ?? []);
  else throw new Refusal("dmOnly");
  return title;
}

/** With its card deleted, the DM takes back what that did to one creature from the creature's History. */
function undoDeletedCard(history: History, document: string, { card, title }: RecordedStep): Text {
  if (!history.setting.sender.dm) throw new Refusal("notYourChange");
  const entries = history.journal(document).entries.filter((entry) => entry.card === card && !entry.undone);
  history.edit({ remove: entries.map(stepOf) });
  return title;
}

/** Undoes a line of a sheet's History. */
export function undoEntry(
  history: History,
  cards: Cards,
  { target, entry: id }: { target: string; entry: string },
  sender: User.Implementation,
): Text | undefined {
  checkOwner(sender, target);
  const entry = history.entry(documentOf(target), id);
  if (entry?.content.kind === "card" && !game.messages.has(entry.card ?? ""))
    return undoDeletedCard(history, documentOf(target), entry);
  const old = oldEntriesOf(findDocument(target)).find((one) => one.id === id && !one.card);
  if (!old) return undoStep(history, cards, documentOf(target), id);
  if (history.entry(documentOf(target), reversalId(id))) return undefined;
  if (!sender.isGM && (old.secret || old.by !== sender.id)) throw new Refusal("notYourChange");
  reverseOld(history, id, old.changes);
  return old.title;
}
