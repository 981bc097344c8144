import { SCHEMA_VERSION } from "../../core/model/config.ts";
import { whole, words } from "../fields/fields.ts";

function messageSchema() {
  return { schemaVersion: whole(SCHEMA_VERSION, 1), revision: whole(), facts: words() };
}

/**
 * A card's facts are one JSON text. Foundry merges objects on update and expands dots in their keys; a text is
 * replaced whole, alike on both generations. `chat/facts.ts` checks it on every read, as its author may be anyone.
 */
export class CardData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof messageSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema() {
    return messageSchema();
  }
}

export const MESSAGE_MODELS = { roll: CardData, note: CardData, request: CardData };
