import { abilityPart, proficiencyPart } from "./abilities.ts";
import { SKILLS, type Ability, type Skill } from "./config.ts";
import { wornArmor } from "./items.ts";
import type { ActorState } from "./model.ts";
import type { Modifier } from "./numbers.ts";
import type { Rules } from "./rule.ts";

export function checkParts(actor: ActorState, ability: Ability, rules: Rules, proficiency = 0): Modifier[] {
  const parts = [abilityPart(actor, ability), proficiencyPart(actor, proficiency)];
  if (ability !== "str" && ability !== "dex") return parts;
  for (const armor of wornArmor(actor, rules)) {
    if (!armor.system.checkPenalty) continue;
    parts.push({ source: "item", name: armor.name, value: -armor.system.checkPenalty });
    for (const rule of rules) rule.adjustCheckPenalty?.(parts, armor);
  }
  return parts;
}

export function skillParts(
  actor: ActorState,
  skill: Skill,
  rules: Rules,
  ability: Ability = SKILLS[skill],
): Modifier[] {
  const { value, bonus } = actor.system.skills[skill];
  return [...checkParts(actor, ability, rules, value), { source: "bonus", value: bonus }];
}

/** The sources of disadvantage that a skill always has. */
export function skillDisadvantage(actor: ActorState, skill: Skill, rules: Rules): string[] {
  const noisy = skill === "ste" && wornArmor(actor, rules).some((armor) => armor.system.stealthDisadvantage);
  return noisy ? ["armor"] : [];
}

export function saveParts(actor: ActorState, ability: Ability): Modifier[] {
  return [abilityPart(actor, ability), proficiencyPart(actor, actor.system.abilities[ability].proficient)];
}
