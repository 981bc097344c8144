import { hasProperty } from "dot-prop";
import { judge } from "../../core/cards/judge.ts";
import type { RollRequest } from "../../core/cards/request.ts";
import { isOwed } from "../../core/cards/owed.ts";
import { cardRules } from "../../rules/selection.ts";
import { onAllPages } from "../base/pages.ts";
import { actorState, findActor, owns } from "../world/state.ts";
import { say, t } from "../base/words.ts";
import { factsOf, isCard, type CardMessage } from "../messages/facts.ts";
import { redrawMessage } from "../messages/post.ts";

/** A correction, or an answer given elsewhere, may have done away with the need for a roll. */
function isLapsed(uuid: string, { answers }: RollRequest): boolean {
  const actor = findActor(uuid);
  return actor !== undefined && answers !== undefined && !isOwed(actorState(actor), answers);
}

function answerView(id: string) {
  const answer = game.messages.get(id);
  if (!isCard(answer)) return undefined;
  if (!answer.isContentVisible) return { total: "?" };
  const card = factsOf(answer, "roll");
  const { test, success } = judge(card, cardRules(card));
  const judged = card.test?.kind !== "attack" && test !== undefined;
  return {
    total: judged ? test.total : t("card.taken"),
    success: judged && success === true,
    failure: judged && success === false,
  };
}

export function requestView(message: CardMessage) {
  const { title, rows, dm } = factsOf(message, "request");
  return {
    title: say(title),
    button: t(dm ? "button.allow" : "dialog.roll"),
    rows: rows.map(({ uuid, label, answer, roll: request }, index) => ({
      index,
      name: say(label),
      answer: answerView(answer) ?? (isLapsed(uuid, request) ? { total: t("card.notOwed") } : undefined),
      canRoll: findActor(uuid) !== undefined && (dm ? game.user.isGM : owns(game.user, uuid)),
    })),
  };
}

/** A request shows its answers, and is not itself changed by them. */
export function redrawRequestFor({ id, type }: ChatMessage.Implementation): void {
  if (type !== "roll" || !id) return;
  // A button that makes this very card has done its work.
  for (const button of onAllPages(`.chat-message [data-button*='"once":"${id}"']`)) button.remove();
  const request = game.messages.contents
    .slice(-100)
    .find((message) => isCard(message) && message.type === "request" && message.system.facts.includes(id));
  if (request) redrawMessage(request);
}

/** The latest requests that name this creature, once what it owes has changed. */
export function redrawRequestsOf({ uuid }: Actor.Implementation, changed: object): void {
  if (!hasProperty(changed, "system.pending.rolls")) return;
  for (const message of game.messages.contents.slice(-100))
    if (isCard(message) && message.type === "request" && message.system.facts.includes(uuid)) redrawMessage(message);
}
