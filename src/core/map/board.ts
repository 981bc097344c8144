import { centerOf, distanceBetween, type Box, type Point } from "./geometry.ts";

/** A creature's token, in feet. */
export interface Piece extends Box {
  token: string;
  actor: string;
  name: string;
  hidden: boolean;
  /** A neutral creature is nobody's foe. */
  side: "friendly" | "neutral" | "hostile";
}

export interface Wall {
  from: Point;
  to: Point;
  stops: { move: boolean; sight: boolean; sound: boolean };
}

/** The scene that a creature stands in. */
export interface Board {
  /** Whether its grid is of squares. */
  squares: boolean;
  pieces: Piece[];
  /** Those on the creature's own floor. */
  walls: Wall[];
  /** Feet by the scene's own grid. */
  measure?(a: Piece, b: Piece): number | undefined;
}

export const STEP = 5;
const SLACK = 0.01;

export function pieceOf(board: Board | undefined, actor: string): Piece | undefined {
  return board?.pieces.find((piece) => piece.actor === actor);
}

/** The distance that range and reach go by. The pieces may have been shifted from where their tokens stand. */
export function rangeBetween(board: Board, a: Piece, b: Piece): number {
  return board.measure?.(a, b) ?? distanceBetween(a, b);
}

export function overlap(a: Box, b: Box): boolean {
  const meet = (one: number, long: number, other: number, wide: number) =>
    one < other + wide - SLACK && other < one + long - SLACK;
  return (
    meet(a.x, a.width, b.x, b.width) &&
    meet(a.y, a.height, b.y, b.height) &&
    meet(a.elevation, a.width, b.elevation, b.width)
  );
}

export function shifted<Shape extends Point>(box: Shape, { x, y }: Point, steps = 1): Shape {
  return { ...box, x: box.x + x * steps, y: box.y + y * steps };
}

function turn(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/** Whether a wall of that kind lies between the middles of two spaces. Touching its end counts. */
export function isWalled({ walls }: Board, a: Box, b: Box, sense: keyof Wall["stops"]): boolean {
  const [start, end] = [centerOf(a), centerOf(b)];
  return walls.some(
    ({ from, to, stops }) =>
      stops[sense] &&
      turn(from, to, start) * turn(from, to, end) < 0 &&
      turn(start, end, from) * turn(start, end, to) <= 0,
  );
}

/** Whether something solid is in the way of a step. A large creature's corners must get through too. */
export function isBlocked(board: Board, box: Box, step: Point): boolean {
  const size = Math.min(STEP, box.width, box.height);
  const corners = [0, box.width - size].flatMap((x) =>
    [0, box.height - size].map((y) => ({ ...shifted(box, { x, y }), width: size, height: size })),
  );
  const { x, y } = shifted(box, step);
  return x < -SLACK || y < -SLACK || corners.some((corner) => isWalled(board, corner, shifted(corner, step), "move"));
}

/** Five feet straight from one space through another. On squares it is the nearest of the eight ways. */
export function stepAway({ squares }: Board, from: Box, through: Box): Point {
  const [a, b] = [centerOf(from), centerOf(through)];
  const angle = Math.atan2(b.y - a.y, b.x - a.x);
  if (!squares) return { x: STEP * Math.cos(angle), y: STEP * Math.sin(angle) };
  const way = (Math.round(angle / (Math.PI / 4)) * Math.PI) / 4;
  return { x: STEP * Math.round(Math.cos(way)), y: STEP * Math.round(Math.sin(way)) };
}

/** On one axis: whether a space reaches before the other, alongside it, and past it. */
function sidesOn(start: number, length: number, from: number, span: number): number[] {
  const reaches = [
    start < from - SLACK,
    start < from + span - SLACK && start + length > from + SLACK,
    start + length > from + span + SLACK,
  ];
  return [-1, 0, 1].filter((_side, index) => reaches[index]);
}

/** The sides and corners of the target that a creature stands at. A large one may be at several. */
function sidesOf(box: Box, target: Box): Point[] {
  if (distanceBetween(box, target) > STEP) return [];
  return sidesOn(box.x, box.width, target.x, target.width)
    .flatMap((x) => sidesOn(box.y, box.height, target.y, target.height).map((y) => ({ x, y })))
    .filter(({ x, y }) => x !== 0 || y !== 0);
}

export function areOpposite(a: Box, b: Box, target: Box): boolean {
  const others = sidesOf(b, target);
  return sidesOf(a, target).some(({ x, y }) => others.some((other) => other.x === -x && other.y === -y));
}
