import { text, type Text } from "../base/text.ts";
import type { Draft } from "../commands/draft.ts";
import { has, isImmuneTo } from "../creature/bonuses.ts";
import { activeEffects, canAct, concentrationOf, effectsOn, hangsOn } from "../creature/conditions.ts";
import { fitHitPoints } from "../creature/hit-points.ts";
import { emit } from "../extension/events.ts";
import type { Bonus } from "../model/bonus.ts";
import type { Effect } from "../model/effect.ts";
import type { ActorState } from "../model/state.ts";

/**
 * Ends the effects, on any creature, that this concentration keeps going. The maker is compared as well as the id,
 * since a copy of a token has the same effect ids as the original.
 */
export function endDependentEffects(draft: Draft, maker: string, focus: string): void {
  const hangs = (effect: Effect) => effect.focus === focus && effect.maker === maker;
  for (const bearer of draft.bearers(hangs)) endEffects(draft, bearer, hangs);
}

/** Whether an effect has outlasted the concentration that kept it going, or its grappler can no longer act. */
export function isOrphaned({ focus, conditions }: Effect, maker: ActorState | undefined): boolean {
  if (!maker) return false;
  return focus ? !maker.effects[focus] : conditions.includes("grappled") && !canAct(maker);
}

export function endEffect(draft: Draft, actor: ActorState, id: string): Text[] {
  const effect = actor.effects[id];
  if (!effect) return [];
  actor.effects[id] = null;
  fitHitPoints(actor);
  if (!effect.conditions.includes("concentrating")) return [text("event.effectEnds", { name: effect.name })];
  endDependentEffects(draft, actor.uuid, id);
  return [text("event.concentrationEnds", { name: effect.name })];
}

export function endEffects(draft: Draft, actor: ActorState, due: (effect: Effect) => boolean): Text[] {
  return effectsOn(actor).flatMap(([id, effect]) => (due(effect) ? endEffect(draft, actor, id) : []));
}

export function endConcentration(draft: Draft, actor: ActorState): Text[] {
  return endEffect(draft, actor, concentrationOf(actor) ?? "");
}

/** One who cannot act can neither concentrate nor hold on to anyone. */
export function releaseIfUnableToAct(draft: Draft, actor: ActorState): Text[] {
  if (canAct(actor)) return [];
  const isHeld = (effect: Effect) => hangsOn(effect) === actor.uuid;
  for (const bearer of draft.bearers(isHeld)) if (bearer !== actor) endEffects(draft, bearer, isHeld);
  return endConcentration(draft, actor);
}

const slows = ({ kind, value }: Bonus) =>
  kind === "speedHalved" || kind === "immobile" || (kind === "speed" && Number(value) < 0);

/** A maker's new casting replaces their old one. A condition that the bearer is immune to is left out. */
export function addEffect(draft: Draft, actor: ActorState, id: string, effect: Effect): Text[] {
  if (effect.focus && !draft.findActor(effect.maker)?.effects[effect.focus])
    return [text("event.lapsed", { name: effect.name })];
  const resisted = effect.conditions.filter((condition) => isImmuneTo(actor, condition, effect.origin));
  const conditions = effect.conditions.filter((condition) => !resisted.includes(condition));
  const events = resisted.map((condition) => text("event.immune", { name: `GRIT.condition.${condition}` }));
  if (resisted.length && !conditions.length) return events;
  const concentration = conditions.includes("concentrating");
  if (concentration) events.push(...endConcentration(draft, actor));
  for (const [other, { name, maker, conditions: held }] of activeEffects(actor)) {
    const isOlder = name === effect.name && maker === effect.maker && other.slice(0, -2) !== id.slice(0, -2);
    if (isOlder && !held.includes("concentrating")) actor.effects[other] = null;
  }
  const unslowed = effect.origin?.includes("magic") && has(actor, "unslowed");
  actor.effects[id] = { ...effect, conditions, bonuses: effect.bonuses.filter((one) => !(unslowed && slows(one))) };
  events.push(text(concentration ? "event.concentrates" : "event.effect", { name: effect.name }));
  return [...events, ...releaseIfUnableToAct(draft, actor)];
}

export function cure(draft: Draft, actor: ActorState, condition: string): Text[] {
  const { attributes } = actor.system;
  const marked = actor.statuses[condition] === true || (condition === "exhaustion" && attributes.exhaustion > 0);
  if (marked) actor.statuses[condition] = false;
  if (condition === "exhaustion") attributes.exhaustion = Math.max(attributes.exhaustion - 1, 0);
  const ended = [
    ...endEffects(draft, actor, (effect) => effect.conditions.includes(condition)),
    ...emit(draft.rules, "cured", { actor, condition, lines: [] }).lines,
  ];
  return marked ? [text("event.effectEnds", { name: `GRIT.condition.${condition}` }), ...ended] : ended;
}
