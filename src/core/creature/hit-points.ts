import { clamp, sumOf, type Sum } from "../base/numbers.ts";
import { text, type Text } from "../base/text.ts";
import { emit } from "../extension/events.ts";
import type { Rules } from "../extension/rule.ts";
import type { ActorState } from "../model/state.ts";
import { abilityScore, levelOf, modifierOf } from "./abilities.ts";
import { has } from "./bonuses.ts";
import { EXHAUSTION, exhaustionOf, formOf } from "./conditions.ts";
import { addFailures, die, fall, getUp, isDead, startingFailures } from "./dying.ts";
import { flatParts } from "./values.ts";

/**
 * What a change of Constitution adds to the stored maximum. The change of modifier counts once for each level, and a
 * loss leaves at least 1 hit point for each level.
 */
export function constitutionShift(actor: ActorState, from: number, to: number): number {
  const level = levelOf(actor);
  const mostLost = Math.max(actor.system.attributes.hp.max - level, 0);
  return Math.max((modifierOf(to) - modifierOf(from)) * level, -mostLost) || 0;
}

/** What features, gear and effects add through Constitution. A borrowed form has hit points of its own. */
export function hitPointsFromBonuses(actor: ActorState): number {
  const own = actor.system.abilities.con.value;
  return constitutionShift(actor, own, abilityScore(actor, "con", own));
}

export function maxHitPoints(actor: ActorState): Sum {
  const parts = [
    { source: "base", value: actor.system.attributes.hp.max },
    { source: "con", value: hitPointsFromBonuses(actor) },
    ...flatParts(actor, "hitPointMaximum"),
  ];
  const { total } = sumOf(parts);
  const halved = exhaustionOf(actor) >= EXHAUSTION.halvesHitPoints ? -Math.ceil(total / 2) : 0;
  return sumOf([...parts, { source: "item", name: "GRIT.condition.exhaustion", value: total < 0 ? -total : halved }]);
}

/** In a borrowed form, such as a Wild Shape, these are the form's hit points. */
export function currentHitPoints(actor: ActorState): number {
  return formOf(actor)?.form.hp ?? actor.system.attributes.hp.value;
}

/** Hit points above a maximum that has fallen are lost. */
export function fitHitPoints(actor: ActorState): void {
  const { hp } = actor.system.attributes;
  hp.value = Math.min(hp.value, maxHitPoints(actor).total);
}

export function heal(actor: ActorState, amount: number): Text[] {
  if (isDead(actor)) return [text("event.beyondHealing")];
  if (has(actor, "noHealing")) return [text("event.noHealing")];
  emit(actor.rules, "healed", { actor, amount });
  const form = formOf(actor)?.form;
  if (form) {
    form.hp = Math.min(form.hp + amount, form.max);
    return [];
  }
  const { hp } = actor.system.attributes;
  const before = hp.value;
  hp.value = Math.max(before, Math.min(before + amount, maxHitPoints(actor).total));
  if (before > 0 || hp.value === 0) return [];
  getUp(actor);
  return [text("event.getsUp")];
}

/** Temporary hit points do not stack: the larger amount stays. */
export function grantTemporary(actor: ActorState, amount: number): void {
  const { hp } = actor.system.attributes;
  if (!has(actor, "noTemporary")) hp.temp = Math.max(hp.temp, amount);
}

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
  const { failures, lines } = emit(rules, "damaged", { actor, amount: harm, failures: critical ? 2 : 1, lines: [] });
  events.push(...lines);
  if (hp.value > 0) return events;

  if (actor.type === "character" && harm - before >= maxHitPoints(actor).total) {
    actor.system.attributes.death.concealed = false;
    die(actor);
    return [...events, text("event.instantDeath")];
  }
  if (before > 0) return [...events, ...fall(actor, rules)];
  if (has(actor, "undying")) return events;
  // One who was stable begins their death saves anew.
  const atStart = actor.system.attributes.death.stable ? startingFailures(actor, rules) : 0;
  return [...events, ...addFailures(actor, atStart + failures)];
}

/**
 * Sets hit points to a value that a user has typed. Unlike healing it raises the dead, and unlike damage it ignores
 * temporary hit points.
 */
export function setHitPoints(actor: ActorState, value: number, rules: Rules): Text[] {
  const { hp } = actor.system.attributes;
  const before = hp.value;
  hp.value = clamp(value, 0, maxHitPoints(actor).total);
  if (before > 0 && hp.value === 0 && !isDead(actor)) return fall(actor, rules);
  if (before === 0 && hp.value > 0) getUp(actor);
  return hp.value < before
    ? emit(rules, "damaged", { actor, amount: before - hp.value, failures: 0, lines: [] }).lines
    : [];
}
