import { abilityModifier, abilityScore, levelOf, proficiencyBonus } from "./abilities.ts";
import { bonusesOf, gearOf, type HeldBonus } from "./bonuses.ts";
import { ABILITIES } from "../model/config.ts";
import { parseFormula, type Formula } from "../dice/formula.ts";
import type { ActorState, ItemState } from "../model/state.ts";
import type { BonusKind, Tag } from "../model/bonus.ts";
import { recordOf, type Modifier } from "../base/numbers.ts";
import { slug } from "../base/slug.ts";
import { Refusal } from "../base/text.ts";

export function identifierOf({ name, system }: ItemState): string {
  return system.identifier || slug(name);
}

/** What the `@paths` of a formula can name. */
function formulaData(actor: ActorState): object {
  const { system } = actor;
  const { classes } = gearOf(actor);
  const [prof, level] = [proficiencyBonus(actor), levelOf(actor)];
  const columns = classes.flatMap(({ system: { scale, levels } }) =>
    scale.map(({ id, values }) => [id, values[levels - 1] || "0"]),
  );
  return {
    ...system,
    abilities: recordOf(ABILITIES, (id) => ({ value: abilityScore(actor, id), mod: abilityModifier(actor, id) })),
    attributes: { ...system.attributes, prof },
    details: { ...system.details, level },
    classes: Object.fromEntries(classes.map((item) => [identifierOf(item), { levels: item.system.levels }])),
    // A dragonborn's breath follows the character's level, and so is in no class's table.
    scale: Object.fromEntries([["breathWeapon", `${1 + Math.ceil(level / 5)}d6`], ...columns]),
    prof,
  };
}

/** A formula as it stands for this actor. `more` adds paths, such as `mod`. */
export function formulaFor(actor: ActorState, formula: string, more: object = {}): Formula {
  return parseFormula(formula, formula.includes("@") ? { ...formulaData(actor), mod: 0, steps: 0, ...more } : {});
}

/** A bonus or a limit that names what the actor lacks, such as a class's column, comes to nothing. */
export function formulaOrNothing(actor: ActorState, formula: string, more?: object): Formula {
  try {
    return formulaFor(actor, formula, more);
  } catch (error) {
    if (error instanceof Refusal) return { dice: [], flat: 0 };
    throw error;
  }
}

export function flatPart(actor: ActorState, { name, value }: HeldBonus): Required<Modifier> {
  return { source: "item", name, value: formulaOrNothing(actor, value).flat };
}

export function flatParts(actor: ActorState, kind: BonusKind, tags?: readonly Tag[]): Required<Modifier>[] {
  return bonusesOf(actor, kind, tags).map((bonus) => flatPart(actor, bonus));
}

export function highest(actor: ActorState, kind: BonusKind, tags?: readonly Tag[]): Required<Modifier> | undefined {
  return flatParts(actor, kind, tags).toSorted((a, b) => b.value - a.value)[0];
}

/** The most uses that an item has, or 0 if they are not counted. A formula always gives at least 1. */
export function usesMax(actor: ActorState | undefined, { system: { uses } }: ItemState): number {
  return uses.formula ? Math.max(actor ? formulaOrNothing(actor, uses.formula).flat : 0, 1) : uses.max;
}

export function usesLeft(actor: ActorState | undefined, item: ItemState): number {
  return Math.max(usesMax(actor, item) - item.system.uses.spent, 0);
}
