import { abilityModifier, proficiencyBonus } from "./abilities.ts";
import { armorClass } from "./armor-class.ts";
import { checkParts, saveParts, skillDisadvantage, skillParts } from "./checks.ts";
import { ABILITIES, MOVEMENTS, SIZES, SKILLS } from "./config.ts";
import { carriedWeight, wornArmor } from "./items.ts";
import type { ActorState } from "./model.ts";
import { keysOf, recordOf, sumOf } from "./numbers.ts";
import type { Rules } from "./rule.ts";

function speeds(actor: ActorState, rules: Rules) {
  const tooHeavy = wornArmor(actor, rules).find((armor) => armor.system.strength > actor.system.abilities.str.value);
  return recordOf(MOVEMENTS, (kind) => {
    const base = actor.system.attributes.movement[kind];
    const burden = tooHeavy ? [{ source: "item", name: tooHeavy.name, value: -Math.min(base, 10) }] : [];
    return { base, ...sumOf([{ source: "base", value: base }, ...burden]) };
  });
}

/** Every number on a sheet that follows from others, each with its explanation. */
export function derive(actor: ActorState, rules: Rules) {
  const { abilities, attributes, traits } = actor.system;
  return {
    prof: proficiencyBonus(actor),
    abilities: recordOf(ABILITIES, (ability) => ({
      mod: abilityModifier(actor, ability),
      check: sumOf(checkParts(actor, ability, rules)),
      save: sumOf(saveParts(actor, ability)),
    })),
    skills: recordOf(keysOf(SKILLS), (skill) => {
      const check = sumOf(skillParts(actor, skill, rules));
      return { ...check, passive: 10 + check.total - (skillDisadvantage(actor, skill, rules).length ? 5 : 0) };
    }),
    ac: armorClass(actor, rules),
    init: sumOf([...checkParts(actor, "dex", rules), { source: "bonus", value: attributes.init.bonus }]),
    speeds: speeds(actor, rules),
    encumbrance: { value: carriedWeight(actor), max: abilities.str.value * 15 * SIZES[traits.size].carry },
  };
}
export type Derived = ReturnType<typeof derive>;

/** What the `@paths` of a formula can name. */
export function formulaData(actor: ActorState, mod: number): object {
  const { system } = actor;
  const prof = proficiencyBonus(actor);
  const abilities = recordOf(ABILITIES, (id) => ({ ...system.abilities[id], mod: abilityModifier(actor, id) }));
  return { ...system, abilities, attributes: { ...system.attributes, prof }, prof, mod };
}
