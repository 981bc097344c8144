import { needsDM, subjects } from "../../core/commands/commands.ts";
import type { Command } from "../../core/commands/command-schema.ts";
import { Cards } from "../../core/history/cards.ts";
import { conclude } from "../../core/history/conclude.ts";
import type { History } from "../../core/history/history.ts";
import { doCommand, isDone } from "../../core/history/orders.ts";
import { Refusal, type Text } from "../../core/base/text.ts";
import { hasHadOrder, isCard, postedOf, readableCard, recentCards } from "../messages/facts.ts";
import { bring } from "./bring.ts";
import { withEntries } from "../world/entries.ts";
import type { Order, Result } from "./order.ts";
import type { Write } from "./plan.ts";
import { playPress } from "./play-press.ts";
import { undoEntry, undoNote } from "./play-undo.ts";
import { openHistory } from "./reader.ts";
import { checkOwner } from "../world/rights.ts";
import { checkReach, reachOf } from "./card-reach.ts";

/** An order that has been worked out. Nothing has been written. */
export interface Played {
  history: History;
  cards: Cards;
  /** The title of what it takes back. */
  undone?: Text;
  /** What it writes besides the history's changes. */
  writes?: Write[];
  choices?: Result["choices"];
}

function playCommand(history: History, id: string, command: Command, sender: User.Implementation): void {
  if (game.messages.has(id) || isDone(history, id, command)) return;
  if (needsDM(history.view(), command) && !sender.isGM) throw new Refusal("dmOnly");
  if (!("bearers" in command)) for (const uuid of subjects(command)) checkOwner(sender, uuid);
  doCommand(history, id, command);
}

async function playOn(played: Played, { id, intent }: Order, sender: User.Implementation): Promise<Played> {
  const { history, cards } = played;
  switch (intent.type) {
    case "press": {
      if (hasHadOrder(intent.message, id)) return played;
      const undid = playPress(history, cards, intent.message, intent.press, sender);
      conclude(history, cards, id, intent.press.later);
      checkReach(history, intent.message);
      return { ...played, undone: undid ? cards.changed.get(intent.message)?.card.title : undefined };
    }
    case "undoNote":
    case "undoEntry": {
      const undone =
        intent.type === "undoNote"
          ? undoNote(history, cards, intent.message, sender)
          : undoEntry(history, cards, intent, sender);
      conclude(history, cards, id, intent.later);
      checkReach(history);
      return { ...played, undone };
    }
    case "bring":
      return { ...played, ...(await bring(history, id, intent, sender)) };
    default:
      playCommand(history, id, intent, sender);
      return played;
  }
}

/**
 * Works an order out, or throws why it cannot be. Every client has all that this needs, so a sender can find out which
 * dice to roll before it asks. `read` is filled with the documents that were read, even if this throws.
 */
export function play(order: Order, sender: User.Implementation, read = new Set<string>()): Promise<Played> {
  const { intent } = order;
  const attempt = async () => {
    if ("message" in intent) read.add(`ChatMessage.${intent.message}`);
    if (intent.type === "undoEntry") read.add(intent.target);
    const history = openHistory(
      order.dice,
      sender,
      intent.type === "press" ? reachOf(intent.message, sender) : undefined,
    );
    const cards = new Cards(history, {
      find(id) {
        const message = game.messages.get(id);
        read.add(`ChatMessage.${id}`);
        return isCard(message) && readableCard(message) ? postedOf(message) : undefined;
      },
      recent: () => recentCards().map(({ message }) => postedOf(message)),
    });
    try {
      return await playOn({ history, cards }, order, sender);
    } finally {
      for (const document of history.documentsRead) read.add(document);
    }
  };
  return withEntries(attempt);
}
