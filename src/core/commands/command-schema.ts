import * as v from "valibot";
import { Damage } from "../cards/card.ts";
import { COINS, CONDITIONS, SLOT_KEYS } from "../model/config.ts";
import { Effect, Form } from "../model/effect.ts";
import { Args } from "../extension/rule-commands.ts";
import { Turn } from "../time/time.ts";

export const RESTS = ["short", "long", "full"] as const;

export const RestCommand = v.object({
  type: v.literal("rest"),
  actors: v.array(v.string()),
  kind: v.picklist(RESTS),
  /** Where a long rest has halves: what each gives back. With only one, the rest is broken off after it. */
  halves: v.optional(v.pipe(v.array(v.picklist(["hitDice", "spells"])), v.minLength(1), v.maxLength(2))),
  /** The rest was called with a button, so a rule may first put questions to those who rest. */
  call: v.optional(v.boolean()),
});

const Whole = v.pipe(v.number(), v.safeInteger());
const Amount = v.pipe(Whole, v.minValue(0));
const actor = v.string();

export const Give = v.object({
  type: v.literal("give"),
  item: v.string(),
  to: v.string(),
  /** All of the stack when left out. */
  quantity: v.optional(v.pipe(Whole, v.minValue(1))),
});

/** A gameplay write, as intent: never a finished value. */
export const Command = v.variant("type", [
  v.object({ type: v.literal("damage"), actor, parts: v.array(Damage), critical: v.optional(v.boolean()) }),
  v.object({ type: v.literal("healing"), actor, amount: Amount }),
  v.object({ type: v.literal("temporary"), actor, amount: Amount }),
  v.object({ type: v.literal("hitPoints"), actor, value: Amount }),
  v.object({ type: v.literal("stabilize"), actor }),
  v.object({ type: v.literal("reveal"), actor }),
  v.object({
    type: v.literal("counter"),
    actor,
    counter: v.string(),
    by: Whole,
  }),
  v.object({ type: v.literal("itemDamage"), item: v.string(), amount: Whole }),
  v.object({ type: v.literal("quantity"), item: v.string(), amount: Whole }),
  v.object({ type: v.literal("uses"), item: v.string(), amount: Whole }),
  v.object({ type: v.literal("slot"), actor, key: v.picklist(SLOT_KEYS), amount: Whole }),
  v.object({ type: v.literal("coin"), actor, coin: v.picklist(COINS), amount: Whole }),
  v.object({ type: v.literal("exhaustion"), actor, amount: Whole }),
  v.object({ type: v.literal("condition"), actor, condition: v.picklist(CONDITIONS), active: v.boolean() }),
  /** With no `effect`, the one with this id ends. */
  v.object({
    type: v.literal("effect"),
    actor,
    id: v.pipe(v.string(), v.regex(/^[a-z\d]{16}$/i)),
    effect: v.optional(Effect),
  }),
  /**
   * Follows an edit made outside any step. It ends a concentration that cannot go on, and the effects whose
   * concentration or grapple has ended. `deleted` is the id of an effect that was deleted by hand.
   */
  v.object({ type: v.literal("review"), actor, deleted: v.optional(v.string()) }),
  /** Ends the effects whose time has run out, or that hung on the turns of a combat that is over. */
  v.object({ type: v.literal("expire"), bearers: v.array(actor), combat: v.optional(v.string()) }),
  v.object({ type: v.literal("turn"), turn: Turn, at: v.picklist(["start", "end"]) }),
  Give,
  /** Gives an effect the form that its bearer has taken. Only the choice on a card sends this. */
  v.object({ type: v.literal("form"), actor, id: v.string(), form: Form }),
  /** Shares a party's coin out evenly. What does not divide stays. */
  v.object({ type: v.literal("split"), actor, members: v.pipe(v.array(actor), v.minLength(1)) }),
  v.object({ type: v.literal("initiative"), actor, face: Whole }),
  RestCommand,
  v.object({ type: v.literal("rule"), id: v.string(), actor: v.optional(actor), args: v.optional(Args) }),
]);
export type Command = v.InferOutput<typeof Command>;
