import { game } from "../state.ts";
import { fail, knownOptions, namespace, unimplemented } from "../strict.ts";

interface Point {
  x: number;
  y: number;
}

interface Offset {
  i: number;
  j: number;
  k?: number;
}

const [GRIDLESS, SQUARE, ODD_ROWS, EVEN_ROWS, ODD_COLUMNS] = [0, 1, 2, 3, 4];
/** A hex from corner to corner, where it is 1 from side to side. */
const LONG = 2 / Math.sqrt(3);

/** What so many diagonal steps cost, by the values of `CONST.GRID_DIAGONALS`. */
const DIAGONALS: ((steps: number) => number)[] = [
  (steps) => steps,
  (steps) => steps * Math.SQRT2,
  (steps) => steps * 1.5,
  (steps) => steps * 2,
  (steps) => Math.floor(steps * 1.5),
  (steps) => Math.ceil(steps * 1.5),
  (steps) => steps * 2,
];

/** A scene's prepared grid. It measures, and is always drawn as squares. */
export class Grid {
  readonly type: number;
  readonly size: number;
  readonly distance: number;
  readonly units: string;

  constructor({ type, size, distance, units }: Pick<Grid, "type" | "size" | "distance" | "units">) {
    this.type = type;
    this.size = size;
    this.distance = distance;
    this.units = units;
  }

  measurePath(waypoints: Offset[], options: object = {}) {
    knownOptions("measurePath", options, "");
    for (const waypoint of waypoints) knownOptions("a waypoint of measurePath", waypoint, "i j k");
    if (this.type === GRIDLESS) unimplemented("measuring between offsets with no grid");
    if (!waypoints.flatMap(Object.values).every(Number.isInteger)) fail("An offset must be whole numbers.");
    const spaces = waypoints.slice(1).reduce((sum, to, index) => sum + this.#spaces(waypoints[index]!, to), 0);
    return namespace("a measured path", { distance: spaces * this.distance });
  }

  /** Between two places of a token, in the scene's units. */
  _distanceMoved(from: Point & { elevation: number }, to: Point & { elevation: number }): number {
    const rise = (to.elevation - from.elevation) / this.distance;
    const [j, i] = [(to.x - from.x) / this.size, (to.y - from.y) / this.size];
    if (this.type === GRIDLESS) return Math.hypot(i, j, rise) * this.distance;
    const [start, end] =
      this.type === SQUARE
        ? [
            { i: 0, j: 0 },
            { i: Math.round(i), j: Math.round(j) },
          ]
        : [this.#hexAt(from, 1), this.#hexAt(to, 1)];
    return this.#spaces(start, { ...end, k: Math.round(rise) }) * this.distance;
  }

  _hexesUnder(corner: Point, width: number, height: number): Offset[] {
    if (this.type === GRIDLESS) return [];
    if (this.type === SQUARE) unimplemented("the squares that a token occupies");
    if (width !== height || (width > 1 && width % 2 !== 1)) unimplemented("a token on hexes with no middle hex");
    const middle = this.#hexAt(corner, width);
    const radius = Math.floor(width / 2);
    const steps = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
    return steps
      .flatMap((i) => steps.map((j) => ({ i: middle.i + i, j: middle.j + j })))
      .filter((hex) => this.#hexesBetween(middle, hex) <= radius);
  }

  get #inRows(): boolean {
    return this.type === ODD_ROWS || this.type === EVEN_ROWS;
  }

  /** How far a row or column of hexes is set in, in hexes. */
  #inset(line: number): number {
    const odd = this.type === ODD_ROWS || this.type === ODD_COLUMNS;
    return (Math.abs(line) % 2 === 1) === odd ? 0.5 : 0;
  }

  /** The middle hex of a token of that size with its top left corner here. */
  #hexAt({ x, y }: Point, size: number): Offset {
    const [along, across] = this.#inRows ? [x, y] : [y, x];
    const radius = Math.floor(size / 2);
    const line = Math.round(across / (this.size * LONG * 0.75)) + radius;
    const place = Math.round(along / this.size + radius - this.#inset(line));
    return this.#inRows ? { i: line, j: place } : { i: place, j: line };
  }

  #hexesBetween(from: Offset, to: Offset): number {
    const lineOf = ({ i, j }: Offset) => (this.#inRows ? i : j);
    const placeOf = (hex: Offset) => (this.#inRows ? hex.j : hex.i) + this.#inset(lineOf(hex));
    const lines = Math.abs(lineOf(to) - lineOf(from));
    return lines + Math.max(0, Math.abs(placeOf(to) - placeOf(from)) - lines / 2);
  }

  #spaces(from: Offset, to: Offset): number {
    const flat = this.type === SQUARE ? [to.i - from.i, to.j - from.j] : [this.#hexesBetween(from, to), 0];
    const [most = 0, middle = 0, least = 0] = [...flat, (to.k ?? 0) - (from.k ?? 0)]
      .map(Math.abs)
      .toSorted((a, b) => b - a);
    const rule = game.settings.get("core", "gridDiagonals") as number;
    if (least && rule !== 0) unimplemented("a step along all three axes, unless diagonals are equidistant");
    return most - middle + DIAGONALS[rule]!(middle);
  }
}
