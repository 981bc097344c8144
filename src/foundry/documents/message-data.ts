import * as v from "valibot";
import { SCHEMA_VERSION } from "../../core/model/config.ts";
import { whole, words } from "../../core/model/fields.ts";
import type { SchemaOf } from "../fields/schema-types.ts";
import { schemaOf } from "../fields/schema.ts";

const CardSystem = v.object({ schemaVersion: whole(SCHEMA_VERSION, 1), revision: whole(), facts: words() });

/**
 * A card's facts are one JSON text. Foundry merges objects on update and expands dots in their keys; a text is
 * replaced whole, alike on both generations. `messages/facts.ts` checks it on every read, as its author may be anyone.
 */
export class CardData extends foundry.abstract.TypeDataModel<
  SchemaOf<typeof CardSystem.entries>,
  ChatMessage.Implementation
> {
  static override defineSchema() {
    return schemaOf(CardSystem);
  }
}

export const MESSAGE_MODELS = { roll: CardData, note: CardData, request: CardData };
