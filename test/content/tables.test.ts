import { expect, test } from "vitest";
import { named, readPack } from "./packs.ts";

interface Table {
  name: string;
  formula: string;
  results: { range: [number, number]; description: string }[];
}

test("each face of the Complications die gives one described row", async () => {
  const { formula, results } = named(await readPack<Table>("tables"), "Complications");
  expect(formula).toBe("1d12");
  expect(results.map(({ range }) => range)).toEqual(Array.from({ length: 12 }, (_, index) => [index + 1, index + 1]));
  expect(results.filter(({ description }) => !description)).toEqual([]);
});
