import type { Data } from "../../shared/data.ts";
import { ArrayField } from "../data/array-fields.ts";
import { DocumentUUIDField, HTMLField, NumberField, StringField } from "../data/value-fields.ts";
import { Roll } from "../dice/roll.ts";
import { knownOptions, unimplemented } from "../strict.ts";
import type { Collection } from "../utils/collection.ts";
import { escapeHTML } from "../utils/text.ts";
import { Document } from "./document.ts";
import { common, EmbeddedCollectionField, flag, image, listed, number, text } from "./fields.ts";
import { MODE_OPTION } from "./message-modes.ts";

export class TableResult extends Document {
  static override documentName = "TableResult";

  declare description: string;
  declare range: [number, number];
  declare drawn: boolean;

  static override defineSchema() {
    return {
      ...common(),
      type: new StringField({ required: true, choices: ["text", "document"], initial: "text" }),
      name: text(),
      img: image(),
      description: new HTMLField(),
      documentUuid: new DocumentUUIDField(),
      weight: number(1),
      range: new ArrayField(new NumberField({ integer: true }), { min: 2, max: 2 }),
      drawn: flag(),
    };
  }
}

export class RollTable extends Document {
  static override documentName = "RollTable";

  declare formula: string;
  declare replacement: boolean;
  declare results: Collection<TableResult>;

  static override defineSchema() {
    return {
      ...common(),
      ...listed(),
      img: image("icons/svg/d20-grey.svg"),
      description: new HTMLField(),
      formula: text(),
      replacement: flag(true),
      displayRoll: flag(true),
      results: new EmbeddedCollectionField("TableResult"),
    };
  }

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && total >= low && total <= high);
  }

  async roll({ roll = Roll.create(this.formula) } = {}): Promise<{ roll: Roll; results: TableResult[] }> {
    const rolled = await roll.reroll();
    return { roll: rolled, results: this.getResultsForRoll(rolled.total!) };
  }

  async draw(options: Data & { roll?: Roll } = {}): Promise<{ roll: Roll; results: TableResult[] }> {
    knownOptions("RollTable#draw", options, `roll displayChat ${MODE_OPTION}`);
    if (!this.replacement) unimplemented("drawing without replacement");
    const { roll, results } = await this.roll(options);
    if (options.displayChat !== false) {
      const rows = results.map(
        ({ name, description }) => `<div><strong>${escapeHTML(name)}</strong> ${description}</div>`,
      );
      const data = { flavor: escapeHTML(this.name), content: (await roll.render()) + rows.join("") };
      await roll.toMessage(data, { [MODE_OPTION]: options[MODE_OPTION] });
    }
    return { roll, results };
  }
}
