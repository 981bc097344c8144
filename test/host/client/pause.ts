import { request } from "./connection.ts";
import { Hooks } from "./hooks.ts";
import { game } from "./state.ts";
import { deprecated, fail, knownOptions } from "./strict.ts";

export function setPaused(paused: boolean, options: { broadcast?: boolean; userId?: string }): void {
  if (game.paused === paused) return;
  game.paused = paused;
  Hooks.callAll("pauseGame", paused, options);
}

export function togglePause(pause: boolean, options: { broadcast?: boolean } | boolean = {}): void {
  if (typeof options === "boolean") deprecated("A boolean in place of the options of game.togglePause");
  knownOptions("game.togglePause", options, "broadcast");
  if (options.broadcast && !game.user.isGM) fail("Only a GM can broadcast a pause.");
  if (options.broadcast) void request({ kind: "pause", paused: pause });
  setPaused(pause, options);
}
