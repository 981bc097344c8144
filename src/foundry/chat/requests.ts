import { prepare } from "../../core/cards/prepare.ts";
import type { RollRequest } from "../../core/cards/request.ts";
import { resolve } from "../../core/cards/resolve.ts";
import { Refusal } from "../../core/text.ts";
import { cardRules } from "../../rules/selection.ts";
import { rules } from "../settings.ts";
import { actorState, findActor, owns, party } from "../state.ts";
import { selectedTokens } from "../tokens.ts";
import { say } from "../words.ts";
import { factsOf, isCard, type CardMessage } from "./facts.ts";
import { postCard, redrawMessage } from "./post.ts";

/** The selected characters, or else the whole party. */
export function askedActors(): Actor.Implementation[] {
  const selected = selectedTokens().flatMap(({ actor }) => (actor?.type === "character" ? [actor] : []));
  return selected.length ? [...new Set(selected)] : party();
}

export function postRequest(roll: RollRequest, asked: Actor.Implementation[], id?: string): Promise<CardMessage> {
  const [first] = asked;
  if (!first) throw new Refusal("noParty");
  const { title } = prepare(actorState(first), roll, rules());
  const actors = asked.map(({ uuid, name }) => ({ uuid, name, answer: foundry.utils.randomID() }));
  return postCard("request", { title, roll, actors }, { id });
}

function answerView(id: string) {
  const answer = game.messages.get(id);
  if (!isCard(answer)) return undefined;
  if (!answer.isContentVisible) return { total: "?" };
  const card = factsOf(answer, "roll");
  const { test, success } = resolve(card, cardRules(card));
  return { total: test?.total, success: success === true, failure: success === false };
}

export function requestView(message: CardMessage) {
  const { title, actors } = factsOf(message, "request");
  const rows = actors.map(({ uuid, name, answer }) => ({
    uuid,
    name,
    answer: answerView(answer),
    canRoll: findActor(uuid) !== undefined && owns(game.user, uuid),
  }));
  return { title: say(title), rows };
}

/** A request shows its answers, and is not itself changed by them. */
export function redrawRequestFor(answer: ChatMessage.Implementation): void {
  if (answer.type !== "roll" || !answer.id) return;
  const { id } = answer;
  const request = game.messages.contents
    .slice(-100)
    .find((message) => isCard(message) && message.type === "request" && message.system.facts.includes(id));
  if (request) redrawMessage(request);
}
