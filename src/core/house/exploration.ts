import { SKILLS } from "../model/config.ts";
import { keysOf } from "../base/numbers.ts";
import { choice, flag, listOf, moment, rowsOf, whole, words } from "../model/fields.ts";

/** What half of a long rest gives back. `needed` is spell slots if any are spent, and otherwise hit dice. */
export const HALVES = ["needed", "hitDice", "spells"] as const;
export const SCENTS = ["plain", "masked", "reeking"] as const;
export const MOST_SAFETY = 8;

export const actor = {
  firstHalf: choice(HALVES),
  secondHalf: choice(HALVES),
  /** When the last long rest ended, or 0 if that is not known. */
  sleptAt: moment(),
  fatigueSaves: whole(),
  scent: choice(SCENTS),
  /** Whether the creature is working on a lock; the uuid of its door, if any; and a loose lock's Safety, once known. */
  atLock: flag(),
  lockDoor: words(),
  lockSafety: whole(0, 0, MOST_SAFETY),
  /** The tools that a helper is proficient with, by the id of the effect that holds their help. */
  helpedTools: rowsOf({ id: words(), tools: listOf(words()), bonus: whole() }),
};

export const item = {
  /** What is still in an equipment pack. */
  packContents: rowsOf({ name: words(), count: whole(1) }),
  packSpent: whole(),
  /** What its owner has asked the DM to find in it. */
  packWish: words(),
};

export const world = {
  /** Those whom a long rest has been called for, and whether its first half is over. */
  restRoster: rowsOf({ id: words(), name: words() }),
  restHalfway: flag(),
  /** The span of the latest rests that followed one another, and how much of it each creature has had. */
  restFrom: moment(),
  restUntil: moment(),
  restTaken: rowsOf({ id: words(), until: moment() }),
  /** The timed effects that each character bore when a rest last moved the clock. */
  restEffects: rowsOf({ id: words(), effects: listOf(words()) }),
  /** The time up to which each character's days without sleep have been dealt with. */
  fatigueSettled: rowsOf({ id: words(), until: moment() }),
  marchingOrder: listOf(words()),
  travelRoles: rowsOf({ id: words(), actor: words(), name: words() }),
  travelSpecialty: choice(["nat", ...keysOf(SKILLS).filter((skill) => skill !== "nat")]),
};
