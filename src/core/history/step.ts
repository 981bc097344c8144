import * as v from "valibot";
import { Text } from "../base/text.ts";
import { Dice, Operation } from "../cards/card.ts";
import { Command } from "../commands/command-schema.ts";
import { Change } from "../model/changes.ts";
import { Effect } from "../model/effect.ts";
import { Turn } from "../time/time.ts";
import { Place } from "../model/place.ts";

const Flag = v.optional(v.boolean());

/** One part of what a card does, such as one target's row. It needs nothing of the card, which may be deleted. */
const CardPart = v.object({
  kind: v.literal("card"),
  /** The id in the card's facts, from which the ids of its effects follow. */
  source: v.string(),
  roller: v.string(),
  /** The creature that it is done to. */
  subject: v.string(),
  operations: v.array(Operation),
  /** The lasting effects that it puts on, by their place in the card's list. */
  lasting: v.optional(v.record(v.string(), Effect)),
  blind: Flag,
});
export type CardPart = v.InferOutput<typeof CardPart>;

/**
 * What a step does, such as "heal 6" and not "from 4 to 10", so that it can be done again to a game that has been
 * corrected.
 */
export const StepContent = v.variant("kind", [
  v.object({ kind: v.literal("command"), command: Command }),
  CardPart,
  /** Takes back a receipt of version 0.2.0 or before, which stored what changed and not what was done. */
  v.object({ kind: v.literal("reversal"), receipt: v.array(Change) }),
]);
export type StepContent = v.InferOutput<typeof StepContent>;

/** One entry of the history: its content, and all that it takes to run that again as it first ran. */
export const Step = v.object({
  id: v.string(),
  place: Place,
  title: Text,
  content: StepContent,
  dice: v.optional(Dice),
  /** The player who did it. The DMs count as one, and have none. */
  by: v.optional(v.string()),
  /** The id of the chat message that shows it. */
  card: v.optional(v.string()),
  /** Only the DM reads it in a History. */
  secret: Flag,
  undone: Flag,
  now: v.object({ time: v.number(), turn: v.optional(Turn) }),
  /** The seconds by which corrections of the clock have moved it since its card was rolled. */
  delay: v.optional(v.number()),
  scene: v.string(),
  /** Names the rules that were in force. */
  rules: v.string(),
  /** No DM was online, so the world was left alone. */
  withoutDM: Flag,
  /** The documents that it read or changed. The journal of each has an entry for it. */
  documents: v.array(v.string()),
});
export type Step = v.InferOutput<typeof Step>;

/** A step as one document keeps it, with what it changed there. */
export const RecordedStep = v.object({ ...Step.entries, changes: v.array(Change) });
export type RecordedStep = v.InferOutput<typeof RecordedStep>;

export function stepOf({ changes: _changes, ...step }: RecordedStep): Step {
  return step;
}
