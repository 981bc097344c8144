import type { ConsumableSystem, ItemOf } from "../model/state.ts";

/** A scroll's save DC, by its spell's level. Its attack bonus is 8 less. */
const DC = [13, 13, 13, 15, 15, 17, 17, 18, 18, 19];
const RARITY = [
  "common",
  "common",
  "uncommon",
  "uncommon",
  "rare",
  "rare",
  "veryRare",
  "veryRare",
  "veryRare",
  "legendary",
] as const;

/** A scroll holds its own copy of the spell, at its lowest level and with the scroll's figures. */
export function scrollOf({ system: spell }: ItemOf<"spell">): Partial<ConsumableSystem> {
  const dc = DC[spell.level] ?? 13;
  const actions = spell.actions.map((action) => ({
    ...action,
    spell: true,
    level: spell.level,
    concentration: spell.concentration && action.pay.with !== "none",
    fixedAttack: dc - 8,
    save: { ...action.save, dc: String(dc) },
    pay: { ...action.pay, with: action.pay.with === "none" ? ("none" as const) : ("" as const) },
  }));
  return {
    description: spell.description,
    actions,
    magical: true,
    rarity: RARITY[spell.level],
    material: "paper",
    hp: { value: 1, max: 1 },
  };
}
