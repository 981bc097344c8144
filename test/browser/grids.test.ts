import { beforeAll, expect, test } from "vitest";
import { mapScript } from "../support/bundle.ts";
import { atTable } from "../support/table.ts";

atTable("grids and floors", [], (at) => {
  /** Feet from a token at the origin to each of these. */
  const distances = (grid, diagonals, tokens) =>
    at.dm.run(
      async (given) => {
        await game.settings.set("core", "gridDiagonals", given.diagonals);
        const scene = await Scene.create({ name: "Field", grid: given.grid, tokens: [{}, ...given.tokens] });
        const [first, ...others] = scene.tokens.contents;
        return others.map((other) => Math.round(map.tokenDistance(first, other) * 10) / 10);
      },
      { grid, diagonals, tokens },
    );

  beforeAll(async () => {
    await at.dm.page.addScriptTag({
      content: await mapScript("canvas/measure", "canvas/board", "canvas/scene-reader", "../core/map/board"),
    });
  });

  test.each([
    ["equidistant", 0, [5, 20, 20, 15]],
    ["exact", 1, [7.1, 28.3, 24.1, 21.2]],
    ["approximate", 2, [7.5, 30, 25, 22.5]],
    ["rectilinear", 3, [10, 40, 30, 30]],
    ["alternating from 5", 4, [5, 30, 25, 20]],
    ["alternating from 10", 5, [10, 30, 25, 25]],
    ["illegal", 6, [10, 40, 30, 30]],
  ])("range follows %s diagonals, from a creature's nearest square and upwards too", async (_name, rule, feet) => {
    const tokens = [
      { x: 100, y: 100 },
      { x: 400, y: 400 },
      { x: 400, y: 200, width: 3, height: 3 },
      { x: 300, y: 0, elevation: 15 },
    ];
    expect(await distances({ type: 1 }, rule, tokens)).toEqual(feet);
  });

  test("range is counted in hexes, in rows or in columns", async () => {
    // Each row lies 86.6 pixels below the last, and every other one is set in by half a hex.
    const inRows = [
      { x: 50, y: 87 },
      { x: 400, y: 346 },
      { x: 0, y: 693 },
      { x: 400, y: 87, width: 3, height: 3 },
    ];
    const inColumns = inRows.map((token) => ({ ...token, x: token.y, y: token.x }));
    expect(await distances({ type: 2 }, 0, inRows)).toEqual([5, 30, 40, 25]);
    expect(await distances({ type: 4 }, 0, inColumns)).toEqual([5, 30, 40, 25]);
  });

  test("with no grid it is a straight line, and a token put down beside another is within reach", async () => {
    const tokens = [
      { x: 600, y: 800 },
      { x: 640, y: 0 },
      { x: 120, y: 40 },
      { x: 600, y: 0, elevation: 40 },
    ];
    expect(await distances({ type: 0 }, 0, tokens)).toEqual([50, 32, 5, 50]);
  });

  test("the board measures as the scene does, and has only the walls and doors of a creature's own floor", async () => {
    const [aria, bram] = [await at.hero("Aria", "Ann"), await at.hero("Bram", "Ann")];
    await at.place(aria, 1, 1);
    await at.place(bram, 2, 2);
    const seen = await at.dm.run(async (uuid) => {
      await game.settings.set("core", "gridDiagonals", 4);
      const { level } = canvas.scene.tokens.contents[0];
      const floors = level ? [[], [level], ["upstairs00000000"]].map((levels) => ({ levels })) : [{}, {}];
      await canvas.scene.createEmbeddedDocuments(
        "Wall",
        floors.map((floor) => ({ c: [0, 0, 100, 0], door: 1, ...floor })),
      );
      const board = map.boardOf(uuid);
      const [own, other] = board.pieces;
      const feet = map.rangeBetween(board, own, map.shifted(other, { x: 5, y: 5 }));
      return [feet, board.walls.length, map.sceneReader.doors(uuid).length];
    }, aria);
    expect(seen).toEqual([15, 2, 2]);
  });
});
