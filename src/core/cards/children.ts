import { diceWithin, type Dice } from "../dice/dice.ts";
import type { Card, Child, ChildKind } from "./card.ts";

/** "save:<uuid>" for a creature's save, or "ray:0" for the first ray. Macros write these keys too. Core only compares them. */
export function childKey(kind: ChildKind, whose: string | number): string {
  return `${kind}:${whose}`;
}

/** A list of children is replaced and never edited, so its index stays true. */
const indexes = new WeakMap<object, Map<string, Child>>();

export function findChild({ children }: Card, key: string): Child | undefined {
  if (children && !indexes.has(children)) indexes.set(children, new Map(children.map((one) => [one.key, one])));
  return children && indexes.get(children)?.get(key);
}

export function childOf(card: Card, key: string): Card | undefined {
  return findChild(card, key)?.card;
}

export function childrenOf(card: Card, kind: ChildKind): Child[] {
  return (card.children ?? []).filter((child) => child.kind === kind);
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
