import * as v from "valibot";
import { decimal, flag, listOf, rowsOf, whole, words } from "./fields.ts";

/** What one card has taken of a turn. */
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
  /** In legendary actions. */
  cost: whole(1),
  /** The movement that it took. */
  feet: decimal(),
  /** What a rule counts it as, once in a turn. */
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
  /** What it has taken of its turns in the last round of a combat. */
  actions: rowsOf(TakenAction.entries),
});
export type Pending = v.InferOutput<typeof Pending>;
