import type { Ability, Condition, DamageType, Skill } from "./config.ts";
import type { Bonus, Tag } from "./bonus.ts";

/**
 * `damage` needs no roll to land. `temporary` gives temporary hit points. `utility` only spends and applies effects. A
 * `rider` is not used by itself: it is offered on the card of a hit that has all the tags in `when`.
 */
export const ACTION_KINDS = ["attack", "save", "check", "damage", "healing", "temporary", "utility", "rider"] as const;
/** `long` is a minute or more. */
export const ACTIVATIONS = ["action", "bonus", "reaction", "legendary", "free", "long"] as const;
/**
 * When it is offered: its owner is hit by an attack that has the tags in `when`; sees a foe within range cast a spell, to
 * counter it; or has failed a roll with those tags, to roll again. `bloodied` gives its uses back when its owner
 * becomes so.
 */
export const TRIGGERS = ["hit", "spell", "failure", "bloodied"] as const;
export const AREA_SHAPES = ["sphere", "cylinder", "cube", "cone", "line"] as const;
/**
 * Blank pays by the item: a spell's slot, else its own uses if counted, else one of a consumable. `pool` takes the uses
 * of the item whose identifier is `pool`, such as "ki". `once` is a power with one use of its own, which returns when the
 * item's do.
 */
export const PAYMENTS = ["none", "uses", "slot", "pool", "once"] as const;
/**
 * A span of time; the next start or end of a turn of the effect's maker or bearer; the bearer's next rest of that kind;
 * or `instant`, for a reaction that bears on one hit. Blank lasts until it is removed.
 */
export const DURATIONS = [
  "instant",
  "round",
  "minute",
  "hour",
  "day",
  "makerStart",
  "makerEnd",
  "bearerStart",
  "bearerEnd",
  "short",
  "long",
] as const;

/**
 * An effect may end with the first roll that it bears on, as Guidance does; when its bearer takes damage, as Sleep does;
 * or when its bearer attacks or casts a spell, as Invisibility does.
 */
export const ENDINGS = ["roll", "damage", "attack"] as const;
export const CREATURE_USES = ["summon", "transform", "wildShape"] as const;

type OneOf<List extends readonly unknown[]> = List[number];

export interface DamagePart {
  /** Dice, whole numbers and `@paths`. The first part of an attack also gets the ability modifier and magic bonus. */
  formula: string;
  /** Blank in a healing action, and in a rider that takes the weapon's type. */
  type: DamageType | "";
  /** Added for each step: a slot level or a charge above the least, or a cantrip's levels 5, 11 and 17. */
  scaling: string;
  /** In an attack that brings a save: this part is the one that the save is against. */
  saved: boolean;
  /** Under the rule for it, no modifier, resistance or reduction changes this part. */
  pure?: boolean;
  /** The part counts only when this is true of the roll. */
  when: Tag | "";
}

/** An effect that an action puts on a creature: on a hit or a failed save, where it has either. */
export interface EffectSource {
  /** Blank for the item's name. */
  name: string;
  on: "target" | "self";
  conditions: Condition[];
  /** Their `@paths` are read from the maker when the effect is made; `@steps` is the number of scaling steps. */
  bonuses: Bonus[];
  lasts: { amount: number; unit: OneOf<typeof DURATIONS> | "" };
  /** The bearer repeats the action's save at the end of each of its turns, and is free on a success. */
  repeatSave: boolean;
  endsOn: OneOf<typeof ENDINGS> | "";
}

/** One way to use an item, be it a weapon, a spell, a feature or a potion. */
export interface Action {
  id: string;
  /** Blank for the item's plain use. */
  name: string;
  kind: OneOf<typeof ACTION_KINDS>;
  activation: OneOf<typeof ACTIVATIONS>;
  /** How many legendary actions it takes. */
  legendaryCost: number;
  trigger: OneOf<typeof TRIGGERS> | "";
  when: Tag[];
  /** A rider that can be used once in a turn. */
  oncePerTurn: boolean;
  /** From `amount` to `most` uses can be paid, each further one a step of scaling. `most` also caps a slot's level. */
  pay: { with: OneOf<typeof PAYMENTS> | ""; pool: string; amount: number; most: number };
  /**
   * Blank picks: for a spell the caster's ability, for a finesse weapon the better of the two, for a ranged weapon
   * Dexterity, and otherwise Strength.
   */
  ability: Ability | "none" | "";
  /** Reach or normal range, and long range, in feet. 0 with an area means that it starts from the user. */
  range: { value: number; long: number };
  /** Blank is ranged for a ranged weapon, for any action with a long range, and for a spell beyond 10 feet. */
  style: "melee" | "ranged" | "";
  /** It acts on its user, whatever is targeted. */
  self: boolean;
  /** `size` is a radius, a cube's side, or a length; `width` is a line's. In feet. */
  area: { shape: OneOf<typeof AREA_SHAPES> | ""; size: number; width: number };
  /** Separate rays or darts, each rolled by itself, and how many more each step of scaling gives. */
  count: number;
  countScaling: number;
  /** How many levels or charges make one step of scaling. */
  scaleEvery: number;
  /** Added to the attack roll. */
  bonus: number;
  /** The whole attack bonus, for a scroll or a monster whose figure follows from nothing. */
  fixedAttack: number | null;
  /** Whether the ability modifier is added to the first damage part of an attack. */
  addModifier: boolean;
  /** Marks a spell that is not a spell item's, such as a wand's. `level` and `concentration` are then read here. */
  spell: boolean;
  level: number;
  concentration: boolean;
  /** Magic that is no spell: it meets Magic Resistance, and gets past resistance to the nonmagical. */
  magical: boolean;
  /** A blank `dc` is 8 + proficiency + the action's ability. `half` is half damage on a success, in place of none. */
  save: { ability: Ability | ""; dc: string; half: boolean };
  /** A `check` action's skill; blank is a plain check of its ability. A contest is against Athletics or Acrobatics. */
  check: { skill: Skill | ""; contest: boolean };
  parts: DamagePart[];
  effects: EffectSource[];
  /** Conditions that it ends on its targets. */
  cures: (Condition | "disease")[];
  /**
   * What its user gets back: one slot of this level, which with `spent` must be one that was spent; all pact slots; or
   * `amount` uses of the item whose identifier is `pool`.
   */
  restores: { slot: number; spent: boolean; pact: boolean; pool: string; amount: string };
  /**
   * Creatures that it summons, or whose form it gives: those named, or any of a type up to a challenge. `limit` is a
   * formula in quarters of a challenge; blank, with `transform`, is the target's own challenge or level. A summons
   * brings `count`, and `more` for each step. `wildShape` keeps the user's mind, and its `limit` is the druid's level.
   * A form hangs on the action's first effect.
   */
  creatures: {
    use: OneOf<typeof CREATURE_USES> | "";
    names: string[];
    type: string;
    limit: string;
    count: number;
    more: number;
  };
}
