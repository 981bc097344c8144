import { text } from "../../core/base/text.ts";
import type { User } from "../../core/commands/draft.ts";
import { notify } from "../base/refusals.ts";
import { t } from "../base/words.ts";
import { BROKEN_OFF, type Order, type Reply } from "./order.ts";
import { isDue, type Plan } from "./plan.ts";
import { closePlan, notePlan, recallPlans } from "./plans.ts";
import { enqueue, finishOpenPlans, type Caller } from "./queue.ts";
import { tellOfFailure } from "./rule-failures.ts";
import { listen, send, type Signal } from "./signals.ts";
import { forgetTab, hasOtherTabs, noteTab, OWN_TAB, sayHere, tabsOf, takeOver, timeOn, writingTab } from "./tabs.ts";
import { release } from "./unfinished.ts";

/** For each try, the milliseconds within which a tab must begin an order. After that it never does. */
const WINDOWS_MS = [3000, 4000, 7000];
/** The sender waits this much longer, to hear of one that was begun at the last moment. */
const MARGIN_MS = 2000;
const MOST_LATE_REPLIES = 10;
const WATCH_MS = 10;

interface Waiting {
  order: string;
  tab?: string;
  begun(plan: Plan): void;
  finish(reply?: Reply): void;
}

/** By ticket. */
const waiting = new Map<string, Waiting>();
/** The latest deadline of each order that has been sent here. */
const deadlines = new Map<string, number>();

const isWriter = () => writingTab() === OWN_TAB;

function finished(order: string, written: boolean): void {
  if (written && release(order)) notify("info", t("ui.finished"));
}

function callerFor(sender: User.Implementation, isInTime = () => true): Caller {
  // The other tabs must know of a plan to finish it, should this one close.
  const tell = (signal: Signal) => (sender !== game.user || hasOtherTabs()) && send(signal);
  return {
    sender,
    mayBegin: () => isWriter() && isInTime(),
    begun: (plan) => tell({ signal: "begun", plan }),
    closed(order, written) {
      send({ signal: "closed", order, written });
      finished(order, written);
    },
  };
}

/**
 * Takes an order from another tab. A sender turns to an older tab only when the newest has not answered, so this tab
 * then takes over as the one that writes.
 */
async function take(
  { order, ticket, deadline = Infinity }: Extract<Signal, { signal: "order" }>,
  sender: User.Implementation,
) {
  const key = `${sender.id}.${order.id}`;
  const isInTime = () => Date.now() <= (deadlines.get(key) ?? deadline);
  deadlines.set(key, deadline);
  if (isInTime() && game.user.isActiveGM && !isWriter()) takeOver();
  const reply = await enqueue(order, callerFor(sender, isInTime));
  deadlines.delete(key);
  // The deadline may have been wrong because the sender misjudged this tab's clock, so the time is announced again.
  if ("late" in reply) sayHere();
  send({ signal: "reply", ticket, reply });
}

function lose(tabs: string[]): void {
  for (const tab of tabs) forgetTab(tab);
  for (const wait of waiting.values()) if (!wait.tab || tabs.includes(wait.tab)) wait.finish();
  if (game.user.isGM && isWriter()) void finishOpenPlans(callerFor(game.user));
}

function hear(signal: Signal, sender: User.Implementation): void {
  switch (signal.signal) {
    case "hello":
      return sayHere();
    case "here":
      noteTab(signal.tab, sender.id ?? "", signal);
      return waiting.forEach((wait) => wait.tab ?? wait.finish());
    case "bye":
      return lose([signal.tab]);
    case "order":
      return void (signal.tab === OWN_TAB && game.user.isGM && take(signal, sender));
    case "begun":
      if (game.user.isGM) notePlan(signal.plan);
      return waiting.forEach((wait) => wait.order === signal.plan.order && wait.begun(signal.plan));
    case "closed":
      if (game.user.isGM) closePlan(signal.order);
      return finished(signal.order, signal.written);
    case "reply":
      return waiting.get(signal.ticket)?.finish(signal.reply);
  }
}

/**
 * Sends an order to a tab or, with no tab known, waits for one to announce itself. It resolves with no reply when it is
 * worth trying again. An order counts as done once its writes have arrived here, which is a round trip sooner than the
 * tab's reply.
 */
async function ask(tab: string | undefined, order: Order, window: number): Promise<{ reply?: Reply; begun: boolean }> {
  const ticket = foundry.utils.randomID();
  let watch: ReturnType<typeof setInterval> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const reply = await new Promise<Reply | undefined>((finish) => {
    const wait = () => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        if (tab && watch === undefined) forgetTab(tab);
        finish(undefined);
      }, window + MARGIN_MS);
    };
    const begun = ({ writes, result }: Plan) => {
      const due = [...writes];
      wait();
      watch ??= setInterval(() => {
        // Each write that arrives restarts the timeout, so a large plan is not taken for a silent tab.
        for (; due[0] && !isDue(due[0]); wait()) due.shift();
        if (!due.length) finish(result);
      }, WATCH_MS);
    };
    waiting.set(ticket, { order: order.id, tab, begun, finish });
    wait();
    send(tab ? { signal: "order", tab, ticket, order, deadline: timeOn(tab, window) } : { signal: "hello" });
  });
  clearTimeout(timer);
  clearInterval(watch);
  waiting.delete(ticket);
  return { reply, begun: watch !== undefined };
}

export function writesElsewhere(): boolean {
  return !isWriter();
}

/** Takes an order to the one client that writes: a tab of the active DM or, with no DM online, this one. */
export async function deliver(order: Order): Promise<Reply> {
  let [silences, late, begun, asked] = [0, 0, false, false];
  for (let window = WINDOWS_MS[0]; window && late < MOST_LATE_REPLIES; window = WINDOWS_MS[silences]) {
    // What a DM's tab has begun, only a DM's tab can be trusted to finish.
    if (begun && !game.users.activeGM) break;
    const tab = writingTab();
    if (tab === OWN_TAB && asked && game.user.isGM) takeOver();
    const started = Date.now();
    const answer =
      tab === OWN_TAB ? { reply: await enqueue(order, callerFor(game.user)), begun } : await ask(tab, order, window);
    if (answer.reply && !("late" in answer.reply)) return answer.reply;
    [begun, asked] = [begun || answer.begun, true];
    if (answer.reply) late += 1;
    else if (Date.now() - started >= window) silences += 1;
  }
  return { refusal: begun ? text(BROKEN_OFF, { cause: t("ui.dmWentSilent") }) : text("refusal.dmSilent") };
}

export function openRelay(): void {
  listen((signal, sender) =>
    signal.signal === "ruleFailed" ? tellOfFailure(signal.id, signal.cause) : hear(signal, sender),
  );
  Hooks.on("userConnected", (user, connected) => {
    if (connected || !user.isGM) return;
    lose(tabsOf(user.id ?? ""));
    send({ signal: "hello" });
  });
  send({ signal: "hello" });
  if (!game.user.isGM) return;
  takeOver();
  recallPlans();
  if (isWriter()) void finishOpenPlans(callerFor(game.user));
  window.addEventListener("pagehide", () => send({ signal: "bye", tab: OWN_TAB }));
}
