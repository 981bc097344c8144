import { hasProperty } from "dot-prop";
import { canAct } from "../../core/conditions.ts";
import { hasExpired } from "../../core/time.ts";
import { readableCard } from "../chat/facts.ts";
import { dispatch } from "../commands/dispatch.ts";
import { BY_COMMAND } from "../commands/order.ts";
import { factsOfEffect } from "../effects.ts";
import { forClick } from "../refusals.ts";
import { actorState, findActor } from "../state.ts";
import { dismiss } from "../summons.ts";
import { bearersOf, now } from "./clock.ts";

function expire(over?: Combat.Implementation): void {
  if (!game.user.isActiveGM) return;
  const present = now();
  const combat = over?.id ?? undefined;
  const fighters = over?.combatants.contents.flatMap(({ actor }) => actor?.uuid ?? []) ?? [];
  const bearers = [...new Set([...fighters, ...bearersOf((effect) => hasExpired(effect, present, combat))])];
  if (bearers.length) void forClick(() => dispatch({ type: "expire", bearers, combat }));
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

export function watchEffects(): void {
  Hooks.on("updateActor", reviewDeath);
  Hooks.on("updateWorldTime", () => expire());
  Hooks.on("deleteCombat", (combat) => expire(combat));
  Hooks.on("createActiveEffect", (effect, options, userId) => review(effect, options, userId, false));
  Hooks.on("deleteActiveEffect", (effect, options, userId) => {
    review(effect, options, userId, true);
    if (game.user.isActiveGM) void dismiss(({ focus }) => focus === effect.id);
  });
  Hooks.on("updateChatMessage", (message) => {
    const { creatures, void: undone } = readableCard(message) ?? {};
    if (game.user.isActiveGM && creatures && undone) void dismiss(({ card }) => card === message.id);
  });
}
