import { basic } from "../../core/basic-actions.ts";
import type { Card } from "../../core/cards/card.ts";
import { warn, type Situation } from "../../core/cards/create.ts";
import type { Prepared } from "../../core/cards/prepare.ts";
import { onDemand } from "../../core/on-demand.ts";
import type { Rule } from "../../core/rule.ts";
import { text } from "../../core/text.ts";
import { onOwnTurn } from "./turn-panel.ts";

const work = onDemand(() => import("./weapon-swap-work.ts"));

export const SWAP = basic("swap", { activation: "bonus" }, "trait");

export function warnIfStowed(card: Card, { item }: Prepared, { spent }: Situation): void {
  const stowed = item?.type === "weapon" && !item.system.equipped && item.system.category !== "natural";
  if (stowed && spent) warn(card, text("warning.stowed", { name: item.name }));
}

/** Changing to a weapon that is ready takes a bonus action. */
export const weaponSwap: Rule = {
  id: "weapon-swap",
  options: {},
  basics: (actions) => [...actions, SWAP],
  prepareRoll(roll) {
    if (roll.item?.id === SWAP.id) roll.minor = true;
  },
  finishCard: warnIfStowed,
  deeds: () => ({ swap: work.swap }),
  panels: () => onOwnTurn(work.swapActs),
};
