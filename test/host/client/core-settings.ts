import type { Data } from "../shared/data.ts";
import { MODE_OPTION, nativeMode } from "./documents/message-modes.ts";
import { Hooks } from "./hooks.ts";
import { game, ui } from "./state.ts";
import { namespace } from "./strict.ts";

function applyTheme(): void {
  const chosen = game.settings.get("core", "hostTheme") as string;
  const theme = chosen || (matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark");
  for (const each of ["light", "dark"]) document.body.classList.toggle(`theme-${each}`, each === theme);
}

function registerClock(): void {
  const onChange = (value: unknown, options: Data, userId: string) => {
    const delta = Number(value) - time.worldTime;
    time.worldTime = Number(value);
    Hooks.callAll("updateWorldTime", value, delta, options, userId);
  };
  game.settings.register("core", "time", { scope: "world", type: Number, default: 0, onChange });
  const time = {
    worldTime: game.settings.get("core", "time") as number,
    advance: (seconds: number, options?: Data): Promise<unknown> =>
      game.settings.set("core", "time", time.worldTime + seconds, options),
  };
  game.time = namespace("game.time", time);
}

export function registerCoreSettings(): void {
  game.settings.register("core", MODE_OPTION, {
    type: String,
    default: nativeMode("public"),
    onChange: () => ui.chat.render(),
  });
  const choices = { "": "Browser default", light: "Light", dark: "Dark" };
  game.settings.register("core", "hostTheme", {
    name: "Theme",
    config: true,
    type: String,
    default: "",
    choices,
    onChange: applyTheme,
  });
  game.settings.register("core", "gridDiagonals", { scope: "world", type: Number, default: 0 });
  applyTheme();
  registerClock();
}
