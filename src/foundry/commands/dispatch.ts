import { Refusal } from "../../core/text.ts";
import { callFor } from "../chat/requests.ts";
import { DiceCup } from "../dice.ts";
import { parseInput } from "../../core/input.ts";
import { checkOpen } from "../migrations/gate.ts";
import { checkRestAllowed, tellOfRest } from "../module-hooks.ts";
import { notify } from "../refusals.ts";
import { say } from "../words.ts";
import { Intent, isBrokenOff, type Result } from "./order.ts";
import { deliver } from "./relay.ts";
import { breakOff, keep, release, takeBroken, takeLeftovers } from "./unfinished.ts";

async function carryOut(intent: Intent, id: string, cup: DiceCup): Promise<Result> {
  for (;;) {
    const order = { id, intent, dice: cup.dice, rolls: cup.serialized };
    keep(order);
    const reply = await deliver(order);
    if (isBrokenOff(reply)) breakOff(intent, id, cup);
    else release(id);
    if ("events" in reply) return reply;
    if ("refusal" in reply) throw new Refusal(reply.refusal.key.replace(/^refusal\./, ""), reply.refusal.data);
    await cup.roll(reply.need);
  }
}

/** One that still lacks dice, or that is refused, had written nothing or has no more to write. */
export async function finishLeftovers(): Promise<void> {
  for (const order of await takeLeftovers()) {
    checkOpen();
    const reply = await deliver(order);
    if ("events" in reply) await callFor(reply.asks, order.id);
    else if ("refusal" in reply && isBrokenOff(reply)) notify("warn", say(reply.refusal));
  }
}

/**
 * The way every gameplay write is asked for. Dice are rolled here, by whoever asked, so the queue never waits on them.
 * Resolves, once all is written, to the order's id (which is also that of its note, if it posts one) and what happened.
 */
export async function dispatch(
  asked: Intent,
  { blind = false, saves = false, id: given = foundry.utils.randomID() } = {},
): Promise<Result & { id: string }> {
  checkOpen();
  const intent = parseInput(Intent, asked);
  const { id, cup } = takeBroken(intent) ?? { id: given, cup: new DiceCup(blind) };
  if (intent.type === "rest") checkRestAllowed(intent);
  const result = await carryOut(intent, id, cup);
  if (result.rested) tellOfRest(result.rested);
  if (intent.type !== "press" && !game.messages.has(id)) cup.show();
  await callFor(result.asks, id, saves);
  return { ...result, id };
}

/** For clicks: also tells the user what came of it. */
export async function dispatchAndTell(intent: Intent): Promise<void> {
  const { events } = await dispatch(intent);
  if (events.length) notify("info", events.map(say).join(" "));
}
