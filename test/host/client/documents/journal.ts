import { LEVELS } from "../../shared/permissions.ts";
import { ObjectField, SchemaField } from "../data/object-fields.ts";
import { HTMLField, NumberField, StringField } from "../data/value-fields.ts";
import { game } from "../state.ts";
import type { Collection } from "../utils/collection.ts";
import { Document } from "./document.ts";
import { common, EmbeddedCollectionField, flag, listed, name, number, typed } from "./fields.ts";

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";

  declare title: { show: boolean; level: number };
  declare text: { content?: string };
  declare sort: number;

  static override defineSchema() {
    const level = new NumberField({ required: true, nullable: false, integer: true, min: 1, max: 6, initial: 1 });
    return {
      ...common(),
      ...typed("JournalEntryPage"),
      name: name(),
      title: new SchemaField({ show: flag(true), level }),
      text: new SchemaField({
        content: new HTMLField({ required: false }),
        markdown: new StringField(),
        format: new NumberField({ choices: [1, 2], initial: 1 }),
      }),
      src: new StringField({ nullable: true, blank: false, initial: null }),
      sort: number(0),
      ownership: new ObjectField({ initial: { default: LEVELS.INHERIT } }),
    };
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";

  declare pages: Collection<JournalEntryPage>;

  static override defineSchema() {
    return { ...common(), ...listed(), pages: new EmbeddedCollectionField("JournalEntryPage") };
  }

  override get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }
}
