import type { Data } from "../../shared/data.ts";

export interface Evaluation {
  minimize?: boolean;
  maximize?: boolean;
  allowStrings?: boolean;
  /** Set by `evaluateSync({ strict: false })`, under which dice count as nothing. */
  skipDice?: boolean;
}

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
