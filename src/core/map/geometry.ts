// Everything here is in feet, seen from above, with y growing downwards and the grid starting at (0, 0).

export interface Point {
  x: number;
  y: number;
}

/** A creature's space, from its top left corner. It is taken to be as tall as it is wide. */
export interface Box extends Point {
  width: number;
  height: number;
  elevation: number;
}

/**
 * An area as it lies on the map. `size` is a radius or a length from (x, y), and `direction` is in degrees clockwise
 * from east. A cube lies there as a line as wide as it is long. With no `elevation` it reaches every height.
 */
export interface Area extends Point {
  form: "circle" | "cone" | "line";
  size: number;
  width: number;
  direction: number;
  elevation?: number;
}

/** The angle of a cone that is as wide as it is long. */
export const CONE_ANGLE = 53.13;

/** Absorbs the rounding of pixels and of metres, so that a point on an edge is inside. */
export const SLACK = 0.01;

export function centerOf(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function directionTo(from: Point, to: Point): number {
  return ((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI + 360) % 360;
}

/** The point `along` feet ahead of `from`, and `across` feet to the right of that. */
export function ahead(from: Point, direction: number, along: number, across = 0): Point {
  const cos = Math.cos((direction * Math.PI) / 180);
  const sin = Math.sin((direction * Math.PI) / 180);
  return { x: from.x + along * cos - across * sin, y: from.y + along * sin + across * cos };
}

/** The middles of the first and the last square that a creature takes up on one axis. */
export type Span = [first: number, last: number];

export function span(start: number, length: number, square: number): Span {
  if (length >= square - SLACK) return [start + square / 2, start + length - square / 2];
  const middle = (Math.floor((start + length / 2) / square) + 0.5) * square;
  return [middle, middle];
}

export function spans(box: Box, square: number): [x: Span, y: Span, z: Span] {
  const tall = Math.max(box.width, box.height, square);
  return [span(box.x, box.width, square), span(box.y, box.height, square), span(box.elevation, tall, square)];
}

export function gap(a: Span, b: Span): number {
  return Math.max(0, a[0] - b[1], b[0] - a[1]);
}

/** Whole squares from the nearest square of one creature to that of another, along each axis. */
export function squaresApart(a: Box, b: Box, square = 5): [x: number, y: number, z: number] {
  const [ax, ay, az] = spans(a, square);
  const [bx, by, bz] = spans(b, square);
  const count = (one: Span, other: Span) => Math.round((gap(one, other) + SLACK) / square);
  return [count(ax, bx), count(ay, by), count(az, bz)];
}

/** The distance where a diagonal step is one square, upwards too. It tells who is next to whom on any square grid. */
export function distanceBetween(a: Box, b: Box, square = 5): number {
  return Math.max(...squaresApart(a, b, square)) * square;
}

/**
 * The distance with no grid: straight, from half a square inside one creature to as far inside the other. Tokens that
 * are put down by hand never quite touch, so those less than half a square apart count as touching.
 */
export function straightDistance(a: Box, b: Box, square = 5): number {
  const inner = (start: number, length: number): Span => {
    const inset = Math.min(square, length) / 2;
    return [start + inset, start + length - inset];
  };
  const feet = Math.hypot(
    gap(inner(a.x, a.width), inner(b.x, b.width)),
    gap(inner(a.y, a.height), inner(b.y, b.height)),
    gap(spans(a, square)[2], spans(b, square)[2]),
  );
  return feet < 1.5 * square ? Math.round(feet / square) * square : feet;
}

/** The positions after `from` on the straight way to `to`, at most one `step` apart. Any unit will do. */
export function stepsBetween(from: Point, to: Point, step: number): Point[] {
  const count = Math.ceil(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) / step);
  const along = (start: number, end: number, done: number) => {
    const whole = Math.abs(end - start);
    const gone = Math.round(Math.ceil(whole / step) * done) * step;
    return gone >= whole ? end : start + Math.sign(end - start) * gone;
  };
  return Array.from({ length: count }, (_, index) => {
    const done = (index + 1) / count;
    return { x: along(from.x, to.x, done), y: along(from.y, to.y, done) };
  });
}
