import { squaresApart, straightDistance, type Point } from "../../core/map/geometry.ts";
import { isTeleport } from "./movement.ts";
import { boxOf, scaleOf, tidy } from "./scale.ts";

/** A row, a column and a height, in grid spaces. */
interface Offset {
  i: number;
  j: number;
  k: number;
}

/** The grid has the world's rule for diagonals, and Foundry measures movement by the same call. */
function spacesBetween(grid: foundry.grid.BaseGrid, from: Offset, to: Offset): number {
  return grid.measurePath([from, to], {}).distance / grid.distance;
}

function hexesOf(token: TokenDocument.Implementation, position: Point = token._source) {
  const { width, height } = token._source;
  return token.getOccupiedGridSpaceOffsets({ x: position.x, y: position.y, width, height });
}

/**
 * Feet between the nearest spaces of two tokens of one scene, as its grid measures them. A position is a top left corner
 * in pixels, to measure as if the token stood there.
 */
export function tokenDistance(
  a: TokenDocument.Implementation,
  b: TokenDocument.Implementation,
  positionOfA?: Point,
  positionOfB?: Point,
): number | undefined {
  if (!a.parent || a.parent.id !== b.parent?.id) return undefined;
  const { grid } = a.parent;
  const scale = scaleOf(a.parent);
  const { square, space } = scale;
  const [from, to] = [boxOf(a, scale, positionOfA), boxOf(b, scale, positionOfB)];
  if (grid.type === CONST.GRID_TYPES.GRIDLESS) return tidy(straightDistance(from, to, square));

  const [j, i, k] = squaresApart(from, to, square);
  if (grid.type === CONST.GRID_TYPES.SQUARE)
    return tidy(spacesBetween(grid, { i: 0, j: 0, k: 0 }, { i, j, k }) * square);

  const rise = Math.ceil(tidy((k * square) / space));
  const ends = hexesOf(b, positionOfB);
  const hexes = Math.min(
    ...hexesOf(a, positionOfA).flatMap((start) =>
      ends.map((end) => spacesBetween(grid, { ...start, k: 0 }, { ...end, k: rise })),
    ),
  );
  // However large the hexes are, tokens that touch are within reach.
  return hexes && tidy((hexes - 1) * space + square);
}

/**
 * The feet of movement that a token has spent, teleports aside. Read it only during the token's own turn, because
 * the generations clear the history of the others at different times.
 */
export function movedThisTurn(token: TokenDocument.Implementation): number | undefined {
  if (!token.parent) return undefined;
  const steps = token.movementHistory.filter((step) => Number.isFinite(step.cost) && !isTeleport(step));
  return tidy(steps.reduce((sum, step) => sum + step.cost, 0) * scaleOf(token.parent).feetPerUnit);
}
