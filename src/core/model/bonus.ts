import * as v from "valibot";
import { keysOf } from "../base/numbers.ts";
import { ABILITIES, CREATURE_TYPES, DAMAGE_TYPES, SKILLS } from "./config.ts";
import { choice, choiceOrBlank, setOf, sparse, words } from "./fields.ts";

export const CONDITION_TAGS = ["charmed", "frightened", "blinded", "deafened", "stunned", "unconscious"] as const;

/**
 * The tags that can be true of a roll. A bonus counts only when every tag in its `when` is true. One that names none of
 * "attack", "save" and "check" counts for all three.
 */
export const ROLL_TAGS = [
  "attack",
  "save",
  "check",
  ...ABILITIES,
  ...keysOf(SKILLS),
  "initiative",
  "death",
  "concentration",
  "melee",
  "ranged",
  "weapon",
  "spell",
  "unarmed",
  "healing",
  /** The weapon is swung in both hands. */
  "twoHanded",
  /** The weapon is swung in one hand, which is not the off hand. */
  "dueling",
  /**
   * The attack qualifies for Sneak Attack: it is made with a finesse or ranged weapon, without disadvantage, and either
   * with advantage or with an able ally beside the target.
   */
  "sneak",
  /** An able ally of the attacker is within 5 feet of the target. */
  "allyNear",
  /** With "near", attacker and target are within 5 feet of each other. With "far", they are not. */
  "near",
  "far",
  /** The target is a fiend or undead. */
  "unholy",
  /** The target is of that type. */
  ...CREATURE_TYPES,
  /** The target is neither a construct nor undead. */
  "living",
  /** The target has lost hit points. */
  "hurt",
  /**
   * The attacker, or the maker of what is saved against, is an aberration, celestial, elemental, fey, fiend or undead.
   */
  "otherworldly",
  /** The attack's d20 shows 20. It limits a damage part, or a rider that is offered on the hit. */
  "twenty",
  /** The weapon is the one that this bonus's effect was put on, as with Magic Weapon. */
  "bound",
  /** The weapon is the pact weapon. */
  "pact",
  /** The spell is a cantrip. */
  "cantrip",
  /** The roll is a spell's damage. It lets a rider be offered on a spell, whether or not that has an attack roll. */
  "spellDamage",
  /** The target is in a running combat. Only an action's terms, such as `saveAdvantage`, can use this. */
  "fighting",
  /** The save is against magic, against poison, or against the condition of that name. */
  "magic",
  "poison",
  ...CONDITION_TAGS,
  /** A check by that sense. Every Perception check is by sight, unless the roller picks another. */
  "sight",
  "hearing",
  "smell",
] as const;

/** What can be true of the creature itself. These also limit bonuses that are not to a roll. */
export const STATE_TAGS = ["armored", "unarmored", "noShield", "noHeavyArmor", "bloodied"] as const;
export const TAGS = [...ROLL_TAGS, ...STATE_TAGS] as const;
export type Tag = (typeof TAGS)[number];

/** The key under `GRIT` that names a tag. */
export function tagKey(tag: string): string {
  if (ABILITIES.some((id) => id === tag)) return `source.${tag}`;
  return tag in SKILLS ? `skill.${tag}` : `tag.${tag}`;
}

const FORMULA = { value: "formula" } as const;
const TYPED = { typed: true } as const;
const TYPED_FORMULA = { ...FORMULA, ...TYPED };

/**
 * Each kind of bonus, and what its `value` holds. A `typed` one also reads the damage type in `type`. The bearer is the
 * creature that has the bonus, and an effect's maker is the creature that put the effect on.
 */
export const BONUS_KINDS = {
  /** Added to the d20 roll. It may hold dice, as Bless's 1d4 does. */
  roll: FORMULA,
  /** The bearer has advantage on the rolls that `when` names, as with Enhance Ability. */
  advantage: {},
  /** The bearer has disadvantage on the rolls that `when` names, as with Vicious Mockery. */
  disadvantage: {},
  /** The check or save fails without a roll, as a paralyzed creature's Dexterity saves do. */
  fail: {},
  /** Checks without proficiency get half the proficiency bonus, rounded down, as with Jack of All Trades. */
  halfProficiency: {},
  /** Like `halfProficiency`, but rounded up, as with Remarkable Athlete. */
  halfProficiencyUp: {},
  /** A check's total is at least the value, as with Indomitable Might. */
  totalAtLeast: FORMULA,
  /** Gives proficiency in the rolls that `when` names, as Diamond Soul does for saves. */
  proficiency: {},
  /** Gives double proficiency in the rolls that `when` names, as with Stonecunning. */
  expertise: {},
  /** On a check that the bearer is proficient in, the d20 counts as at least the value, as with Reliable Talent. */
  reliable: FORMULA,
  /**
   * On any check, the d20 counts as at least the value, as with Glibness. In an action with the trigger `failure`, it
   * applies only to the roll that has just failed, as with Stroke of Luck.
   */
  dieAtLeast: FORMULA,
  /**
   * In an action with the trigger `failure`, it turns the failed roll into a success or a hit, as a Ring of Evasion
   * does. In a lasting effect, the bearer's saves succeed, as with Careful Spell.
   */
  succeeds: {},
  /** Added to the proficiency bonus, as with an Ioun Stone of Mastery. The value must be a whole number. */
  proficiencyBonus: FORMULA,
  /** A natural 1 on the d20 is rolled again, once, as with a halfling's Lucky. */
  lucky: {},
  /** A die that the bearer may add to a d20 roll after seeing it, as with Bardic Inspiration. That ends the effect. */
  inspiration: FORMULA,
  /** The lowest d20 that is a critical hit: 19 for Improved Critical. */
  critical: FORMULA,
  /** How many extra weapon dice a critical hit rolls, as with Brutal Critical. */
  brutal: FORMULA,
  /**
   * Added to the bearer's damage, as with Divine Favor. With no `type`, it has the type of the damage that it is added
   * to. With the tag `healing`, it is added to healing instead.
   */
  damage: TYPED_FORMULA,
  /** Extra damage that the bearer takes from attacks by the effect's maker, as with Hunter's Mark. */
  marked: TYPED_FORMULA,
  /** Weapon dice that show the value or less are rolled again, once, as with Great Weapon Fighting. */
  rerollDamage: FORMULA,
  /** An off-hand attack adds the ability modifier to its damage, as with Two-Weapon Fighting. */
  offHand: {},
  /** The Martial Arts die. Unarmed strikes and monk weapons can roll it, and can use Dexterity. */
  martialArts: FORMULA,
  /** An unarmed strike, or a weapon that rolls one die, rolls this die if it is larger, as with Shillelagh. */
  weaponDie: FORMULA,
  /** The attack counts as magical against resistance and immunity, as with Ki-Empowered Strikes. */
  magical: {},
  /** The attack ignores resistance to this type of damage, as a Vorpal Sword does. */
  unresisted: TYPED,
  /** Makes the weapon that the effect was put on the pact weapon, for Pact of the Blade. */
  pact: {},
  /** A target that saves against the bearer's damage still takes half, as with Potent Cantrip. */
  potent: {},
  /**
   * Hit points that the bearer regains on healing another with a spell, as with Blessed Healer. In the formula,
   * `@level` is the spell's level.
   */
  sharedHealing: FORMULA,
  /**
   * The bearer's damage dice all show their highest face, as with Overchannel. With the tag `healing`, the healing dice
   * do instead, as with Supreme Healing.
   */
  maximized: {},
  /**
   * In an action's instant effect: the user regains hit points equal to the damage dealt, as with a vampire's Bite.
   * With a `type`, only damage of that type counts.
   */
  stealsLife: TYPED,
  /** Like `stealsLife`, but the user regains half as much, as with Vampiric Touch. */
  stealsHalf: TYPED,
  /** Like `stealsLife`, but the user gains temporary hit points, as with a Sword of Life Stealing. */
  stealsTemporary: TYPED,
  /** The bearer has one more action in a turn, as with Haste or Action Surge. */
  extraAction: {},
  /** How many attacks one Attack action has: 2 for Extra Attack. Of several, the highest counts. */
  attacks: FORMULA,
  /** Added to the bearer's spell save DC, as with a Robe of the Archmagi. */
  spellDC: FORMULA,
  /** Quickened Spell: a spell that takes an action takes a bonus action instead. */
  quickened: {},
  /** Subtle Spell: no foe is offered a reaction to the casting, such as Counterspell. */
  subtle: {},
  /** Distant Spell: the spell's range is doubled, and one of 5 feet becomes 30. */
  distant: {},
  /** Extended Spell: a duration of a minute or more is doubled, up to a day. */
  extended: {},
  /** Twinned Spell: a spell that makes one attack makes two. */
  twinned: {},
  /** Empowered Spell: up to this many damage dice that show less than their average are rolled again. */
  empowered: FORMULA,

  // A term is a bonus in an action's effect that changes the action itself, and not a bearer. Its `when` is tested
  // against each target. There, a condition's tag such as "charmed" means that the target is immune to it.
  /** Term: the action affects only targets that fit `when`. Turn Undead has "only when undead". */
  only: {},
  /** Term: the action does not affect targets that fit `when`. Sleep has "spares when undead". */
  spares: {},
  /** Term: targets that fit `when` save with advantage. Charm Person has "saveAdvantage when fighting". */
  saveAdvantage: {},
  /** Term: targets that fit `when` save with disadvantage. Blight has "saveDisadvantage when plant". */
  saveDisadvantage: {},
  /** Term: against targets that fit `when`, the damage dice show their highest face, as Blight's do for a plant. */
  fullDamage: {},
  /**
   * Term: the action's roll is a budget of hit points and not damage, as with Sleep. It is spent on the targets with
   * the fewest hit points first, and those that it covers in full get the effects.
   */
  pool: {},
  /** Term: the damage leaves the target at least 1 hit point, and a drain leaves a maximum of 1, as with Harm. */
  leavesOne: {},
  /**
   * An effect with this is put on a target that makes its save. While it lasts, the same creature's same action does
   * not affect that target: whoever resists Scrying is safe from that caster's Scrying for a day.
   */
  proof: {},
  /** Like `proof`, but the effect is put on whether the save succeeds or fails, as for Frightful Presence. */
  tried: {},
  /** The bearer is spared by any action of the effect's maker that calls for a save, as with Sculpt Spells. */
  sculpted: {},
  /** In an action's effect: it lands only on a creature with at most this many hit points, as with Power Word Stun. */
  hitPointsUpTo: FORMULA,
  /**
   * In an action's effect: it lands only on an NPC of at most this challenge rating, as with Destroy Undead. The value
   * is in quarters, so 2 is challenge 1/2.
   */
  challengeUpTo: FORMULA,
  /** In an action's effect: the target dies, as with Power Word Kill. */
  slain: {},

  /** Added to AC, as with Shield of Faith. */
  ac: FORMULA,
  /** Another formula for AC before a shield, as with Mage Armor. The best one that the creature has counts. */
  acBase: FORMULA,
  /** AC is at least the value, as with Barkskin. */
  acAtLeast: FORMULA,
  /** Attacks against the bearer have advantage, as with Faerie Fire. */
  exposed: {},
  /** Attacks against the bearer have disadvantage, as with Blur. */
  guarded: {},
  /** An attack that hits the bearer is a critical hit, as one from within 5 feet is on a paralyzed creature. */
  helpless: {},
  /** While the bearer can act, no attack on it has advantage, as with a rogue's Elusive. */
  elusive: {},
  /** A critical hit on the bearer counts as an ordinary hit, as with adamantine armor. */
  noCritical: {},
  /** Resistance to this type of damage, as with Protection from Energy. With no `type`, it is to all damage. */
  resistance: TYPED,
  /** Like `resistance`, but magical bludgeoning, piercing and slashing damage gets past it, as with Stoneskin. */
  mundaneResistance: TYPED,
  /** Immunity to this type of damage, as Mind Blank gives to psychic damage. */
  immunity: TYPED,
  /** Vulnerability to this type of damage, as with Armor of Vulnerability. */
  vulnerability: TYPED,
  /**
   * A card's damage of this type heals the bearer, as with an iron golem's Fire Absorption. The bearer must also be
   * immune to the type.
   */
  absorption: TYPED,
  /**
   * Immunity to the condition in the value, as Heroism gives to "frightened". `when` can limit it to a condition that
   * comes from magic or from a type of creature.
   */
  conditionImmunity: { value: "condition" },
  /** Evasion: where a Dexterity save halves damage, the bearer takes none on a success and half on a failure. */
  evasion: {},
  /** In a reaction to a hit: that attack's damage is halved, as with Uncanny Dodge. */
  halveHit: {},
  /** In a reaction to a hit: that attack's damage is reduced by the value, as with Deflect Missiles. */
  reduceHit: FORMULA,

  /**
   * Added to the ability score that `when` names, as with Primal Champion. The value must be a whole number, here and
   * in the next two kinds.
   */
  score: FORMULA,
  /** The score that `when` names is at least the value, as with a Potion of Hill Giant Strength. */
  scoreAtLeast: FORMULA,
  /** Like `score`, but it raises the score no higher than 20, as with an Ioun Stone of Agility. */
  scoreUpTo20: FORMULA,
  /** Added to the hit point maximum, as with Aid. */
  hitPointMaximum: FORMULA,
  /**
   * In an action's effect: the target's hit point maximum falls by the damage dealt, as with a specter's Life Drain.
   * With a `type`, only damage of that type counts.
   */
  drained: TYPED,
  /** In a healing action's effect: the target's hit point maximum rises by the healing, as with Heroes' Feast. */
  bolstered: {},
  /**
   * In an action's effect: the value is rolled and taken off the score that `when` names, as with a shadow's Strength
   * Drain. If `when` names no score, it comes off the hit point maximum.
   */
  sapped: FORMULA,
  /** Feet added to every speed that the creature has, as with Longstrider. */
  speed: FORMULA,
  /** A flying speed of at least this many feet, as with Fly. The next three kinds work in the same way. */
  fly: FORMULA,
  swim: FORMULA,
  climb: FORMULA,
  darkvision: FORMULA,
  /** Armor does not slow the bearer for lack of Strength, as it does not slow a dwarf. */
  unburdened: {},
  /** A magical effect that is put on the bearer does not lower its speed, as with Freedom of Movement. */
  unslowed: {},
  /** Every speed is doubled, as with Haste. */
  speedDoubled: {},
  /** Every speed is halved, as with Slow. */
  speedHalved: {},
  /** Every speed is 0, as for a grappled creature. */
  immobile: {},
  /** The bearer cannot take reactions, as after Shocking Grasp. */
  noReactions: {},
  /** The bearer's movement provokes no opportunity attacks, as with an owl's Flyby. */
  disengaged: {},

  /** Hit points regained at the start of the bearer's turn if it has at least 1, as with an oni's Regeneration. */
  regeneration: FORMULA,
  /** Temporary hit points gained at the start of the bearer's turn, as with Heroism. */
  temporaryEachTurn: FORMULA,
  /** Damage taken at the start of the bearer's turn, as from Alchemist's Fire. */
  ongoing: TYPED_FORMULA,
  /** Damage of this type stops the bearer's next regeneration, as acid stops a troll's. */
  regenerationStopped: TYPED,
  /** The bearer cannot be healed, as after Chill Touch. */
  noHealing: {},
  /** The bearer cannot gain temporary hit points, as a swarm cannot. */
  noTemporary: {},
  /** Dice that heal the bearer show their highest face, as with Beacon of Hope. */
  fullyHealed: {},
  /** A Hit Die that the bearer spends heals twice as much, as with a Periapt of Wound Closure. */
  doubledHitDice: {},
  /** In an action's effect: a dying target becomes stable, as with Spare the Dying. */
  stabilized: {},
  /**
   * The bearer regenerates even at 0 hit points, as a troll does. It dies if it starts its turn there with its
   * regeneration stopped.
   */
  undying: {},
  /**
   * Damage that would take the bearer to 0 hit points leaves it at 1. An effect with this then ends, as Death Ward
   * does, and an item spends a use, as Relentless Endurance does. On an item, a value is the most damage that it works
   * against: a giant boar's Relentless has "endure 10".
   */
  endure: FORMULA,
  /**
   * Undead Fortitude: a Constitution save against 5 + the damage leaves the bearer at 1 hit point in place of 0. There
   * is no save against a critical hit, or against damage of this type.
   */
  fortitude: TYPED,
  /** In an action's effect: the weapon that the effect is put on is unequipped. Fumbles use this. */
  dropped: {},
  /** In an action's effect: the weapon that the effect is put on loses this many hit points. Fumbles use this. */
  chipped: FORMULA,
  /** The uses of the item with this identifier also return on a short rest, as with Font of Inspiration. */
  shortRecovery: { value: "identifier" },
} as const satisfies Record<string, { value?: "formula" | "condition" | "identifier"; typed?: true }>;
export type BonusKind = keyof typeof BONUS_KINDS;

/** One thing that an item, an effect or a condition does for its bearer. */
export const Bonus = sparse(
  v.object({
    kind: choice(keysOf(BONUS_KINDS), "roll"),
    /** A formula, a condition, an identifier or nothing, as `BONUS_KINDS` says of the kind. */
    value: words(),
    type: choiceOrBlank(DAMAGE_TYPES),
    /** It counts only while all of these are true. */
    when: setOf(TAGS),
  }),
);
export interface Bonus extends v.InferOutput<typeof Bonus> {}

export function holds({ bonuses }: { bonuses: Bonus[] }, ...kinds: BonusKind[]): boolean {
  return bonuses.some(({ kind }) => kinds.includes(kind));
}
