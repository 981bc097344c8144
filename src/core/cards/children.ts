import { NeedDice, type Dice } from "../dice.ts";
import type { Card } from "./card.ts";

/** A child's key is its kind and then whose it is, or for a ray its number. */
export type ChildKind = "ray" | "save" | "focus" | "react" | "counter";

export function childKey(kind: ChildKind, whose: string | number): string {
  return `${kind}:${whose}`;
}

export function childOf(card: Card, key: string): Card | undefined {
  return card.children?.find((child) => child.key === key)?.card;
}

export function childrenOf(card: Card, kind: ChildKind): NonNullable<Card["children"]> {
  return (card.children ?? []).filter(({ key }) => key.startsWith(`${kind}:`));
}

/** Runs work on a child, so that any dice it asks for are known to be that child's. */
export function within<Result>(key: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof NeedDice ? new NeedDice({ ...error.need, key: `${key}/${error.need.key}` }) : error;
  }
}

export function diceWithin(dice: Dice, key: string): Dice {
  const own = Object.entries(dice).filter(([name]) => name.startsWith(`${key}/`));
  return Object.fromEntries(own.map(([name, faces]) => [name.slice(key.length + 1), faces]));
}

/** Hands newly rolled dice to the card and the children that asked for them. */
export function giveDice(card: Card, dice: Dice): Card {
  for (const [name, faces] of Object.entries(dice))
    if (!name.includes("/")) card.dice[name] = [...(card.dice[name] ?? []), ...faces];
  for (const child of card.children ?? []) giveDice(child.card, diceWithin(dice, child.key));
  return card;
}

export function copyCard(card: Card): Card {
  return JSON.parse(JSON.stringify(card)) as Card;
}

/** The card and every card within it. */
export function family(card: Card): Card[] {
  return [card, ...(card.children ?? []).flatMap((child) => family(child.card))];
}
