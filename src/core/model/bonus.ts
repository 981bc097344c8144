import * as v from "valibot";
import { keysOf } from "../base/numbers.ts";
import { ABILITIES, CREATURE_TYPES, DAMAGE_TYPES, SKILLS } from "./config.ts";
import { choice, choiceOrBlank, setOf, sparse, words } from "./fields.ts";

export const CONDITION_TAGS = ["charmed", "frightened", "blinded", "deafened", "stunned", "unconscious"] as const;

/**
 * What can be true of a roll. A bonus counts when all that it names are. One that names none of the first three counts
 * for attacks, saves and checks alike.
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
  /** A finesse or ranged weapon, with advantage or an able ally beside the target, and no disadvantage. */
  "sneak",
  /** An able ally of the attacker is within 5 feet of the target. */
  "allyNear",
  /** Attacker and target are within 5 feet of each other, or are not. */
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
  /** The attacker, or the maker of what is saved against, is an aberration, celestial, elemental, fey, fiend or undead. */
  "otherworldly",
  /** The attack's die shows 20. This is for a part of its damage, or for what is added to the hit. */
  "twenty",
  /** The weapon is the one that this bonus's effect lies on, as with Magic Weapon. */
  "bound",
  /** The weapon is the pact weapon. */
  "pact",
  /** The spell is a cantrip. */
  "cantrip",
  /** A spell deals damage. This is for what is added to it, with an attack roll or without. */
  "spellDamage",
  /** In an action's terms: the target is in a running combat. */
  "fighting",
  /** A save against a spell or another magical effect; against poison; against a condition. */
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

/** Each kind of bonus, and what its `value` holds. A `typed` one also reads `type`. */
export const BONUS_KINDS = {
  /** Added to the d20. Dice are rolled. */
  roll: FORMULA,
  advantage: {},
  disadvantage: {},
  /** The check or save fails without a roll. */
  fail: {},
  /** Half proficiency on checks that have none. */
  halfProficiency: {},
  halfProficiencyUp: {},
  /** A check totals at least this. */
  totalAtLeast: FORMULA,
  /** Proficiency, or double proficiency, in the saves or checks that `when` names. */
  proficiency: {},
  expertise: {},
  /** A proficient check's d20 counts as at least this. */
  reliable: FORMULA,
  /** Any check's d20 counts as at least this. In a reaction to a failure, that roll's does. */
  dieAtLeast: FORMULA,
  /** In a reaction to a failure, the save succeeds or the attack hits. In a lasting effect, the bearer's saves succeed. */
  succeeds: {},
  /** Added to the proficiency bonus. Whole numbers only. */
  proficiencyBonus: FORMULA,
  /** A natural 1 is rolled again, once. */
  lucky: {},
  /** A die that the bearer may add to a d20 after seeing it, which ends the effect. */
  inspiration: FORMULA,
  /** The lowest d20 that is a critical hit. */
  critical: FORMULA,
  /** Extra weapon dice on a critical hit. */
  brutal: FORMULA,
  /** Added to damage, or with the tag `healing` to healing. With no type it takes the weapon's. */
  damage: TYPED_FORMULA,
  /** Extra damage that the effect's maker deals to its bearer with an attack. */
  marked: TYPED_FORMULA,
  /** Weapon dice that show this or less are rolled again, once. */
  rerollDamage: FORMULA,
  /** An off-hand attack adds the ability modifier to its damage. */
  offHand: {},
  /** The die of an unarmed strike or monk weapon, either of which may then use Dexterity. */
  martialArts: FORMULA,
  /** A weapon that rolls one die, or an unarmed strike, rolls at least this one. */
  weaponDie: FORMULA,
  /** The attack gets past resistance to the nonmagical. */
  magical: {},
  /** The attack gets past any resistance to this type. */
  unresisted: TYPED,
  /** The weapon that the effect lies on is the pact weapon. */
  pact: {},
  /** A target that saves against the bearer's damage still takes half, as with Potent Cantrip. */
  potent: {},
  /** Hit points that the bearer regains on healing another with a spell of `@level`. */
  sharedHealing: FORMULA,
  /** The bearer's dice of damage, or with the tag `healing` of healing, all show their highest face. */
  maximized: {},
  /** In an action's instant effect: its user heals by the damage dealt; by half of it; gains as many temporary hit points. */
  stealsLife: TYPED,
  stealsHalf: TYPED,
  stealsTemporary: TYPED,
  /** One more action in a turn. */
  extraAction: {},
  /** Attacks in one Attack action. The highest counts. */
  attacks: FORMULA,
  spellDC: FORMULA,
  /** The bearer's spells take a bonus action; cannot be countered; reach or last twice as far; attack twice. */
  quickened: {},
  subtle: {},
  distant: {},
  extended: {},
  twinned: {},
  /** In what is added to a hit or a spell: up to this many dice that are under their average are rolled again. */
  empowered: FORMULA,

  // An action's terms are bonuses that describe the action itself. Their `when` is asked of each target.
  /** Term: the action touches only such targets, as in "only when humanoid". */
  only: {},
  /** Term: the action does not touch such targets, as in "spares when undead". */
  spares: {},
  /** Terms: such targets save with advantage, or with disadvantage. */
  saveAdvantage: {},
  saveDisadvantage: {},
  /** Term: against such targets, the action's dice show their highest face. */
  fullDamage: {},
  /** Term: the action's roll is how many hit points of creatures its effects can reach, as with Sleep. */
  pool: {},
  /** Term: the action's damage leaves at least 1 hit point, and its drain a maximum of at least 1. */
  leavesOne: {},
  /**
   * An effect with this is put on a target that makes its save. While it lasts, the same creature's same action does
   * not touch that target: whoever resists a dragon's Frightful Presence is immune to it for a day.
   */
  proof: {},
  /** Like `proof`, but the effect is put on whether the save succeeds or fails. */
  tried: {},
  /** The bearer is spared when the effect's maker calls for a save, as with Sculpt Spells. */
  sculpted: {},
  /** In an action's effect: it lands only on a creature of at most these hit points, or quarters of a challenge. */
  hitPointsUpTo: FORMULA,
  challengeUpTo: FORMULA,
  /** In an action's effect: the bearer dies. */
  slain: {},

  ac: FORMULA,
  /** Another way to work out AC, before a shield. The best counts. */
  acBase: FORMULA,
  /** AC is at least this. */
  acAtLeast: FORMULA,
  /** Attacks against the bearer have advantage. */
  exposed: {},
  /** Attacks against the bearer have disadvantage. */
  guarded: {},
  /** Attacks against the bearer are critical when they hit. */
  helpless: {},
  /** While the bearer can act, no attack on it has advantage. */
  elusive: {},
  /** A critical hit on the bearer is a plain one. */
  noCritical: {},
  /** With no type, to all damage. */
  resistance: TYPED,
  /** Resistance that magic gets past. */
  mundaneResistance: TYPED,
  immunity: TYPED,
  vulnerability: TYPED,
  /** A card's damage of this type heals the bearer, which needs an immunity beside it. */
  absorption: TYPED,
  /** With `when`, to that condition from magic or from a type of creature. */
  conditionImmunity: { value: "condition" },
  /** A Dexterity save for half damage gives none, and half on a failure. */
  evasion: {},
  /** In a reaction to a hit: that attack's damage is halved, or reduced by this much. */
  halveHit: {},
  reduceHit: FORMULA,

  /** Added to the ability score that `when` names; or the least that the score can be. Whole numbers only. */
  score: FORMULA,
  scoreAtLeast: FORMULA,
  /** Added to the score, as far as 20. */
  scoreUpTo20: FORMULA,
  hitPointMaximum: FORMULA,
  /** In an action's effect: the hit point maximum falls by the damage that the action deals, or by that of one type. */
  drained: TYPED,
  /** In a healing action's effect: the hit point maximum rises by the healing. */
  bolstered: {},
  /** In an action's effect: the score that `when` names, or else the hit point maximum, falls by this roll. */
  sapped: FORMULA,
  /** Feet added to every speed that the creature has. */
  speed: FORMULA,
  /** A speed or sense of at least this many feet. */
  fly: FORMULA,
  swim: FORMULA,
  climb: FORMULA,
  darkvision: FORMULA,
  /** Armor that it lacks the Strength for does not slow it. */
  unburdened: {},
  /** Magic that lands on it does not lower its speed. */
  unslowed: {},
  speedDoubled: {},
  speedHalved: {},
  immobile: {},
  noReactions: {},
  /** Moving provokes no opportunity attack. */
  disengaged: {},

  /** Hit points regained at the start of the bearer's turn, while it has any. */
  regeneration: FORMULA,
  /** Temporary hit points gained at the start of the bearer's turn. */
  temporaryEachTurn: FORMULA,
  /** Damage taken at the start of the bearer's turn. */
  ongoing: TYPED_FORMULA,
  /** Damage of this type stops the next regeneration. */
  regenerationStopped: TYPED,
  noHealing: {},
  noTemporary: {},
  /** Dice that heal the bearer show their highest face. */
  fullyHealed: {},
  /** A Hit Die that the bearer spends heals twice as much. */
  doubledHitDice: {},
  /** In an action's effect: a dying bearer becomes stable. */
  stabilized: {},
  /** Regeneration works at 0 hit points, where the creature dies only if that is stopped. */
  undying: {},
  /** The bearer stays at 1 hit point in place of 0, for a use or the effect. "endure 7" works for damage up to 7. */
  endure: FORMULA,
  /** The bearer stays at 1 hit point on a Constitution save of 5 + the damage, unless that is a critical hit or of this type. */
  fortitude: TYPED,
  /** In an action's effect: the weapon that it lies on is put down, or takes this much damage. */
  dropped: {},
  chipped: FORMULA,
  /** The uses of the item with this identifier also return on a short rest. */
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
