import * as v from "valibot";
import type { User } from "../../core/commands/draft.ts";
import { SYSTEM } from "../base/system.ts";
import { Order, Reply } from "./order.ts";
import { Plan } from "./plan.ts";

const CHANNEL = `system.${SYSTEM}`;

/** What the clients say to each other. The socket takes each signal to all of them. */
export const Signal = v.variant("signal", [
  v.object({ signal: v.literal("hello") }),
  /** `clock` is the time on that tab's machine. */
  v.object({ signal: v.literal("here"), tab: v.string(), since: v.number(), clock: v.number() }),
  v.object({ signal: v.literal("bye"), tab: v.string() }),
  /** The tab must not begin it once its own clock is past `deadline`. */
  v.object({
    signal: v.literal("order"),
    tab: v.string(),
    ticket: v.string(),
    order: Order,
    deadline: v.optional(v.number()),
  }),
  v.object({ signal: v.literal("begun"), plan: Plan }),
  v.object({ signal: v.literal("closed"), order: v.string(), written: v.boolean() }),
  v.object({ signal: v.literal("reply"), ticket: v.string(), reply: Reply }),
  v.object({ signal: v.literal("ruleFailed"), id: v.string(), cause: v.string() }),
]);
export type Signal = v.InferOutput<typeof Signal>;

export function send(signal: Signal): void {
  game.socket.emit(CHANNEL, signal);
}

/** The other signals count only from a DM. */
const FROM_ANYONE: Signal["signal"][] = ["hello", "order", "ruleFailed"];

export function listen(hear: (signal: Signal, sender: User.Implementation) => void): void {
  game.socket.on(CHANNEL, (data: unknown, senderId: unknown) => {
    const sender = typeof senderId === "string" ? game.users.get(senderId) : undefined;
    const { success, output: signal } = v.safeParse(Signal, data);
    if (sender && success && (sender.isGM || FROM_ANYONE.includes(signal.signal))) hear(signal, sender);
  });
}
