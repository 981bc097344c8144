import { abilityModifier, abilityPart, proficiencyPart } from "../abilities.ts";
import type { Bypass } from "../config.ts";
import { formulaData } from "../derive.ts";
import { parseFormula } from "../formula.ts";
import { actionAbility } from "../items.ts";
import { isPhysical, type ActorState, type ItemState } from "../model.ts";
import type { Action } from "../model/action.ts";
import type { Modifier } from "../numbers.ts";
import type { DamageRoll, Test } from "./card.ts";

export function plainTest(kind: Test["kind"], modifiers: Modifier[]): Test {
  return { kind, modifiers, dice: [], advantage: [], disadvantage: [] };
}

function magicPart(item: ItemState): Modifier {
  return { source: "magic", value: item.type === "weapon" ? item.system.magicalBonus : 0 };
}

function bypassesOf(item: ItemState, action: Action): Bypass[] {
  const system = isPhysical(item) ? item.system : undefined;
  const bypasses: Bypass[] = action.spell || system?.magical || magicPart(item).value > 0 ? ["mgc"] : [];
  if (system?.material === "silver") bypasses.push("sil");
  if (system?.material === "adamantine") bypasses.push("ada");
  return bypasses;
}

export function attackTest(actor: ActorState, item: ItemState, action: Action): Test {
  const ability = actionAbility(actor, item, action);
  const weapon = item.type === "weapon" ? item.system : undefined;
  // Thrown acid or holy water is an improvised weapon, with which nobody is proficient.
  const proficient = weapon?.proficient ?? (item.type === "feature" || action.spell);
  const test = plainTest("attack", [
    ...(ability ? [abilityPart(actor, ability)] : []),
    proficiencyPart(actor, Number(proficient)),
    magicPart(item),
    { source: "bonus", value: action.bonus },
  ]);
  if (weapon && weapon.critical < 20) test.critical = weapon.critical;
  const small = actor.system.traits.size === "sm" || actor.system.traits.size === "tiny";
  if (small && weapon?.properties.includes("hvy")) test.disadvantage.push("heavy");
  return test;
}

export function damageRoll(actor: ActorState, item: ItemState, action: Action): DamageRoll | undefined {
  if (!action.parts.length) return undefined;
  const ability = actionAbility(actor, item, action);
  const data = formulaData(actor, ability ? abilityModifier(actor, ability) : 0);
  const healing = action.kind === "healing";
  const parts = action.parts.map(({ formula, type }, index) => {
    const { dice, flat } = parseFormula(formula, data);
    const modifiers: Modifier[] = [{ source: dice.length ? "bonus" : "base", value: flat }];
    if (index === 0 && action.kind === "attack") {
      if (ability && action.addModifier) modifiers.push(abilityPart(actor, ability));
      modifiers.push(magicPart(item));
    }
    return { type: healing ? ("" as const) : type, dice, modifiers };
  });
  return {
    ...(healing && { healing }),
    ...(action.spell && { spell: true }),
    bypasses: bypassesOf(item, action),
    parts,
  };
}
