import type { Card } from "../cards/card.ts";
import { copyCard, giveDice } from "../cards/children.ts";
import { settle, showOutcomes, type Posted, type Settling } from "./settle.ts";
import { diceWithin, within } from "../dice/dice.ts";
import type { History } from "./history.ts";

/** How an order reads the chat. */
export interface Chat {
  find(message: string): Posted | undefined;
  recent(): Posted[];
}

/** The cards of the chat, with the changes that one order has made to them. */
export class Cards {
  /** By the id of their message. */
  readonly changed = new Map<string, Posted>();
  readonly #history: History;
  readonly #chat: Chat;
  readonly #edits = new Map<string, number>();

  constructor(history: History, chat: Chat) {
    this.#history = history;
    this.#chat = chat;
  }

  find(message: string): Posted | undefined {
    return this.changed.get(message) ?? this.#chat.find(message);
  }

  recent(): Posted[] {
    return this.#chat.recent();
  }

  /** Changes a card, unless it has been deleted, and makes the game agree with it. */
  edit(message: string, change: (card: Card) => void, settling: Omit<Settling, "dice"> = {}): void {
    const found = this.find(message);
    if (!found) return;
    const posted = this.changed.has(message) ? found : { ...found, card: copyCard(found.card) };
    this.changed.set(message, posted);
    showOutcomes(this.#history, posted.card);
    change(posted.card);
    // Each edit has dice of its own, since it may need more of a kind that an earlier one did.
    const count = (this.#edits.get(message) ?? 0) + 1;
    this.#edits.set(message, count);
    const key = `card:${message}:${count}`;
    const dice = diceWithin(this.#history.setting.dice, key);
    giveDice(posted.card, dice);
    within(key, () => settle(this.#history, posted, { ...settling, dice }));
  }
}
