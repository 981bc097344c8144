import type { Box, Point } from "../../core/map/geometry.ts";

/** Metric editions of the rules put 1.5 metres for 5 feet. Units that are not listed are read as feet. */
const FEET_IN: [RegExp, number][] = [
  [/^(m|mts?|m[eè]t(er|re|ro|ri)s?|м)$/, 10 / 3],
  [/^(km|kilomet(er|re)s?)$/, 10_000 / 3],
  [/^(yds?|yards?)$/, 3],
  [/^(mi|miles?)$/, 5280],
  [/^(sq|squares?)$/, 5],
];

/** How a scene's pixels and units turn into feet. */
export interface Scale {
  feetPerUnit: number;
  feetPerPixel: number;
  /** The side of one grid space. */
  space: number;
  /** The step that distances are counted in: never over 5 feet, so that tokens that touch are within reach. */
  square: number;
  /** What areas snap to: `space` on a square grid, and otherwise 0. */
  snap: number;
}

export function scaleOf({ grid }: Scene.Implementation): Scale {
  const units = grid.units.trim().toLowerCase().replace(/\.$/, "");
  const feetPerUnit = FEET_IN.find(([pattern]) => pattern.test(units))?.[1] ?? 1;
  const space = tidy(grid.distance * feetPerUnit);
  return {
    feetPerUnit,
    feetPerPixel: space / grid.size,
    space,
    square: Math.min(space, 5),
    snap: grid.type === CONST.GRID_TYPES.SQUARE ? space : 0,
  };
}

/** Drops the dust that a conversion from metres leaves. */
export function tidy(feet: number): number {
  return Math.round(feet * 1000) / 1000;
}

export function toFeet({ x, y }: Point, { feetPerPixel }: Scale): Point {
  return { x: x * feetPerPixel, y: y * feetPerPixel };
}

export function toPixels({ x, y }: Point, { feetPerPixel }: Scale): Point {
  return { x: x / feetPerPixel, y: y / feetPerPixel };
}

/** Reads the stored position, because the prepared one can trail behind while a move is animated. */
export function boxOf(token: TokenDocument.Implementation, scale: Scale, position?: Point): Box {
  const stored = token._source;
  return {
    ...toFeet(position ?? stored, scale),
    width: stored.width * scale.space,
    height: stored.height * scale.space,
    elevation: stored.elevation * scale.feetPerUnit,
  };
}
