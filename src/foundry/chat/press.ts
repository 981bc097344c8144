import type { Press } from "../../core/cards/press.ts";
import { Refusal } from "../../core/text.ts";
import { dispatch } from "../commands/dispatch.ts";
import { findActor, owns } from "../state.ts";
import { toTarget, type Targetable } from "../tokens.ts";
import { factsOf, type CardMessage, type Facts } from "./facts.ts";
import { pressButton, roll } from "./roll.ts";

export interface PressDetails extends Pick<Press, "verdict" | "amount"> {
  /** The one row to press for: an actor or its uuid. */
  target?: string | Actor.Implementation;
  /** With "apply": creatures to add to the card. */
  targets?: Targetable[];
}

type Roller = typeof roll;

async function answer(
  request: Facts<"request">,
  target: string | undefined,
  roller: (...given: Parameters<Roller>) => Promise<unknown>,
) {
  const rows = request.actors.filter(({ uuid }) => (target === undefined ? owns(game.user, uuid) : uuid === target));
  for (const { uuid, answer: id } of rows) {
    const actor = findActor(uuid);
    if (!actor) throw new Refusal("gone");
    if (!game.messages.has(id)) await roller(actor, request.roll, { id });
  }
}

/** One way in for every button of every card, from a click or from a macro. */
export async function press(
  message: CardMessage,
  id: string,
  details: PressDetails,
  roller: Parameters<typeof answer>[2] = roll,
): Promise<void> {
  const { targets, verdict, amount } = details;
  const target = typeof details.target === "object" ? details.target.uuid : details.target;
  if (message.type === "roll") await pressButton(message, { id, target, verdict, amount, add: targets?.map(toTarget) });
  else if (message.type === "note" && id === "undo") await dispatch({ type: "undoNote", message: message.id });
  else if (message.type === "request" && id === "roll") await answer(factsOf(message, "request"), target, roller);
  else throw new Refusal("noButton", { id });
}
