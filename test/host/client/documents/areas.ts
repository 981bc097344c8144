import { asData, asText, type Data } from "../../shared/data.ts";
import { ArrayField, SetField } from "../data/array-fields.ts";
import type { ModelOptions } from "../data/data-model.ts";
import { DataField } from "../data/field.ts";
import { ObjectField, SchemaField } from "../data/object-fields.ts";
import { ColorField, NumberField, StringField } from "../data/value-fields.ts";
import { isV14 } from "../page.ts";
import { game } from "../state.ts";
import { onlyIn, unimplemented } from "../strict.ts";
import { Document } from "./document.ts";
import { flag, ForeignDocumentField, id, name, number, optionalNumber, whole } from "./fields.ts";
import type { User } from "./user.ts";

const needed = (options: Data = {}) => new NumberField({ required: true, nullable: false, ...options });
const extent = (initial?: number) => needed({ min: 0, initial });
const oneOf = (...choices: string[]) => new StringField({ required: true, choices, initial: choices[0] });
const color = (initial: unknown) => new ColorField({ nullable: false, initial });

/** Whether a pause stops only a player's mouse or their writes too is unconfirmed, so here it stops the writes. */
function refuseWhilePaused(): void {
  if (game.paused && !game.user.isGM) throw new Error("A player cannot change an area while the game is paused.");
}

class AreaDocument extends Document {
  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    refuseWhilePaused();
    return super._preCreate(data, options, user);
  }

  override async _preDelete(options: Data, user: User): Promise<boolean | void> {
    refuseWhilePaused();
    return super._preDelete(options, user);
  }
}

export class MeasuredTemplateDocument extends AreaDocument {
  static override documentName = "MeasuredTemplate";

  declare t: string;
  declare x: number;
  declare y: number;
  declare distance: number;
  declare direction: number;
  declare angle: number;
  declare width: number;
  declare fillColor: string;
  declare hidden: boolean;

  static override defineSchema() {
    return {
      _id: id(),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      t: oneOf("circle", "cone", "rect", "ray"),
      x: whole(),
      y: whole(),
      elevation: number(0),
      sort: whole(),
      distance: extent(0),
      direction: number(0),
      angle: needed({ min: 0, max: 360, initial: 0 }),
      width: needed({ min: 0, step: 0.01, initial: 0 }),
      borderColor: color("#000000"),
      fillColor: color(() => game.user.color),
      hidden: flag(),
      flags: new ObjectField(),
    };
  }

  override _configure(options: ModelOptions): void {
    onlyIn(13, "MeasuredTemplate");
    super._configure(options);
  }
}

const shape = (fields: Record<string, DataField>) =>
  new SchemaField({ type: name(), hole: flag(), x: needed(), y: needed(), gridBased: flag(), ...fields });

const SHAPES: Record<string, SchemaField> = {
  circle: shape({ radius: extent() }),
  cone: shape({ radius: extent(), angle: extent(), rotation: number(0), curvature: oneOf("round") }),
  line: shape({ length: extent(), width: extent(), rotation: number(0) }),
};

function schemaFor(value: unknown): SchemaField {
  const type = asText(asData(value).type);
  return SHAPES[type] ?? unimplemented(`the region shape "${type}"`);
}

class ShapeField extends DataField {
  override _cast(value: unknown): unknown {
    return schemaFor(value).clean(value);
  }

  override _problem(value: unknown, path: string): undefined {
    schemaFor(value)._check(value, path);
  }
}

export interface Shape {
  type: string;
  x: number;
  y: number;
  radius?: number;
  angle?: number;
  length?: number;
  width?: number;
  rotation?: number;
}

/** A region as an area of effect: shapes, and no behaviours. */
export class RegionDocument extends AreaDocument {
  static override documentName = "Region";

  declare color: string;
  declare shapes: Shape[];
  declare visibility: number;

  static override defineSchema() {
    return {
      _id: id(),
      name: name(),
      color: color("#cc8829"),
      shapes: new ArrayField(new ShapeField()),
      elevation: new SchemaField({ bottom: optionalNumber(), top: optionalNumber() }),
      levels: new SetField(id()),
      visibility: needed({ choices: [0, 1, 2, 3, 4], initial: 0 }),
      highlightMode: oneOf("shapes", "coverage"),
      displayMeasurements: flag(),
      ownership: new ObjectField({ initial: { default: 0 } }),
      locked: flag(),
      flags: new ObjectField(),
    };
  }

  override _configure(options: ModelOptions): void {
    if (!isV14) unimplemented("regions");
    super._configure(options);
  }
}
