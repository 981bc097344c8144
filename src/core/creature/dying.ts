import { Refusal, text, type Text } from "../base/text.ts";
import { emit } from "../extension/events.ts";
import type { Rules } from "../extension/rule.ts";
import { DEATH_SAVES } from "../model/actor.ts";
import type { ActorState } from "../model/state.ts";
import { has } from "./bonuses.ts";
import { EXHAUSTION } from "./conditions.ts";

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

export function addFailures(actor: ActorState, count: number): Text[] {
  const { death } = actor.system.attributes;
  death.stable = false;
  death.failure = Math.min(death.failure + count, DEATH_SAVES);
  if (death.failure < DEATH_SAVES) return [text("event.failures", { count: death.failure })];
  die(actor);
  return [text("event.dies")];
}

/** The failures that the rules have a character's death saves start with. */
export function startingFailures(actor: ActorState, rules: Rules): number {
  return actor.type === "npc" ? 0 : emit(rules, "down", { actor, failures: 0 }).failures;
}

/** A monster dies at 0 hit points; a character falls unconscious and starts death saves. */
export function fall(actor: ActorState, rules: Rules): Text[] {
  resetDeathSaves(actor);
  if (actor.type === "npc" && !has(actor, "undying")) {
    die(actor);
    return [text("event.dies")];
  }
  actor.statuses.unconscious = true;
  const failures = startingFailures(actor, rules);
  return [text("event.falls"), ...(failures ? addFailures(actor, failures) : [])];
}

export function stabilize(actor: ActorState): Text[] {
  if (!isDying(actor)) throw new Refusal("notDying", { name: actor.name });
  Object.assign(actor.system.attributes.death, { success: 0, failure: 0, stable: true });
  return [text("event.stable")];
}

/** `face` is the die as it counts, after any rule that changes it. */
export function recordDeathSave(actor: ActorState, face: number, success: boolean, blind: boolean): Text[] {
  if (!isDying(actor)) return [text("event.notOwed")];
  const { death, hp } = actor.system.attributes;
  if (blind) death.concealed = true;
  if (success && face === 20) {
    hp.value = 1;
    getUp(actor);
    return [text("event.revives")];
  }
  if (!success) return addFailures(actor, face === 1 ? 2 : 1);
  death.success += 1;
  return death.success < DEATH_SAVES ? [text("event.successes", { count: death.success })] : stabilize(actor);
}

export function revealDeathSaves(actor: ActorState): void {
  actor.system.attributes.death.concealed = false;
  if (isDead(actor)) die(actor);
}
