// The one reader of formulas. It says how a formula is built, and leaves to its caller what is allowed and what that
// comes to: `parseFormula` takes only plain sums, and the importer works out products and functions as well.

/** The functions that a formula may call. Each is the function of that name in `Math`. */
const FUNCTIONS = ["floor", "ceil", "round", "trunc", "abs", "min", "max", "pow"] as const;

/** The most brackets that may be open at once. */
const DEEPEST = 21;

export type Expression =
  | Sum
  | { kind: "product"; operator: "*" | "/"; left: Expression; right: Expression }
  /** `2d6` or `(@prof)d4`. `d6` has no count. */
  | { kind: "dice"; count: Expression | undefined; faces: Expression }
  | { kind: "call"; name: (typeof FUNCTIONS)[number]; values: Sum[] }
  | { kind: "number"; value: number; hasPoint: boolean }
  /** `@abilities.dex.mod`, without its `@`. */
  | { kind: "path"; path: string }
  /** Stands where the text stops making sense. Nothing after it is read. */
  | { kind: "unreadable" };

/** A whole formula, what a pair of brackets holds, or a factor with a sign such as the `-3` of `2 * -3`. */
export interface Sum {
  kind: "sum";
  terms: Term[];
}

export interface Term {
  /** What the signs before it come to: `- -3` is added. */
  sign: 1 | -1;
  /** Where it begins in the text, after its signs. */
  start: number;
  value: Expression;
}

/** A path, a number, a word, or any other single character. */
const TOKEN = /@[\w.]+|\d*\.?\d+|[a-z]+|\S/gi;

/**
 * Reads by this grammar, with a method for each line. Spaces between tokens do not count.
 *
 *     sum     = signs product { sign signs product }
 *     product = dice { ("*" | "/") signs dice }
 *     dice    = atom | [atom] "d" atom
 *     atom    = number | path | "(" sum ")" | function "(" sum { "," sum } ")"
 */
class Parser {
  readonly #text: string;
  /** The token that is next to be read, which is empty at the end, and where it starts. */
  #token = "";
  #start = 0;
  #openBrackets = 0;

  constructor(text: string) {
    this.#text = text;
    this.#advance();
  }

  formula(): Sum {
    const sum = this.#sum();
    const last = sum.terms.at(-1);
    // What is left over spoils the term that it follows, as in "1d6 fire".
    if (this.#token && last) last.value = this.#giveUp();
    return sum;
  }

  #sum(): Sum {
    const terms: Term[] = [];
    do terms.push({ sign: this.#signs(), start: this.#start, value: this.#product() });
    while (this.#isAtSign());
    return { kind: "sum", terms };
  }

  #product(): Expression {
    let left = this.#dice();
    for (let operator = this.#token; operator === "*" || operator === "/"; operator = this.#token) {
      this.#advance();
      const right: Expression = this.#isAtSign()
        ? { kind: "sum", terms: [{ sign: this.#signs(), start: this.#start, value: this.#dice() }] }
        : this.#dice();
      left = { kind: "product", operator, left, right };
    }
    return left;
  }

  #dice(): Expression {
    const count = this.#isAtDie() ? undefined : this.#atom();
    if (count && !this.#isAtDie()) return count;
    this.#advance();
    return { kind: "dice", count, faces: this.#atom() };
  }

  #atom(): Expression {
    const token = this.#token;
    this.#advance();
    if (token.startsWith("@")) return { kind: "path", path: token.slice(1) };
    if (/\d/.test(token)) return { kind: "number", value: Number(token), hasPoint: token.includes(".") };
    const name = FUNCTIONS.find((known) => known === token);
    const opens = name ? this.#accept("(") : token === "(";
    if (!opens || this.#openBrackets === DEEPEST) return this.#giveUp();

    this.#openBrackets++;
    const first = this.#sum();
    const values = [first];
    while (name && this.#accept(",")) values.push(this.#sum());
    this.#openBrackets--;
    if (!this.#accept(")")) return this.#giveUp();
    return name ? { kind: "call", name, values } : first;
  }

  #signs(): 1 | -1 {
    let isNegative = false;
    for (; this.#isAtSign(); this.#advance()) if (this.#token === "-") isNegative = !isNegative;
    return isNegative ? -1 : 1;
  }

  #isAtSign(): boolean {
    return this.#token === "+" || this.#token === "-";
  }

  #isAtDie(): boolean {
    return this.#token === "d" || this.#token === "D";
  }

  #accept(token: string): boolean {
    const isNext = this.#token === token;
    if (isNext) this.#advance();
    return isNext;
  }

  #advance(): void {
    TOKEN.lastIndex = this.#start + this.#token.length;
    const match = TOKEN.exec(this.#text);
    this.#token = match?.[0] ?? "";
    this.#start = match?.index ?? this.#text.length;
  }

  /** Skips to the end, so that every method under way finishes with what it has. */
  #giveUp(): Expression {
    this.#token = "";
    this.#start = this.#text.length;
    return { kind: "unreadable" };
  }
}

/**
 * The syntax tree of a formula. It never throws: a mistake is an `unreadable` node, so that a caller meets the faults
 * of a formula from left to right, whether they are of form or of meaning. Callers limit the length of the text.
 */
export function parseSyntax(text: string): Sum {
  return new Parser(text).formula();
}
