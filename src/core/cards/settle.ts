import { same } from "../changes.ts";
import type { Draft } from "../draft.ts";
import { undo } from "../undo.ts";
import { standingChild } from "./asks.ts";
import type { Card } from "./card.ts";
import { childKey, childOf, within } from "./children.ts";
import { effectsOf } from "./effects.ts";
import { perform } from "./perform.ts";
import { answerAll, below, type Pressing } from "./pressing.ts";
import { resolve } from "./resolve.ts";

/** Takes back all that a card and its children have written. */
function release(draft: Draft, card: Card | undefined): void {
  for (const child of card?.children?.toReversed() ?? []) release(draft, child.card);
  for (const { receipt } of card?.done.splice(0).toReversed() ?? []) undo(draft, receipt);
}

/**
 * Makes the game agree with the card: takes back what no longer follows from it, then writes what now does. `shown` is
 * the card as its parent frames it.
 */
export function settle(pressing: Pressing, card: Card, shown = card): void {
  const { draft, rules } = pressing;
  const outcome = resolve(shown, rules);
  const wanted = effectsOf(outcome, rules);
  for (const { key, card: child } of card.children ?? []) if (!standingChild(card, outcome, key)) release(draft, child);
  const stale = card.done.filter(({ effect }) => !wanted.some((other) => same(other, effect)));
  for (const { effect, receipt } of stale.toReversed()) {
    if (effect.kind === "damage") release(draft, childOf(card, childKey("focus", effect.target)));
    undo(draft, receipt);
  }
  card.done = card.done.filter((done) => !stale.includes(done));
  for (const effect of wanted.filter((other) => !card.done.some((done) => same(done.effect, other)))) {
    let result: ReturnType<typeof perform> = { events: [] };
    const receipt = draft.record(() => (result = perform(draft, outcome.card, effect)));
    card.done.push({ effect, receipt, ...result });
  }

  // A monster's concentration is not worth a click.
  answerAll(pressing, card, ({ key, target }) => key.startsWith("focus:") && !target?.player);
  for (const { key, card: child } of card.children ?? []) {
    const standing = standingChild(card, outcome, key);
    if (standing) within(key, () => settle(below(pressing, key), child, standing));
  }
}
