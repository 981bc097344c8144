import type { Data } from "../../shared/data.ts";
import type { DiceTerm } from "./dice-term.ts";
import { applyModifier, sumOf, type DieResult } from "./modifiers.ts";
import { Roll } from "./roll.ts";
import { RollTerm, type Evaluation } from "./terms.ts";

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
