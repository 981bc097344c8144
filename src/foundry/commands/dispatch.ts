import { NeedDice } from "../../core/dice/dice.ts";
import type { Dependent } from "../../core/model/dependents.ts";
import { parseInput } from "../../core/base/input.ts";
import { Refusal } from "../../core/base/text.ts";
import { DiceCup } from "../messages/dice.ts";
import { checkOpen } from "../migrations/gate.ts";
import { checkRestAllowed, tellOfRest } from "./module-hooks.ts";
import { notify } from "../base/refusals.ts";
import { list, say, sayAll, shown } from "../base/words.ts";
import { Intent, isBrokenOff, type Order, type Result } from "./order.ts";
import { play } from "./play.ts";
import { deliver, writesElsewhere } from "./relay.ts";
import { breakOff, keep, release, takeBroken, takeLeftovers } from "./unfinished.ts";
import type { AskedRoll } from "../../core/commands/draft.ts";

/** A correction that is refused because of later changes, which could be taken back with it. */
export class DependedOn extends Refusal {
  readonly ids: string[];
  /** What they are, in the user's language. */
  readonly changes: string;

  constructor(dependents: Dependent[]) {
    const named = dependents.map(({ title, names }) => [say(title), list(names.map(shown))]);
    const changes = named.map(([title, names]) => (names ? `${title} (${names})` : title)).join("; ");
    super("dependedOn", { changes });
    this.ids = dependents.map(({ id }) => id);
    this.changes = changes;
  }
}

type RollAsked = (asks: AskedRoll[], byMacro?: boolean) => Promise<void>;
let rollAsked: RollAsked;

/**
 * A command can call for rolls, and a roll sends commands. The code that rolls is handed in, so that imports run one
 * way.
 */
export function rollAskedWith(roller: RollAsked): void {
  rollAsked = roller;
}

/** Works the order out here first, so that it goes to the DM once, with its dice. Whether it holds is decided there. */
async function rollAhead(order: () => Order, cup: DiceCup): Promise<void> {
  for (;;) {
    const needs = await play(order(), game.user).then(
      () => [],
      (error: unknown) => (error instanceof NeedDice ? error.needs : []),
    );
    if (!needs.length) return;
    await cup.roll(needs);
  }
}

async function carryOut(intent: Intent, id: string, cup: DiceCup, saves: boolean): Promise<Result> {
  const order = () => ({ id, intent, dice: cup.dice, rolls: cup.serialized, saves });
  if (writesElsewhere() && intent.type !== "bring") await rollAhead(order, cup);
  for (;;) {
    keep(order());
    const reply = await deliver(order());
    if (isBrokenOff(reply)) breakOff(intent, id, cup);
    else release(id);
    if ("events" in reply) return reply;
    if ("refusal" in reply) throw new Refusal(reply.refusal.key.replace(/^refusal\./, ""), reply.refusal.data);
    if ("dependents" in reply) throw new DependedOn(reply.dependents);
    if ("needs" in reply) await cup.roll(reply.needs);
  }
}

/**
 * Sends again the orders that an earlier page never had an answer to. One that still lacks dice, or that is refused, is
 * dropped: it had written nothing, or has no more to write.
 */
export async function finishLeftovers(): Promise<void> {
  for (const order of await takeLeftovers()) {
    checkOpen();
    const reply = await deliver(order);
    if ("events" in reply) await rollAsked(reply.asks, order.saves);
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
  const result = await carryOut(intent, id, cup, saves);
  if (result.rested) tellOfRest(result.rested);
  if (intent.type !== "press" && !game.messages.has(id)) cup.show();
  await rollAsked(result.asks, saves);
  return { ...result, id };
}

/** For clicks: also tells the user what came of it. */
export async function dispatchAndTell(intent: Intent): Promise<void> {
  const told = sayAll((await dispatch(intent)).events);
  if (told.length) notify("info", told.join(" "));
}
