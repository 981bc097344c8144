import { forMacro } from "../refusals.ts";
import { selection } from "../settings.ts";
import { SYSTEM } from "../system.ts";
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

/** A settings menu must be an application from the start, and the window is loaded only when it is wanted. */
class RulesMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await openRules();
    return this;
  }
}

export function watchSetup(): void {
  game.settings.registerMenu(SYSTEM, "rulesWindow", {
    name: "GRIT.rules.title",
    label: "GRIT.rules.open",
    hint: "GRIT.rules.hint",
    icon: "fa-solid fa-scale-balanced",
    type: RulesMenu,
    restricted: true,
  });
  Hooks.once("ready", () => {
    if (game.user.isGM && selection().unchosen) void new Welcome().render({ force: true });
  });
}
