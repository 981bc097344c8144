import { forMacro } from "../base/refusals.ts";
import { watchSelfCheck } from "../self-check/index.ts";
import { selection } from "../world/settings.ts";
import { registerWindowMenu } from "../controls/menu.ts";
import { openRules } from "./open-rules.ts";
import { Welcome } from "./welcome.ts";

const tools = () => import("./tools.ts");

export const setupApi = {
  exportRules: () => forMacro(async () => (await tools()).exportRules()),
  importRules: (ruleSet: unknown) => forMacro(async () => (await tools()).importRules(ruleSet)),
  writeHandout: () => forMacro(async () => (await (await tools()).writeHandout()).journal),
};

export function watchSetup(): void {
  registerWindowMenu("rulesWindow", "rules", "fa-solid fa-scale-balanced", openRules);
  watchSelfCheck();
  Hooks.once("ready", () => {
    if (game.user.isGM && selection().unchosen) void new Welcome().render({ force: true });
  });
}
