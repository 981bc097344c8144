import {
  addEffect,
  cure,
  DEATH_SAVES,
  effectsOf,
  exhaust,
  EXHAUSTION,
  getUp,
  maxHitPoints,
  prepare,
  SECONDS,
  text,
  type ActorState,
  type Draft,
  type ItemOf,
} from "../../core/index.ts";
import { isLost, partsOf, storePart } from "./body.ts";
import { countDeath, type Raising } from "./deaths.ts";

export function castingSeconds({ system }: ItemOf<"spell">): number {
  const [, amount = 0, unit] = /(\d+) *(minute|hour)/i.exec(system.castingTime) ?? [];
  return Number(amount) * (unit?.toLowerCase() === "hour" ? SECONDS.hour : SECONDS.minute);
}

/**
 * Brings a creature back to life, and then gives it the spell's own effects. Fatal exhaustion or wounds are lowered by
 * one level, so that it does not die again at once.
 */
export function raise(
  draft: Draft,
  caster: ActorState,
  spell: ItemOf<"spell">,
  dead: ActorState,
  { restores }: Raising,
): void {
  const { attributes, house } = dead.system;
  getUp(dead);
  if (attributes.exhaustion >= EXHAUSTION.kills) exhaust(draft, dead, -1);
  house.wounded = Math.min(house.wounded, DEATH_SAVES - 1);
  attributes.hp.value = restores ? maxHitPoints(dead).total : 1;
  countDeath(dead, draft.now.time);
  for (const { id } of restores ? partsOf(dead).filter((part) => part.shape && isLost(part)) : [])
    storePart(dead, id, { state: "healthy", origin: "natural", item: "" });
  draft.say(text("scene.raised", { name: dead.name, count: attributes.hp.value }));

  const { usage } = prepare(caster, { kind: "use", item: spell.id, free: true }, draft.rules);
  if (!usage) return;
  for (const condition of usage.action.cures) draft.say(...cure(draft, dead, condition));
  const effects = effectsOf(usage, { time: draft.now.time + castingSeconds(spell) }).filter(({ self }) => !self);
  for (const { state } of effects) draft.say(...addEffect(draft, dead, draft.newId(), state));
}
