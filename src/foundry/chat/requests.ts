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
import { factsOf, isCard, type CardMessage } from "./facts.ts";
import { postCard, redrawMessage } from "./post.ts";
import { roll } from "./roll.ts";

/** The rolls that a command has called for: a monster's are made at once, and a character's are put to its player. */
export async function callFor(
  asks: { actor: string; roll: RollRequest }[],
  seed: string,
  automatic = false,
): Promise<void> {
  for (const [index, { actor: uuid, roll: request }] of asks.entries()) {
    const actor = findActor(uuid);
    const id = idFrom(`${seed}.${index}`);
    if (!actor || game.messages.has(id)) continue;
    if (automatic || actor.type === "npc")
      await roll(actor, request, { id, mode: tokenOf(actor)?.hidden ? "gm" : automatic ? "public" : undefined });
    else {
      const { title } = prepare(actorState(actor), request, rules());
      await postCard(
        "request",
        { title, rows: [{ uuid, label: text("title.item", { name: actor.name }), roll: request, answer: idFrom(id) }] },
        { id },
      );
    }
  }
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
    rows: rows.map(({ uuid, label, answer }, index) => ({
      index,
      name: say(label),
      answer: answerView(answer),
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
