import { SchemaField } from "../data/object-fields.ts";
import type { Collection } from "../utils/collection.ts";
import { Document } from "./document.ts";
import { common, EmbeddedCollectionField, flag, listed, number, text } from "./fields.ts";
import type { TokenDocument } from "./token.ts";

export class Scene extends Document {
  static override documentName = "Scene";

  declare active: boolean;
  declare width: number;
  declare height: number;
  declare grid: { size: number; distance: number; units: string };
  declare tokens: Collection<TokenDocument>;

  static override defineSchema() {
    return {
      ...common(),
      ...listed(),
      active: flag(),
      width: number(3000),
      height: number(2000),
      grid: new SchemaField({ size: number(100), distance: number(5), units: text("ft") }),
      tokens: new EmbeddedCollectionField("Token"),
    };
  }
}
