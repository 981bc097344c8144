import { hasProperty } from "dot-prop";
import { canAct, hangsOn } from "../../core/creature/conditions.ts";
import { hasExpired } from "../../core/time/time.ts";
import { dispatch } from "../commands/dispatch.ts";
import { BY_COMMAND } from "../commands/order.ts";
import { factsOfEffect } from "../world/effects.ts";
import { forClick } from "../base/refusals.ts";
import { actorState, findActor, owns } from "../world/state.ts";
import { borneEffects, now } from "../world/clock.ts";
import { whenWritten } from "../commands/queue.ts";
import { isOrphaned } from "../../core/effects/lasting.ts";
import { summonedOf, summonedTokens, type Summoned } from "../commands/summons.ts";
import { whyClosed } from "../migrations/gate.ts";

/** For a clock that something else has moved, and a combat that is over. A command ends what it outlasts itself. */
async function expire(over?: Combat.Implementation): Promise<void> {
  if (!game.user.isActiveGM) return;
  const combat = over?.id ?? undefined;
  const fighters = over?.combatants.contents.flatMap(({ actor }) => actor?.uuid ?? []) ?? [];
  await whenWritten();
  const outlasted = borneEffects().filter(({ effect, bearer }) => hasExpired(effect, now(bearer), combat));
  const bearers = [...new Set([...fighters, ...outlasted.map(({ bearer }) => bearer)])];
  if (bearers.length) await forClick(() => dispatch({ type: "expire", bearers, combat }));
}

/** A mark that is set or cleared on the token, outside the queue, can end a concentration or a grip. */
function review(effect: ActiveEffect.Implementation, options: object, userId: string, deleted: boolean): void {
  const actor = findActor(effect.parent?.uuid ?? "");
  if (userId !== game.user.id || BY_COMMAND in options || !actor) return;
  const state = actorState(actor);
  const lost = deleted && factsOfEffect(effect)?.conditions.includes("concentrating");
  if (lost || (deleted ? effect.statuses.has("dead") : !canAct(state))) {
    void forClick(() =>
      dispatch({ type: "review", actor: actor.uuid, deleted: lost ? (effect.id ?? undefined) : undefined }),
    );
  }
}

/** Failed death saves or exhaustion that are written outside the queue can be a death. */
function reviewDeath(actor: Actor.Implementation, changed: object, options: object, userId: string): void {
  const touched = ["death", "exhaustion"].some((key) => hasProperty(changed, `system.attributes.${key}`));
  if (touched && userId === game.user.id && !(BY_COMMAND in options) && actor.type === "character" && !actor.pack)
    void forClick(() => dispatch({ type: "review", actor: actor.uuid }));
}

/** Ends what is left over from a concentration or a grip that ended while no DM was online to end it on others. */
export function endOrphans(): void {
  if (whyClosed()) return;
  const dm = game.users.activeGM;
  const isOurs = (uuid: string) => (dm ? game.user.isActiveGM : owns(game.user, uuid));
  const orphans = borneEffects().filter(({ effect, bearer }) => {
    const maker = hangsOn(effect) && isOurs(bearer) ? findActor(effect.maker) : undefined;
    return maker && isOrphaned(effect, actorState(maker));
  });
  for (const actor of new Set(orphans.map(({ bearer }) => bearer)))
    void forClick(() => dispatch({ type: "review", actor }));
  const isLeft = ({ by = "", focus }: Summoned) => focus !== undefined && findActor(by)?.effects.has(focus) === false;
  const keepers = new Map(
    (game.user.isActiveGM ? summonedTokens(isLeft) : []).map(summonedOf).map((one) => [one?.focus, one?.by ?? ""]),
  );
  for (const [deleted, actor] of keepers) void forClick(() => dispatch({ type: "review", actor, deleted }));
}

export function watchEffects(): void {
  for (const hook of ["createActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, (_effect: object, _options: object, userId: string) => {
      if (!game.users.activeGM && userId !== game.user.id) endOrphans();
    });
  Hooks.on("updateActor", reviewDeath);
  Hooks.on("updateWorldTime", () => void expire());
  Hooks.on("deleteCombat", (combat) => void expire(combat));
  Hooks.on("createActiveEffect", (effect, options, userId) => review(effect, options, userId, false));
  Hooks.on("deleteActiveEffect", (effect, options, userId) => review(effect, options, userId, true));
}
