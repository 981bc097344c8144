import { request } from "./connection.ts";
import { namespace, unimplemented } from "./strict.ts";

type Listener = (data: unknown, senderId: string) => unknown;

let listeners: { event: string; listener: Listener }[] = [];

export function receiveOnSocket(event: string, data: unknown, senderId: string): void {
  for (const each of listeners) if (each.event === event) each.listener(data, senderId);
}

export const socket = namespace("game.socket", {
  emit(event: string, data: unknown, ...rest: unknown[]): void {
    if (rest.length > 0) unimplemented("further arguments to game.socket.emit");
    void request({ kind: "socket", event, data });
  },
  on(event: string, listener: Listener): void {
    listeners.push({ event, listener });
  },
  off(event: string, listener: Listener): void {
    listeners = listeners.filter((each) => each.event !== event || each.listener !== listener);
  },
});
