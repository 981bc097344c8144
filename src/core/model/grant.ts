import * as v from "valibot";
import { choice, choiceOrBlank, listOf, sparse, whole, words } from "./fields.ts";

/** In the order in which one level's grants are settled, so that expertise sees the skills that came with it. */
export const GRANT_KINDS = [
  "size",
  "speed",
  "score",
  "save",
  "weapon",
  "armor",
  "feature",
  /** Words that are picked and written under the feature in `name`, such as a favored enemy. */
  "note",
  "skill",
  "tool",
  "language",
  "expertise",
  /** An ability increase, or a feat where a rule allows that. */
  "improvement",
  /** Spells that are always ready. */
  "spell",
  "cantrip",
  /** Spells that must be prepared. A class that prepares and has no such grant gets its whole list. */
  "book",
  /** A spell of level `amount`, cast once a day without a slot, as with Mystic Arcanum. */
  "arcanum",
  /** Each value is a bundle, such as "Light Crossbow + 20 Crossbow Bolt" or "any martial + Shield". */
  "equipment",
  "gold",
  "subclass",
  /**
   * Gives nothing itself. From this level on, `values` are further options for the feature picks called `name`, or
   * further spells on the class's list, as a warlock's patron adds.
   */
  "offer",
] as const;
export type GrantKind = (typeof GRANT_KINDS)[number];

/** One thing that a class, an origin or a feat gives at a level. */
export const Grant = sparse(
  v.object({
    kind: choice(GRANT_KINDS, "feature"),
    /** The class's level for a class or subclass, and otherwise the character's. */
    level: whole(1, 1, 20),
    /** The heading of a pick, such as "Fighting Style". */
    name: words(),
    /** Ids, or for items their names. */
    values: listOf(words()),
    /** 0 gives all the values. Otherwise the player picks this many of them, or of the whole kind if none is listed. */
    count: whole(),
    /** Points of a score, feet of speed, gold pieces, or an arcanum's level. */
    amount: whole(),
    /** The class whose spells are picked from, or "any". Blank is the granting class. */
    list: words(),
    /** Given only by a character's first class, or only by a class that is added later. */
    only: choiceOrBlank(["first", "later"]),
    /** Names of items that the character must have, or with "!" in front must lack. */
    needs: listOf(words()),
  }),
);
export interface Grant extends v.InferOutput<typeof Grant> {}
