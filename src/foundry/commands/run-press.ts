import type { Card } from "../../core/cards/card.ts";
import { pressCard, presser, type Press } from "../../core/cards/press.ts";
import type { Change } from "../../core/changes.ts";
import { Refusal } from "../../core/text.ts";
import { cardRules } from "../../rules/selection.ts";
import { factsOf, findCard, saveFacts } from "../chat/facts.ts";
import { applyMode } from "../settings.ts";
import { owns } from "../state.ts";
import { journalOf } from "./journal.ts";
import type { Order } from "./order.ts";
import { openDraft, transact } from "./transaction.ts";

/** All that damage, healing and the return of a spent item can change. */
const CARD_PATHS =
  /^(system\.(attributes\.(hp\.(value|temp)|death\.\w+)|house\.\w+|quantity|uses\.spent)|statuses\.(dead|unconscious))$/;

export function mayApply(user: User.Implementation, card: Card, target: string): boolean {
  return owns(user, target) || (applyMode() !== "dm" && owns(user, card.actor.uuid));
}

/**
 * A card's author can rewrite it, so what it says was applied proves nothing. The journal on the target does: a player's
 * later choice may change a row only if someone with the right to has applied that card there.
 */
function mayWrite(sender: User.Implementation, card: Card, messageId: string, { target, path }: Change): boolean {
  if (owns(sender, target)) return true;
  if (!CARD_PATHS.test(path)) return false;
  if (journalOf(target).some((entry) => entry.card === messageId)) return true;
  return card.targets.some(({ uuid }) => uuid === target) && mayApply(sender, card, target);
}

function permitted(press: Press, by: string | undefined, card: Card, sender: User.Implementation): Press {
  if (!by) throw new Refusal("noButton", { id: press.id });
  if (sender.isGM) return press;
  if (by === "dm" || (card.blind && press.id !== "settle" && press.id !== "deal")) throw new Refusal("dmOnly");
  if (by === "roller") {
    if (!owns(sender, card.actor.uuid)) throw new Refusal("notYours", { name: card.actor.name });
    return press;
  }
  const add = press.add?.filter(({ uuid }) => mayApply(sender, card, uuid));
  const only = [...card.targets, ...(add ?? [])].map(({ uuid }) => uuid).filter((uuid) => mayApply(sender, card, uuid));
  if (!only.length && (card.targets.length || press.add?.length)) throw new Refusal("dmApplies");
  if (press.target !== undefined && !only.includes(press.target)) throw new Refusal("dmApplies");
  return { ...press, add, only };
}

export async function executePress(
  order: Order,
  messageId: string,
  asked: Press,
  sender: User.Implementation,
): Promise<void> {
  const message = findCard(messageId);
  const before = factsOf(message, "roll");
  const rules = cardRules(before);
  const draft = openDraft(order.dice);
  const press = permitted(asked, presser(before, asked, rules, draft), before, sender);
  const touching = [before.actor, ...before.targets, ...(press.add ?? [])].map(({ uuid }) => uuid);
  let card = before;
  // The id stays the same until the card is saved, so any press after a broken-off one finishes or reverses it.
  const transaction = transact(draft, `${messageId}.${message.system.revision}`, touching, () => {
    card = pressCard(draft, before, press, rules);
  });
  if (!transaction.writes.every((change) => mayWrite(sender, card, messageId, change))) throw new Refusal("dmApplies");
  await transaction.save({ title: card.title, card: messageId, secret: message.whisper.length > 0 || undefined });
  await saveFacts(message, card, order.rolls);
}
