import type { Card } from "../../core/cards/card.ts";
import { family } from "../../core/cards/children.ts";
import { pressCard, presser } from "../../core/cards/press.ts";
import type { Press } from "../../core/cards/pressing.ts";
import type { Change } from "../../core/changes.ts";
import { hangsOn } from "../../core/conditions.ts";
import type { EffectState } from "../../core/model/effect.ts";
import { Refusal } from "../../core/text.ts";
import { cardRules } from "../../rules/selection.ts";
import { factsOf, findCard, saveFacts, type CardMessage } from "../chat/facts.ts";
import { findActor, owns } from "../state.ts";
import { tokenInPlay } from "../tokens.ts";
import { journalOf } from "./journal.ts";
import type { Order, Result } from "./order.ts";
import { openDraft } from "./reader.ts";
import { checkOwner, mayApply } from "./rights.ts";
import { postAsides, reachOf } from "./run-command.ts";
import { transact } from "./transaction.ts";

/** All that damage, healing, an effect and the return of what was spent can change. */
const CARD_PATHS =
  /^(system\.(attributes\.(hp\.(value|temp)|death\.\w+|exhaustion)|house\.\w+|spells\.\w+\.value|quantity|uses\.(spent|powers)|equipped|hp\.value)|(statuses|effects)\.\w+)$/;

function targetsOf(card: Card): string[] {
  return family(card).flatMap(({ targets }) => targets.map(({ uuid }) => uuid));
}

/** The creature, its items and its token, any of which a card may have changed. */
function partsOf(uuid: string): string[] {
  const actor = findActor(uuid);
  return [uuid, ...(actor?.items.map((item) => item.uuid) ?? []), ...(actor ? [tokenInPlay(actor)?.uuid ?? uuid] : [])];
}

function hasReached(card: string, uuid: string): boolean {
  return partsOf(uuid).some((part) => journalOf(part).some((entry) => entry.card === card));
}

/** The end of an effect that hung on a concentration, a grip or one roll. That happens on others, whoever causes it. */
function isLapse({ from, to }: Change): boolean {
  return (
    to === null &&
    typeof from === "object" &&
    from !== null &&
    "maker" in from &&
    (hangsOn(from) !== undefined || from.endsOn === "roll")
  );
}

/**
 * A card's author can rewrite it, so what it says was applied proves nothing. The journal on the target does: a player's
 * later choice may change a row only if someone with the right to has applied that card there. A DM's card is trusted.
 */
function mayWrite(
  sender: User.Implementation,
  card: Card,
  message: CardMessage,
  change: Change,
  { writes, vouched }: Record<"writes" | "vouched", Change[]>,
): boolean {
  const { target, path } = change;
  if (owns(sender, target) || message.author?.isGM || isLapse(change)) return true;
  const earlier = journalOf(target).filter((entry) => entry.card === message.id);
  const known = [...vouched, ...earlier.flatMap((entry) => entry.changes)];
  if (known.some((other) => other.target === target && other.path === path)) return true;
  if (!CARD_PATHS.test(path)) return false;
  if (earlier.length || hasReached(message.id, target)) return true;
  const raisedMaximum = ({ from }: Change) =>
    (from as EffectState).bonuses.some(({ kind }) => kind === "hitPointMaximum");
  const lapsed =
    path === "system.attributes.hp.value" &&
    writes.some((other) => other.target === target && isLapse(other) && raisedMaximum(other));
  return lapsed || (targetsOf(card).includes(target) && mayApply(sender, card, target));
}

function permitted(press: Press, who: ReturnType<typeof presser>, card: Card, sender: User.Implementation): Press {
  if (!who) throw new Refusal("noButton", { id: press.id });
  if (sender.isGM) return press;
  if (who.by === "dm" || (card.blind && press.id !== "settle" && press.id !== "deal")) throw new Refusal("dmOnly");
  if (who.by === "roller") {
    checkOwner(sender, who.of);
    return press;
  }
  const add = press.add?.filter(({ uuid }) => mayApply(sender, card, uuid));
  const only = [...targetsOf(card), ...(add ?? []).map(({ uuid }) => uuid)].filter((uuid) =>
    mayApply(sender, card, uuid),
  );
  if (!only.length && (targetsOf(card).length || press.add?.length)) throw new Refusal("dmApplies");
  if (press.target !== undefined && !only.includes(press.target)) throw new Refusal("dmApplies");
  return { ...press, add, only };
}

export async function executePress(
  order: Order,
  messageId: string,
  asked: Press,
  sender: User.Implementation,
): Promise<Result> {
  const message = findCard(messageId);
  const before = factsOf(message, "roll");
  const rules = cardRules(before);
  const draft = openDraft(order.dice, sender);
  draft.mayApply = (uuid) =>
    mayApply(sender, before, uuid) || message.author?.isGM === true || hasReached(messageId, uuid);
  const press = permitted(asked, presser(before, asked, rules, draft), before, sender);
  const creatures = family(before).flatMap(({ actor, targets, watchers = [] }) => [actor, ...targets, ...watchers]);
  const deeds = family(before).flatMap(({ deed, ask }) => deed ?? ask?.deed ?? []);
  const touching = [
    ...[...creatures, ...(press.add ?? [])].map(({ uuid }) => uuid),
    ...(before.acts ? (draft.reader.board(before.actor.uuid)?.pieces.map(({ token }) => token) ?? []) : []),
    ...(deeds.length ? reachOf(deeds) : []),
  ];
  let card = before;
  // The id stays the same until the card is saved, so any press after a broken-off one finishes or reverses it.
  const work = () => (card = pressCard(draft, before, press, rules));
  const transaction = transact(draft, `${messageId}.${message.system.revision}`, touching, work, { shared: true });
  // A maneuver may change only a token or an item, and its target's journal is what lets the roller go on with it.
  for (const { uuid, applied } of card.acts ? card.targets : [])
    if (applied && draft.mayApply(uuid)) transaction.mark(uuid);
  if (
    !transaction.writes.every((change) =>
      mayWrite(sender, card, message, change, { writes: transaction.writes, vouched: draft.vouched }),
    )
  )
    throw new Refusal("dmApplies");
  await transaction.save({ title: card.title, card: messageId, secret: message.whisper.length > 0 || undefined });
  await saveFacts(message, card, order.rolls);
  await postAsides(draft, draft.seed);
  return { events: [], asks: draft.asks };
}
