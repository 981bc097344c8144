import * as v from "valibot";
import { Dice } from "../../core/cards/card.ts";
import { Press } from "../../core/cards/pressing.ts";
import { RollRequest } from "../../core/cards/request.ts";
import { Command, RestCommand } from "../../core/command-schema.ts";
import { Text } from "../../core/text.ts";
import { SYSTEM } from "../system.ts";

/** Marks an update as a command's, so that the document does not add consequences of its own. */
export const BY_COMMAND = `${SYSTEM}Command`;

export const Give = v.object({
  type: v.literal("give"),
  item: v.string(),
  to: v.string(),
  /** All of the stack when left out. */
  quantity: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(1))),
});
export type Give = v.InferOutput<typeof Give>;

export const Intent = v.variant("type", [
  Command,
  Give,
  v.object({ type: v.literal("press"), message: v.string(), press: Press }),
  /** With no `creature`, this asks which a card may bring. Only a DM can be sure to read the monsters' compendium. */
  v.object({ type: v.literal("bring"), message: v.string(), creature: v.optional(v.string()) }),
  v.object({ type: v.literal("undoNote"), message: v.string() }),
  v.object({ type: v.literal("undoEntry"), target: v.string(), entry: v.string() }),
]);
export type Intent = v.InferOutput<typeof Intent>;

/** An intent on its way to the one client that writes, with the dice that it has asked for so far. */
export const Order = v.object({
  id: v.pipe(v.string(), v.regex(/^[a-z\d]{16}$/i)),
  intent: Intent,
  dice: Dice,
  rolls: v.array(v.string()),
});
export type Order = v.InferOutput<typeof Order>;

export const Reply = v.union([
  v.object({
    events: v.array(Text),
    asks: v.array(v.object({ actor: v.string(), roll: RollRequest })),
    rested: v.optional(v.pick(RestCommand, ["actors", "kind"])),
    choices: v.optional(v.array(v.object({ id: v.string(), label: v.string() }))),
  }),
  v.object({ need: v.object({ key: v.string(), count: v.number(), faces: v.number(), suffix: v.string() }) }),
  v.object({ refusal: Text }),
]);
export type Reply = v.InferOutput<typeof Reply>;
export type Result = Extract<Reply, { events: unknown }>;

/** Any other refusal comes before the first write. */
export const BROKEN_OFF = ["refusal.failed", "refusal.dmSilent"];

export function isBrokenOff(reply: Reply): boolean {
  return "refusal" in reply && BROKEN_OFF.includes(reply.refusal.key);
}
