import { forMacro } from "../base/refusals.ts";
import { watchSelfCheck } from "../self-check/index.ts";
import { selection } from "../world/settings.ts";
import { registerWindowMenu } from "../controls/menu.ts";
import { writeHandout } from "./handout.ts";
import { openRules } from "./open-rules.ts";
import { exportRules, importRules } from "./rule-file.ts";
import { Welcome } from "./welcome.ts";

export const setupApi = {
  exportRules: () => forMacro(exportRules),
  importRules: (ruleSet: unknown) => forMacro(() => importRules(ruleSet)),
  writeHandout: () => forMacro(async () => (await writeHandout()).journal),
};

export function watchSetup(): void {
  registerWindowMenu("rulesWindow", "rules", "fa-solid fa-scale-balanced", openRules);
  watchSelfCheck();
  Hooks.once("ready", () => {
    if (game.user.isGM && selection().unchosen) void new Welcome().render({ force: true });
  });
}
