import { NeedDice } from "../../core/dice/dice.ts";
import { HasDependents } from "../../core/model/dependents.ts";
import { Refusal, text } from "../../core/base/text.ts";
import { checkDamageAllowed, tellOfDamage } from "./module-hooks.ts";
import { notify } from "../base/refusals.ts";
import { t } from "../base/words.ts";
import { harmsOf, makePlan, writtenBy } from "./make-plan.ts";
import { BROKEN_OFF, type Order, type Reply } from "./order.ts";
import { isDue, type Plan } from "./plan.ts";
import { beginPlan, closePlan, openPlans, planFailed } from "./plans.ts";
import { play } from "./play.ts";
import { makeWrites } from "./write.ts";

/** How the queue deals with whoever has sent an order. */
export interface Caller {
  sender: User.Implementation;
  /** Asked at the last moment before the first write. */
  mayBegin(): boolean;
  /** The writes are on their way. */
  begun(plan: Plan): void;
  /** The plan of this order or of an earlier one is written, or has come to nothing. */
  closed(order: string, written: boolean): void;
}

/** An order whose writes are under way. */
interface Flight {
  order: string;
  read: Set<string>;
  written: Set<string>;
  landed: Promise<Reply>;
}

const REMEMBERED = 500;
/** The replies to orders that are done, and to those that are being worked on. */
const replies = new Map<string, Promise<Reply>>();
const flights = new Set<Flight>();
let last: Promise<unknown> = Promise.resolve();

const meet = (a: ReadonlySet<string>, b: ReadonlySet<string>) => [...a].some((member) => b.has(member));

function replyTo(error: unknown): Reply {
  if (error instanceof NeedDice) return { needs: error.needs };
  if (error instanceof HasDependents) return { dependents: error.dependents };
  if (error instanceof Refusal) return { refusal: error.text };
  console.error(error);
  return { refusal: text(BROKEN_OFF, { cause: error instanceof Error ? error.message : String(error) }) };
}

/** A plan of which nothing has been written is dropped. One that is written in part stays, to be finished. */
async function write(plan: Plan, caller: Caller): Promise<Reply> {
  const due = plan.writes.filter(isDue);
  try {
    await makeWrites(due);
  } catch (error) {
    if (due.length === plan.writes.length && due.every(isDue)) {
      closePlan(plan.order);
      caller.closed(plan.order, false);
    } else if (planFailed(plan.order)) notify("error", t("refusal.abandoned"), { permanent: true });
    return replyTo(error);
  }
  closePlan(plan.order);
  caller.closed(plan.order, true);
  return plan.result;
}

/**
 * Finishes what has broken off. Returns the reply if one of those is this very order, and what is still not written.
 */
async function finishPlans(order: string, caller: Caller): Promise<{ reply?: Reply; stuck: Set<string> }> {
  const stuck = new Set<string>();
  const flying = [...flights].map((flight) => flight.order);
  let reply: Reply | undefined;
  for (const plan of openPlans().filter((one) => !flying.includes(one.order))) {
    const answer = await write(plan, caller);
    if (plan.order === order && plan.sender === caller.sender.id) reply = answer;
    if ("refusal" in answer) for (const document of writtenBy(plan)) stuck.add(document);
  }
  return { reply, stuck };
}

/**
 * Works an order out and starts its writes. It is worked out again if it rested on something that was being written.
 */
async function launch(order: Order, caller: Caller): Promise<{ reply: Reply | Promise<Reply> }> {
  for (;;) {
    if (!caller.mayBegin()) return { reply: { late: true } };
    const { reply, stuck } = await finishPlans(order.id, caller);
    if (reply) return { reply };
    const [earlier, read] = [[...flights], new Set<string>()];
    const attempt = await play(order, caller.sender, read)
      .then(async (played) => ({ plan: await makePlan(played, order, caller.sender), harms: harmsOf(played) }))
      .catch((error: unknown) => ({ error }));
    const written = "plan" in attempt ? writtenBy(attempt.plan) : new Set<string>();
    const touched = new Set([...read, ...written]);
    const crossing = earlier.filter((flight) => meet(flight.written, touched) || meet(flight.read, written));
    if (crossing.length) {
      await Promise.all(crossing.map(({ landed }) => landed));
      continue;
    }
    if (meet(stuck, touched)) throw new Refusal("unsaved");
    if ("error" in attempt) throw attempt.error;
    const { plan, harms } = attempt;
    if (!plan.writes.length) return { reply: plan.result };
    checkDamageAllowed(harms);
    if (!caller.mayBegin()) return { reply: { late: true } };
    beginPlan(plan);
    caller.begun(plan);
    const landed = write(plan, caller).then((answer) => {
      flights.delete(flight);
      if ("events" in answer) tellOfDamage(harms);
      return answer;
    });
    const flight = { order: order.id, read, written, landed };
    flights.add(flight);
    return { reply: landed };
  }
}

function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const done = last.then(work);
  last = done.catch(() => undefined);
  return done;
}

/**
 * Works orders out one at a time, and writes side by side those that have nothing in common. One that needs dice leaves
 * the queue and comes again. A repeat of one that is done, or under way, gets the same reply.
 */
export function enqueue(order: Order, caller: Caller): Promise<Reply> {
  const key = `${caller.sender.id}.${order.id}`;
  const known = replies.get(key);
  if (known) return known;
  const reply = inTurn(() => launch(order, caller))
    .then((launched) => launched.reply, replyTo)
    .then((given) => {
      if (!("events" in given)) replies.delete(key);
      return given;
    });
  replies.set(key, reply);
  const [oldest] = replies.keys();
  if (oldest && replies.size > REMEMBERED) replies.delete(oldest);
  return reply;
}

/** For a tab that has just become the one that writes. */
export async function finishOpenPlans(caller: Caller): Promise<void> {
  await inTurn(() => finishPlans("", caller));
}

/** Resolves once the orders that this tab has taken so far are written, so that the game can be read whole. */
export async function whenWritten(): Promise<void> {
  await last;
  await Promise.all([...flights].map(({ landed }) => landed));
}
