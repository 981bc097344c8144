import { hiddenName } from "../../core/base/secrecy.ts";

function linkedToken(actor: Actor.Implementation, scene: Scene.Implementation | null | undefined) {
  return scene?.tokens.find((token) => token.actorLink && token.actor === actor);
}

/**
 * The name that the table knows a creature by. A player's character goes by its own, and any other by its token's,
 * which may hide what it is. While that token is hidden, `shown` gives the name to the DM alone.
 */
export function knownName(actor: Actor.Implementation): string {
  if (!game.ready || actor.pack || actor.type === "party") return actor.name;
  if (actor.type === "character" && actor.hasPlayerOwner) return actor.name;
  const inPlay = actor.token ?? linkedToken(actor, game.scenes.active) ?? actor.getActiveTokens(true, true)[0];
  const token = inPlay ?? game.scenes.contents.map((scene) => linkedToken(actor, scene)).find(Boolean);
  const name = token?.name || actor.name;
  return inPlay?.hidden && !actor.hasPlayerOwner ? hiddenName(name) : name;
}
