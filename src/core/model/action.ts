import * as v from "valibot";
import { keysOf } from "../base/numbers.ts";
import { Bonus, TAGS } from "./bonus.ts";
import { ABILITIES, AILMENTS, CONDITIONS, DAMAGE_TYPES, SKILLS } from "./config.ts";
import { choice, choiceOrBlank, flag, listOf, modifier, setOf, sparse, whole, wholeOrNull, words } from "./fields.ts";

/**
 * `damage` needs no roll to land. `temporary` gives temporary hit points. `utility` only spends and applies effects. A
 * `rider`, such as Sneak Attack, is not used by itself: it is offered on the card of a hit that has all the tags in
 * `when`.
 */
export const ACTION_KINDS = ["attack", "save", "check", "damage", "healing", "temporary", "utility", "rider"] as const;
/** `long` is a minute or more. */
export const ACTIVATIONS = ["action", "bonus", "reaction", "legendary", "free", "long"] as const;

/** When an action is offered to its owner. */
export const TRIGGERS = [
  /** The owner is hit by an attack that has the tags in `when`, as for Shield. */
  "hit",
  /** A foe within range casts a spell, as for Counterspell. */
  "spell",
  /** The owner fails a roll that has the tags in `when`, and may roll again. */
  "failure",
  /** Offers nothing: the action's uses return when the owner becomes bloodied. */
  "bloodied",
] as const;

export const AREA_SHAPES = ["sphere", "cylinder", "cube", "cone", "line"] as const;

/**
 * What an action costs. When blank, a spell takes a slot, an item with counted uses takes a use, and any other
 * consumable is used up.
 */
export const PAYMENTS = [
  "none",
  "uses",
  "slot",
  /** The uses of another item, whose identifier is in `pay.pool`, such as "ki". */
  "pool",
  /** The action has one use of its own, which returns when the item's uses do. */
  "once",
] as const;

/** How long an effect lasts. Blank lasts until it is removed. */
export const DURATIONS = [
  /** It acts on the card at hand and is not put on a creature, as with Uncanny Dodge. */
  "instant",
  "round",
  "minute",
  "hour",
  "day",
  // Until the next start or end of a turn: that of the creature that made the effect, or of the one that bears it.
  "makerStart",
  "makerEnd",
  "bearerStart",
  "bearerEnd",
  // Until the bearer's next rest of that kind.
  "short",
  "long",
] as const;

/**
 * An effect may end with the first roll that it bears on, as Guidance does; when its bearer takes damage, as Sleep
 * does; or when its bearer attacks or casts a spell, as Invisibility does.
 */
export const ENDINGS = ["roll", "damage", "attack"] as const;
/** `wildShape` is a `transform` in which the user keeps its mind. */
export const CREATURE_USES = ["summon", "transform", "wildShape"] as const;

export const DamagePart = sparse(
  v.object({
    /** Dice, whole numbers and `@paths`. The first part of an attack also gets the ability modifier and magic bonus. */
    formula: words(),
    /** Blank in a healing action, and in a rider that takes the weapon's type. */
    type: choiceOrBlank(DAMAGE_TYPES),
    /**
     * Added once for each step of scaling: "1d6" for Fireball. A step is a slot level or a charge above the least, or
     * for a cantrip each of the levels 5, 11 and 17.
     */
    scaling: words(),
    /** In an attack that also calls for a save, marks the part that the save is against, such as a bite's poison. */
    saved: flag(),
    /** While a rule for pure damage is on, no modifier, resistance or reduction changes this part. */
    pure: flag(),
    /** The part counts only when this is true of the roll. */
    when: choiceOrBlank(TAGS),
  }),
);
export interface DamagePart extends v.InferOutput<typeof DamagePart> {}

/** An effect that an action puts on a creature. If the action has an attack or a save, it needs a hit or a failure. */
export const EffectSource = sparse(
  v.object({
    /** Blank for the item's name. */
    name: words(),
    on: choice(["target", "self"]),
    conditions: setOf(CONDITIONS),
    /** Their `@paths` are read from the maker when the effect is made; `@steps` is the number of scaling steps. */
    bonuses: listOf(Bonus),
    lasts: v.object({ amount: whole(1, 1), unit: choiceOrBlank(DURATIONS) }),
    /** The bearer repeats the action's save at the end of each of its turns, and is free on a success. */
    repeatSave: flag(),
    endsOn: choiceOrBlank(ENDINGS),
  }),
);
export interface EffectSource extends v.InferOutput<typeof EffectSource> {}

/** One way to use an item, be it a weapon, a spell, a feature or a potion. */
export const Action = sparse(
  v.object({
    id: words(),
    /** Blank for the item's plain use. */
    name: words(),
    kind: choice(ACTION_KINDS, "attack"),
    activation: choice(ACTIVATIONS, "action"),
    /** How many legendary actions it takes. */
    legendaryCost: whole(1, 1, 10),
    trigger: choiceOrBlank(TRIGGERS),
    /** The tags that a roll must have for a rider or a trigger to be offered. */
    when: setOf(TAGS),
    /** A rider that can be used once in a turn. */
    oncePerTurn: flag(),
    pay: v.object({
      with: choiceOrBlank(PAYMENTS),
      pool: words(),
      /** The fewest uses that can be paid. Each further one is a step of scaling. */
      amount: whole(1, 0, 1000),
      /** The most uses that can be paid, or the highest level of slot. */
      most: whole(0, 0, 1000),
    }),
    /**
     * When blank, a spell uses the caster's ability, a finesse weapon the better of Strength and Dexterity, a ranged
     * weapon Dexterity, and anything else Strength.
     */
    ability: choiceOrBlank([...ABILITIES, "none"]),
    /** Reach or normal range, and long range, in feet. 0 with an area means that it starts from the user. */
    range: v.object({ value: whole(5), long: whole() }),
    /** When blank, it is ranged for a ranged weapon, an action with a long range, or a spell beyond 10 feet. */
    style: choiceOrBlank(["melee", "ranged"]),
    /** It acts on its user, whatever is targeted. */
    self: flag(),
    /** `size` is a radius, a cube's side, or a length; `width` is a line's. In feet. */
    area: v.object({ shape: choiceOrBlank(AREA_SHAPES), size: whole(), width: whole(5) }),
    /** Separate rays or darts, each rolled by itself. */
    count: whole(1, 1, 30),
    /** How many more rays or darts each step of scaling gives. */
    countScaling: whole(0, 0, 5),
    /** How many levels or charges make one step of scaling. */
    scaleEvery: whole(1, 1, 9),
    /** Added to the attack roll. */
    bonus: modifier(),
    /** The whole attack bonus, for a scroll or for a monster whose bonus does not follow from its scores. */
    fixedAttack: wholeOrNull(),
    /** Whether the ability modifier is added to the first damage part of an attack. */
    addModifier: flag(true),
    /**
     * Marks a spell that another kind of item casts, such as a wand. `level` and `concentration` are then read here.
     */
    spell: flag(),
    level: whole(0, 0, 9),
    concentration: flag(),
    /** Magic that is no spell. Magic Resistance counts against it, and resistance to nonmagical damage does not. */
    magical: flag(),
    /** A blank `dc` is 8 + proficiency + the action's ability. `half` is half damage on a success, in place of none. */
    save: v.object({ ability: choiceOrBlank(ABILITIES), dc: words(), half: flag() }),
    /**
     * A `check` action's skill; blank is a plain check of its ability. A contest is against Athletics or Acrobatics.
     */
    check: v.object({ skill: choiceOrBlank(keysOf(SKILLS)), contest: flag() }),
    parts: listOf(DamagePart),
    effects: listOf(EffectSource),
    /** Conditions that it ends on its targets. */
    cures: setOf(AILMENTS),
    /** What its user gets back. */
    restores: v.object({
      /** One spell slot of this level. 0 is none. */
      slot: whole(0, 0, 9),
      /** The slot must be one that was spent. */
      spent: flag(),
      /** All pact slots. */
      pact: flag(),
      /** The identifier of an item, such as "ki", that gets `amount` uses back. */
      pool: words(),
      amount: words(),
    }),
    /** Creatures that it summons, or whose form it gives. A form lasts as long as the action's first effect. */
    creatures: v.object({
      use: choiceOrBlank(CREATURE_USES),
      /** The creatures to pick from. Without names, any of `type` up to `limit` will do. */
      names: listOf(words()),
      type: words(),
      /**
       * A formula for the highest challenge rating, in quarters: "8" is challenge 2. With `transform`, blank is the
       * target's own challenge or level. With `wildShape`, it is the druid's level instead.
       */
      limit: words(),
      /** How many are summoned. */
      count: whole(1, 1, 50),
      /** How many more each step of scaling summons. */
      more: whole(0, 0, 50),
    }),
  }),
);
export interface Action extends v.InferOutput<typeof Action> {}
