import {
  ahead,
  centerOf,
  CONE_ANGLE,
  directionTo,
  gap,
  SLACK,
  span,
  spans,
  type Area,
  type Box,
  type Point,
  type Span,
} from "./geometry.ts";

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
