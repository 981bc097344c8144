import type { Card } from "../cards/card.ts";
import { copyCard, giveDice } from "../cards/children.ts";
import { settle, showOutcomes, type Posted } from "../cards/settle.ts";
import { effectsOn } from "../conditions.ts";
import { diceWithin, within } from "../dice.ts";
import { idFrom } from "../ids.ts";
import { Refusal, text } from "../text.ts";
import { hasExpired } from "../time.ts";
import { HasDependents, type Later } from "./dependents.ts";
import type { History, Outcome } from "./history.ts";
import { byPlace } from "./place.ts";
import type { Step } from "./step.ts";
import { mayUndo } from "./orders.ts";

/** The cards that one order has changed, and the way to those in the chat. */
export class Cards {
  /** By the id of their message. */
  readonly changed = new Map<string, Posted>();
  readonly #history: History;
  readonly #find: (message: string) => Posted | undefined;

  constructor(history: History, find: (message: string) => Posted | undefined) {
    this.#history = history;
    this.#find = find;
  }

  /** Changes a card, and makes the game agree with it. Returns false if it has been deleted. */
  edit(message: string, change: (card: Card) => void, { onlyFocus = false } = {}): boolean {
    const key = `card:${message}`;
    const dice = diceWithin(this.#history.setting.dice, key);
    const found = this.changed.has(message) ? undefined : this.#find(message);
    if (found) this.changed.set(message, { ...found, card: giveDice(copyCard(found.card), dice) });
    const posted = this.changed.get(message);
    if (!posted) return false;
    showOutcomes(this.#history, posted.card);
    change(posted.card);
    within(key, () => settle(this.#history, posted, { dice, onlyFocus }));
    return true;
  }
}

/** Takes from a card the least that rids it of a step: one row, one answer to it, or else the whole roll. */
function withdraw(card: Card, id: string, subject: string): void {
  const holds = (one: Card): boolean =>
    one.done.some(({ step }) => step === id) || (one.children ?? []).some((child) => holds(child.card));
  const child = card.children?.find((one) => holds(one.card));
  if (child && !child.key.startsWith("ray:"))
    return void (card.children = card.children?.filter((one) => one !== child));
  const isRow = subject !== card.actor.uuid;
  const rays = (card.children ?? []).filter(({ key }) => key.startsWith("ray:")).map((ray) => ray.card);
  for (const target of (isRow ? [child?.card ?? card] : [card, ...rays]).flatMap(({ targets }) => targets))
    if (!isRow || target.uuid === subject) target.applied = target.appliedBy = undefined;
  if (!isRow) card.void = true;
}

/** Takes back a step that a correction has made impossible, or a command that someone undoes. */
export function takeBack(history: History, cards: Cards, step: Step): void {
  const { id, card = "", operation } = step;
  if (operation.kind !== "card") return history.edit({ remove: [{ ...step, undone: true }] });
  cards.edit(card, (facts) => withdraw(facts, id, operation.subject));
  if (history.blocked.has(id)) history.edit({ remove: [step] });
}

/** Has each card whose steps have run again show what they now come to. That may call for a save, or spare one. */
function followCards(history: History, cards: Cards, seen: Set<Outcome>): void {
  for (;;) {
    const fresh = [...history.outcomes.values()].filter((outcome) => !seen.has(outcome));
    if (!fresh.length) return;
    for (const outcome of fresh) seen.add(outcome);
    const messages = fresh.flatMap(({ step }) => (step.operation.kind === "card" && step.card) || []);
    for (const message of new Set(messages)) cards.edit(message, () => {}, { onlyFocus: true });
  }
}

/** An effect that a correction has brought back may have run out since the last step of its bearer. */
function endWhatRanOut(history: History, seed: string): void {
  for (const uuid of history.replayed) {
    const game = history.view(uuid);
    const bearer = game.reader.actor(uuid);
    if (!bearer || !effectsOn(bearer).some(([, effect]) => hasExpired(effect, game.now))) continue;
    const operation = { kind: "command" as const, command: { type: "expire" as const, bearers: [uuid] } };
    history.edit({ put: [{ id: idFrom(`${seed} ${uuid}`), title: text("history.expire"), operation, by: undefined }] });
  }
}

function namesOf(history: History, documents: string[]): string[] {
  const { reader } = history.view();
  return documents.flatMap((uuid) => reader.actor(uuid)?.name ?? []);
}

/**
 * Ends an order that may have corrected the past. The later changes that can no longer be done are taken back, if the
 * sender may do that and has agreed to it.
 */
export function conclude(history: History, cards: Cards, seed: string, later: Later): void {
  if (!history.replayed.size) return;
  const seen = new Set<Outcome>();
  const dependents: Step[] = [];
  followCards(history, cards, seen);
  while (history.blocked.size) {
    const [first] = [...history.blocked.values()].toSorted(byPlace);
    if (!first) break;
    dependents.push(first);
    takeBack(history, cards, first);
    followCards(history, cards, seen);
  }
  const { sender } = history.setting;
  if (!sender.dm && !dependents.every((step) => mayUndo(step, sender))) throw new Refusal("othersDepend");
  const isAgreed = ({ id }: Step) => later === true || (Array.isArray(later) && later.includes(id));
  if (!dependents.every(isAgreed))
    throw new HasDependents(
      dependents.map(({ id, title, documents }) => ({ id, title, names: namesOf(history, documents) })),
    );
  endWhatRanOut(history, seed);
}
