import type { Card, Target } from "../../core/cards/card.ts";
import { createCard } from "../../core/cards/create.ts";
import { effectsOf } from "../../core/cards/effects.ts";
import type { Press } from "../../core/cards/press.ts";
import { RollRequest } from "../../core/cards/request.ts";
import { resolve } from "../../core/cards/resolve.ts";
import { Refusal } from "../../core/text.ts";
import { cardRules } from "../../rules/selection.ts";
import { dispatch } from "../commands/dispatch.ts";
import { checkOwner } from "../commands/run-command.ts";
import { mayApply } from "../commands/run-press.ts";
import { chosenRollMode, type RollMode } from "../compat.ts";
import { DiceCup } from "../dice.ts";
import { parseInput } from "../refusals.ts";
import { applyMode, rules } from "../settings.ts";
import { actorState, owns } from "../state.ts";
import { selectedTokens, targetedTokens, tokenOf, toTarget, type Targetable } from "../tokens.ts";
import { t } from "../words.ts";
import { factsOf, isCard, type CardMessage } from "./facts.ts";
import { audience, postCard } from "./post.ts";

export interface RollSetup {
  /** The user's targets when left out. */
  targets?: Targetable[];
  /** Whether the rows are applied at once. The table's setting decides when left out. */
  apply?: boolean;
  mode?: RollMode;
  /** The id for the card, when it answers a request. */
  id?: string;
}

const RECENT = 100;

/** A foe left targeted from the last attack is not whom a potion is for. With no friend targeted, it is the user. */
function defaultTargets(actor: Actor.Implementation, healing: boolean): Targetable[] {
  if (!healing) return targetedTokens();
  const hostile = (token: { disposition: number | null }) => token.disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE;
  const side = actor.type === "npc" && hostile(tokenOf(actor) ?? actor.prototypeToken);
  const friends = targetedTokens().filter((token) => hostile(token) === side || token.actor?.type === actor.type);
  return friends.length ? friends : [actor];
}

function appliesAtOnce(card: Card, asked: boolean | undefined): boolean {
  if (!card.targets.length || !card.damage) return false;
  const writable = ({ uuid }: Target) => game.users.activeGM !== null || owns(game.user, uuid);
  if (asked === undefined) {
    const ownHealing = card.damage.healing === true && card.targets.every(({ uuid }) => uuid === card.actor.uuid);
    return !card.blind && (ownHealing || (applyMode() === "auto" && card.targets.every(writable)));
  }
  if (asked && !card.targets.every(({ uuid }) => mayApply(game.user, card, uuid))) throw new Refusal("dmApplies");
  if (asked && !card.targets.every(writable)) throw new Refusal("noDM");
  return asked;
}

/** A natural 1 that was left undecided stands once its roller goes on to the next death save. */
async function keepOpenDeathSaves(uuid: string): Promise<void> {
  for (const message of game.messages.contents.slice(-RECENT)) {
    if (!isCard(message) || message.type !== "roll" || !message.system.facts.includes('"death"')) continue;
    const card = factsOf(message, "roll");
    if (card.actor.uuid === uuid && resolve(card, cardRules(card)).waiting) await pressButton(message, { id: "keep" });
  }
}

function speakerFor(actor: Actor.Implementation): ChatMessage.SpeakerData {
  const speaker = ChatMessage.implementation.getSpeaker({ actor });
  return tokenOf(actor)?.hidden ? { ...speaker, alias: t("ui.unseen") } : speaker;
}

/** Rolls, posts the one card, and writes what the roll costs and does at once. */
export async function roll(
  actor: Actor.Implementation,
  asked: RollRequest,
  setup: RollSetup = {},
): Promise<CardMessage> {
  const request = parseInput(RollRequest, asked);
  if (actor.pack) throw new Refusal("inCompendium", { name: actor.name });
  checkOwner(game.user, actor.uuid);
  if (request.kind === "death") await keepOpenDeathSaves(actor.uuid);

  const envelope = audience(setup.mode ?? chosenRollMode());
  const aim = (healing: boolean) => (setup.targets ?? defaultTargets(actor, healing)).map(toTarget);
  const card = createCard(actorState(actor), request, aim, rules(), envelope.blind);
  const deal = appliesAtOnce(card, setup.apply);
  const cup = new DiceCup(envelope.blind);
  const outcome = await cup.feed((dice) => resolve(Object.assign(card, { dice }), cardRules(card)));
  const message = await postCard("roll", card, {
    ...envelope,
    id: setup.id,
    speaker: speakerFor(actor),
    rolls: cup.serialized,
  });
  if (!deal && !effectsOf(card, outcome, cardRules(card)).length) return message;
  try {
    await pressButton(message, { id: deal ? "deal" : "settle" });
  } catch (error) {
    // A roll that could not be paid for did not happen. One that the DM may yet get to stays.
    if (error instanceof Refusal && !/dmSilent|failed/.test(error.text.key)) await message.delete();
    throw error;
  }
  return message;
}

export async function pressButton(message: CardMessage, press: Press): Promise<void> {
  const card = factsOf(message, "roll");
  const untargeted = press.id === "apply" && card.damage && !card.hitDie && !card.targets.length;
  const add = press.add ?? (untargeted ? selectedTokens().map(toTarget) : undefined);
  await dispatch({ type: "press", message: message.id, press: { ...press, add } }, card.blind);
}
