import { has } from "./bonuses.ts";
import { EXHAUSTION } from "./conditions.ts";
import type { ActorState } from "./model.ts";

export const DEATH_SAVES = 3;
export const DEATH_SAVE_DC = 10;

export function isDead({ statuses, system }: ActorState): boolean {
  return (
    statuses.dead === true ||
    system.attributes.death.failure >= DEATH_SAVES ||
    system.attributes.exhaustion >= EXHAUSTION.kills
  );
}

export function isDying(actor: ActorState): boolean {
  const { hp, death } = actor.system.attributes;
  return hp.value === 0 && !death.stable && !isDead(actor) && !has(actor, "undying");
}

export function resetDeathSaves(actor: ActorState): void {
  actor.system.attributes.death = { success: 0, failure: 0, stable: false, concealed: false };
}

/** A concealed death leaves no mark on the token until the DM reveals it. */
export function die(actor: ActorState): void {
  if (actor.system.attributes.death.concealed) return;
  actor.statuses.dead = true;
  actor.statuses.unconscious = false;
}

export function getUp(actor: ActorState): void {
  resetDeathSaves(actor);
  actor.statuses.dead = false;
  actor.statuses.unconscious = false;
}
