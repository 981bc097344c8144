import { RulesWindow } from "../apps/rules-window.ts";
import { SYSTEM } from "../system.ts";

export const setupApi = {};

export async function openRules(): Promise<void> {
  await (foundry.applications.instances.get("grit5e-rules") ?? new RulesWindow()).render({ force: true });
}

export function watchSetup(): void {
  game.settings.registerMenu(SYSTEM, "rulesWindow", {
    name: "GRIT.rules.title",
    label: "GRIT.rules.open",
    hint: "GRIT.rules.hint",
    icon: "fa-solid fa-scale-balanced",
    type: RulesWindow,
    restricted: true,
  });
}
