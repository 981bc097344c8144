import type { Combat } from "../documents/combat.ts";
import type { Combatant } from "../documents/combatant.ts";
import { classes, h, iconButton } from "../dom.ts";
import { game } from "../state.ts";
import type { Parts } from "./sidebar-tab.ts";

function row(combat: Combat, combatant: Combatant): HTMLElement {
  const { id, name, img, initiative, isOwner, isDefeated } = combatant;
  const roll = iconButton("dice-d20", "Roll Initiative", {
    "data-action": "rollInitiative",
    onclick: () => combat.rollInitiative([id]),
  });
  return h(
    "li",
    {
      class: classes({ combatant: true, active: combat.combatant === combatant, defeated: isDefeated }),
      "data-combatant-id": id,
    },
    img !== null && h("img", { class: "thumbnail", src: img, alt: "" }),
    h(
      "div",
      { class: "token-name" },
      h("strong", { class: "name" }, name),
      h("div", { class: "combatant-controls" }, h("div", { class: "token-effects" })),
    ),
    h("span", { class: "token-initiative" }, initiative === null ? isOwner && roll : String(initiative)),
  );
}

function controls(combat: Combat): (HTMLElement | false)[] {
  const button = (action: string, text: string, onclick: () => unknown) =>
    h("button", { type: "button", "data-action": action, onclick }, text);
  if (!game.user.isGM)
    return [Boolean(combat.combatant?.isOwner) && button("nextTurn", "End Turn", () => combat.nextTurn())];
  return [
    button("rollAll", "Roll All", () => combat.rollAll()),
    button("rollNPC", "Roll NPCs", () => combat.rollNPC()),
    combat.started && button("previousTurn", "Previous Turn", () => combat.previousTurn()),
    combat.started
      ? button("nextTurn", "Next Turn", () => combat.nextTurn())
      : button("startCombat", "Begin Combat", () => combat.startCombat()),
    button("endCombat", "End Combat", () => combat.delete()),
  ];
}

function title(combat: Combat | null): HTMLElement {
  if (!combat) return h("p", { class: "hint" }, "No encounter. Right-click a token to add it to one.");
  return h("strong", { class: "encounter-title" }, combat.started ? `Round ${combat.round}` : "Not Started");
}

export const combatTracker: Parts = {
  header: () => h("header", { class: "combat-tracker-header" }, title(game.combat)),
  tracker() {
    const { combat } = game;
    const rows = combat?.turns.filter((each) => each.visible).map((each) => row(combat, each)) ?? [];
    return h("ol", { class: "combat-tracker directory-list plain" }, ...rows);
  },
  footer: () => h("nav", { class: "combat-controls" }, ...(game.combat ? controls(game.combat) : [])),
};
