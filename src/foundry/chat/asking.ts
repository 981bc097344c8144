import type { DamageRoll } from "../../core/cards/card.ts";
import { askCard, damageCard } from "../../core/cards/create.ts";
import type { RollRequest } from "../../core/cards/request.ts";
import type { HeldBack } from "../../core/hooks/exploration.ts";
import { Refusal } from "../../core/text.ts";
import { now } from "../combat/clock.ts";
import { openDraft } from "../commands/reader.ts";
import { chosenRollMode } from "../compat.ts";
import { putQuestion } from "../exploration/prompts.ts";
import { rules } from "../settings.ts";
import { aimAt } from "../situation.ts";
import { actorState, findActor, party } from "../state.ts";
import { creatureOf, selectedTokens, targetedTokens } from "../tokens.ts";
import { say } from "../words.ts";
import type { CardMessage } from "./facts.ts";
import { publish } from "./roll.ts";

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

function offerRelease(id: string, request: RollRequest, { actors, label, release, choice }: HeldBack): void {
  const choices = [...(request.choices ?? []), ...(choice ? [choice] : [])];
  const run = () =>
    post(
      { ...request, choices },
      actors.flatMap(({ uuid }) => findActor(uuid) ?? []),
    );
  putQuestion(id, { label: say(label), buttons: [{ label: say(release), run }] });
}

/** Rules may hold some of those asked back, and the DM is then offered to ask them after all. */
export function askFor(request: RollRequest, actors: Actor.Implementation[]): Promise<CardMessage> {
  if (!game.user.isGM) throw new Refusal("dmOnly");
  let asked = actors;
  for (const rule of rules()) {
    const states = rule.holdBack ? asked.map((actor) => creatureOf(actor).actor).map((actor) => actorState(actor)) : [];
    const held = rule.holdBack?.(request, states, openDraft());
    if (!held) continue;
    offerRelease(rule.id, request, held);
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
