import { hasTargets } from "../../core/cards/buttons.ts";
import type { Card } from "../../core/cards/card.ts";
import { family } from "../../core/cards/children.ts";
import type { Press } from "../../core/cards/pressing.ts";
import { targetOf } from "../../core/cards/targets.ts";
import { Refusal } from "../../core/base/text.ts";
import { dispatch } from "../commands/dispatch.ts";
import { rules } from "../world/settings.ts";
import { aimAt } from "./situation.ts";
import { findActor, owns } from "../world/state.ts";
import { selectedTokens, type Targetable } from "../world/tokens.ts";
import { factsOf, type CardMessage, type Facts } from "../messages/facts.ts";
import { pressButton, roll } from "./roll.ts";
import { removeArea } from "../canvas/areas.ts";

export interface PressDetails extends Omit<Press, "id" | "target" | "add" | "only"> {
  /** The one row to press for: an actor or its uuid. */
  target?: string | Actor.Implementation;
  /** With "apply": creatures to add to the card. */
  targets?: Targetable[];
  /** On a request: the number of the row. */
  row?: number;
  /** With "bring": the name or uuid of the creature to summon or become. */
  creature?: string;
}

export type Roller = (...given: Parameters<typeof roll>) => Promise<unknown>;

async function answer({ rows }: Facts<"request">, only: number | undefined, roller: Roller): Promise<void> {
  for (const row of rows.filter(({ uuid }, index) => (only === undefined ? owns(game.user, uuid) : index === only))) {
    const actor = findActor(row.uuid);
    if (!actor) throw new Refusal("gone");
    const targets = row.targets?.flatMap((uuid) => findActor(uuid) ?? []);
    if (!game.messages.has(row.answer)) await roller(actor, row.roll, { id: row.answer, targets });
  }
}

/** Whether Apply must first be told whom the card is for. */
export function isUnaimed(card: Card): boolean {
  return hasTargets(card) && !card.void && !family(card).some(({ targets }) => targets.length);
}

async function pressRoll(
  message: CardMessage,
  id: string,
  { target, targets, row: _row, creature: _creature, ...details }: PressDetails,
): Promise<void> {
  const card = factsOf(message, "roll");
  const added = targets ?? (id === "apply" && isUnaimed(card) ? selectedTokens() : undefined);
  const add = added?.map((one) => targetOf(aimAt(one), rules()));
  await pressButton(message, { ...details, id, target: typeof target === "object" ? target.uuid : target, add });
  // The area leaves the map once the card is applied or refunded, but stays after Apply for a spell that lasts.
  const lingers = card.effects?.some(({ self }) => self);
  if (card.area && ((id === "apply" && !target && !lingers) || id === "refund")) await removeArea(card.area);
}

async function bring({ id }: CardMessage, creature: string | undefined): Promise<void> {
  if (!creature) throw new Refusal("whichCreature");
  await dispatch({ type: "bring", message: id, creature });
}

/** One way in for every button of every card, from a click or from a macro. */
export async function press(
  message: CardMessage,
  id: string,
  details: PressDetails,
  roller: Roller = roll,
): Promise<void> {
  if (message.type === "roll" && id === "bring") await bring(message, details.creature);
  else if (message.type === "roll") await pressRoll(message, id, details);
  else if (message.type === "note" && id === "undo")
    await dispatch({ type: "undoNote", message: message.id, later: details.later });
  else if (message.type === "request" && id === "roll") await answer(factsOf(message, "request"), details.row, roller);
  else throw new Refusal("noButton", { id });
}
