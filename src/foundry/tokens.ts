import { armorClass } from "../core/armor-class.ts";
import type { Target } from "../core/cards/card.ts";
import { targetOf } from "../core/cards/targets.ts";
import { Refusal } from "../core/text.ts";
import { rules } from "./settings.ts";
import { actorState, findActor, isOurActor } from "./state.ts";

export type Targetable =
  Actor.Implementation | TokenDocument.Implementation | { document: TokenDocument.Implementation };

export function tokenOf(actor: Actor.Implementation): TokenDocument.Implementation | undefined {
  return actor.token ?? actor.getActiveTokens(true, true)[0];
}

export function toTarget(targetable: Targetable): Target {
  const given: unknown =
    targetable instanceof Actor || targetable instanceof TokenDocument ? targetable : targetable?.document;
  const actor = given instanceof TokenDocument ? given.actor : given;
  if (!(actor instanceof Actor) || !findActor(actor.uuid)) throw new Refusal("notATarget");
  const token = given instanceof TokenDocument ? given : tokenOf(actor);
  const state = actorState(actor);
  return targetOf(state, armorClass(state, rules()).total, token && { name: token.name, hidden: token.hidden });
}

function creatures(tokens: Iterable<{ document: TokenDocument.Implementation }>): TokenDocument.Implementation[] {
  return [...tokens].map((token) => token.document).filter((token) => isOurActor(token.actor));
}

export function targetedTokens(): TokenDocument.Implementation[] {
  return creatures(game.user.targets);
}

export function selectedTokens(): TokenDocument.Implementation[] {
  return creatures(canvas.tokens?.controlled ?? []);
}
