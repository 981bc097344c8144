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
import { parseInput } from "../../core/input.ts";
import { withCode } from "../../core/on-demand.ts";
import { Refusal } from "../../core/text.ts";
import { cardRules } from "../../rules/selection.ts";
import type { PlacedArea } from "../canvas/areas.ts";
import { now } from "../combat/clock.ts";
import { dispatch } from "../commands/dispatch.ts";
import { BROKEN_OFF } from "../commands/order.ts";
import { openDraft } from "../commands/reader.ts";
import { checkOwner, mayApply } from "../commands/rights.ts";
import { chosenRollMode, type RollMode } from "../compat.ts";
import { DiceCup } from "../dice.ts";
import { rollerFor } from "../lending.ts";
import { withRollHooks } from "../module-hooks.ts";
import { applyMode, rules } from "../settings.ts";
import { surroundings } from "../situation.ts";
import { owns } from "../state.ts";
import { isHostile, targetedTokens, tokenOf, type Targetable } from "../tokens.ts";
import { t } from "../words.ts";
import { factsOf, recentCards, type CardMessage } from "./facts.ts";
import { audience, postCard } from "./post.ts";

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

/** A foe left targeted from the last attack is not whom a potion is for. With no friend targeted, it is the user. */
export function defaultTargets(actor: Actor.Implementation, { action }: Usage): Targetable[] {
  if (action.kind !== "healing" && action.kind !== "temporary") return targetedTokens();
  const side = actor.type === "npc" && isHostile(tokenOf(actor) ?? actor.prototypeToken);
  const friends = targetedTokens().filter((token) => isHostile(token) === side || token.actor?.type === actor.type);
  return friends.length ? friends : [actor];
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
  return tokenOf(actor)?.hidden ? { ...speaker, alias: t("ui.unseen") } : speaker;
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
  const { card, writes } = await withCode(() => {
    const draft = openDraft();
    return cup.feed((dice) => rollOut(draft, fresh, dice, cardRules(fresh), answers));
  });
  card.area = await setup.area?.show();
  const envelope = {
    ...audience(setup.mode ?? chosenRollMode()),
    id: setup.id,
    rolls: cup.serialized,
    ...(speaker && { speaker }),
  };
  const message = await postCard("roll", card, envelope);
  if (!deal && !writes) return message;
  try {
    await pressButton(message, { id: deal ? "deal" : "settle" });
  } catch (error) {
    // A roll that could not be paid for did not happen. One that the DM may yet get to stays.
    if (error instanceof Refusal && !BROKEN_OFF.includes(error.text.key)) await message.delete();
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
  const usage = request.kind === "use" ? prepare(state, request, rules()).usage : undefined;
  const scene = usage && surroundings(actor, usage, setup.targets ?? defaultTargets(actor, usage));
  const blind = (setup.mode ?? chosenRollMode()) === "blind";
  return publish(
    createCard(
      state,
      request,
      { id: foundry.utils.randomID(), now: now(), blind, game: openDraft(), ...scene },
      rules(),
    ),
    setup,
    speakerFor(actor),
  );
}

export async function pressButton(message: CardMessage, press: Press): Promise<void> {
  await dispatch({ type: "press", message: message.id, press }, { blind: factsOf(message, "roll").blind });
}
