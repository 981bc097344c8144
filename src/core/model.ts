import type * as config from "./config.ts";
import type { Ability, Bypass, Coin, Condition, DamageType, Size, Skill } from "./config.ts";

type OneOf<List extends readonly unknown[]> = List[number];

export interface DamageTrait {
  value: DamageType[];
  bypasses: Bypass[];
}

/** What an actor stores under `system`. Characters and NPCs share it. */
export interface ActorSystem {
  schemaVersion: number;
  abilities: Record<Ability, { value: number; proficient: number }>;
  /** `value` is the proficiency level: 0, 0.5, 1 or 2. */
  skills: Record<Skill, { value: number; bonus: number }>;
  attributes: {
    hp: { value: number; max: number; temp: number; formula: string };
    /** `flat` replaces the whole sum. `natural` is natural armour before Dexterity. */
    ac: { flat: number | null; natural: number | null; bonus: number };
    hd: { faces: number; spent: number };
    init: { bonus: number };
    /** `concealed` is set while only the DM may know the tally, after a blind death save. */
    death: { success: number; failure: number; stable: boolean; concealed: boolean };
    exhaustion: number;
    movement: Record<OneOf<typeof config.MOVEMENTS>, number> & { hover: boolean };
    senses: Record<OneOf<typeof config.SENSES>, number>;
  };
  details: {
    /** A character's level; an NPC's number of hit dice. */
    level: number;
    cr: number;
    class: string;
    race: string;
    background: string;
    /** The creature type, such as "humanoid (goblinoid)". */
    type: string;
    alignment: string;
    biography: string;
  };
  traits: {
    size: Size;
    dr: DamageTrait;
    di: DamageTrait;
    dv: DamageTrait;
    ci: { value: Condition[] };
    languages: string;
  };
  currency: Record<Coin, number>;
  house: {
    stress: number;
    /** Stress tokens that the DM has called in and the next roll must answer. */
    calledIn: number;
    adversity: number;
    inspiration: number;
    wounded: number;
    /** Whether the creature has dropped to 0 hit points since its wounds were last cleared. */
    fallen: boolean;
  };
}

export interface DamagePart {
  /** Dice, whole numbers and `@paths`. The first part of an attack also gets the ability modifier and magic bonus. */
  formula: string;
  /** Blank in a healing action. */
  type: DamageType | "";
}

/** One way to use an item. A longsword has two: one-handed and two-handed. */
export interface Action {
  id: string;
  /** Blank for the item's plain use. */
  name: string;
  kind: OneOf<typeof config.ACTION_KINDS>;
  /** Blank picks by weapon: finesse takes the better of the two, a ranged weapon Dexterity, any other Strength. */
  ability: Ability | "none" | "";
  /** Reach or normal range, and long range, in feet. */
  range: { value: number; long: number };
  /** Added to the attack roll. */
  bonus: number;
  /** Whether the ability modifier is added to the first damage part of an attack. */
  addModifier: boolean;
  /** A spell's dice follow the spell half of a critical-hit rule. */
  spell: boolean;
  parts: DamagePart[];
}

interface BaseSystem {
  schemaVersion: number;
  description: string;
  actions: Action[];
  /** `max` 0 means that uses are not counted. */
  uses: { spent: number; max: number; per: "" | "short" | "long" };
}

export interface PhysicalSystem extends BaseSystem {
  quantity: number;
  /** Pounds for one. */
  weight: number;
  price: { value: number; denomination: Coin };
  equipped: boolean;
  /** The id of the container item that holds this one, or blank. */
  container: string;
  /** `max` 0 means that the item's hit points are not tracked. */
  hp: { value: number; max: number };
  hardness: number;
  material: OneOf<typeof config.MATERIALS>;
  fragile: boolean;
  magical: boolean;
}

export interface WeaponSystem extends PhysicalSystem {
  category: OneOf<typeof config.WEAPON_CATEGORIES>;
  ranged: boolean;
  properties: OneOf<typeof config.WEAPON_PROPERTIES>[];
  proficient: boolean;
  magicalBonus: number;
  /** The lowest d20 that scores a critical hit. */
  critical: number;
}

export interface ArmorSystem extends PhysicalSystem {
  category: OneOf<typeof config.ARMOR_CATEGORIES>;
  /** Base AC, or a shield's bonus. The category sets how much Dexterity is added. */
  ac: number;
  magicalBonus: number;
  strength: number;
  stealthDisadvantage: boolean;
  /** Taken off Strength and Dexterity checks while worn. The SRD's armour has none. */
  checkPenalty: number;
}

export interface ToolSystem extends PhysicalSystem {
  /** The id that `rollCheck({ tool })` takes, such as "thieves-tools". */
  identifier: string;
  ability: Ability;
  proficient: number;
}

export interface ContainerSystem extends PhysicalSystem {
  /** Pounds it holds; 0 is no stated limit. */
  capacity: number;
  weightlessContents: boolean;
}

export interface FeatureSystem extends BaseSystem {
  category: OneOf<typeof config.FEATURE_CATEGORIES>;
}

export interface ItemSystems {
  weapon: WeaponSystem;
  armor: ArmorSystem;
  gear: PhysicalSystem;
  tool: ToolSystem;
  /** Using one up takes 1 from its quantity. */
  consumable: PhysicalSystem;
  container: ContainerSystem;
  feature: FeatureSystem;
}

export type ItemOf<Type extends keyof ItemSystems> = {
  [T in Type]: { id: string; uuid: string; name: string; img: string; type: T; system: ItemSystems[T] };
}[Type];
export type ItemState = ItemOf<keyof ItemSystems>;
export type PhysicalItem = Exclude<ItemState, { type: "feature" }>;

/** A plain copy of an actor: all that core and the rules ever see of one. */
export interface ActorState {
  uuid: string;
  name: string;
  img: string;
  type: "character" | "npc";
  system: ActorSystem;
  statuses: Record<string, boolean>;
  items: ItemState[];
}

export function isPhysical(item: ItemState): item is PhysicalItem {
  return item.type !== "feature";
}
