import type { Card } from "../../core/cards/card.ts";
import { family } from "../../core/cards/children.ts";
import { pressCard, presser } from "../../core/history/press.ts";
import type { Press } from "../../core/cards/pressing.ts";
import { same } from "../../core/model/changes.ts";
import type { Cards } from "../../core/history/cards.ts";
import type { History } from "../../core/history/history.ts";
import { Refusal } from "../../core/base/text.ts";
import { findCard, postedOf } from "../messages/facts.ts";
import { checkOwner, mayApply, mayVoid, rowsFor, type Authored } from "../world/rights.ts";

function targetsOf(card: Card): string[] {
  return family(card).flatMap(({ targets }) => targets.map(({ uuid }) => uuid));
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
  cards.changed.set(messageId, { ...posted, card });
  return press.id === "undo" && !same(card, posted.card);
}
