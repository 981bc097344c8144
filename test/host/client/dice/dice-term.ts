import type { Data } from "../../shared/data.ts";
import { CONFIG } from "../state.ts";
import { fail } from "../strict.ts";
import { applyModifier, sumOf, type DieResult } from "./modifiers.ts";
import { Roll } from "./roll.ts";
import { RollTerm, type Evaluation } from "./terms.ts";

/** Faces that a test wants next, ahead of the random ones. */
export const queuedFaces: number[] = [];

interface DiceData {
  number?: number | string;
  faces?: number | string;
  modifiers?: string[];
  results?: DieResult[];
  options?: Data;
}

/** A computed `number` or `faces` is a formula until the term is evaluated. */
export class DiceTerm extends RollTerm {
  _number: number | string;
  _faces: number | string;
  modifiers: string[];
  results: DieResult[];

  constructor(data: DiceData = {}) {
    super(data);
    this._number = data.number ?? 1;
    this._faces = data.faces ?? 6;
    this.modifiers = data.modifiers ?? [];
    this.results = data.results ?? [];
  }

  get number(): number | undefined {
    return typeof this._number === "number" ? this._number : undefined;
  }

  set number(value: number) {
    this._number = value;
  }

  get faces(): number | undefined {
    return typeof this._faces === "number" ? this._faces : undefined;
  }

  get denomination(): string {
    return `d${this.faces}`;
  }

  get expression(): string {
    return `${this.number ?? `(${this._number})`}d${this.faces ?? `(${this._faces})`}${this.modifiers.join("")}`;
  }

  get total(): number | undefined {
    return this._evaluated ? sumOf(this.results) : undefined;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  override get isDeterministic(): boolean {
    return false;
  }

  alter(multiply: number, add = 0): this {
    if (this._evaluated) throw new Error("A term that has been evaluated cannot be altered.");
    this._number =
      this.number === undefined ? `(${this._number}) * ${multiply} + ${add}` : Math.round(this.number * multiply) + add;
    return this;
  }

  mapRandomFace(uniform: number): number {
    return Math.ceil((1 - uniform) * this.faces!);
  }

  randomFace(): number {
    const face = queuedFaces.shift() ?? this.mapRandomFace(CONFIG.Dice.randomUniform());
    return face > this.faces! ? fail(`The queued face ${face} is not on a d${this.faces}.`) : face;
  }

  override _resolve(how: Evaluation): void {
    if (how.skipDice) return;
    const amount = (value: number | string) =>
      typeof value === "number" ? value : new Roll(value)._resolve(how).total!;
    const [number, faces] = [(this._number = amount(this._number)), (this._faces = amount(this._faces))];
    if (number > 999) throw new Error("A term may not roll more than 999 dice.");
    const roll = () => {
      this.results.push({
        result: how.minimize ? Math.min(1, faces) : how.maximize ? faces : this.randomFace(),
        active: true,
      });
      return this.results.at(-1)!;
    };
    while (this.results.length < number) roll();
    for (const modifier of this.modifiers) {
      if ((how.minimize || how.maximize) && /^[rx]/i.test(modifier)) continue;
      applyModifier(modifier, { results: this.results, faces, roll });
    }
  }

  override toJSON(): Data {
    const { _number: number, _faces: faces, ...rest } = super.toJSON();
    return { ...rest, number, faces };
  }
}

export class Die extends DiceTerm {}
