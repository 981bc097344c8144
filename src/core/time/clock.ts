import type { Draft } from "../commands/draft.ts";
import { SECONDS } from "./time.ts";

/** The world clock, with whatever this command has moved it by so far. */
export function present(draft: Draft): number {
  return draft.now.time + draft.world.clock;
}

/** Whole days, and none if the clock has been set back to before then. */
export function daysSince(draft: Draft, time: number): number {
  return Math.max(Math.floor((present(draft) - time) / SECONDS.day), 0);
}
