import { asText, deepClone, type Data } from "../../shared/data.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { MODE_OPTION, selectedMode, applyMode } from "../documents/message-modes.ts";
import { h } from "../dom.ts";
import { isV14 } from "../page.ts";
import { CONFIG, game, getDocumentClass } from "../state.ts";
import { fail, knownOptions } from "../strict.ts";
import { getProperty } from "../utils/objects.ts";
import { calculate } from "./arithmetic.ts";
import { DiceTerm, Die } from "./dice-term.ts";
import { parse } from "./formula.peggy";
import { FunctionTerm, NestingTerm, ParentheticalTerm, PoolTerm } from "./nesting-terms.ts";
import { NumericTerm, OperatorTerm, StringTerm, type Evaluation, type RollTerm } from "./terms.ts";

/** A function, since these modules import each other. */
export function termClasses() {
  return { DiceTerm, Die, FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm, PoolTerm, StringTerm };
}

function termFromData(data: Data): RollTerm {
  const Term = (termClasses() as Data)[asText(data.class)] as new (data: Data) => RollTerm;
  return Object.assign(new Term(deepClone(data)), { _evaluated: Boolean(data.evaluated) });
}

export class Roll {
  data: Data;
  options: Data;
  terms: RollTerm[];
  _formula: string;
  _total: number | undefined;
  _evaluated = false;

  constructor(formula = "", data: Data = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Error("A Roll's formula must be a string.");
    this.data = data;
    this.options = options;
    this.terms = new.target.parse(formula, data);
    this._formula = this.formula;
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new CONFIG.Dice.rolls[0]!(formula, data, options);
  }

  static parse(formula: string, data: Data = {}): RollTerm[] {
    const text = this.replaceFormulaData(formula, data, { missing: "0" });
    return text.trim() ? (parse(text) as Data[]).map(termFromData) : [];
  }

  static replaceFormulaData(formula: string, data: Data, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([a-z.0-9_-]+)/gi, (match, path: string) => {
      const value = getProperty(data, path);
      if (value == null) return missing ?? match;
      return asText(isV14 && typeof value === "boolean" ? Number(value) : value).trim();
    });
  }

  static validate(formula: string): boolean {
    try {
      new Roll(formula.replace(/@[a-z.0-9_-]+/gi, "1"))._resolve({ minimize: true });
      return true;
    } catch {
      return false;
    }
  }

  static getFormula(terms: RollTerm[]): string {
    return terms.map((term) => term.formula).join("");
  }

  static fromTerms(terms: RollTerm[], options: Data = {}): Roll {
    const roll = Object.assign(new this("", {}, options), { terms });
    const states = new Set(terms.filter((term) => !("operator" in term)).map((term) => term._evaluated));
    if (states.size > 1) throw new Error("Either all of a Roll's terms are evaluated, or none.");
    roll.resetFormula();
    return states.has(true) ? roll._resolve({}) : roll;
  }

  static fromData(data: Data): Roll {
    const Class =
      CONFIG.Dice.rolls.find(({ name }) => name === data.class) ?? (data.class === "Roll" ? Roll : undefined);
    if (!Class) fail(`The Roll class "${asText(data.class)}" is not in CONFIG.Dice.rolls.`);
    const roll = new Class(data.formula as string, {}, deepClone(data.options as Data));
    roll.terms = (data.terms as Data[]).map(termFromData);
    return Object.assign(roll, { _total: data.total, _evaluated: data.evaluated });
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as Data);
  }

  get formula(): string {
    return Roll.getFormula(this.terms);
  }

  get result(): string {
    return this.terms.map((term) => term.total).join("");
  }

  get total(): number | undefined {
    return this._total;
  }

  get dice(): DiceTerm[] {
    return this.terms.flatMap((term) =>
      term instanceof DiceTerm ? [term] : term instanceof NestingTerm ? term.dice : [],
    );
  }

  get isDeterministic(): boolean {
    return this.terms.every((term) => term.isDeterministic);
  }

  async evaluate(options: Evaluation = {}): Promise<this> {
    knownOptions("Roll#evaluate", options, "minimize maximize allowStrings allowInteractive");
    await Promise.resolve();
    return this._resolve(options);
  }

  roll(options?: Evaluation): Promise<this> {
    return this.evaluate(options);
  }

  evaluateSync({ strict = true, ...how }: Evaluation & { strict?: boolean } = {}): this {
    const skipDice = !how.minimize && !how.maximize;
    if (skipDice && strict && !this.isDeterministic)
      throw new Error("This Roll has dice, and cannot be evaluated synchronously.");
    return this._resolve({ ...how, skipDice });
  }

  _resolve(how: Evaluation): this {
    if (this._evaluated) throw new Error("This Roll has already been evaluated.");
    for (const term of this.terms.filter(({ _evaluated }) => !_evaluated)) {
      term._resolve(how);
      term._evaluated = true;
    }
    this._total = calculate(this.terms.map((term) => term.total));
    if (!Number.isFinite(this._total)) throw new Error(`"${this.formula}" does not produce a number.`);
    this._evaluated = true;
    return this;
  }

  alter(multiply: number, add = 0, { multiplyNumeric = false } = {}): this {
    if (this._evaluated) throw new Error("A Roll that has been evaluated cannot be altered.");
    for (const term of this.terms) {
      if (term instanceof DiceTerm) term.alter(multiply, add);
      else if (multiplyNumeric && term instanceof NumericTerm) term.number *= multiply;
    }
    this.resetFormula();
    return this;
  }

  resetFormula(): string {
    return (this._formula = this.formula);
  }

  clone(): this {
    return new (this.constructor as typeof Roll)(this._formula, this.data, this.options) as this;
  }

  reroll(options?: Evaluation): Promise<this> {
    return this.clone().evaluate(options);
  }

  async render({ isPrivate = false } = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate();
    const formula = h("div", { class: "dice-formula" }, isPrivate ? "???" : this._formula);
    const total = h("h4", { class: "dice-total" }, isPrivate ? "?" : String(this.total));
    return h("div", { class: "dice-roll" }, h("div", { class: "dice-result" }, formula, total)).outerHTML;
  }

  async toMessage(data: Data = {}, options: Data = {}): Promise<unknown> {
    knownOptions("Roll#toMessage", options, `create ${MODE_OPTION}`);
    if (!this._evaluated) await this.evaluate();
    const message = { author: game.userId, content: String(this.total), ...data, rolls: [this] };
    applyMode(message, (options[MODE_OPTION] as string | undefined) ?? selectedMode());
    const Message = getDocumentClass("ChatMessage") as typeof ChatMessage;
    return options.create === false ? new Message(message).toObject() : Message.create(message);
  }

  toJSON(): Data {
    const { options, _formula: formula, total, _evaluated: evaluated } = this;
    return {
      class: this.constructor.name,
      options,
      dice: [],
      formula,
      terms: this.terms.map((term) => term.toJSON()),
      total,
      evaluated,
    };
  }
}
