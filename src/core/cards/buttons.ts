import type { Rules } from "../rule.ts";
import type { Card } from "./card.ts";
import { resultsWithheld, ruleResults } from "./effects.ts";
import type { Outcome, Row } from "./resolve.ts";

/** `roller` is whoever owns the rolling actor; `applier` whoever may change the targets. The DM may press all. */
export interface Button {
  id: string;
  by: "roller" | "applier" | "dm";
}

/** A card with rows is applied to them. Any other does its work on the roller at once. */
export function hasTargets(card: Card): boolean {
  return card.damage !== undefined && !card.hitDie;
}

export function lands({ verdict, amount }: Row): boolean {
  return verdict !== "miss" || amount > 0;
}

function applyButtons(card: Card, outcome: Outcome, rules: Rules): Button[] {
  const ownDone = card.done.some(({ effect }) => !("target" in effect));
  const withheld = resultsWithheld(card) && ruleResults(card, outcome, rules).length > 0;
  const buttons: Button[] = [];
  if (!hasTargets(card)) {
    // Taking back a roll would be a way to roll again. With no dice, there is nothing to gain by it.
    const by = (card.test ?? card.damage) ? "dm" : "roller";
    if (card.void || withheld) buttons.push({ id: "apply", by });
    if (ownDone) buttons.push({ id: "undo", by });
    return buttons;
  }
  const landing = outcome.rows.filter(lands);
  if (withheld || landing.some(({ target }) => !target?.applied)) buttons.push({ id: "apply", by: "applier" });
  if (landing.some(({ target }) => target?.applied)) buttons.push({ id: "undo", by: "applier" });
  if (ownDone) buttons.push({ id: "refund", by: "dm" });
  return buttons;
}

function overrules(card: Card, outcome: Outcome): Button[] {
  const { test, choices } = card;
  if (!test) return [];
  const mode = ["advantage", "disadvantage"];
  const ids = mode.filter((id) => !choices.includes(id));
  if (ids.length < mode.length) ids.push("straight");
  if (test.kind !== "luck" && (test.kind !== "attack" || !card.targets.length)) {
    if (outcome.success !== true) ids.push("success");
    if (outcome.success !== false) ids.push("failure");
  }
  return ids.map((id) => ({ id, by: "dm" }));
}

/** Every button that the card has now. */
export function buttonsOf(
  card: Card,
  outcome: Outcome,
  rules: Rules,
): Record<"offers" | "apply" | "overrules", Button[]> {
  return {
    offers: outcome.offers.map(({ id, dm }) => ({ id, by: dm ? "dm" : "roller" })),
    apply: applyButtons(card, outcome, rules),
    overrules: overrules(card, outcome),
  };
}
