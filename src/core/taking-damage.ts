import { has } from "./bonuses.ts";
import { addFailures, fall, startingFailures } from "./death-saves.ts";
import { die, getUp, isDead } from "./dying.ts";
import { maxHitPoints } from "./hit-points.ts";
import type { ActorState } from "./model.ts";
import { clamp } from "./numbers.ts";
import type { Rules } from "./rule.ts";
import { text, type Text } from "./text.ts";

const hurt = (actor: ActorState, rules: Rules) => rules.flatMap((rule) => rule.onHurt?.(actor) ?? []);

/** `amount` has been through the creature's defences. Returns what came of it, in words. */
export function takeDamage(actor: ActorState, amount: number, critical: boolean, rules: Rules): Text[] {
  if (isDead(actor) || amount <= 0) return [];
  const { hp } = actor.system.attributes;
  const absorbed = Math.min(hp.temp, amount);
  const events = absorbed ? [text("event.absorbed", { amount: absorbed })] : [];
  const harm = amount - absorbed;
  const before = hp.value;
  hp.temp -= absorbed;
  hp.value = Math.max(before - harm, 0);
  if (harm === 0) return events;
  if (hp.value > 0) return [...events, ...hurt(actor, rules)];

  if (actor.type === "character" && harm - before >= maxHitPoints(actor).total) {
    actor.system.attributes.death.concealed = false;
    die(actor);
    return [...events, text("event.instantDeath")];
  }
  if (before > 0) return [...events, ...fall(actor, rules)];
  if (has(actor, "undying")) return events;
  const byRule = rules.flatMap((rule) => rule.failuresForDamage?.(harm) ?? []);
  const forDamage = byRule.length ? Math.max(...byRule) : critical ? 2 : 1;
  // One who was stable begins their death saves anew.
  const atStart = actor.system.attributes.death.stable ? startingFailures(actor, rules) : 0;
  return [...events, ...addFailures(actor, atStart + forDamage)];
}

/** A typed-in value. Unlike healing it raises the dead, and unlike damage it passes temporary hit points by. */
export function setHitPoints(actor: ActorState, value: number, rules: Rules): Text[] {
  const { hp } = actor.system.attributes;
  const before = hp.value;
  hp.value = clamp(value, 0, maxHitPoints(actor).total);
  if (before > 0 && hp.value === 0 && !isDead(actor)) return fall(actor, rules);
  if (before === 0 && hp.value > 0) getUp(actor);
  return hp.value < before ? hurt(actor, rules) : [];
}
