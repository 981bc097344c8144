import { sum } from "../base/numbers.ts";
import type { Rules } from "../extension/rule.ts";
import type { CardPart } from "../history/step.ts";
import { ACTIVATIONS } from "../model/action.ts";
import { canonical } from "../model/changes.ts";
import type { TakenAction } from "../model/pending.ts";
import type { Card, Operation } from "./card.ts";
import { addedCosts, onRoller, onTarget, stolen } from "./operations.ts";
import type { Outcome } from "./resolve.ts";
import { chosenRiders } from "./riders.ts";

/**
 * A group of a card's operations that are done together to one creature. Each is one step of the history, which a later
 * choice may replace. For a spell, the "price" is its slot, a "cost" is what is paid for a choice, the "result" is what
 * the roll does to its caster, the "gain" is life stolen from the targets, and a "row" is one target's damage.
 */
export interface Part {
  /** The same for as long as the card has this part, whatever the part comes to. */
  key: string;
  kind: "price" | "cost" | "result" | "gain" | "row";
  content: CardPart;
}

/** `name` tells parts of one kind apart: a row is named by its target's uuid. */
export function partKey(kind: Part["kind"], name = ""): string {
  return `${kind}:${name}`;
}

/** What a card takes of its roller's turn. A consequence may say afterwards what that was, with `takes` and `feet`. */
export function actionOf(card: Card, moment: Card["moment"]): TakenAction | undefined {
  const { activation, done } = card;
  const riders = chosenRiders(card).flatMap(({ once }) => once ?? []);
  if (!moment || (!activation && !riders.length)) return undefined;
  const { attack = false, dash = false, per = 1, cost = 1, feet, mark = "" } = activation ?? {};
  const type = ACTIVATIONS.find((id) => done.some(({ kept }) => kept?.takes === id)) ?? activation?.type ?? "";
  const carried = sum(done.map(({ kept }) => Number(kept?.feet ?? 0)));
  const paid = feet === undefined ? { type, dash } : { type: "", dash: false };
  return { id: card.id, ...moment, ...paid, attack, per, cost, feet: (feet ?? 0) + carried, mark, riders };
}

/** Every part that the card calls for as it now is. A child card takes the `moment` of the top card. */
export function partsOf(facts: Card, outcome: Outcome, rules: Rules, moment: Card["moment"]): Part[] {
  const { card, rows, countered } = outcome;
  const roller = card.actor.uuid;
  const part = (kind: Part["kind"], operations: Operation[], name = "", subject = roller): Part => {
    const lasting = operations.flatMap((operation) => {
      const made = operation.kind === "effect" && card.effects?.[operation.index];
      return made ? [[operation.index, made.state] as const] : [];
    });
    const content: CardPart = { kind: "card", source: card.id, roller, subject, operations };
    if (lasting.length) content.lasting = Object.fromEntries(lasting);
    if (card.blind) content.blind = true;
    return { key: partKey(kind, name), kind, content };
  };

  // The price is known before the roll. Any other cost may be chosen later, and is paid when it is.
  const action = actionOf(facts, moment);
  const price: Operation[] = [...(action ? [{ kind: "action" as const, action }] : []), ...facts.spends];
  const costs = addedCosts(facts, outcome, rules);
  const names = costs.map(canonical);
  const own = [
    part("price", price),
    ...[...new Set(names)].map((name) =>
      part(
        "cost",
        costs.filter((_cost, index) => names[index] === name),
        name,
      ),
    ),
    part("result", onRoller(outcome, rules)),
    part("gain", stolen(outcome)),
  ];
  // A row with no operations is still a step. If the DM later turns the miss into a hit, the damage lands at its place.
  const applied = rows.flatMap((row) =>
    row.target?.applied ? part("row", countered ? [] : onTarget(card, row), row.target.uuid, row.target.uuid) : [],
  );
  return [...(card.void ? [] : own.filter(({ content }) => content.operations.length)), ...applied];
}
