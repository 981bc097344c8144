import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { areaAt, areaFrom, covers, squaresIn, type AreaSize } from "../../src/core/map/areas.ts";
import { distanceBetween, stepsBetween, type Area, type Box } from "../../src/core/map/geometry.ts";

const box = (x: number, y: number, size = 5, elevation = 0): Box => ({ x, y, width: size, height: size, elevation });
const sized = (shape: AreaSize["shape"], size: number, width = 0): AreaSize => ({ shape, size, width });
const boxes = fc
  .tuple(fc.integer({ min: -9, max: 9 }), fc.integer({ min: -9, max: 9 }), fc.constantFrom(2.5, 5, 10, 15, 20))
  .map(([x, y, size]) => box(x * 5, y * 5, size));
const points = fc.record({ x: fc.integer({ min: -99, max: 99 }), y: fc.integer({ min: -99, max: 99 }) });

/** The covered squares, row by row. */
function picture(area: Area): string[] {
  const covered = squaresIn(area);
  const all = (axis: "x" | "y") => [...new Set(covered.map((point) => point[axis]))].sort((a, b) => a - b);
  const mark = (x: number, y: number) => (covered.some((point) => point.x === x && point.y === y) ? "#" : ".");
  return all("y").map((y) => all("x").reduce((row, x) => row + mark(x, y), ""));
}

describe("distance", () => {
  test.each([
    ["side by side", box(0, 0), box(5, 0), 5],
    ["corner to corner", box(0, 0), box(5, 5), 5],
    ["a long diagonal", box(0, 0), box(30, 20), 30],
    ["in one square", box(0, 0), box(0, 0), 0],
    ["from a huge creature's nearest square", box(0, 0, 15), box(20, 5), 10],
    ["between two large creatures", box(0, 0, 10), box(10, 10, 10), 5],
    ["tiny creatures in the far corners of neighbouring squares", box(0, 0, 2.5), box(7.5, 7.5, 2.5), 5],
    ["straight up", box(0, 0), box(0, 0, 5, 30), 30],
    ["up and across", box(0, 0), box(20, 0, 5, 10), 20],
    ["over a huge creature's head", box(0, 0, 15), box(5, 5, 5, 15), 5],
    ["a little off the grid", box(0, 0), box(6, 1), 5],
  ])("%s", (_name, a, b, feet) => {
    expect([distanceBetween(a, b), distanceBetween(b, a)]).toEqual([feet, feet]);
  });
});

describe("areas", () => {
  test("a sphere on a corner of the grid is round", () => {
    expect(picture(areaAt(sized("sphere", 10), { x: 21, y: 19 }, 0))).toEqual([".##.", "####", "####", ".##."]);
    expect(squaresIn(areaAt(sized("sphere", 20), { x: 0, y: 0 }, 0))).toHaveLength(52);
  });

  test("a cube fills whole squares wherever it is put", () => {
    fc.assert(
      fc.property(points, fc.integer({ min: 1, max: 6 }), (point, side) => {
        expect(squaresIn(areaAt(sized("cube", side * 5), point, 0))).toHaveLength(side * side);
      }),
    );
  });

  test("a cone is as wide as it is long, and a line is 5 feet wide unless it says otherwise", () => {
    const east = (area: AreaSize) => picture(areaFrom(area, box(0, 0), { x: 50, y: 2.5 }));
    expect(east(sized("cone", 15))).toEqual(["..#", "###", "..#"]);
    expect(east(sized("line", 30))).toEqual(["######"]);
    expect(east(sized("line", 10, 15))).toEqual(["##", "##", "##"]);
  });

  test("a cone or a line catches the creature in reach that it is aimed at", () => {
    fc.assert(
      fc.property(boxes, fc.constantFrom("cone", "line"), ({ x, y }, shape) => {
        fc.pre(x !== 0 || y !== 0);
        expect(covers(areaFrom(sized(shape, 100), box(0, 0), { x: x + 2.5, y: y + 2.5 }), box(x, y))).toBe(true);
      }),
    );
  });

  test("a cube from a creature lies against it, and never over it", () => {
    fc.assert(
      fc.property(boxes, points, (user, toward) => {
        const cube = areaFrom(sized("cube", 15), user, toward);
        expect(distanceBetween(user, box(cube.x, cube.y - 7.5, 15))).toBe(5);
      }),
    );
  });

  test("a sphere around a creature reaches from its sides, and only so far up", () => {
    const wings = areaFrom(sized("sphere", 10), box(0, 0, 15), { x: 0, y: 0 });
    const caught = [box(20, 5), box(15, 15), box(25, 5), box(15, 5, 5, 60)].map((other) => covers(wings, other));
    expect(caught).toEqual([true, true, false, false]);
  });

  test("one square of a large creature is enough, and an area put on the map reaches any height", () => {
    const fireball = areaAt(sized("sphere", 20), { x: 0, y: 0 }, 0);
    const caught = [box(15, 0, 20), box(20, 0, 20), box(0, 0, 5, 90)].map((other) => covers(fireball, other));
    expect(caught).toEqual([true, false, true]);
  });
});

test("steps end at the goal, and each is one square at most", () => {
  expect(stepsBetween({ x: 0, y: 0 }, { x: 15, y: -5 }, 5)).toEqual([
    { x: 5, y: 0 },
    { x: 10, y: -5 },
    { x: 15, y: -5 },
  ]);
  fc.assert(
    fc.property(points, points, (from, to) => {
      const path = [from, ...stepsBetween(from, to, 5)];
      const strides = path
        .slice(1)
        .map(({ x, y }, at) => Math.max(Math.abs(x - path[at]!.x), Math.abs(y - path[at]!.y)));
      expect(path.at(-1)).toEqual(to);
      expect(strides.filter((stride) => stride === 0 || stride > 5)).toEqual([]);
    }),
  );
});
