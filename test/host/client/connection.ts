import type { Notice, Outcome, Request, Welcome } from "../shared/protocol.ts";
import { userName } from "./page.ts";
import { track } from "./pending.ts";

export interface Receiver {
  outcome(outcome: Outcome): unknown;
  other(notice: Notice): void;
}

const waiting = new Map<number, { resolve(value: unknown): void; reject(error: unknown): void }>();
const backlog: Notice[] = [];
let socket: WebSocket;
let receiver: Receiver | undefined;
let lastId = 0;

function resultOf(to: Receiver, notice: Extract<Notice, { kind: "reply" | "outcome" | "outcomes" }>): unknown {
  if (notice.kind === "outcome") return to.outcome(notice.outcome);
  if (notice.kind === "outcomes") return notice.outcomes.map((outcome) => to.outcome(outcome));
  if (notice.error) throw new Error(notice.error);
  return notice.result;
}

function deliver(to: Receiver, notice: Notice): void {
  if (notice.kind !== "reply" && notice.kind !== "outcome" && notice.kind !== "outcomes") return to.other(notice);
  const caller = waiting.get(notice.requestId ?? 0);
  waiting.delete(notice.requestId ?? 0);
  try {
    const result = resultOf(to, notice);
    caller?.resolve(result);
  } catch (error) {
    if (caller) caller.reject(error);
    else console.error(error);
  }
}

export function connect(): Promise<Welcome> {
  socket = new WebSocket(`ws://${location.host}/socket?user=${encodeURIComponent(userName)}`);
  return new Promise((resolve, reject) => {
    socket.addEventListener("close", ({ reason }) => reject(new Error(`Could not join as "${userName}". ${reason}`)));
    socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
      const notice = JSON.parse(data) as Notice;
      if (notice.kind === "welcome") resolve(notice);
      else if (receiver) deliver(receiver, notice);
      else backlog.push(notice);
    });
  });
}

/** Starts to hand over notices, first those that came while the page was booting. */
export function listen(to: Receiver): void {
  receiver = to;
  for (const notice of backlog.splice(0)) deliver(to, notice);
}

export function request(message: Request): Promise<unknown> {
  const requestId = ++lastId;
  socket.send(JSON.stringify({ ...message, requestId }));
  return track(new Promise((resolve, reject) => waiting.set(requestId, { resolve, reject })));
}
