import * as v from "valibot";
import {
  ABILITIES,
  choice,
  DAMAGE_TYPES,
  flag,
  listOf,
  moment,
  rowsOf,
  whole,
  words,
  type Values,
} from "../../core/index.ts";

/** How much of a corpse is at hand, most first. */
export const REMAINS = ["whole", "most", "none"] as const;
/** What a natural 20 counts as. */
export const TWENTIES = ["once", "twice", "all"] as const;
export const HARMS = ["damage", "exhaustion", "coin", "tool", "none"] as const;

/** A scene check of the DM's own. */
export const sceneDesign = {
  id: words(),
  name: words(),
  rolls: listOf(words()),
  tool: words(),
  dc: whole(15, 1, 99),
  needed: whole(3, 1, 99),
  minutes: whole(10),
  twenty: choice(TWENTIES),
  harm: choice(HARMS),
  amount: words("1d6"),
  type: v.optional(v.picklist(DAMAGE_TYPES), "bludgeoning"),
  payer: choice(["lead", "target"]),
  save: choice(["none", ...ABILITIES]),
  saveDC: whole(15, 1, 99),
  result: words(),
};

export const HOUSE = {
  world: {
    // A seat is one creature's part in a scene check. Seats and rolls have lists of their own, and progress is worked
    // out from the rolls.
    sceneDesigns: rowsOf(sceneDesign),
    sceneChecks: rowsOf({
      id: words(),
      /** A rule's id, or a design's. */
      kind: words(),
      name: words(),
      lead: words(),
      target: words(),
      targetName: words(),
      /** Whether the target's owner has said yes. */
      agreed: flag(),
      secret: flag(),
      /** Kept off the screen. */
      aside: flag(),
      dcShift: whole(0, -50, 50),
      /** The DM's grant of advantage. */
      favored: flag(),
      part: words(),
      /** A graft's uuid, or a spell's identifier. */
      item: words(),
      remains: choice(REMAINS),
      /** Who pays for a resurrection, if not the caster. */
      payer: words(),
      // These four are for a skill challenge only. Its current round is at least `round`.
      dc: whole(),
      needed: whole(),
      round: whole(1),
      tellsResults: flag(true),
    }),
    sceneSeats: rowsOf({ id: words(), scene: words(), actor: words(), name: words(), pick: words() }),
    sceneRolls: rowsOf({
      /** The id of the roll's card. */
      id: words(),
      scene: words(),
      actor: words(),
      pick: words(),
      dc: whole(0, -999),
      at: moment(),
      /** 0 for a roll that everyone else waits for. */
      round: whole(),
      /** `open` until the die stands. A mishap is a natural 1, a triumph a natural 20, and `paid` a failure's save. */
      result: choice(["open", "success", "triumph", "failure", "mishap", "paid"]),
      /** What it adds to the DC of later rolls. */
      shift: whole(),
      ends: choice(["no", "success", "failure"]),
    }),
  },
};

declare module "../../core/index.ts" {
  interface WorldHouse extends Values<typeof HOUSE.world> {}
}
