import fc from "fast-check";
import { expect, test } from "vitest";
import { difficultyOf, freeSpace, GRADES } from "../../src/core/combat/encounter.ts";

const goblins = (count) => [{ cr: 0.25, count }];
const partyOf = (size, level = 1) => Array.from({ length: size }, () => level);

test("a bugbear and three hobgoblins are hard for three characters of level 3 and one of level 2", () => {
  const monsters = [
    { cr: 1, count: 1 },
    { cr: 0.5, count: 3 },
  ];
  expect(difficultyOf(monsters, [3, 3, 3, 2])).toEqual({
    experience: 500,
    multiplier: 2,
    adjusted: 1000,
    thresholds: { easy: 275, medium: 550, hard: 825, deadly: 1400 },
    grade: "hard",
  });
});

test.each([
  [1, 1.5, 1, 0.5],
  [2, 2, 1.5, 1],
  [3, 2.5, 2, 1.5],
  [6, 2.5, 2, 1.5],
  [7, 3, 2.5, 2],
  [10, 3, 2.5, 2],
  [11, 4, 3, 2.5],
  [14, 4, 3, 2.5],
  [15, 5, 4, 3],
])("%i monsters count %d times for a small party, %d for a usual one and %d for a large one", (count, ...expected) => {
  const [small, usual, large] = expected;
  const multipliers = [1, 2, 3, 5, 6].map((size) => difficultyOf(goblins(count), partyOf(size)).multiplier);
  expect(multipliers).toEqual([small, small, usual, usual, large]);
});

test("a grade begins at its threshold", () => {
  const grades = [0.25, 0.5, 1, 2].map((cr) => difficultyOf([{ cr, count: 1 }], partyOf(4)).grade);
  expect(grades).toEqual(["trivial", "easy", "medium", "deadly"]);
});

test("thresholds rise with grade and level, and a level outside the table takes its nearest row", () => {
  const at = (level) => GRADES.map((grade) => difficultyOf([], [level]).thresholds[grade]);
  for (let level = 2; level <= 20; level++) {
    expect(at(level)).toEqual(at(level).toSorted((a, b) => a - b));
    expect(at(level).every((value, grade) => value > at(level - 1)[grade])).toBe(true);
  }
  expect([at(0), at(25)]).toEqual([at(1), [2800, 5700, 8500, 12700]]);
});

test("without a party there is a sum but no grade, and without monsters nothing to fear", () => {
  expect(difficultyOf(goblins(2), [])).toMatchObject({ adjusted: 150, grade: undefined });
  expect(difficultyOf([], [1])).toMatchObject({ adjusted: 0, grade: "trivial" });
});

test("a creature stands where it is wanted, or else next to that", () => {
  const wanted = { x: 3, y: 3, width: 1, height: 1 };
  expect(freeSpace(wanted, [])).toEqual(wanted);
  expect(freeSpace(wanted, [wanted])).toEqual({ ...wanted, y: 4 });
});

test("creatures of any sizes neither overlap nor leave the map", () => {
  const sizes = fc.array(fc.constantFrom(0.5, 1, 2, 3, 4), { maxLength: 20 });
  const place = fc.integer({ min: -3, max: 6 });
  const property = fc.property(sizes, place, place, (widths, x, y) => {
    const taken = [];
    for (const width of widths) taken.push(freeSpace({ x, y, width, height: width }, taken));
    const squares = taken.flatMap((space) => {
      const side = Array.from({ length: Math.ceil(space.width) }, (_, step) => step);
      return side.flatMap((across) => side.map((down) => `${space.x + across},${space.y + down}`));
    });
    expect(new Set(squares).size).toBe(squares.length);
    expect(squares.join()).not.toContain("-");
  });
  fc.assert(property, { seed: 1 });
});
