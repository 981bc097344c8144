import { Refusal } from "../../core/base/text.ts";
import { findActor, isCreature } from "./state.ts";

export type Targetable =
  Actor.Implementation | TokenDocument.Implementation | { document: TokenDocument.Implementation };

export function tokenOf(actor: Actor.Implementation): TokenDocument.Implementation | undefined {
  return actor.token ?? actor.getActiveTokens(true, true)[0];
}

/** Commands run on the DM's client, which may be looking at any scene. */
export function tokenInPlay(actor: Actor.Implementation): TokenDocument.Implementation | undefined {
  return actor.token ?? game.scenes.active?.tokens.find((token) => token.actor === actor) ?? tokenOf(actor);
}

export function creatureOf(targetable: Targetable): {
  actor: Actor.Implementation;
  token?: TokenDocument.Implementation;
} {
  const given: unknown =
    targetable instanceof Actor || targetable instanceof TokenDocument ? targetable : targetable?.document;
  const actor = given instanceof TokenDocument ? given.actor : given;
  if (!(actor instanceof Actor) || !isCreature(findActor(actor.uuid))) throw new Refusal("notATarget");
  return { actor, token: given instanceof TokenDocument ? given : tokenOf(actor) };
}

/** There are two sides: the hostile, and everyone else. */
export function isHostile(token: { disposition: number | null }): boolean {
  return token.disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE;
}

/** The other creatures in a token's scene. */
export function othersAround(
  token: TokenDocument.Implementation,
): { other: TokenDocument.Implementation; actor: Actor.Implementation }[] {
  return (token.parent?.tokens.contents ?? []).flatMap((other) =>
    other.id !== token.id && isCreature(other.actor) ? [{ other, actor: other.actor }] : [],
  );
}

/** A neutral creature is nobody's foe. */
export function foesOf(
  token: TokenDocument.Implementation,
): { foe: TokenDocument.Implementation; actor: Actor.Implementation }[] {
  const wanted = isHostile(token) ? CONST.TOKEN_DISPOSITIONS.FRIENDLY : CONST.TOKEN_DISPOSITIONS.HOSTILE;
  return othersAround(token).flatMap(({ other, actor }) =>
    other.disposition === wanted ? [{ foe: other, actor }] : [],
  );
}

function creatures(tokens: Iterable<{ document: TokenDocument.Implementation }>): TokenDocument.Implementation[] {
  return [...tokens].map((token) => token.document).filter((token) => isCreature(token.actor));
}

export function targetedTokens(): TokenDocument.Implementation[] {
  return creatures(game.user.targets);
}

export function selectedTokens(): TokenDocument.Implementation[] {
  return creatures(canvas.tokens?.controlled ?? []);
}

/** Where a scene's tokens stand, in squares. */
export function spacesTaken({ tokens, grid: { size } }: Scene.Implementation) {
  return tokens.map(({ _source: { x, y, width, height } }) => ({ x: x / size, y: y / size, width, height }));
}
