import type { Advancing } from "../builder/grant.ts";
import type { Rules } from "../extension/rule.ts";
import type { Action } from "./action.ts";
import type { Bonus } from "./bonus.ts";
import type * as config from "./config.ts";
import type { Ability, Bypass, Coin, Condition, DamageType, Size, Skill } from "./config.ts";
import type { Truth } from "../extension/disguise.ts";
import type { Effect } from "./effect.ts";
import type { ActorHouse, ItemHouse } from "./house.ts";
import type { Pending } from "./pending.ts";

type OneOf<List extends readonly unknown[]> = List[number];

/** What rules have stored, by each rule's id and then by field. It has no schema, so an absent rule's part stays. */
export type RuleState = Record<string, Record<string, unknown>>;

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
  /** Training in tools, by their identifier. `value` is the proficiency level. */
  tools: { id: string; value: number }[];
  attributes: {
    /** `max` counts Constitution at its stored score. What changes the score is added by `maxHitPoints`. */
    hp: { value: number; max: number; temp: number; formula: string };
    /** `flat` replaces the whole sum. `natural` is natural armour before Dexterity. */
    ac: { flat: number | null; natural: number | null; bonus: number };
    hd: { faces: number; spent: number };
    init: { bonus: number };
    /** `concealed` is set while only the DM may know the tally, after a blind death save. */
    death: { success: number; failure: number; stable: boolean; concealed: boolean };
    exhaustion: number;
    /** The ability for spells that no class of the actor's gives, such as a monster's. */
    spellcasting: Ability | "";
    movement: Record<OneOf<typeof config.MOVEMENTS>, number> & { hover: boolean };
    senses: Record<OneOf<typeof config.SENSES>, number>;
  };
  details: {
    /** A character's level, which its classes set if it has any; an NPC's number of hit dice. */
    level: number;
    /** An NPC's level as a full caster. */
    casterLevel: number;
    cr: number;
    /** A character's experience points. */
    xp: number;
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
    /** Categories and identifiers, such as "simple" and "longsword". While both are empty, everything counts. */
    weapons: string[];
    armor: string[];
  };
  currency: Record<Coin, number>;
  /** Stored as null, `max` follows from the classes and `value` is full. A state holds the numbers. */
  spells: Record<config.SlotKey, { value: number; max: number }>;
  /** Legendary actions in a round, and legendary resistances in a day. */
  resources: { legact: { max: number }; legres: { max: number; spent: number } };
  pending: Pending;
  house: ActorHouse;
  ruleState: RuleState;
}

interface BaseSystem {
  schemaVersion: number;
  description: string;
  actions: Action[];
  /** What macros, pools and proficiencies call it, such as "thieves-tools" or "ki". Blank follows the name. */
  identifier: string;
  /**
   * With neither `max` nor `formula`, which replaces it, uses are not counted. `per` says when they return: all, or as
   * many as `recovery` rolls. `recharge` is the least d6 that returns them at the start of a turn, or 0.
   */
  uses: {
    spent: number;
    max: number;
    formula: string;
    per: OneOf<typeof config.USE_PERIODS> | "";
    recovery: string;
    recharge: number;
    /** The ids of the actions, paid with `once`, that are spent. */
    powers: string[];
  };
  /** What it does for its owner: always, or for a physical item while equipped and, if it needs that, attuned. */
  bonuses: Bonus[];
  house: ItemHouse;
  ruleState: RuleState;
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
  rarity: OneOf<typeof config.RARITIES> | "";
  attunement: boolean;
  attuned: boolean;
  /** Never stored: it is there while the item is read under a cover. */
  veiled?: Truth;
}

export interface ConsumableSystem extends PhysicalSystem {
  /** The kind of ammunition that this is, such as "arrow". */
  ammunition: OneOf<typeof config.AMMUNITION> | "";
  magicalBonus: number;
}

export interface WeaponSystem extends PhysicalSystem {
  category: OneOf<typeof config.WEAPON_CATEGORIES>;
  ranged: boolean;
  properties: OneOf<typeof config.WEAPON_PROPERTIES>[];
  proficient: boolean;
  magicalBonus: number;
  /** The lowest d20 that scores a critical hit. */
  critical: number;
  /** The kind that it shoots. */
  ammunition: OneOf<typeof config.AMMUNITION> | "";
  /** The identifier of the plain weapon that a magic one is, for proficiency. */
  base: string;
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
  ability: Ability;
}

export interface ContainerSystem extends PhysicalSystem {
  /** Pounds it holds; 0 is no stated limit. */
  capacity: number;
  weightlessContents: boolean;
}

export interface FeatureSystem extends BaseSystem, Advancing {
  category: OneOf<typeof config.FEATURE_CATEGORIES>;
}

export interface SpellSystem extends BaseSystem {
  /** 0 is a cantrip. */
  level: number;
  school: OneOf<typeof config.SCHOOLS>;
  /** `cost` is in gold pieces. */
  components: { verbal: boolean; somatic: boolean; material: string; cost: number; consumed: boolean };
  /** As a spell's heading gives them, such as "1 minute", "Self" and "8 hours". */
  castingTime: string;
  reach: string;
  duration: string;
  ritual: boolean;
  concentration: boolean;
  /** `prepared` must be prepared, `known` is always ready, and `innate` takes no slot but its own uses, if counted. */
  mode: OneOf<typeof config.SPELL_MODES>;
  prepared: boolean;
  /** Blank follows the class that has it on its list, or else the actor. */
  ability: Ability | "";
  /** The identifiers of the classes that have it on their list. */
  classes: string[];
}

/** A race, a background or a subclass. */
export interface OriginSystem extends BaseSystem, Advancing {
  /** The identifier of a subrace's race, or of a subclass's class. */
  of: string;
}

export interface ClassSystem extends BaseSystem, Advancing {
  /** Abilities, skills, spells and other options, best first, for a player who would rather not choose. */
  suggests: string[];
  levels: number;
  hitDie: number;
  hitDiceSpent: number;
  caster: OneOf<typeof config.CASTERS> | "";
  spellAbility: Ability | "";
  /** Whether it prepares spells each day, in place of knowing them. */
  prepares: boolean;
  /** Which spells it can cast as rituals: the ready ones, or any that it has, as a wizard does from the book. */
  rituals: "ready" | "any" | "";
  /** Columns of its table, each with a formula for levels 1 to 20. `@scale.sneakAttack` reads the one with that id. */
  scale: { id: string; values: string[] }[];
}

export interface ItemSystems {
  spell: SpellSystem;
  class: ClassSystem;
  weapon: WeaponSystem;
  armor: ArmorSystem;
  gear: PhysicalSystem;
  tool: ToolSystem;
  /** Using one up takes 1 from its quantity. */
  consumable: ConsumableSystem;
  container: ContainerSystem;
  feature: FeatureSystem;
  race: OriginSystem;
  background: OriginSystem;
  subclass: OriginSystem;
}

export type ItemOf<Type extends keyof ItemSystems> = {
  [T in Type]: { id: string; uuid: string; name: string; img: string; type: T; system: ItemSystems[T] };
}[Type];
export type ItemState = ItemOf<keyof ItemSystems>;
export type PhysicalItem = Exclude<ItemState, { type: "feature" | "spell" | "class" | config.OriginType }>;

/** A plain copy of an actor: all that core and the rules ever see of one. */
export interface ActorState {
  uuid: string;
  name: string;
  img: string;
  type: "character" | "npc";
  system: ActorSystem;
  /** Conditions that are marked on the token, and not by one of `effects`. */
  statuses: Record<string, boolean>;
  /** By id. In a draft, one that has ended is null. */
  effects: Record<string, Effect | null>;
  items: ItemState[];
  /** Foundry's level of ownership, by the user's id. */
  ownership?: Record<string, number | null>;
  /** It is in a combat that has started. */
  fighting?: boolean;
  /** The rules in force, some of which give the creature bonuses or actions. */
  rules?: Rules;
}

export function isPhysical(item: ItemState): item is PhysicalItem {
  return "quantity" in item.system;
}
