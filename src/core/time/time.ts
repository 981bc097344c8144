import * as v from "valibot";
import type { EffectSource } from "../model/action.ts";
import type { Effect } from "../model/effect.ts";

export const SECONDS = { round: 6, minute: 60, hour: 3600, day: 86_400 } as const;
export const TURNS_IN_A_ROUND = 1000;

const Whole = v.pipe(v.number(), v.safeInteger());

export const Turn = v.object({
  combat: v.string(),
  round: Whole,
  /** The place in the order of initiative. */
  index: Whole,
  /** The uuid of the actor whose turn it is. */
  actor: v.string(),
  /** The uuids of the actors who share this turn. */
  with: v.optional(v.array(v.string())),
});
export type Turn = v.InferOutput<typeof Turn>;

/** The world clock in seconds, and the turn if a combat is running. */
export interface Now {
  time: number;
  turn?: Turn;
}

/** A number that grows with each turn of a combat. */
export function momentOf({ round, index }: Pick<Turn, "round" | "index">): number {
  return round * TURNS_IN_A_ROUND + index;
}

export function endsOf({ amount, unit }: EffectSource["lasts"], { time, turn }: Now): Effect["ends"] {
  if (unit === "" || unit === "instant") return {};
  if (unit === "short" || unit === "long") return { rest: unit };
  const since = { combat: turn?.combat ?? "", after: turn ? momentOf(turn) : 0 };
  if (unit === "round" || unit === "minute" || unit === "hour" || unit === "day") {
    const seconds = amount * SECONDS[unit];
    const ends = { time: time + seconds };
    return turn
      ? { ...ends, turn: { of: "maker", at: "start", ...since, round: turn.round + seconds / SECONDS.round } }
      : ends;
  }
  const of = unit.startsWith("maker") ? "maker" : "bearer";
  return { time: time + SECONDS.round, turn: { of, at: unit.endsWith("Start") ? "start" : "end", ...since } };
}

/**
 * Whether the effect's time is up. In combat the clock moves a round at a time, so an effect that ends on a turn gets
 * one more round here, and `endsWithTurn` ends it on the right turn of that round.
 */
function runOut({ ends }: Effect, { time, turn }: Now): boolean {
  return ends.time !== undefined && ends.time + (turn && ends.turn ? SECONDS.round : 0) <= time;
}

export function endsWithTurn(effect: Effect, bearer: string, turn: Turn, at: "start" | "end"): boolean {
  const end = effect.ends.turn;
  if (end?.at !== at || turn.actor !== (end.of === "maker" ? effect.maker : bearer)) return false;
  if (end.round !== undefined) return end.combat === turn.combat && turn.round >= end.round;
  return end.combat !== turn.combat || momentOf(turn) > end.after;
}

/** What was to last until someone's next turn does not outlast the fight. */
function endsWithCombat({ ends }: Effect, combat: string): boolean {
  return ends.turn?.combat === combat && ends.turn.round === undefined;
}

/** `ended` is the id of a combat that is just over. */
export function hasExpired(effect: Effect, now: Now, ended?: string): boolean {
  return runOut(effect, now) || (ended !== undefined && endsWithCombat(effect, ended));
}
