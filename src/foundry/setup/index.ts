import { forMacro } from "../refusals.ts";
import { watchSelfCheck } from "../self-check/index.ts";
import { selection } from "../settings.ts";
import { registerWindowMenu } from "./menu.ts";
import { Welcome } from "./welcome.ts";

const tools = () => import("./tools.ts");

export const setupApi = {
  exportRules: () => forMacro(async () => (await tools()).exportRules()),
  importRules: (ruleSet: unknown) => forMacro(async () => (await tools()).importRules(ruleSet)),
  writeHandout: () => forMacro(async () => (await (await tools()).writeHandout()).journal),
};

export async function openRules(): Promise<void> {
  const { RulesWindow } = await import("../apps/rules-window.ts");
  await (foundry.applications.instances.get("grit5e-rules") ?? new RulesWindow()).render({ force: true });
}

export function watchSetup(): void {
  registerWindowMenu("rulesWindow", "rules", "fa-solid fa-scale-balanced", openRules);
  watchSelfCheck();
  Hooks.once("ready", () => {
    if (game.user.isGM && selection().unchosen) void new Welcome().render({ force: true });
  });
}
