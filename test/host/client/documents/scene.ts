import { SchemaField } from "../data/object-fields.ts";
import { isV14 } from "../page.ts";
import type { Collection } from "../utils/collection.ts";
import type { MeasuredTemplateDocument, RegionDocument } from "./areas.ts";
import { Document } from "./document.ts";
import { common, EmbeddedCollectionField, flag, listed, number, text } from "./fields.ts";
import { Grid } from "./grid.ts";
import type { TokenDocument } from "./token.ts";
import type { WallDocument } from "./wall.ts";

export class Scene extends Document {
  static override documentName = "Scene";

  declare active: boolean;
  declare width: number;
  declare height: number;
  declare grid: Grid;
  declare tokens: Collection<TokenDocument>;
  declare walls: Collection<WallDocument>;
  declare templates: Collection<MeasuredTemplateDocument>;
  declare regions: Collection<RegionDocument>;

  static override defineSchema() {
    return {
      ...common(),
      ...listed(),
      active: flag(),
      width: number(3000),
      height: number(2000),
      padding: number(0),
      navigation: flag(),
      tokenVision: flag(),
      grid: new SchemaField({ type: number(1), size: number(100), distance: number(5), units: text("ft") }),
      tokens: new EmbeddedCollectionField("Token"),
      walls: new EmbeddedCollectionField("Wall"),
      [isV14 ? "regions" : "templates"]: new EmbeddedCollectionField(isV14 ? "Region" : "MeasuredTemplate"),
    };
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.grid = new Grid(this.grid);
  }
}
