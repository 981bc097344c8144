import { Refusal } from "../../core/base/text.ts";
import type { DamageRoll } from "../../core/cards/card.ts";
import { askCard, damageCard } from "../../core/cards/create.ts";
import type { RollRequest } from "../../core/cards/request.ts";
import { emit } from "../../core/extension/events.ts";
import type { HeldBack } from "../../core/extension/table-events.ts";
import { chosenRollMode } from "../base/compat.ts";
import { say } from "../base/words.ts";
import { openDraft } from "../commands/reader.ts";
import type { CardMessage } from "../messages/facts.ts";
import { now } from "../world/clock.ts";
import { rules } from "../world/settings.ts";
import { actorState, findActor, party } from "../world/state.ts";
import { creatureOf, selectedTokens, targetedTokens } from "../world/tokens.ts";
import { keepOccasions, type HeldRequest } from "./question-store.ts";
import { publish } from "./roll.ts";
import { aimAt } from "./situation.ts";

/** The selected creatures, or else the whole party. */
export function askedActors(): Actor.Implementation[] {
  const selected = selectedTokens().flatMap(({ actor }) => actor ?? []);
  return selected.length ? [...new Set(selected)] : party();
}

/** Those asked must see the card to answer on it, so it is public whatever the DM's chat mode. */
function post(request: RollRequest, actors: Actor.Implementation[]): Promise<CardMessage> {
  const situation = { id: foundry.utils.randomID(), now: now() };
  const aims = actors.map((actor) => aimAt(actor));
  return publish(askCard(request, aims, situation, rules()), { mode: "public" });
}

function offerRelease(rule: string, asked: RollRequest, { actors, label, release, choice }: HeldBack): Promise<void> {
  const request = { ...asked, choices: [...(asked.choices ?? []), ...(choice ? [choice] : [])] };
  return keepOccasions({
    id: foundry.utils.randomID(),
    timestamp: Date.now(),
    time: game.time.worldTime,
    revision: 0,
    posts: [],
    held: { rule, label, release, request, actors: actors.map(({ uuid }) => uuid) },
    answered: [],
  });
}

export function releaseRequest({ request, actors }: HeldRequest): Promise<CardMessage> {
  return post(
    request,
    actors.flatMap((uuid) => findActor(uuid) ?? []),
  );
}

/** Rules may hold some of those asked back, and the DM is then offered to ask them after all. */
export async function askFor(request: RollRequest, actors: Actor.Implementation[]): Promise<CardMessage> {
  if (!game.user.isGM) throw new Refusal("dmOnly");
  let asked = actors;
  for (const rule of rules().filter(({ on }) => on?.request)) {
    const states = asked.map((actor) => actorState(creatureOf(actor).actor));
    const { heldBack: held } = emit([rule], "request", { game: openDraft(), request, actors: states });
    if (!held) continue;
    await offerRelease(rule.id, request, held);
    asked = asked.filter((_actor, index) => !held.actors.some((state) => state === states[index]));
    if (!asked.length) throw new Refusal("allHeldBack", { reason: say(held.label) });
  }
  return post(request, asked);
}

export function rollLooseDamage(damage: DamageRoll): Promise<CardMessage> {
  const situation = { id: foundry.utils.randomID(), now: now(), blind: chosenRollMode() === "blind" };
  return publish(
    damageCard(
      damage,
      targetedTokens().map((token) => aimAt(token)),
      situation,
      rules(),
    ),
    {},
  );
}
