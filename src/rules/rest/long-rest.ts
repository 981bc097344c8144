import {
  halfHitDice,
  SECONDS,
  SLOT_KEYS,
  text,
  type ActorState,
  type Draft,
  type Gains,
  type RestPlan,
} from "../../core/index.ts";
import { passRest } from "./rest-clock.ts";
import type { HALVES } from "./three-rests-state.ts";

export type Half = (typeof HALVES)[number];
/** The names that a creature's two declarations are stored under. */
export const DECLARED = ["firstHalf", "secondHalf"] as const;
type Which = (typeof DECLARED)[number];

function gainsOf(actor: ActorState, halves: Half[]): Gains {
  const { spells } = actor.system;
  const gains = { slots: false, hitDice: 0 };
  for (const half of halves) {
    const spent = !gains.slots && SLOT_KEYS.some((key) => key !== "pact" && spells[key].value < spells[key].max);
    if (half === "spells" || (half === "needed" && spent)) gains.slots = true;
    else gains.hitDice += halfHitDice(actor);
  }
  return gains;
}

/**
 * The plan for one half of a long rest, or for both. Each half gives what the creature has declared, unless `given`
 * says otherwise. The first half alone counts as a short rest, and only the second finishes the long one.
 */
export function longRest(draft: Draft, hours: number, which: readonly Which[], given?: Half[]): RestPlan {
  const unfinished = !which.includes("secondHalf");
  return {
    kind: unfinished ? "short" : "long",
    title: text(unfinished ? "resting.firstOver" : "rest.long"),
    unfinished,
    pass: (resting) => passRest(draft, resting, (which.length * hours * SECONDS.hour) / 2),
    gains: (actor) => ({
      ...gainsOf(actor, given ?? which.map((half) => actor.system.house[half])),
      exhaustion: unfinished ? 0 : 1,
    }),
  };
}
