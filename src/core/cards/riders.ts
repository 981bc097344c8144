import type { Card, Rider } from "./card.ts";

/** What follows the colon in the latest choice of this kind, such as "head" for "aim:head". */
export function chosenAs({ choices }: Pick<Card, "choices">, kind: string): string | undefined {
  return choices.findLast((choice) => choice.startsWith(`${kind}:`))?.slice(kind.length + 1);
}

/** In the order that they were chosen, so that a later one leaves the dice of an earlier one where they are. */
export function chosenRiders({ riders = [], choices }: Card): Rider[] {
  return choices.flatMap((choice) => riders.filter(({ id }) => id === choice));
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
