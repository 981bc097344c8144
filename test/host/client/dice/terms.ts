import { deepClone, type Data } from "../../shared/data.ts";
import { CONFIG } from "../state.ts";
import { fail } from "../strict.ts";
import { applyModifier, sumOf, type DieResult } from "./modifiers.ts";
import { Roll } from "./roll.ts";

export interface Evaluation {
  minimize?: boolean;
  maximize?: boolean;
  allowStrings?: boolean;
  /** Set by `evaluateSync({ strict: false })`, under which dice count as nothing. */
  skipDice?: boolean;
}

/** Faces that a test wants next, ahead of the random ones. */
export const queuedFaces: number[] = [];

export abstract class RollTerm {
  options: Data;
  _evaluated = false;

  constructor({ options = {} }: { options?: Data } = {}) {
    this.options = options;
  }

  abstract get expression(): string;
  abstract get total(): number | string | undefined;

  get flavor(): string {
    return (this.options.flavor as string | undefined) ?? "";
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get isDeterministic(): boolean {
    return true;
  }

  _resolve(_how: Evaluation): void {}

  toJSON(): Data {
    const { _evaluated: evaluated, ...rest } = this as unknown as Data;
    return { class: this.constructor.name, evaluated, ...rest };
  }

  static fromData(data: Data): RollTerm {
    const Term = TERMS[data.class as keyof typeof TERMS] as unknown as new (data: Data) => RollTerm;
    return Object.assign(new Term(deepClone(data)), { _evaluated: Boolean(data.evaluated) });
  }
}

export class NumericTerm extends RollTerm {
  number: number;

  constructor(data: { number: number; options?: Data }) {
    super(data);
    this.number = Number(data.number);
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  operator: string;

  constructor(data: { operator: string; options?: Data }) {
    super(data);
    this.operator = data.operator;
    this._evaluated = true;
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.expression;
  }
}

export class StringTerm extends RollTerm {
  term: string;

  constructor(data: { term: string; options?: Data }) {
    super(data);
    this.term = data.term;
  }

  get expression(): string {
    return this.term;
  }

  get total(): number {
    return 0;
  }

  override _resolve({ allowStrings }: Evaluation): void {
    if (!allowStrings) throw new Error(`Unresolved StringTerm ${this.term} requested for evaluation`);
  }
}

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

/** A term with formulas inside it. */
export abstract class NestingTerm extends RollTerm {
  terms: string[];
  rolls: Roll[];

  constructor(data: { terms: string[]; rolls?: Data[]; options?: Data }) {
    super(data);
    this.terms = data.terms;
    this.rolls = data.rolls?.map((roll) => Roll.fromData(roll)) ?? data.terms.map((formula) => new Roll(formula));
  }

  get dice(): DiceTerm[] {
    return this.rolls.flatMap((roll) => roll.dice);
  }

  override get isDeterministic(): boolean {
    return this.rolls.every((roll) => roll.isDeterministic);
  }

  override _resolve(how: Evaluation): void {
    for (const roll of this.rolls) roll._resolve(how);
  }
}

export class ParentheticalTerm extends NestingTerm {
  term: string;

  constructor(data: { term: string; options?: Data }) {
    super({ ...data, terms: [data.term] });
    this.term = data.term;
  }

  get expression(): string {
    return `(${this.term})`;
  }

  get total(): number | undefined {
    return this.rolls[0]?.total;
  }
}

export class FunctionTerm extends NestingTerm {
  fn: string;

  constructor(data: { fn: string; terms: string[]; options?: Data }) {
    super(data);
    this.fn = data.fn;
  }

  get expression(): string {
    return `${this.fn}(${this.terms.join(", ")})`;
  }

  get total(): number {
    const fn = (Math as unknown as Record<string, ((...values: unknown[]) => number) | undefined>)[this.fn];
    if (typeof fn !== "function") throw new Error(`The function "${this.fn}" is not known.`);
    return fn(...this.rolls.map((roll) => roll.total));
  }
}

export class PoolTerm extends NestingTerm {
  modifiers: string[];
  results: DieResult[];

  constructor(data: { terms: string[]; modifiers?: string[]; results?: DieResult[]; options?: Data }) {
    super(data);
    this.modifiers = data.modifiers ?? [];
    this.results = data.results ?? [];
  }

  get expression(): string {
    return `{${this.terms.join(",")}}${this.modifiers.join("")}`;
  }

  get total(): number {
    return sumOf(this.results);
  }

  override _resolve(how: Evaluation): void {
    super._resolve(how);
    this.results = this.rolls.map((roll) => ({ result: roll.total!, active: true }));
    for (const modifier of this.modifiers) applyModifier(modifier, { results: this.results });
  }
}

export const TERMS = {
  DiceTerm,
  Die,
  FunctionTerm,
  NumericTerm,
  OperatorTerm,
  ParentheticalTerm,
  PoolTerm,
  StringTerm,
};
