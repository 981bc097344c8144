import { abilityModifier, abilityScore, levelOf, proficiencyBonus } from "../creature/abilities.ts";
import { armorClass } from "./armor-class.ts";
import { bonusesOf, has } from "../creature/bonuses.ts";
import { checkBasis, initiativeBasis, modifiersOf, saveBasis, skillBasis, swayOf, type Basis } from "./checks.ts";
import { formOf } from "../creature/conditions.ts";
import { ABILITIES, MOVEMENTS, SIZES, SKILLS } from "../model/config.ts";
import { hitDiceOf } from "../creature/hit-dice.ts";
import { maxHitPoints } from "../creature/hit-points.ts";
import { carriedWeight, wornArmor } from "../items/items.ts";
import type { ActorState } from "../model/state.ts";
import { keysOf, recordOf, sum, sumOf, type Modifier, type Sum } from "../base/numbers.ts";
import type { Rules } from "../extension/rule.ts";
import { saveDC, spellAbility } from "../magic/slots.ts";
import { flatParts, highest } from "../creature/values.ts";

export function speedOf(actor: ActorState, kind: (typeof MOVEMENTS)[number], rules: Rules): Sum {
  const form = formOf(actor)?.form;
  const own = { source: "base", value: form?.movement[kind] ?? actor.system.attributes.movement[kind] };
  const granted = kind === "walk" || kind === "burrow" ? undefined : highest(actor, kind);
  const parts: Modifier[] = [granted && granted.value > own.value ? granted : own];
  if (!parts[0]?.value) return sumOf([]);
  const tooHeavy = wornArmor(actor, rules).find((armor) => armor.system.strength > abilityScore(actor, "str"));
  if (tooHeavy && !form && !has(actor, "unburdened")) parts.push({ source: "item", name: tooHeavy.name, value: -10 });
  parts.push(...flatParts(actor, "speed"));
  parts.push({ source: "floor", value: Math.max(-sumOf(parts).total, 0) });
  for (const [change, factor] of [
    ["speedDoubled", 2],
    ["speedHalved", 0.5],
    ["immobile", 0],
  ] as const) {
    for (const { name } of bonusesOf(actor, change)) {
      const { total } = sumOf(parts);
      parts.push({ source: "item", name, value: Math.floor(total * factor) - total });
    }
  }
  return sumOf(parts);
}

export function passiveOf(
  actor: ActorState,
  basis: Basis,
  rules: Rules,
  bonus = sumOf(modifiersOf(actor, basis)).total,
): number {
  const { advantage, disadvantage } = swayOf(actor, basis.tags, rules);
  return 10 + bonus + 5 * (Math.sign(advantage.length) - Math.sign(disadvantage.length));
}

/** Every number on a sheet that follows from others, each with its explanation. */
export function derive(actor: ActorState, rules: Rules) {
  const { attributes, traits } = actor.system;
  const total = (basis: Basis) => sumOf(modifiersOf(actor, basis));
  const dice = hitDiceOf(actor);
  return {
    level: levelOf(actor),
    prof: proficiencyBonus(actor),
    abilities: recordOf(ABILITIES, (ability) => ({
      score: abilityScore(actor, ability),
      mod: abilityModifier(actor, ability),
      check: total(checkBasis(actor, ability, rules)),
      save: total(saveBasis(actor, ability)),
    })),
    skills: recordOf(keysOf(SKILLS), (skill) => {
      const basis = skillBasis(actor, skill, rules);
      const check = total(basis);
      return { ...check, passive: passiveOf(actor, basis, rules, check.total) };
    }),
    ac: armorClass(actor, rules),
    hp: maxHitPoints(actor),
    hitDice: { value: sum(dice.map(({ left }) => left)), max: sum(dice.map(({ max }) => max)) },
    init: total(initiativeBasis(actor, rules)),
    speeds: recordOf(MOVEMENTS, (kind) => speedOf(actor, kind, rules)),
    senses: {
      ...attributes.senses,
      darkvision: Math.max(attributes.senses.darkvision, highest(actor, "darkvision")?.value ?? 0),
    },
    spellDC: saveDC(actor, spellAbility(actor), true),
    encumbrance: { value: carriedWeight(actor), max: abilityScore(actor, "str") * 15 * SIZES[traits.size].carry },
  };
}
export type Derived = ReturnType<typeof derive>;
