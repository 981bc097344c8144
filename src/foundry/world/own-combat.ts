type Creature = Pick<Actor.Implementation, "id" | "token" | "testUserPermission">;

/**
 * Whether the creature is in this combat. It compares ids, since reading a combatant's actor could reach the very actor
 * that is being prepared.
 */
export function isIn(combat: Combat.Implementation, { id, token }: Creature): boolean {
  return combat.combatants.some(({ actorId, tokenId }) => actorId === id && (!token || tokenId === token.id));
}

/**
 * A character may have tokens on many scenes. It is on the one that its player is looking at, or else on the active
 * one. With a token on neither, it is not known to be anywhere.
 */
function sceneOf(actor: Creature): Scene.Implementation | undefined {
  if (actor.token) return actor.token.parent ?? undefined;
  const players = game.users.filter((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"));
  return [...players.map(({ viewedScene }) => game.scenes.get(viewedScene ?? "")), game.scenes.active].find((scene) =>
    scene?.tokens.some(({ actorId, actorLink }) => actorLink && actorId === actor.id),
  );
}

/**
 * The combat that is running, or about to, where a creature is. `game.combat` will not do: it is whichever one this
 * client is looking at, and every client must agree.
 */
export function combatFor(actor: Creature | undefined): Combat.Implementation | undefined {
  if (!game.combats.size) return undefined;
  const own = actor && sceneOf(actor);
  const isHere = (combat: Combat.Implementation) =>
    !combat.scene ||
    combat.scene === (own ?? game.scenes.active) ||
    (actor !== undefined && !own && isIn(combat, actor));
  const rank = (combat: Combat.Implementation) =>
    4 * Number(combat.started) + 2 * Number(actor !== undefined && isIn(combat, actor)) + Number(combat.active);
  const here = game.combats.filter((combat) => isHere(combat) && rank(combat) > 0);
  return here.length > 1 ? here.toSorted((a, b) => rank(b) - rank(a))[0] : here[0];
}
