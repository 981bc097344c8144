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
const SLACK = 0.01;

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
type Span = [first: number, last: number];

function span(start: number, length: number, square: number): Span {
  if (length >= square - SLACK) return [start + square / 2, start + length - square / 2];
  const middle = (Math.floor((start + length / 2) / square) + 0.5) * square;
  return [middle, middle];
}

function spans(box: Box, square: number): [x: Span, y: Span, z: Span] {
  const tall = Math.max(box.width, box.height, square);
  return [span(box.x, box.width, square), span(box.y, box.height, square), span(box.elevation, tall, square)];
}

function gap(a: Span, b: Span): number {
  return Math.max(0, a[0] - b[1], b[0] - a[1]);
}

/** Whole squares between the nearest squares of two creatures, where a diagonal step is one square, upwards too. */
export function distanceBetween(a: Box, b: Box, square = 5): number {
  const [ax, ay, az] = spans(a, square);
  const [bx, by, bz] = spans(b, square);
  return Math.round((Math.max(gap(ax, bx), gap(ay, by), gap(az, bz)) + SLACK) / square) * square;
}

function contains(area: Area, point: Point, rise = 0): boolean {
  const offset = { x: point.x - area.x, y: point.y - area.y };
  const { x: along, y: across } = ahead({ x: 0, y: 0 }, -area.direction, offset.x, offset.y);
  const reach = area.size + SLACK;
  if (area.form === "circle") return Math.hypot(along, across, rise) <= reach;
  if (area.form === "cone") return Math.hypot(along, across, rise) <= reach && Math.abs(across) <= along / 2 + SLACK;
  return along >= -SLACK && along <= reach && rise <= reach && Math.abs(across) <= area.width / 2 + SLACK;
}

function middles([first, last]: Span, square: number): number[] {
  const steps = Math.max(0, Math.ceil((last - first - SLACK) / square));
  return Array.from({ length: steps + 1 }, (_, step) => Math.min(first + step * square, last));
}

function squares(x: Span, y: Span, square: number): Point[] {
  return middles(y, square).flatMap((row) => middles(x, square).map((column) => ({ x: column, y: row })));
}

/** An area catches a creature when it holds the middle of any of the creature's squares. */
export function covers(area: Area, box: Box, square = 5): boolean {
  const [x, y, z] = spans(box, square);
  const rise = area.elevation === undefined ? 0 : gap(z, [area.elevation, area.elevation]);
  return squares(x, y, square).some((point) => contains(area, point, rise));
}

/** The middles of the grid squares that an area covers. */
export function squaresIn(area: Area, square = 5): Point[] {
  const reach = Math.ceil((area.size + area.width) / square) * square;
  const around = (at: number): Span => {
    const [middle] = span(at, 0, square);
    return [middle - reach, middle + reach];
  };
  return squares(around(area.x), around(area.y), square).filter((point) => contains(area, point));
}

/** The corners of an area, with its curves as short straight lines. */
export function outline(area: Area): Point[] {
  const { form, size, width, direction } = area;
  if (form === "line") {
    const side = (across: number) => [ahead(area, direction, 0, across), ahead(area, direction, size, across)];
    return [...side(-width / 2), ...side(width / 2).reverse()];
  }
  const angle = form === "cone" ? CONE_ANGLE : 360;
  const arc = Array.from({ length: 73 }, (_, step) => ahead(area, direction + angle * (step / 72 - 0.5), size));
  return form === "cone" ? [{ x: area.x, y: area.y }, ...arc] : arc;
}

export interface AreaSize {
  shape: "sphere" | "cylinder" | "cube" | "cone" | "line";
  /** A radius, a cube's side, or a length. */
  size: number;
  /** A line's width; 0 is 5 feet. */
  width: number;
}

export function isRound({ shape }: AreaSize): boolean {
  return shape === "sphere" || shape === "cylinder";
}

function snap(value: number, step: number): number {
  return step ? Math.round(value / step) * step : value;
}

function cubeAround(center: Point, size: number): Area {
  return { form: "line", x: center.x - size / 2, y: center.y, size, width: size, direction: 0 };
}

function lay({ shape, size, width }: AreaSize, { x, y }: Point, direction: number): Area {
  if (shape === "line") return { form: "line", x, y, size, width: width || 5, direction };
  if (shape === "cone") return { form: "cone", x, y, size, width: 0, direction };
  return { form: "circle", x, y, size, width: 0, direction: 0 };
}

/** An area put down at a point. On a `grid` of that many feet a cube fills whole squares; 0 is no grid. */
export function areaAt(area: AreaSize, point: Point, direction: number, grid = 5): Area {
  if (area.shape !== "cube") return lay(area, { x: snap(point.x, grid / 2), y: snap(point.y, grid / 2) }, direction);
  const half = area.size / 2;
  return cubeAround({ x: snap(point.x - half, grid) + half, y: snap(point.y - half, grid) + half }, area.size);
}

/** Where a ray from the middle of a rectangle leaves it, as an offset from that middle. */
function exit(direction: number, halfWidth: number, halfHeight: number): Point {
  const { x, y } = ahead({ x: 0, y: 0 }, direction, 1);
  const length = Math.min(halfWidth / Math.abs(x), halfHeight / Math.abs(y));
  return { x: x * length, y: y * length };
}

/**
 * An area that starts from a creature. A round one reaches its radius beyond the creature's sides; a cone or a line
 * starts at its edge; a cube lies against it.
 */
export function areaFrom(area: AreaSize, user: Box, toward: Point, grid = 5): Area {
  const center = centerOf(user);
  const direction = directionTo(center, toward);
  const half = Math.max(user.width, user.height) / 2;
  const elevation = user.elevation + half;
  if (isRound(area)) return { ...lay({ ...area, size: area.size + half }, center, 0), elevation };
  if (area.shape !== "cube") {
    const edge = exit(direction, user.width / 2, user.height / 2);
    return { ...lay(area, { x: center.x + edge.x, y: center.y + edge.y }, direction), elevation };
  }
  const offset = exit(direction, (user.width + area.size) / 2, (user.height + area.size) / 2);
  return { ...areaAt(area, { x: center.x + offset.x, y: center.y + offset.y }, 0, grid), elevation };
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
