import { hasTargets } from "../../core/cards/buttons.ts";
import type { Card } from "../../core/cards/card.ts";
import { childrenOf, family } from "../../core/cards/children.ts";
import { createCard } from "../../core/cards/create.ts";
import { judge } from "../../core/cards/judge.ts";
import { prepare } from "../../core/cards/prepare.ts";
import type { Press } from "../../core/cards/pressing.ts";
import { RollRequest } from "../../core/cards/request.ts";
import { rollOut } from "../../core/cards/roll-out.ts";
import type { Usage } from "../../core/cards/usage.ts";
import type { AskedRoll } from "../../core/commands/draft.ts";
import { lastPlace } from "../../core/history/journal.ts";
import { latestOf } from "../../core/model/place.ts";
import { parseInput } from "../../core/base/input.ts";
import type { ActorState } from "../../core/model/state.ts";
import { answeredBy, owedRolls } from "../../core/cards/owed.ts";
import { Refusal } from "../../core/base/text.ts";
import { cardRules } from "../../rules/selection.ts";
import type { PlacedArea } from "../canvas/areas.ts";
import { now } from "../world/clock.ts";
import { dispatch } from "../commands/dispatch.ts";
import { journalOf } from "../world/journal.ts";
import { BROKEN_OFF } from "../commands/order.ts";
import { openDraft } from "../commands/reader.ts";
import { checkOwner, mayApply } from "../world/rights.ts";
import { summonedOf } from "../commands/summons.ts";
import { chosenRollMode, type RollMode } from "../base/compat.ts";
import { DiceCup, withShownTotal } from "../messages/dice.ts";
import { knownName } from "../base/known-name.ts";
import { rollerFor } from "./lending.ts";
import { withRollHooks } from "../commands/module-hooks.ts";
import { forClick } from "../base/refusals.ts";
import { applyMode, rules } from "../world/settings.ts";
import { surroundings } from "./situation.ts";
import { findActor, formIdOf, owns } from "../world/state.ts";
import { isHostile, targetedTokens, tokenInPlay, tokenOf, type Targetable } from "../world/tokens.ts";
import { t } from "../base/words.ts";
import { factsOf, isCard, readableCard, recentCards, type CardMessage } from "../messages/facts.ts";
import { audience, postCard } from "../messages/post.ts";
import { answerId } from "../messages/request-card.ts";

export interface RollSetup {
  /** The user's targets when left out. */
  targets?: Targetable[];
  /** Whether the rows are applied at once. The table's setting decides when left out. */
  apply?: boolean;
  /** Whether the targets that this user owns roll their saves at once. */
  saves?: boolean;
  mode?: RollMode;
  /** The id for the card, when it answers a request. */
  id?: string;
  area?: PlacedArea;
}

/**
 * What heals is for whoever is targeted, and for its user while nobody is. A potion is poured only into a friend, so a
 * foe who is still targeted from the last attack does not get it.
 */
export function defaultTargets(actor: Actor.Implementation, { item, action }: Usage): Targetable[] {
  if (action.kind !== "healing" && action.kind !== "temporary") return targetedTokens();
  const side = actor.type === "npc" && isHostile(tokenOf(actor) ?? actor.prototypeToken);
  const isMeant = (token: TokenDocument.Implementation) =>
    item.type !== "consumable" || isHostile(token) === side || token.actor?.type === actor.type;
  const meant = targetedTokens().filter(isMeant);
  return meant.length ? meant : [actor];
}

function appliesAtOnce(card: Card, asked: boolean | undefined): boolean {
  const targets = family(card).flatMap((one) => one.targets.map(({ uuid }) => uuid));
  if (!targets.length || !hasTargets(card)) return false;
  const writable = (uuid: string) => game.users.activeGM !== null || owns(game.user, uuid);
  if (asked === undefined) {
    const kind = card.damage ? card.damage.healing === true : !card.test && !card.save;
    return (
      !card.blind &&
      ((kind && targets.every((uuid) => uuid === card.actor.uuid)) ||
        (applyMode() === "auto" && targets.every(writable)))
    );
  }
  if (asked && !targets.every((uuid) => mayApply(game.user, card, uuid))) throw new Refusal("dmApplies");
  if (asked && !targets.every(writable)) throw new Refusal("noDM");
  return asked;
}

/** A natural 1 that was left undecided stands once its roller goes on to the next death save. */
async function keepOpenDeathSaves(uuid: string): Promise<void> {
  for (const { message, card } of recentCards()) {
    if (card.actor.uuid === uuid && card.test?.kind === "death" && judge(card, cardRules(card)).waiting)
      await pressButton(message, { id: "keep" });
  }
}

function speakerFor(actor: Actor.Implementation): ChatMessage.SpeakerData {
  const speaker = ChatMessage.implementation.getSpeaker({ actor });
  const token = tokenInPlay(actor);
  return { ...speaker, alias: token?.hidden ? t("ui.unseen") : (token?.name ?? knownName(actor)) };
}

/** Rolls a new card's dice, posts it, and writes what it costs and does at once. */
export function publish(fresh: Card, setup: RollSetup, speaker?: ChatMessage.SpeakerData): Promise<CardMessage> {
  return withRollHooks(fresh, () => rollAndPost(fresh, setup, speaker));
}

async function rollAndPost(fresh: Card, setup: RollSetup, speaker?: ChatMessage.SpeakerData): Promise<CardMessage> {
  const deal = appliesAtOnce(fresh, setup.apply);
  const automatic = deal && setup.apply === undefined;
  const cup = new DiceCup(fresh.blind);
  const answers = ({ uuid, target }: { uuid: string; target?: { player?: boolean } }) =>
    (setup.saves === true && owns(game.user, uuid)) || (automatic && !target?.player);
  const draft = openDraft(fresh.actor.uuid);
  const { card, writes } = await cup.feed((dice) => rollOut(draft, fresh, dice, cardRules(fresh), answers));
  const creatures = family(card).flatMap(({ actor, targets }) => [actor, ...targets]);
  card.after = latestOf([[Date.now()], ...creatures.map(({ uuid }) => lastPlace(journalOf(uuid)))]);
  card.area = await setup.area?.show();
  const envelope = {
    ...audience(setup.mode ?? chosenRollMode()),
    id: setup.id,
    rolls: withShownTotal(cup.serialized, card, cardRules(card)),
    ...(speaker && { speaker }),
  };
  const message = await postCard("roll", card, envelope);
  if (!deal && !writes) return message;
  try {
    await pressButton(message, { id: deal ? "deal" : "settle" });
  } catch (error) {
    // A roll that could not be paid for did not happen. One that has been written in part stays.
    if (error instanceof Refusal && error.text.key !== BROKEN_OFF) await message.delete();
    throw error;
  }
  if (setup.saves && game.user.isGM) await rollConcentration(message);
  return message;
}

/** Damage calls for these saves only once it is applied, so they come after the card's other dice. */
async function rollConcentration(
  message: CardMessage,
  card = factsOf(message, "roll"),
  path: string[] = [],
): Promise<void> {
  if (card.done.some(({ focus }) => focus)) await pressButton(message, { id: "everyone", path });
  for (const ray of childrenOf(card, "ray")) await rollConcentration(message, ray.card, [ray.key]);
}

/** A save that a card in the chat asks for is made on that card, wherever its button is pressed. */
function askingCard(actor: ActorState, request: RollRequest): { message: CardMessage; path: string[] } | undefined {
  const owed = answeredBy(actor, request);
  const message = game.messages.get(owedRolls(actor).find(({ id }) => id === owed)?.card ?? "");
  const top = isCard(message) ? readableCard(message) : undefined;
  if (!top || !isCard(message)) return undefined;
  const asks = (card: Card) => card.done.some(({ focus }) => focus?.owed === owed);
  const ray = childrenOf(top, "ray").find(({ card }) => asks(card));
  return ray || asks(top) ? { message, path: ray ? [ray.key] : [] } : undefined;
}

/** A summoned creature is there by its summoner's concentration, and a form's attack by that form. */
function needsOf(actor: Actor.Implementation, usage: Usage | undefined): Card["needs"] {
  const { by, focus } = summonedOf(actor.token) ?? {};
  const item = actor.items.get(usage?.item.id ?? "");
  const form = item && formIdOf(item);
  if (typeof form === "string") return { actor: actor.uuid, effect: form };
  return by && focus ? { actor: by, effect: focus } : undefined;
}

export async function roll(
  actor: Actor.Implementation,
  asked: RollRequest,
  setup: RollSetup = {},
): Promise<CardMessage> {
  const request = parseInput(RollRequest, asked);
  if (actor.pack) throw new Refusal("inCompendium", { name: actor.name });
  checkOwner(game.user, actor.uuid);
  if (request.kind === "use" && request.free && !game.user.isGM) throw new Refusal("dmOnly");
  if (request.kind === "death") await keepOpenDeathSaves(actor.uuid);

  const state = await rollerFor(actor, request);
  const asking = askingCard(state, request);
  if (asking) {
    await pressButton(asking.message, { id: "roll", target: actor.uuid, path: asking.path, chosen: request });
    return asking.message;
  }
  const usage = request.kind === "use" ? prepare(state, request, rules()).usage : undefined;
  const scene = usage && surroundings(actor, usage, setup.targets ?? defaultTargets(actor, usage));
  const blind = (setup.mode ?? chosenRollMode()) === "blind";
  const situation = {
    id: foundry.utils.randomID(),
    now: now(actor.uuid),
    blind,
    game: openDraft(actor.uuid),
    ...scene,
  };
  const card = { ...createCard(state, request, situation, rules()), needs: needsOf(actor, usage) };
  return publish(card, setup, speakerFor(actor));
}

export async function pressButton(message: CardMessage, press: Press): Promise<void> {
  await dispatch({ type: "press", message: message.id, press }, { blind: factsOf(message, "roll").blind });
}

/** Makes the rolls that a command has left to its sender. A macro's are public. */
export async function rollAsked(asks: AskedRoll[], byMacro = false): Promise<void> {
  for (const { id, actor: uuid, roll: request } of asks) {
    const actor = findActor(uuid);
    if (!actor || game.messages.has(answerId(id))) continue;
    const mode = tokenOf(actor)?.hidden ? "gm" : byMacro || actor.type !== "npc" ? "public" : undefined;
    // The command is done. If its roll is refused, that stays owed.
    await forClick(() => roll(actor, request, { id: answerId(id), mode }));
  }
}
