import type { Modifier } from "../base/numbers.ts";
import type { Source } from "../base/source.ts";
import { abilityPart, proficiencyPart } from "../creature/abilities.ts";
import { bonusesOf, has, sourcesOf } from "../creature/bonuses.ts";
import { flatParts } from "../creature/values.ts";
import type { Rules } from "../extension/rule.ts";
import { untrainedArmor, wornArmor } from "../items/items.ts";
import type { Tag } from "../model/bonus.ts";
import { SKILLS, type Ability, type Skill } from "../model/config.ts";
import type { ActorState } from "../model/state.ts";
import { armorAdjustments } from "./armor-class.ts";

/** A d20 roll before its bonuses: its own modifiers, and what is true of it. */
export interface Basis {
  parts: Modifier[];
  tags: Tag[];
  proficient: boolean;
}

function basis(actor: ActorState, ability: Ability, tags: Tag[], trained: number): Basis {
  const granted = has(actor, "expertise", tags) ? 2 : has(actor, "proficiency", tags) ? 1 : 0;
  const up = has(actor, "halfProficiencyUp", tags);
  const half = tags.includes("check") && (up || has(actor, "halfProficiency", tags)) ? 0.5 : 0;
  const level = Math.max(trained, granted, half);
  return {
    parts: [abilityPart(actor, ability), proficiencyPart(actor, level, up ? Math.ceil : Math.floor)],
    tags,
    proficient: level >= 1,
  };
}

export function checkBasis(actor: ActorState, ability: Ability, rules: Rules, trained = 0, more: Tag[] = []): Basis {
  const check = basis(actor, ability, ["check", ability, ...more], trained);
  if (ability !== "str" && ability !== "dex") return check;
  for (const armor of wornArmor(actor, rules)) {
    if (!armor.system.checkPenalty) continue;
    check.parts.push({ source: "item", name: armor.name, value: -armor.system.checkPenalty });
    check.parts.push(...armorAdjustments(armor, rules).checks);
  }
  return check;
}

export function skillBasis(
  actor: ActorState,
  skill: Skill,
  rules: Rules,
  ability: Ability = SKILLS[skill],
  more: Tag[] = [],
  withTool = 0,
): Basis {
  const { value, bonus } = actor.system.skills[skill];
  const check = checkBasis(actor, ability, rules, Math.max(value, withTool), [skill, ...more]);
  return { ...check, parts: [...check.parts, { source: "bonus", value: bonus }] };
}

export function initiativeBasis(actor: ActorState, rules: Rules): Basis {
  const check = checkBasis(actor, "dex", rules, 0, ["initiative"]);
  return { ...check, parts: [...check.parts, { source: "bonus", value: actor.system.attributes.init.bonus }] };
}

export function saveBasis(actor: ActorState, ability: Ability, more: Tag[] = []): Basis {
  return basis(actor, ability, ["save", ability, ...more], actor.system.abilities[ability].proficient);
}

/** Every flat modifier to the d20. Bonus dice, such as Bless's, are not among them. */
export function modifiersOf(actor: ActorState, { parts, tags }: Basis): Modifier[] {
  return [...parts, ...flatParts(actor, "roll", tags)];
}

export function swayOf(
  actor: ActorState,
  tags: readonly Tag[],
  rules: Rules,
): Record<"advantage" | "disadvantage", Source[]> {
  const bodily = tags.includes("str") || tags.includes("dex");
  const noisy = tags.includes("ste") ? wornArmor(actor, rules).filter(({ system }) => system.stealthDisadvantage) : [];
  return {
    advantage: sourcesOf(bonusesOf(actor, "advantage", tags)),
    disadvantage: [
      ...sourcesOf([...bonusesOf(actor, "disadvantage", tags), ...noisy]),
      ...(bodily && untrainedArmor(actor) ? ["untrainedArmor"] : []),
    ],
  };
}
