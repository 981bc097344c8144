import * as v from "valibot";
import { Dice } from "../../core/cards/card.ts";
import { Press } from "../../core/cards/pressing.ts";
import { RollRequest } from "../../core/cards/request.ts";
import { Command, RestCommand } from "../../core/commands/command-schema.ts";
import { Dependent, Later } from "../../core/model/dependents.ts";
import { Text } from "../../core/base/text.ts";
import { SYSTEM } from "../base/system.ts";

/** The option that marks an update as a command's, so that the document makes no further changes of its own. */
export const BY_COMMAND = `${SYSTEM}Command`;

export const Intent = v.variant("type", [
  Command,
  v.object({ type: v.literal("press"), message: v.string(), press: Press }),
  /** With no `creature`, this asks which a card may bring. Only a DM can be sure to read the monsters' compendium. */
  v.object({ type: v.literal("bring"), message: v.string(), creature: v.optional(v.string()) }),
  v.object({ type: v.literal("undoNote"), message: v.string(), later: Later }),
  v.object({ type: v.literal("undoEntry"), target: v.string(), entry: v.string(), later: Later }),
]);
export type Intent = v.InferOutput<typeof Intent>;

/** An intent on its way to the one client that writes, with the dice that have been rolled for it so far. */
export const Order = v.object({
  id: v.pipe(v.string(), v.regex(/^[a-z\d]{16}$/i)),
  intent: Intent,
  dice: Dice,
  rolls: v.array(v.string()),
  /** The sender rolls the saves that it calls for, and nobody is asked. */
  saves: v.optional(v.boolean()),
});
export type Order = v.InferOutput<typeof Order>;

export const Result = v.object({
  events: v.array(Text),
  /** The rolls that the sender is to make now. */
  asks: v.array(v.object({ id: v.string(), actor: v.string(), roll: RollRequest })),
  rested: v.optional(v.pick(RestCommand, ["actors", "kind"])),
  choices: v.optional(v.array(v.object({ id: v.string(), label: v.string() }))),
});
export type Result = v.InferOutput<typeof Result>;

export const Reply = v.union([
  Result,
  v.object({
    needs: v.array(v.object({ key: v.string(), count: v.number(), faces: v.number(), suffix: v.string() })),
  }),
  v.object({ dependents: v.array(Dependent) }),
  v.object({ refusal: Text }),
  /** The order's deadline had passed, or the tab is not the one that writes. It has written nothing. */
  v.object({ late: v.literal(true) }),
]);
export type Reply = v.InferOutput<typeof Reply>;

/** Some of the order may have been written. After any other refusal none of it has been, or ever will be. */
export const BROKEN_OFF = "refusal.failed";

export function isBrokenOff(reply: Reply): boolean {
  return "refusal" in reply && reply.refusal.key === BROKEN_OFF;
}
