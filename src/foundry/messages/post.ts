import { Refusal } from "../../core/base/text.ts";
import type { RollMode } from "../base/compat.ts";
import { owns } from "../world/state.ts";
import { t } from "../base/words.ts";
import { isCard, type CardMessage, type CardType, type Facts } from "./facts.ts";

export function dmIds(): string[] {
  return game.users.filter((user) => user.isGM).map((user) => user.id);
}

/** The DMs, and the users who own any of these actors. */
export function ownerIds(uuids: readonly string[]): string[] {
  return game.users.filter((user) => user.isGM || uuids.some((uuid) => owns(user, uuid))).map((user) => user.id);
}

/**
 * Who may see a message in this roll mode. Neither v13 nor v14 applies the user's mode to a new message unless it is
 * asked to, by an option that differs between them.
 */
export function audience(mode: RollMode): { whisper: string[]; blind: boolean } {
  const whisper = { public: [], gm: dmIds(), blind: dmIds(), self: [game.user.id] }[mode];
  return { whisper, blind: mode === "blind" };
}

export interface Envelope {
  speaker?: ChatMessage.SpeakerData;
  rolls?: string[];
  whisper?: string[];
  blind?: boolean;
}

export function cardData<Type extends CardType>(type: Type, facts: Facts<Type>, envelope: Envelope) {
  return {
    type,
    speaker: { alias: t("ui.table") },
    // Each user's card is drawn from the facts. With no element here, Foundry would print the rolls itself.
    content: "<div></div>",
    system: { facts: JSON.stringify(facts) },
    ...(envelope.rolls?.length && { sound: CONFIG.sounds.dice }),
    ...envelope,
  };
}

/** If a card with this id exists, no second one is posted. */
export async function postCard<Type extends CardType>(
  type: Type,
  facts: Facts<Type>,
  { id, ...envelope }: Envelope & { id?: string },
): Promise<CardMessage> {
  const data = { _id: id, ...cardData(type, facts, envelope) };
  const message =
    game.messages.get(id ?? "") ??
    (await ChatMessage.implementation
      .create(data as ChatMessage.CreateData, { keepId: id !== undefined })
      // Two users may answer one request at once, and the server keeps only one of their cards. Settling that card
      // takes back whatever the other did.
      .catch((error: unknown) => game.messages.get(id ?? "") ?? Promise.reject(error)));
  if (!isCard(message)) throw new Refusal("notPosted");
  return message;
}

/** The types package leaves the chat log's methods out. */
export function redrawMessage(message: ChatMessage.Implementation): void {
  void (ui.chat as typeof ui.chat & { updateMessage(message: object): Promise<void> }).updateMessage(message);
}
