import type { Ability } from "./config.ts";
import type { ActorState } from "./model.ts";
import type { Modifier } from "./numbers.ts";

export function abilityModifier(actor: ActorState, ability: Ability): number {
  return Math.floor((actor.system.abilities[ability].value - 10) / 2);
}

export function proficiencyBonus({ type, system }: ActorState): number {
  const rank = type === "npc" ? system.details.cr : system.details.level;
  return 1 + Math.ceil(Math.max(rank, 1) / 4);
}

export function abilityPart(actor: ActorState, ability: Ability): Modifier {
  return { source: ability, value: abilityModifier(actor, ability) };
}

/** `level` is 0, 0.5, 1 or 2. */
export function proficiencyPart(actor: ActorState, level: number): Modifier {
  const source = level > 1 ? "expertise" : level < 1 ? "halfProficiency" : "proficiency";
  return { source, value: Math.floor(proficiencyBonus(actor) * level) };
}
