import { h, iconButton } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { host, ui } from "../state.ts";
import { namespace } from "../strict.ts";
import { combatTracker } from "./combat-tracker.ts";
import { compendiumDirectory } from "./compendium.ts";
import { directory } from "./directory.ts";
import { settingsTab } from "./settings-tab.ts";
import { SidebarTab, type Parts } from "./sidebar-tab.ts";

interface Tab {
  title: string;
  icon: string;
  /** The class whose render hook is called. */
  className?: string;
  parts?: () => Parts;
  /** The kinds of document whose change redraws the tab, and the parts that it redraws, if not all. */
  on?: string[];
  redraws?: string[];
}

function directoryTab(type: string, className: string, title: string, icon: string): Tab {
  return { title, icon, className, parts: () => directory(type), on: [type], redraws: ["directory"] };
}

const TABS: Record<string, Tab> = {
  chat: { title: "Chat Messages", icon: "comments" },
  combat: {
    title: "Combat Encounters",
    icon: "shield-halved",
    className: "CombatTracker",
    parts: () => combatTracker,
    on: ["Combat", "Combatant", "ActiveEffect"],
  },
  actors: directoryTab("Actor", "ActorDirectory", "Actors", "user"),
  items: directoryTab("Item", "ItemDirectory", "Items", "suitcase"),
  journal: directoryTab("JournalEntry", "JournalDirectory", "Journal", "book-open"),
  tables: directoryTab("RollTable", "RollTableDirectory", "Rollable Tables", "table-list"),
  compendium: {
    title: "Compendium Packs",
    icon: "book-atlas",
    className: "CompendiumDirectory",
    parts: compendiumDirectory,
  },
  settings: { title: "Game Settings", icon: "gears", parts: () => ({ settings: settingsTab }) },
};

export class Sidebar {
  readonly tabGroups = { primary: "chat" };
  readonly element: HTMLElement;
  readonly _tabs: SidebarTab[] = [];

  constructor() {
    const buttons = Object.entries(TABS).map(([id, { title, icon }]) =>
      iconButton(icon, title, { "data-tab": id, onclick: () => this.changeTab(id, "primary") }),
    );
    const panels = Object.entries(TABS).map(([id, { className, parts, on = [], redraws }]) => {
      const tab = parts && new SidebarTab(id, className, parts());
      const panel = tab?.element ?? ui.chat.element;
      if (tab) this._tabs.push(tab);
      if (tab && className) Object.assign(ui, { [id]: namespace(`ui.${id}`, tab) });
      host.watchers.push((type) => on.includes(type) && tab?.render({ parts: redraws }));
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
