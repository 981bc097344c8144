import { expect, test } from "vitest";
import { average, formatFormula, parseFormula } from "../../src/core/dice/formula.ts";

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
