import { judge } from "../../core/cards/judge.ts";
import { prepare } from "../../core/cards/prepare.ts";
import type { RollRequest } from "../../core/cards/request.ts";
import { idFrom } from "../../core/ids.ts";
import { text } from "../../core/text.ts";
import { cardRules } from "../../rules/selection.ts";
import { onAllPages } from "../pages.ts";
import { rules } from "../settings.ts";
import { actorState, findActor, owns } from "../state.ts";
import { tokenOf } from "../tokens.ts";
import { say, t } from "../words.ts";
import { factsOf, isCard, type CardMessage, type Facts } from "./facts.ts";
import { ownerIds, redrawMessage, type Envelope } from "./post.ts";
import { roll } from "./roll.ts";
import type { Asked } from "../../core/draft.ts";
import { isOwed } from "../../core/owed.ts";
import { hasProperty } from "dot-prop";
import { knownName } from "../known-name.ts";
import { forClick } from "../refusals.ts";

/** The id that the card of an asked roll has, whoever makes it and however, so that it is made only once. */
export const answerId = (ask: string) => idFrom(`${ask}.answer`);

/** Makes the rolls that a command has left to its sender. A macro's are public. */
export async function rollAsked(asks: Asked[], byMacro = false): Promise<void> {
  for (const { id, actor: uuid, roll: request } of asks) {
    const actor = findActor(uuid);
    if (!actor || game.messages.has(answerId(id))) continue;
    const mode = tokenOf(actor)?.hidden ? "gm" : byMacro || actor.type !== "npc" ? "public" : undefined;
    // The command is done. If its roll is refused, that stays owed.
    await forClick(() => roll(actor, request, { id: answerId(id), mode }));
  }
}

/** The card that puts a roll to a creature's player. One for a monster is the DM's alone. */
export function requestFor({
  id,
  actor: uuid,
  roll: request,
}: Asked): { facts: Facts<"request">; envelope: Envelope } | undefined {
  const actor = findActor(uuid);
  if (!actor) return undefined;
  const { title } = prepare(actorState(actor), request, rules());
  const rows = [{ uuid, label: text("title.item", { name: knownName(actor) }), roll: request, answer: answerId(id) }];
  return { facts: { title, rows }, envelope: { whisper: actor.type === "npc" ? ownerIds([uuid]) : [] } };
}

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
  for (const button of onAllPages(`.chat-message [data-act*='"once":"${id}"']`)) button.remove();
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
