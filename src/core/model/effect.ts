import * as v from "valibot";
import { ABILITIES, DAMAGE_TYPES } from "./config.ts";
import { keysOf } from "../base/numbers.ts";
import { ENDINGS } from "./action.ts";
import { BONUS_KINDS, TAGS } from "./bonus.ts";

export const Tags = v.array(v.picklist(TAGS));

export const BonusSchema = v.object({
  kind: v.picklist(keysOf(BONUS_KINDS)),
  value: v.string(),
  type: v.picklist([...DAMAGE_TYPES, ""]),
  when: Tags,
});

const Numbers = v.record(v.string(), v.number());

/** A body that a creature has taken in place of its own, as with Polymorph. Damage comes off its hit points first. */
export const Form = v.object({
  name: v.string(),
  hp: v.number(),
  max: v.number(),
  ac: v.number(),
  scores: Numbers,
  movement: Numbers,
});
export type Form = v.InferOutput<typeof Form>;

/**
 * An effect on a creature. Foundry keeps it as an ActiveEffect, and core alone decides what it does and when it ends.
 */
export const Effect = v.object({
  name: v.string(),
  img: v.string(),
  /** The uuid of the actor that made it. */
  maker: v.string(),
  conditions: v.array(v.string()),
  bonuses: v.array(BonusSchema),
  /** It ends at whichever of these comes first. */
  ends: v.object({
    time: v.optional(v.number()),
    rest: v.optional(v.picklist(["short", "long"])),
    /**
     * It ends at the start or end of its maker's or bearer's turn. With `round`, that is the turn in that round of that
     * combat. Without, it is the first turn later than `after`, which is a number from `momentOf`.
     */
    turn: v.optional(
      v.object({
        of: v.picklist(["maker", "bearer"]),
        at: v.picklist(["start", "end"]),
        combat: v.string(),
        after: v.number(),
        round: v.optional(v.number()),
      }),
    ),
  }),
  endsOn: v.optional(v.picklist(ENDINGS)),
  /** The save that the bearer repeats at the end of each turn. */
  save: v.optional(v.object({ ability: v.picklist(ABILITIES), dc: v.number(), tags: Tags })),
  /** What is true of its source, such as "magic" or "fiend", for immunities that are limited to one. */
  origin: v.optional(Tags),
  /** The id of the effect that stands for its maker's concentration. It ends when that one does. */
  focus: v.optional(v.string()),
  /** On a concentration: the level that its spell was cast at, for the spell's later uses. */
  level: v.optional(v.number()),
  form: v.optional(Form),
  /** The id of the bearer's weapon that it was put on, as with Magic Weapon. */
  weapon: v.optional(v.string()),
  /** The uuid of the one creature that it works against. */
  against: v.optional(v.string()),
  disabled: v.optional(v.boolean()),
});
export type Effect = v.InferOutput<typeof Effect>;
