import type { Card } from "../cards/card.ts";
import { childrenOf } from "../cards/children.ts";
import type { Cards } from "./cards.ts";
import type { History } from "./history.ts";
import type { Step } from "./step.ts";

function unapply(card: Card, only?: string): void {
  for (const target of card.targets)
    if (target.uuid === (only ?? target.uuid)) target.applied = target.appliedBy = undefined;
}

/** Takes a roll back, with all its rows. */
export function voidCard(card: Card): void {
  for (const one of [card, ...childrenOf(card, "ray").map((ray) => ray.card)]) unapply(one);
  card.void = true;
}

/** Rids a card of a step by taking away as little as it can: one save or reaction, one row, or else the whole roll. */
function withdraw(card: Card, id: string, subject: string, top = card): void {
  const holds = (one: Card): boolean =>
    one.done.some(({ step }) => step === id) || (one.children ?? []).some((child) => holds(child.card));
  const child = card.children?.find((one) => holds(one.card));
  if (child?.kind === "ray") withdraw(child.card, id, subject, top);
  else if (child) card.children = card.children?.filter((one) => one !== child);
  else if (subject === card.actor.uuid) voidCard(top);
  else unapply(card, subject);
}

/** Takes back a step that a correction has made impossible, or a command that someone undoes. */
export function takeBack(history: History, cards: Cards, step: Step): void {
  const { id, card = "", content } = step;
  if (content.kind === "card") cards.edit(card, (facts) => withdraw(facts, id, content.subject));
  if (content.kind !== "card" || history.blocked.has(id)) history.edit({ remove: [step] });
}
