import { game } from "../state.ts";
import { Document } from "./document.ts";
import { common, ForeignDocumentField, name, number, text } from "./fields.ts";

export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema() {
    const place = { folder: new ForeignDocumentField("Folder"), sorting: text("a"), sort: number(0) };
    return { ...common(), ...place, name: name(), type: name(), color: text() };
  }

  get contents(): Document[] {
    return game.collections.get(this.type)?.filter((document) => document._source.folder === this.id) ?? [];
  }
}
