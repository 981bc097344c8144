import type { ArmorSystem, PhysicalSystem, WeaponSystem } from "../model/state.ts";

// The SRD gives few of these figures and the house rules give none, so they are our own.
// docs/developers/packs.md lists them.

type Material = PhysicalSystem["material"];

export const HARDNESS: Record<Material, number> = {
  paper: 0,
  cloth: 0,
  rope: 0,
  glass: 1,
  leather: 2,
  wood: 5,
  bone: 5,
  stone: 8,
  steel: 10,
  silver: 8,
  mithral: 15,
  adamantine: 20,
  other: 0,
};

/** Teeth and claws are part of the creature, so their hit points are not tracked. */
export function weaponHitPoints({ category, properties }: Pick<WeaponSystem, "category" | "properties">): number {
  if (category === "natural") return 0;
  if (properties.includes("amm") || properties.includes("lgt")) return 5;
  return properties.includes("two") ? 15 : 10;
}

export function armorHitPoints({ category, ac }: Pick<ArmorSystem, "category" | "ac">): number {
  return category === "shield" ? 10 : 5 * (ac - 9);
}

export function objectHitPoints({ material, weight }: Pick<PhysicalSystem, "material" | "weight">): number {
  if (weight < 1 || (material === "glass" && weight <= 2)) return 1;
  if (weight < 2) return 2;
  if (weight < 10) return 5;
  return weight < 25 ? 10 : 20;
}

/** What each +1 adds to an item. Magic with no such bonus counts as +1. */
export const PER_PLUS = { hardness: 1, hitPoints: 2 };
