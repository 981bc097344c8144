import type { Card, Rider } from "./card.ts";

/**
 * In the order that they were taken. Dice are stored by the place of their damage part, so a new rider must come last.
 */
export function chosenRiders({ riders = [], choices }: Card): Rider[] {
  return (choices.riders ?? []).flatMap((taken) => riders.filter(({ id }) => id === taken));
}

/** The card as its chosen riders make it. */
export function withRiders(card: Card): Card {
  const riders = chosenRiders(card);
  if (!riders.length) return card;
  const parts = [...(card.damage?.parts ?? []), ...riders.flatMap((rider) => rider.parts)];
  return {
    ...card,
    damage: parts.length ? { bypasses: [], ...card.damage, parts } : undefined,
    save: card.save ?? riders.find((rider) => rider.save)?.save,
    effects: [...(card.effects ?? []), ...riders.flatMap((rider) => rider.effects ?? [])],
    spends: [...card.spends, ...riders.flatMap((rider) => rider.spends)],
    riders: card.riders?.filter(({ group }) => !riders.some((rider) => rider.group === group)),
  };
}
