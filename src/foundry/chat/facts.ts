import * as v from "valibot";
import { Card, Text } from "../../core/cards/card.ts";
import { RollRequest } from "../../core/cards/request.ts";
import { Change } from "../../core/changes.ts";
import { Refusal } from "../../core/text.ts";
import { Give } from "../commands/order.ts";
import type { CardData } from "../data/message-data.ts";

/** What a command has done, and how to take it back. */
const Note = v.object({
  title: Text,
  lines: v.array(Text),
  dice: v.optional(v.object({ faces: v.number(), results: v.array(v.number()) })),
  /** The words of a complication are shown to the DM alone. */
  complication: v.optional(v.object({ ones: v.number(), table: v.optional(v.string()), html: v.optional(v.string()) })),
  receipt: v.array(Change),
  giveBack: v.optional(Give),
  undone: v.optional(v.boolean()),
});

/** A roll that is asked of some actors. `answer` is the id that each one's card will have, so none can roll twice. */
const Request = v.object({
  title: Text,
  roll: RollRequest,
  actors: v.array(v.object({ uuid: v.string(), name: v.string(), answer: v.string() })),
});

const SCHEMAS = { roll: Card, note: Note, request: Request };
export type CardType = keyof typeof SCHEMAS;
export type Facts<Type extends CardType> = v.InferOutput<(typeof SCHEMAS)[Type]>;
export type CardMessage = ChatMessage.Implementation & { id: string; type: CardType; system: CardData };

export function isCard(message: ChatMessage.Implementation | undefined): message is CardMessage {
  return message !== undefined && Object.hasOwn(SCHEMAS, message.type);
}

/** A card that this client is about to change. */
export function findCard(id: string): CardMessage {
  const message = game.messages.get(id);
  if (!isCard(message)) throw new Refusal("cardGone");
  if (!game.user.isGM && !message.isAuthor) throw new Refusal("noDM");
  return message;
}

export function factsOf<Type extends CardType>(message: CardMessage, type: Type): Facts<Type> {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), SCHEMAS[type as CardType]), message.system.facts);
  if (message.type !== type || !result.success) throw new Refusal("cardUnreadable");
  return result.output as Facts<Type>;
}

/** New rolls join the message's own, where Dice So Nice finds them. */
export async function saveFacts(message: CardMessage, facts: Facts<CardType>, rolls: string[] = []): Promise<void> {
  const system = { facts: JSON.stringify(facts), revision: message.system.revision + 1 };
  if (system.facts === message.system.facts) return;
  await message.update({
    system,
    ...(rolls.length && { rolls: [...message._source.rolls, ...rolls] }),
  } as ChatMessage.UpdateData);
}
