import * as v from "valibot";
import { diceWithin, within, type Dice } from "../dice/dice.ts";
import type { Draft } from "../commands/draft.ts";
import type { Rules } from "../extension/rule.ts";
import { Refusal } from "../base/text.ts";
import { answer, openAsks, standingChild, type Ask } from "./asks.ts";
import { Targets, VERDICTS, type Card } from "./card.ts";
import { giveDice } from "./children.ts";
import { judge } from "./judge.ts";
import { COVERS, RollChoices } from "./request.ts";
import { withRiders } from "./riders.ts";
import { Later } from "../model/dependents.ts";
import type { ActorState } from "../model/state.ts";
import type { Now } from "../time/time.ts";

export const Press = v.object({
  id: v.string(),
  /** The keys that lead to the child that the press is on. */
  path: v.optional(v.array(v.string())),
  /** The one target that the press is for. */
  target: v.optional(v.string()),
  /** With "verdict", "amount" and "cover": the DM's word. Leaving it out goes back to the dice. */
  verdict: v.optional(v.picklist(VERDICTS)),
  amount: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0))),
  cover: v.optional(v.picklist(COVERS)),
  /** With "apply": creatures to add to the card. */
  add: v.optional(Targets),
  /** The targets that the press may touch, when not all. */
  only: v.optional(v.array(v.string())),
  /** With "roll" and "react": how the target answers, and with which item's reaction. */
  chosen: v.optional(RollChoices),
  item: v.optional(v.string()),
  later: Later,
});
export type Press = v.InferOutput<typeof Press>;

/** Runs work on the child card that a path leads to, with the DC and cover that its parent now gives it. */
export function atPath<Result>(
  card: Card,
  path: readonly string[],
  rules: Rules,
  work: (card: Card) => Result,
): Result {
  const [key, ...rest] = path;
  if (key === undefined) return work(card);
  const child = standingChild(card, judge(withRiders(card), rules), key);
  if (!child) throw new Refusal("notATarget");
  return within(key, () => atPath(child, rest, rules, work));
}

export function askFor(card: Card, { id, target, item }: Press, rules: Rules): Ask | undefined {
  const fits = ({ uuid, offer, request }: Ask) =>
    uuid === target &&
    (id === "react") === (offer !== undefined) &&
    (!item || (request.kind === "use" && request.item === item));
  return openAsks(card, judge(withRiders(card), rules)).find(fits);
}

/** One press on its way down a card and its children. `dice` are those newly rolled, under this card's own keys. */
export interface Pressing {
  draft: Draft;
  /** The card's own rules. */
  rules: Rules;
  dice: Dice;
  /** A creature and the time as they were when the card was rolled, which is when it reacts. */
  whenRolled?(uuid: string): { actor?: ActorState; now: Now };
}

export function below({ dice, ...pressing }: Pressing, key: string): Pressing {
  return { ...pressing, dice: diceWithin(dice, key) };
}

export function addAnswer(pressing: Pressing, card: Card, ask: Ask, chosen: Parameters<typeof answer>[3] = {}): void {
  const { draft, dice } = pressing;
  const { actor = draft.actor(ask.uuid), now = draft.now } = (ask.offer && pressing.whenRolled?.(ask.uuid)) ?? {};
  const child = answer(card, ask, actor, chosen, draft, now);
  card.children = [
    ...(card.children ?? []),
    { kind: ask.kind, key: ask.key, card: giveDice(child, diceWithin(dice, ask.key)) },
  ];
  for (const target of ask.offer ? card.targets : [])
    if (target.uuid === ask.uuid && target.amount !== undefined) target.beforeReaction = true;
}

/** Rolls the saves and checks that the card still asks for, of the targets that `picks` names. */
export function answerAll(pressing: Pressing, card: Card, picks: (ask: Ask) => boolean): void {
  const asks = openAsks(card, judge(withRiders(card), pressing.rules));
  for (const ask of asks)
    if (!ask.offer && picks(ask) && pressing.draft.findActor(ask.uuid)) addAnswer(pressing, card, ask);
}
