import type { DamageRoll } from "../../core/cards/card.ts";
import { askCard, damageCard } from "../../core/cards/create.ts";
import type { RollRequest } from "../../core/cards/request.ts";
import { Refusal } from "../../core/text.ts";
import { now } from "../combat/clock.ts";
import { chosenRollMode } from "../compat.ts";
import { rules } from "../settings.ts";
import { aimAt } from "../situation.ts";
import { party } from "../state.ts";
import { selectedTokens, targetedTokens } from "../tokens.ts";
import type { CardMessage } from "./facts.ts";
import { publish } from "./roll.ts";

/** The selected creatures, or else the whole party. */
export function askedActors(): Actor.Implementation[] {
  const selected = selectedTokens().flatMap(({ actor }) => actor ?? []);
  return selected.length ? [...new Set(selected)] : party();
}

/** Those asked must see the card to answer on it, so it is public whatever the DM's chat mode. */
export function askFor(request: RollRequest, actors: Actor.Implementation[]): Promise<CardMessage> {
  if (!game.user.isGM) throw new Refusal("dmOnly");
  const situation = { id: foundry.utils.randomID(), now: now() };
  return publish(
    askCard(
      request,
      actors.map((actor) => aimAt(actor)),
      situation,
      rules(),
    ),
    { mode: "public" },
  );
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
