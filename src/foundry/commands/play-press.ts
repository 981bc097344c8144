import type { Card } from "../../core/cards/card.ts";
import { family } from "../../core/cards/children.ts";
import { pressCard, presser } from "../../core/cards/press.ts";
import type { Press } from "../../core/cards/pressing.ts";
import { same } from "../../core/changes.ts";
import type { Cards } from "../../core/history/conclude.ts";
import type { History } from "../../core/history/history.ts";
import { beyondEndings } from "../../core/history/reach.ts";
import { documentOf } from "../../core/history/step.ts";
import { Refusal } from "../../core/text.ts";
import { findCard, postedOf, type CardMessage } from "../chat/facts.ts";
import { owns } from "../state.ts";
import { journalOf } from "./journal.ts";
import { checkOwner, mayApply, mayVoid, rowsFor, type Authored } from "./rights.ts";

function targetsOf(card: Card): string[] {
  return family(card).flatMap(({ targets }) => targets.map(({ uuid }) => uuid));
}

/**
 * A card's author can rewrite it, so what it says was applied proves nothing. The journal on the target does: a player's
 * later choice may change a row only if someone with the right to has applied that card there. A DM's card is trusted.
 */
export function reachOf(messageId: string, sender: User.Implementation): (uuid: string) => boolean {
  const message = findCard(messageId);
  const { card } = postedOf(message);
  const { author } = message;
  return (uuid) =>
    mayApply(sender, card, uuid) ||
    author?.isGM === true ||
    journalOf(uuid).entries.some((entry) => entry.card === messageId);
}

function permitted(
  press: Press,
  who: ReturnType<typeof presser>,
  authored: Authored,
  sender: User.Implementation,
): Press {
  const { card } = authored;
  if (!who) throw new Refusal("noButton", { id: press.id });
  if (sender.isGM) return press;
  if (who.by === "dm" || (card.blind && press.id !== "settle" && press.id !== "deal")) throw new Refusal("dmOnly");
  const isWhole = who.by === "roller" || press.id !== "undo";
  if (isWhole && !mayVoid(sender, authored, press.id)) throw new Refusal("notYourChange");
  if (who.by === "roller") {
    checkOwner(sender, who.of);
    return press;
  }
  const add = press.add?.filter(({ uuid }) => mayApply(sender, card, uuid));
  const only = rowsFor(sender, authored, press.id, [...targetsOf(card), ...(add ?? []).map(({ uuid }) => uuid)]);
  const isApplied = family(card).some(({ targets }) => targets.some(({ applied }) => applied));
  const isBarred = press.target === undefined ? !only.length : !only.includes(press.target);
  if (isBarred && press.id === "undo") throw new Refusal(isApplied ? "notYourChange" : "noButton", { id: press.id });
  if (isBarred && (targetsOf(card).length || press.add?.length)) throw new Refusal("dmApplies");
  return { ...press, add, only };
}

/** Refuses a press whose steps change what the card has no right to. A deed answers for its own changes. */
function checkReach(history: History, message: CardMessage, card: Card, sender: User.Implementation): void {
  const { author } = message;
  const named = new Set([card.actor.uuid, ...targetsOf(card)]);
  const reaches = (uuid: string) =>
    owns(sender, uuid) ||
    author?.isGM === true ||
    (uuid === card.actor.uuid && author !== null && owns(author, uuid)) ||
    (named.has(uuid) && history.setting.mayApply?.(uuid));
  for (const { run, brought } of history.outcomes.values())
    for (const change of brought ? beyondEndings(run.changes) : []) {
      const isVouched = run.draft.vouched.some(({ target, path }) => target === change.target && path === change.path);
      if (!isVouched && !reaches(documentOf(change.target))) throw new Refusal("dmApplies");
    }
  // An applied row that comes to nothing changes nothing now, but lets a later choice land.
  for (const { step, brought } of history.outcomes.values())
    if (brought && step.operation.kind === "card" && !step.operation.effects.length && !reaches(step.operation.subject))
      throw new Refusal("dmApplies");
}

/** Returns whether the press has taken anything back. */
export function playPress(
  history: History,
  cards: Cards,
  messageId: string,
  asked: Press,
  sender: User.Implementation,
): boolean {
  const message = findCard(messageId);
  const posted = postedOf(message);
  const who = presser(posted.card, asked, posted.rules, history.view(posted.card.actor.uuid));
  const press = permitted(asked, who, { card: posted.card, author: message.author }, sender);
  const card = pressCard(history, posted, press);
  if (!sender.isGM) checkReach(history, message, card, sender);
  cards.changed.set(messageId, { ...posted, card });
  return press.id === "undo" && !same(card, posted.card);
}
