import { expect, test } from "vitest";
import { average, formatFormula, parseFormula } from "../../src/core/dice/formula.ts";
import { parseSyntax } from "../../src/core/dice/syntax.ts";

test.each([
  "2d6+3",
  " 2D6 + 3 ",
  "3 + 2d6",
  "2 d 6 + 5 − 2",
  "２ｄ６＋３",
  "2d6\u00a0+\u00a03",
  "2d6 + 5 + -2",
  "+2d6 - -3",
])("%j reads as 2d6 + 3", (typed) => {
  expect(parseFormula(typed)).toEqual({ dice: [{ count: 2, faces: 6 }], flat: 3 });
});

test("paths come from the actor", () => {
  expect(
    formatFormula(parseFormula("d8 + @prof - 1d4 + @abilities.dex.mod", { prof: 2, abilities: { dex: { mod: -3 } } })),
  ).toBe("1d8 − 1d4 − 1");
});

test("averages round down, as in a stat block", () => {
  expect([average(parseFormula("1d6 + 2")), average(parseFormula("7d10 + 21"))]).toEqual([5, 59]);
});

test.each([
  ["", "formulaEmpty"],
  ["1d6 +", "formulaUnfinished"],
  ["1d", "formulaTerm"],
  ["1d6 fire", "formulaTerm"],
  ["1d6 + 1.5", "formulaTerm"],
  ["1d0", "formulaFaces"],
  ["1001d6", "formulaDice"],
  ["9".repeat(400), "formulaNumber"],
  ["1+".repeat(600), "formulaLong"],
  ["1d6 + @nothing", "formulaPath"],
])("%.12s is refused with %s", (formula, cause) => {
  expect(() => parseFormula(formula, {})).toThrow(cause);
});

test.each([
  ["2 * 3", "2 * 3"],
  ["1d6 + (2 + 3)", "(2"],
  ["max(1, 2) - 1", "max(1, 2)"],
  ["(2)d6", "(2)d6"],
  ["@prof d6", "@prof d6"],
  ["2d20kh + 1", "2d20kh"],
  ["1.0", "1.0"],
  ["@1", "@1"],
  ["(".repeat(1000), "(".repeat(1000)],
])("%.16s is no plain sum, and its refusal quotes the term", (formula, term) => {
  expect(() => parseFormula(formula, {})).toThrow(`formulaTerm ${JSON.stringify({ formula, term })}`);
});

test("of two faults, the one on the left is named", () => {
  expect(() => parseFormula("@nothing + 1d", {})).toThrow("formulaPath");
  expect(() => parseFormula("1d + @nothing", {})).toThrow("formulaTerm");
});

test("in the syntax tree, dice bind before products and products before sums", () => {
  const number = (value) => ({ kind: "number", value });
  const sum = (value, sign = 1) => ({ kind: "sum", terms: [{ sign, value }] });
  const dice = { kind: "dice", count: sum({ kind: "path", path: "prof" }), faces: number(4) };
  expect(parseSyntax("(@prof)d4 * -2 - max(1, .5)").terms).toMatchObject([
    { sign: 1, start: 0, value: { kind: "product", operator: "*", left: dice, right: sum(number(2), -1) } },
    { sign: -1, start: 17, value: { kind: "call", name: "max", values: [sum(number(1)), sum(number(0.5))] } },
  ]);
});

test.each(["", "(1", "1)", "(1, 2)", "sqrt(4)", "max 1", "1d6d6"])("the tree of %j ends as unreadable", (formula) => {
  expect(parseSyntax(formula).terms.at(-1)?.value).toEqual({ kind: "unreadable" });
});

test("brackets nest 21 deep and no deeper", () => {
  const nested = (depth) => parseSyntax(`${"(".repeat(depth)}1${")".repeat(depth)}`).terms[0]?.value.kind;
  expect([21, 22, 100_000].map(nested)).toEqual(["sum", "unreadable", "unreadable"]);
});
