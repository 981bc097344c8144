import { choice, flag, listOf, whole, words } from "../model/fields.ts";

export const actor = {
  legs: whole(2, 0, 100),
  neverBloodied: flag(),
  /** Whom the DM has turned the creature to face, and the card of its last melee attack before that. */
  faces: words(),
  facesAfter: words(),
  /** The id of the combat in which it has a natural 20 on initiative to spend. */
  boon: words(),
  /** Bonuses that only the DM has been told of, for the next roll that they fit. */
  declared: listOf(words()),
};

export const CARRIED = ["", "loose", "fastened", "tied", "close"] as const;

export const item = {
  /** It is not equipped, but is kept at hand for a fight. */
  ready: flag(),
  /** How hard it is to steal. Blank follows its kind and name. */
  carried: choice(CARRIED),
};
