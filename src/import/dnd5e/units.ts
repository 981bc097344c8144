import type { EffectSource } from "../../core/model/action.ts";
import { clamp } from "../../core/base/numbers.ts";
import { amountOf } from "./formula.ts";
import type { Scope } from "./job.ts";
import { lookUp } from "./json.ts";

/** At the game's own rate of 1.5 meters to 5 feet. */
export const FEET = { ft: 1, mi: 5280, m: 10 / 3, km: 10_000 / 3 };
export const POUNDS = { lb: 1, tn: 2000, kg: 2.5, Mg: 2500 };

const SPANS = {
  turn: [1, "round"],
  round: [1, "round"],
  second: [1 / 6, "round"],
  minute: [1, "minute"],
  hour: [1, "hour"],
  day: [1, "day"],
  week: [7, "day"],
  month: [30, "day"],
  year: [365, "day"],
} as const;
const LONGEST = 1_000_000;

/** A length in feet, from a field beside `units`. */
export function feetOf(scope: Scope, holder: unknown, path: string): number | undefined {
  const factor = lookUp(holder, "units", FEET) ?? 1;
  const length = amountOf(scope, holder, path);
  return length === undefined ? undefined : clamp(Math.round(length * factor), 0, 100 * LONGEST);
}

/** `units` may be singular or plural. */
export function spanOf(amount: number | undefined, units: string): EffectSource["lasts"] | undefined {
  const [factor, unit] = lookUp({ units: units.replace(/s$/, "") }, "units", SPANS) ?? [];
  return amount && factor && unit ? { amount: clamp(Math.ceil(amount * factor), 1, LONGEST), unit } : undefined;
}
