import { h, iconButton } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { host, ui } from "../state.ts";
import { combatTracker } from "./combat-tracker.ts";
import { compendiumDirectory } from "./compendium.ts";
import { directory } from "./directory.ts";
import { settingsTab } from "./settings-tab.ts";

/** `on` lists the kinds of document whose change redraws the tab. */
const TABS: Record<string, { title: string; icon: string; draw?: () => HTMLElement; on?: string[] }> = {
  chat: { title: "Chat Messages", icon: "comments" },
  combat: {
    title: "Combat Encounters",
    icon: "shield-halved",
    draw: combatTracker,
    on: ["Combat", "Combatant", "ActiveEffect"],
  },
  actors: { title: "Actors", icon: "user", draw: () => directory("Actor"), on: ["Actor"] },
  items: { title: "Items", icon: "suitcase", draw: () => directory("Item"), on: ["Item"] },
  tables: { title: "Rollable Tables", icon: "table-list", draw: () => directory("RollTable"), on: ["RollTable"] },
  compendium: { title: "Compendium Packs", icon: "book-atlas", draw: compendiumDirectory },
  settings: { title: "Game Settings", icon: "gears", draw: settingsTab },
};

export class Sidebar {
  readonly tabGroups = { primary: "chat" };
  readonly element: HTMLElement;

  constructor() {
    const buttons = Object.entries(TABS).map(([id, { title, icon }]) =>
      iconButton(icon, title, { "data-tab": id, onclick: () => this.changeTab(id, "primary") }),
    );
    const panels = Object.entries(TABS).map(([id, { draw, on = [] }]) => {
      const panel = draw ? h("section", { id }, draw()) : ui.chat.element;
      host.watchers.push((type) => draw && on.includes(type) && panel.replaceChildren(draw()));
      panel.classList.add("sidebar-tab");
      return panel;
    });
    this.element = h(
      "aside",
      { id: "sidebar" },
      h("nav", { id: "sidebar-tabs" }, ...buttons),
      h("div", { id: "sidebar-content" }, ...panels),
    );
    this.#show("chat");
  }

  get expanded(): boolean {
    return true;
  }

  expand(): void {}

  changeTab(tab: string, _group: string): void {
    this.#show(tab);
    Hooks.callAll("changeSidebarTab", { tabName: tab });
  }

  #show(tab: string): void {
    this.tabGroups.primary = tab;
    for (const panel of this.element.querySelectorAll(".sidebar-tab"))
      panel.classList.toggle("active", panel.id === tab);
    for (const button of this.element.querySelectorAll<HTMLElement>("#sidebar-tabs button"))
      button.ariaPressed = String(button.dataset.tab === tab);
    ui.chat.scrollBottom();
  }
}
