import { ArrayField, SetField } from "../data/array-fields.ts";
import { ObjectField } from "../data/object-fields.ts";
import { NumberField } from "../data/value-fields.ts";
import { isV14 } from "../page.ts";
import { Document } from "./document.ts";
import { id } from "./fields.ts";

const oneOfThree = () => new NumberField({ required: true, nullable: false, choices: [0, 1, 2], initial: 0 });
const restriction = (...choices: number[]) =>
  new NumberField({ required: true, nullable: false, choices, initial: 20 });

/** A wall as a place and a door. It blocks nothing, and is not drawn. */
export class WallDocument extends Document {
  static override documentName = "Wall";

  declare c: number[];
  declare door: number;
  declare ds: number;

  static override defineSchema() {
    return {
      _id: id(),
      c: new ArrayField(new NumberField({ required: true, integer: true, nullable: false }), {
        validate: (c: unknown) => Array.isArray(c) && c.length === 4,
      }),
      move: restriction(0, 20),
      sight: restriction(0, 10, 20, 30, 40),
      sound: restriction(0, 10, 20, 30, 40),
      door: oneOfThree(),
      ds: oneOfThree(),
      ...(isV14 && { levels: new SetField(id()) }),
      flags: new ObjectField(),
    };
  }
}
