import * as v from "valibot";
import { idFrom } from "../base/ids.ts";
import { sum } from "../base/numbers.ts";
import { text } from "../base/text.ts";
import type { Card, Operation } from "../cards/card.ts";
import type { Offer } from "../extension/roll-events.ts";
import type { Consequence } from "../extension/rule-commands.ts";
import { parseFormula } from "./formula.ts";
import { rollTerms } from "./rolled-dice.ts";

/** A roll table in plain text. A row's `item` is the uuid of an item whose action carries that result out. */
export interface Table {
  name: string;
  formula: string;
  rows: { from: number; to: number; name: string; text: string; item?: string }[];
}

const Kept = v.object({ name: v.string(), item: v.string() });

/** Draws from the DM's own table, or from ours where none is named or that one is gone. Nothing is marked as drawn. */
export function drawingFrom(own: string, shipped: string): Consequence {
  return (draft, _roller, _args, { dice }) => {
    const chosen = own ? draft.reader.table(own) : undefined;
    if (own && !chosen) draft.asides.push(text("event.noTable", { name: own, shipped }));
    const table = chosen ?? draft.reader.table(`tables/${shipped}`);
    if (!table) return undefined;
    const formula = parseFormula(table.formula, {});
    const roll = sum(rollTerms(dice, "table", "dice", formula.dice).map(({ total }) => total)) + formula.flat;
    const row = table.rows.find(({ from, to }) => from <= roll && roll <= to);
    const words = row && { name: row.name, text: row.text };
    draft.say(text(row ? "event.drawn" : "event.noRow", { table: table.name, roll, ...words }));
    return row?.item ? { name: row.name, item: row.item } : undefined;
  };
}

/** The button that uses the item of the row that a consequence has drawn. That makes a card of its own. */
export function drawnOffers(card: Card, consequence: string): Offer[] {
  const isIt = (operation: Operation) => operation.kind === "consequence" && operation.id === consequence;
  const kept = card.done.find(({ operation }) => isIt(operation))?.kept;
  if (!v.is(Kept, kept)) return [];
  const weapon = card.item?.uuid.split(".").at(-1);
  const label = text("button.drawn", { name: kept.name });
  const roll = { kind: "use" as const, item: "lent", lent: kept.item, weapon };
  const targets = card.targets.length ? card.targets.map(({ uuid }) => uuid) : undefined;
  return [
    {
      id: "drawn",
      button: { label, actor: card.actor.uuid, roll, targets, once: idFrom(`${card.id}.${consequence}`) },
    },
  ];
}
