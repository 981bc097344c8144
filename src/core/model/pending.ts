import * as v from "valibot";
import { decimal, flag, listOf, rowsOf, whole, words } from "./fields.ts";

/** What one card has used of a creature's turn, such as its action or some of its movement. */
export const TakenAction = v.object({
  id: words(),
  combat: words(),
  /** The turn that it was taken in, as `momentOf` counts. */
  at: whole(),
  /** "action", "bonus", "reaction" and so on, or blank for what takes none of those. */
  type: words(),
  /** It is one of the attacks of an Attack action. */
  attack: flag(),
  /** How many attacks that Attack action has: 2 with Extra Attack. */
  per: whole(1),
  dash: flag(),
  /** How many legendary actions it took. */
  cost: whole(1),
  /** The movement that it took. */
  feet: decimal(),
  /** A label by which a rule knows that something allowed once in a turn has been done, such as "inter-action". */
  mark: words(),
  /** The once-a-turn riders that it used. */
  riders: listOf(words()),
});
export type TakenAction = v.InferOutput<typeof TakenAction>;

/** What play has left open for a creature. It is stored under `system.pending`, so it outlives the chat log. */
export const Pending = v.object({
  /** The rolls that the creature owes, oldest first. */
  rolls: rowsOf({
    id: words(),
    /** A `RollRequest`, as JSON. */
    request: words(),
    /** The id of the card that has a button for it, if one does. */
    card: words(),
  }),
  /** What it has used of its turns in about the last two rounds of a combat. */
  actions: rowsOf(TakenAction.entries),
});
export type Pending = v.InferOutput<typeof Pending>;
