import { CR_EXPERIENCE } from "../model/config.ts";
import { clamp, recordOf, sum } from "../base/numbers.ts";

export const GRADES = ["easy", "medium", "hard", "deadly"] as const;
export type Grade = (typeof GRADES)[number];

/** For one character of each level from 1, the experience at which each of `GRADES` begins. */
const THRESHOLDS = [
  [25, 50, 75, 100],
  [50, 100, 150, 200],
  [75, 150, 225, 400],
  [125, 250, 375, 500],
  [250, 500, 750, 1100],
  [300, 600, 900, 1400],
  [350, 750, 1100, 1700],
  [450, 900, 1400, 2100],
  [550, 1100, 1600, 2400],
  [600, 1200, 1900, 2800],
  [800, 1600, 2400, 3600],
  [1000, 2000, 3000, 4500],
  [1100, 2200, 3400, 5100],
  [1250, 2500, 3800, 5700],
  [1400, 2800, 4300, 6400],
  [1600, 3200, 4800, 7200],
  [2000, 3900, 5900, 8800],
  [2100, 4200, 6300, 9500],
  [2400, 4900, 7300, 10900],
  [2800, 5700, 8500, 12700],
];

/** The numbers of monsters at which the next multiplier begins. The outer multipliers are for odd party sizes. */
const GROUP_SIZES = [1, 2, 3, 7, 11, 15];
const MULTIPLIERS = [0.5, 1, 1.5, 2, 2.5, 3, 4, 5];

export interface Difficulty {
  /** What the monsters are worth. */
  experience: number;
  multiplier: number;
  /** The experience times the multiplier, which is what the thresholds measure. */
  adjusted: number;
  thresholds: Record<Grade, number>;
  /** Absent when there is no party to measure against. */
  grade?: Grade | "trivial";
}

function multiplierFor(monsters: number, characters: number): number {
  if (!monsters) return 1;
  const step = GROUP_SIZES.filter((least) => monsters >= least).length;
  const shift = characters >= 6 ? -1 : characters === 1 || characters === 2 ? 1 : 0;
  return MULTIPLIERS[step + shift] ?? 1;
}

/** How hard these monsters are for characters of these levels. */
export function difficultyOf(
  monsters: readonly { cr: number; count: number }[],
  levels: readonly number[],
): Difficulty {
  const experience = sum(monsters.map(({ cr, count }) => (CR_EXPERIENCE[cr] ?? 0) * count));
  const multiplier = multiplierFor(sum(monsters.map(({ count }) => count)), levels.length);
  const adjusted = Math.floor(experience * multiplier);
  const rows = levels.map((level) => THRESHOLDS[clamp(level, 1, THRESHOLDS.length) - 1]);
  const thresholds = recordOf(GRADES, (grade) => sum(rows.map((row) => row?.[GRADES.indexOf(grade)] ?? 0)));
  const grade = GRADES.findLast((each) => adjusted >= thresholds[each]) ?? "trivial";
  return { experience, multiplier, adjusted, thresholds, grade: levels.length ? grade : undefined };
}

/** A rectangle in grid squares. */
export interface Space {
  x: number;
  y: number;
  width: number;
  height: number;
}

function overlaps(a: Space, b: Space): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The steps to the squares that are just this far away, the straightest first. */
function ring(distance: number): { x: number; y: number }[] {
  const side = Array.from({ length: 2 * distance + 1 }, (_, index) => distance - index);
  return side
    .flatMap((y) => side.map((x) => ({ x, y })))
    .filter(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) === distance)
    .toSorted((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
}

/** The free space of this size that is nearest to the wanted one, and not above or left of the map. */
export function freeSpace(wanted: Space, taken: readonly Space[]): Space {
  for (let distance = 0; ; distance++) {
    const found = ring(distance)
      .map(({ x, y }) => ({ ...wanted, x: Math.max(0, wanted.x + x), y: Math.max(0, wanted.y + y) }))
      .find((space) => !taken.some((other) => overlaps(space, other)));
    if (found) return found;
  }
}
