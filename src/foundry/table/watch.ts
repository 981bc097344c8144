import { constantsOf, emit } from "../../core/extension/events.ts";
import { forClick } from "../base/refusals.ts";
import { SYSTEM } from "../base/system.ts";
import { dispatch } from "../commands/dispatch.ts";
import { whenWritten } from "../commands/queue.ts";
import { openDraft } from "../commands/reader.ts";
import { rules } from "../world/settings.ts";
import { watchPrompts } from "./prompts.ts";

async function onClock(seconds: number): Promise<void> {
  if (!game.user.isActiveGM) return;
  await whenWritten();
  const { commands } = emit(rules(), "clock", { game: openDraft(), seconds, commands: [] });
  for (const { command, ...call } of commands) void forClick(() => dispatch({ ...call, type: "rule", id: command }));
}

export function interruption(): string | undefined {
  return game.user.isGM ? undefined : constantsOf(rules()).interruptCommand;
}

/** Returns whether the key was taken, so that it is free for others while no rule wants it. */
function interrupt(): boolean {
  const id = interruption();
  if (id) void forClick(() => dispatch({ type: "rule", id }));
  return id !== undefined;
}

export function watchExploration(): void {
  Hooks.on("updateWorldTime", (_time, seconds) => void onClock(seconds));
  game.keybindings.register(SYSTEM, "interrupt", {
    name: "GRIT.agency.key",
    editable: [{ key: "KeyI" }],
    onDown: interrupt,
  });
  watchPrompts();
}
