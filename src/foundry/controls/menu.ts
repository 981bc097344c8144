import { SYSTEM } from "../base/system.ts";

/** A DM's button in the settings. Foundry wants an application there, and ours are loaded only when they are wanted. */
export function registerWindowMenu(key: string, words: string, icon: string, open: () => Promise<void>): void {
  class Menu extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  }
  const [name, label, hint] = [`GRIT.${words}.title`, `GRIT.${words}.open`, `GRIT.${words}.hint`];
  game.settings.registerMenu(SYSTEM, key, { name, label, hint, icon, type: Menu, restricted: true });
}
