import { choice, flag, listOf, moment, rowsOf, words, type Values } from "../../core/index.ts";

/** What half of a long rest gives back. `needed` is spell slots if any are spent, and otherwise hit dice. */
export const HALVES = ["needed", "hitDice", "spells"] as const;

export const HOUSE = {
  actor: { firstHalf: choice(HALVES), secondHalf: choice(HALVES) },
  world: {
    /** Those whom a long rest has been called for, and whether its first half is over. */
    restRoster: rowsOf({ id: words(), name: words() }),
    restHalfway: flag(),
    /** The span of the latest rests that followed one another, and how much of it each creature has had. */
    restFrom: moment(),
    restUntil: moment(),
    restTaken: rowsOf({ id: words(), until: moment() }),
    /** The timed effects that each character bore when a rest last moved the clock. */
    restEffects: rowsOf({ id: words(), effects: listOf(words()) }),
  },
};

declare module "../../core/index.ts" {
  interface ActorHouse extends Values<typeof HOUSE.actor> {}
  interface WorldHouse extends Values<typeof HOUSE.world> {}
}
