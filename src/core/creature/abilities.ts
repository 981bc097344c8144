import { bonusesOf, gearOf } from "./bonuses.ts";
import { formOf } from "./conditions.ts";
import type { Ability } from "../model/config.ts";
import type { ActorState } from "../model/state.ts";
import { sum, type Modifier } from "../base/numbers.ts";

/** Bonuses to scores and to proficiency are read as plain numbers, since a formula could itself read those. */
const wholeValue = ({ value }: { value: string }) => Math.trunc(Number(value)) || 0;

export function levelOf(actor: ActorState): number {
  const { classes } = gearOf(actor);
  return classes.length && actor.type === "character"
    ? sum(classes.map(({ system }) => system.levels))
    : actor.system.details.level;
}

/** `own` is the score before bonuses: a borrowed form's, or else the stored one. */
export function abilityScore(
  actor: ActorState,
  ability: Ability,
  own = formOf(actor)?.form.scores[ability] ?? actor.system.abilities[ability].value,
): number {
  const values = (kind: "score" | "scoreAtLeast" | "scoreUpTo20") => bonusesOf(actor, kind, [ability]).map(wholeValue);
  const raised = Math.max(own, Math.min(own + sum(values("scoreUpTo20")), 20));
  return Math.max(raised + sum(values("score")), ...values("scoreAtLeast"), 0);
}

export function modifierOf(score: number): number {
  return Math.floor((score - 10) / 2);
}

export function abilityModifier(actor: ActorState, ability: Ability): number {
  return modifierOf(abilityScore(actor, ability));
}

export function proficiencyBonus(actor: ActorState): number {
  const rank = actor.type === "npc" ? actor.system.details.cr : levelOf(actor);
  const more = bonusesOf(actor, "proficiencyBonus").map(wholeValue);
  return 1 + Math.ceil(Math.max(rank, 1) / 4) + sum(more);
}

export function abilityPart(actor: ActorState, ability: Ability): Modifier {
  return { source: ability, value: abilityModifier(actor, ability) };
}

/** `level` is 0, 0.5, 1 or 2. */
export function proficiencyPart(actor: ActorState, level: number, round = Math.floor): Modifier {
  const source = level > 1 ? "expertise" : level < 1 ? "halfProficiency" : "proficiency";
  return { source, value: round(proficiencyBonus(actor) * level) };
}
