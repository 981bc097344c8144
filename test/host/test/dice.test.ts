import { expect, test } from "vitest";
import { sitDown } from "./fixture.ts";

const at = sitDown(13);

test.each<[string, number[], number]>([
  ["1d20 + @a.b + @unknown + -1", [10], 12],
  ["2 + 3 * 4 - 7 / 2", [], 10.5],
  ["2 * -(d4 + 1)", [2], -6],
  ["2d20kh", [4, 17], 17],
  ["2d20kl", [4, 17], 4],
  ["4d6dl", [1, 2, 3, 4], 9],
  ["2d6r<2", [1, 2, 1], 3],
  ["2d6r1=1", [1, 1, 5], 6],
  ["1d6rr<3", [1, 2, 5], 5],
  ["2d6min3[fire]", [1, 5], 8],
  ["1d6x", [6, 6, 2], 14],
  ["1d6xo", [6, 6], 12],
  ["3d6cs>=5", [5, 6, 1], 2],
  ["(1d4)d8", [2, 3, 4], 7],
  ["{1d20, 10}kh", [3], 10],
  ["max(floor(1d6 / 2), 1)", [5], 2],
])("%s with the faces %j is %d, also after a trip through JSON", async (formula, faces, total) => {
  await at.dm.queueDice(...faces);
  const seen = await at.dm.macro(`const roll = await new Roll(${JSON.stringify(formula)}, { a: { b: 3 } }).evaluate();
    const copy = Roll.fromJSON(JSON.stringify(roll));
    return [roll.total, copy.total, copy.formula === roll.formula, copy.data]`);
  expect(seen).toEqual([total, total, true, {}]);
  expect(await at.dm.unusedDice()).toEqual([]);
});

test("a dropped die stays in the results, inactive", async () => {
  await at.dm.queueDice(4, 17);
  expect(await at.dm.macro(`return (await new Roll("2d20kh").evaluate()).dice[0].results`)).toEqual([
    { result: 4, active: false, discarded: true },
    { result: 17, active: true },
  ]);
});

test("bad formulas and bad calls throw", async () => {
  await at.refuses(at.dm, `new Roll("1d20 + ")`, "Expected");
  await at.refuses(at.dm, `await new Roll("1d20 + luck").evaluate()`, "Unresolved");
  await at.refuses(at.dm, `new Roll("1d6").evaluateSync()`, "synchronously");
  await at.refuses(at.dm, `await (await new Roll("1").evaluate()).evaluate()`, "already");
  expect(await at.dm.macro(`return ["1d6 + @x", "1d", "two"].map((text) => Roll.validate(text))`)).toEqual([
    true,
    false,
    false,
  ]);
  expect(await at.dm.macro(`return new Roll("1d6 + 1").alter(2, 0).evaluateSync({ maximize: true }).total`)).toBe(13);
});

test("a table gives every row whose range holds the total", async () => {
  const results = [
    { name: "A", range: [1, 3] },
    { name: "B", range: [3, 4] },
  ];
  const macro = `const table = await RollTable.create({ name: "T", formula: "1d4", results: ${JSON.stringify(results)} });
    return [table.getResultsForRoll(3), (await table.draw()).results].map((rows) => rows.map((row) => row.name))`;
  await at.dm.queueDice(4);
  expect(await at.dm.macro(macro)).toEqual([["A", "B"], ["B"]]);
});

test("the uniform number maps to faces upside down", async () => {
  const faces = await at.ann.macro(`const values = [0, 0.999]; CONFIG.Dice.randomUniform = () => values.shift();
    return (await new Roll("2d20").evaluate()).dice[0].values`);
  expect(faces).toEqual([20, 1]);
});
