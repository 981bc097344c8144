import * as v from "valibot";
import { text } from "../../core/text.ts";
import { SYSTEM } from "../system.ts";
import { Order, Reply } from "./order.ts";
import { enqueue } from "./queue.ts";

const CHANNEL = `system.${SYSTEM}`;
const PATIENCE_MS = 4000;
const TRIES = 5;

const Signal = v.variant("signal", [
  v.object({ signal: v.literal("hello") }),
  v.object({ signal: v.literal("here"), tab: v.string(), since: v.number() }),
  v.object({ signal: v.literal("bye"), tab: v.string() }),
  v.object({ signal: v.literal("order"), tab: v.string(), ticket: v.string(), order: Order }),
  v.object({ signal: v.literal("taken"), ticket: v.string() }),
  v.object({ signal: v.literal("reply"), ticket: v.string(), reply: Reply }),
]);
type Signal = v.InferOutput<typeof Signal>;

/** A DM may have several tabs open, and the socket reaches them all. Only one may write. */
const self = { tab: foundry.utils.randomID(), since: Date.now() };
const dmTabs = new Map<string, { user: string; since: number }>();
const waiting = new Map<string, { tab?: string; taken: boolean; finish(reply?: Reply): void }>();

function send(signal: Signal): void {
  game.socket.emit(CHANNEL, signal);
}

/** The newest, since a tab that was reloaded or has crashed may not have said goodbye. */
function writingTab(dm: string): string | undefined {
  const tabs = [...dmTabs].filter(([, { user }]) => user === dm);
  return tabs.toSorted(([a, first], [b, second]) => second.since - first.since || a.localeCompare(b))[0]?.[0];
}

function forget(tab: string | undefined): void {
  if (tab) dmTabs.delete(tab);
  for (const wait of waiting.values()) if (wait.tab === tab) wait.finish();
}

function receive(data: unknown, senderId: unknown): void {
  const sender = typeof senderId === "string" ? game.users.get(senderId) : undefined;
  const { success, output: signal } = v.safeParse(Signal, data);
  if (!sender || !success) return;
  if (signal.signal === "hello") {
    if (game.user.isGM) send({ signal: "here", ...self });
  } else if (signal.signal === "order") {
    if (signal.tab !== self.tab || !game.user.isGM) return;
    const { ticket } = signal;
    send({ signal: "taken", ticket });
    void enqueue(signal.order, sender).then((reply) => send({ signal: "reply", ticket, reply }));
  } else if (sender.isGM) fromDM(signal, sender.id);
}

function fromDM(signal: Exclude<Signal, { signal: "hello" | "order" }>, user: string): void {
  if (signal.signal === "here") {
    dmTabs.set(signal.tab, { user, since: signal.since });
    forget(undefined);
  } else if (signal.signal === "bye") forget(signal.tab);
  else if (signal.signal === "reply") waiting.get(signal.ticket)?.finish(signal.reply);
  else Object.assign(waiting.get(signal.ticket) ?? {}, { taken: true });
}

/** With no tab known, this waits for one to answer. It comes back empty-handed when it is worth trying again. */
async function ask(tab: string | undefined, order: Order): Promise<{ reply?: Reply; taken: boolean }> {
  const ticket = foundry.utils.randomID();
  const wait = { tab, taken: false, finish: (_reply?: Reply): void => undefined };
  const answered = new Promise<Reply | undefined>((resolve) => (wait.finish = resolve));
  const timer = setTimeout(() => wait.finish(), PATIENCE_MS);
  waiting.set(ticket, wait);
  send(tab ? { signal: "order", tab, ticket, order } : { signal: "hello" });
  const reply = await answered;
  clearTimeout(timer);
  waiting.delete(ticket);
  if (tab && !wait.taken && !reply) dmTabs.delete(tab);
  return { reply, taken: wait.taken };
}

/** Takes an order to the one client that writes: a tab of the active DM or, with no DM online, this one. */
export async function deliver(order: Order): Promise<Reply> {
  for (let silences = 0, begun = false; silences < TRIES;) {
    const dm = game.users.activeGM;
    // What a DM's tab has begun, only a DM's tab can be trusted to finish.
    if (begun && !dm) break;
    const tab = dm ? writingTab(dm.id ?? "") : self.tab;
    if (tab === self.tab) return enqueue(order, game.user);
    const { reply, taken } = await ask(tab, order);
    if (reply) return reply;
    begun ||= taken;
    if (!taken) silences += 1;
  }
  return { refusal: text("refusal.dmSilent") };
}

export function openRelay(): void {
  game.socket.on(CHANNEL, receive);
  Hooks.on("userConnected", (user, connected) => {
    if (connected || !user.isGM) return;
    for (const [tab, { user: id }] of dmTabs) if (id === user.id && tab !== self.tab) forget(tab);
    send({ signal: "hello" });
    forget(undefined);
  });
  send({ signal: "hello" });
  if (!game.user.isGM) return;
  dmTabs.set(self.tab, { user: game.user.id, since: self.since });
  send({ signal: "here", ...self });
  window.addEventListener("pagehide", () => send({ signal: "bye", tab: self.tab }));
}
