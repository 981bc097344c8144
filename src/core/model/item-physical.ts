import * as v from "valibot";
import type { Truth } from "../extension/disguise.ts";
import * as config from "./config.ts";
import { alwaysStored, choice, choiceOrBlank, flag, decimal, modifier, setOf, whole, words } from "./fields.ts";
import type { Values } from "./house.ts";
import { BASE_FIELDS } from "./item-base.ts";

/** What every item that can be carried stores. The fields that the macro API lists as stored are `alwaysStored`. */
export const PHYSICAL_FIELDS = {
  ...BASE_FIELDS,
  quantity: alwaysStored(whole(1)),
  /** Pounds for one. */
  weight: decimal(),
  price: v.object({ value: decimal(), denomination: choice(config.COINS, "gp") }),
  equipped: alwaysStored(flag()),
  /** The id of the container item that holds this one, or blank. */
  container: words(),
  /** `max` 0 means that the item's hit points are not tracked. */
  hp: alwaysStored(v.object({ value: whole(), max: whole() })),
  hardness: alwaysStored(whole()),
  material: alwaysStored(choice(config.MATERIALS, "other")),
  fragile: alwaysStored(flag()),
  magical: flag(),
  rarity: choiceOrBlank(config.RARITIES),
  /** Whether it needs attunement. */
  attunement: flag(),
  attuned: flag(),
};
export interface PhysicalSystem extends Values<typeof PHYSICAL_FIELDS> {
  /** Never stored. While the item is read in disguise, as an unidentified one is, this holds what it really is. */
  veiled?: Truth;
}

export const WEAPON_FIELDS = {
  category: choice(config.WEAPON_CATEGORIES, "simple"),
  ranged: flag(),
  properties: alwaysStored(setOf(config.WEAPON_PROPERTIES)),
  proficient: flag(true),
  magicalBonus: modifier(),
  /** The lowest d20 that scores a critical hit. */
  critical: whole(20, 2, 20),
  /** The kind that it shoots. */
  ammunition: choiceOrBlank(config.AMMUNITION),
  /** For proficiency, the identifier of the plain weapon that this one is: "longsword" for a Flame Tongue. */
  base: words(),
};
export interface WeaponSystem extends PhysicalSystem, Values<typeof WEAPON_FIELDS> {}

export const ARMOR_FIELDS = {
  category: choice(config.ARMOR_CATEGORIES, "light"),
  /** Base AC, or a shield's bonus. The category sets how much Dexterity is added. */
  ac: whole(11, 0, 100),
  magicalBonus: modifier(),
  /** The Strength that the wearer needs in order not to be slowed. */
  strength: whole(0, 0, 30),
  stealthDisadvantage: flag(),
  /** Taken off Strength and Dexterity checks while worn. The SRD's armour has none. */
  checkPenalty: whole(0, 0, 100),
};
export interface ArmorSystem extends PhysicalSystem, Values<typeof ARMOR_FIELDS> {}

export const TOOL_FIELDS = { ability: choice(config.ABILITIES, "int") };
export interface ToolSystem extends PhysicalSystem, Values<typeof TOOL_FIELDS> {}

export const CONSUMABLE_FIELDS = {
  /** The kind of ammunition that this is, such as "arrow". */
  ammunition: choiceOrBlank(config.AMMUNITION),
  magicalBonus: modifier(),
};
/** Using one up takes 1 from its quantity. */
export interface ConsumableSystem extends PhysicalSystem, Values<typeof CONSUMABLE_FIELDS> {}

export const CONTAINER_FIELDS = {
  /** Pounds it holds; 0 is no stated limit. */
  capacity: decimal(),
  weightlessContents: flag(),
};
export interface ContainerSystem extends PhysicalSystem, Values<typeof CONTAINER_FIELDS> {}
