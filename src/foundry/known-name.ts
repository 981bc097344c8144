import { hiddenName } from "../core/secrecy.ts";

/** By ids, since asking a token for its actor would make one for each unlinked token. */
function linkedToken({ id }: Actor.Implementation, scenes: (Scene.Implementation | null | undefined)[]) {
  for (const scene of scenes) {
    const token = scene?.tokens.find(({ actorId, actorLink }) => actorLink && actorId === id);
    if (token) return token;
  }
  return undefined;
}

/**
 * The name that the table knows a creature by. A player's character goes by its own, and any other by its token's, which
 * may hide what it is. While that token is hidden, `shown` gives the name to the DM alone.
 */
export function knownName(actor: Actor.Implementation): string {
  if (!game.ready || actor.pack || actor.type === "party") return actor.name;
  if (actor.type === "character" && actor.hasPlayerOwner) return actor.name;
  const inPlay = actor.token ?? linkedToken(actor, [game.scenes.active, game.scenes.viewed]);
  const name = (inPlay ?? linkedToken(actor, game.scenes.contents))?.name || actor.name;
  return inPlay?.hidden && !actor.hasPlayerOwner ? hiddenName(name) : name;
}
