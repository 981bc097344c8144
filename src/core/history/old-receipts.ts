import { same } from "../model/changes.ts";
import type { NewStep } from "./history.ts";
import { idFrom } from "../base/ids.ts";
import type { Card, Operation } from "../cards/card.ts";
import type { Part } from "../cards/parts.ts";
import type { Posted } from "./settle.ts";

/**
 * A card of version 0.2.0 or before has no steps. It has a receipt for each operation, with the values that it changed.
 * Operations that the card still calls for are `kept`, and left out of `parts` so that they are not done twice. The
 * others are taken back by `reversals`.
 */
export function withoutOldReceipts(
  { message, card: top, secret }: Posted,
  card: Card,
  parts: Part[],
): { parts: Part[]; kept: Card["done"]; reversals: NewStep[] } {
  const old = card.done.filter(({ receipt }) => receipt);
  if (!old.length) return { parts, kept: [], reversals: [] };
  const wanted = parts.flatMap(({ content }) => content.operations);
  const kept = old.filter(({ operation }) => wanted.some((other) => same(other, operation)));
  const isNew = (operation: Operation) => !kept.some((done) => same(done.operation, operation));
  const reversals = old
    .filter((done) => !kept.includes(done))
    .toReversed()
    .map(({ operation, receipt = [] }) => ({
      id: idFrom(`${message} ${card.id} ${JSON.stringify(operation)}`),
      title: top.title,
      content: { kind: "reversal" as const, receipt },
      card: message,
      secret,
    }));
  const rest = parts.map((part) => ({
    ...part,
    content: { ...part.content, operations: part.content.operations.filter(isNew) },
  }));
  return { parts: rest.filter(({ content }) => content.operations.length), kept, reversals };
}
