import * as v from "valibot";
import { Card } from "../../core/cards/card.ts";
import { RollRequest } from "../../core/cards/request.ts";
import { Change } from "../../core/model/changes.ts";
import { Refusal, Text } from "../../core/base/text.ts";
import { SYSTEM } from "../base/system.ts";
import type { CardData } from "../documents/message-data.ts";
import { getProperty } from "dot-prop";
import { Give } from "../../core/commands/command-schema.ts";
import type { Posted } from "../../core/history/settle.ts";
import { cardRules } from "../../rules/selection.ts";

/** What a command has done, and how to take it back. */
const Note = v.object({
  title: Text,
  lines: v.array(Text),
  dice: v.optional(v.object({ faces: v.number(), results: v.array(v.number()) })),
  /** The words of a complication are shown to the DM alone. */
  complication: v.optional(v.object({ ones: v.number(), table: v.optional(v.string()), html: v.optional(v.string()) })),
  /** The id of the house rule whose command it was. */
  rule: v.optional(v.string()),
  /** The uuids of the documents whose journals have its step, if it changed anything. The step has the note's id. */
  documents: v.optional(v.array(v.string())),
  /** The player who may take it back, besides the DM. */
  undoer: v.optional(v.string()),
  /** How version 0.2.0 and those before it took a command back. */
  receipt: v.optional(v.array(Change)),
  giveBack: v.optional(Give),
  undone: v.optional(v.boolean()),
});

/** Rolls that someone is asked to make. `answer` is the id that a roll's card will have, so none is made twice. */
const Request = v.object({
  title: Text,
  rows: v.array(
    v.object({
      uuid: v.string(),
      label: Text,
      roll: RollRequest,
      targets: v.optional(v.array(v.string())),
      answer: v.string(),
    }),
  ),
  /** It waits for the DM to allow it. */
  dm: v.optional(v.boolean()),
});

const SCHEMAS = { roll: Card, note: Note, request: Request };
export type CardType = keyof typeof SCHEMAS;
export type Facts<Type extends CardType> = v.InferOutput<(typeof SCHEMAS)[Type]>;
export type CardMessage = ChatMessage.Implementation & { id: string; type: CardType; system: CardData };

export function isCard(message: ChatMessage.Implementation | undefined): message is CardMessage {
  return message !== undefined && Object.hasOwn(SCHEMAS, message.type);
}

export function findCard(id: string): CardMessage {
  const message = game.messages.get(id);
  if (!isCard(message)) throw new Refusal("cardGone");
  return message;
}

const read = new WeakMap<object, { facts: string; parsed: unknown }>();

/** The result is shared, so a caller copies it before changing it. */
export function factsOf<Type extends CardType>(message: CardMessage, type: Type): Facts<Type> {
  const { facts } = message.system;
  if (read.get(message)?.facts !== facts) {
    const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), SCHEMAS[message.type]), facts);
    read.set(message, { facts, parsed: success ? output : undefined });
  }
  const parsed = read.get(message)?.parsed;
  if (message.type !== type || !parsed) throw new Refusal("cardUnreadable");
  return parsed as Facts<Type>;
}

export function postedOf(message: CardMessage): Posted {
  const card = factsOf(message, "roll");
  return { message: message.id, card, rules: cardRules(card), secret: message.whisper.length > 0 || undefined };
}

const ORDERS = `flags.${SYSTEM}.orders`;
const REMEMBERED_ORDERS = 10;

function ordersOf(message: ChatMessage.Implementation | undefined): string[] {
  return v.parse(v.fallback(v.array(v.string()), []), message && getProperty(message, ORDERS));
}

/** A card remembers its latest presses, so that one that is sent again after a reload is not made again. */
export function hasHadOrder(message: string, order: string): boolean {
  return ordersOf(game.messages.get(message)).includes(order);
}

/** The update that gives a card these facts. If an `order` is given, the card remembers that it has had it. */
export function factsUpdate(message: CardMessage, facts: Facts<CardType>, order?: string): Record<string, unknown> {
  return {
    "system.revision": message.system.revision + 1,
    "system.facts": JSON.stringify(facts),
    ...(order && { [ORDERS]: [...ordersOf(message), order].slice(-REMEMBERED_ORDERS) }),
  };
}

export function readableCard(message: ChatMessage.Implementation): Card | undefined {
  try {
    return isCard(message) && message.type === "roll" ? factsOf(message, "roll") : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The readable roll cards among the latest messages. */
export function recentCards(count = 200): { message: CardMessage; card: Card }[] {
  return game.messages.contents.slice(-count).flatMap((message) => {
    const card = readableCard(message);
    return card && isCard(message) ? [{ message, card }] : [];
  });
}
