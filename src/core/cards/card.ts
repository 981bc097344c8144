import * as v from "valibot";
import { Change } from "../changes.ts";
import { BYPASSES, DAMAGE_TYPES } from "../config.ts";
import { FORMULA_LIMITS } from "../formula.ts";

export const MOST_TARGETS = 200;

const Whole = v.pipe(v.number(), v.safeInteger());
const Strings = v.array(v.string());
const Flag = v.optional(v.boolean());
export const Text = v.object({
  key: v.string(),
  data: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
});
const Modifiers = v.array(v.object({ source: v.string(), value: Whole, name: v.optional(v.string()) }));
const DiceTerms = v.array(
  v.object({
    count: v.pipe(Whole, v.minValue(-FORMULA_LIMITS.dice), v.maxValue(FORMULA_LIMITS.dice)),
    faces: v.pipe(Whole, v.minValue(1), v.maxValue(FORMULA_LIMITS.faces)),
  }),
);
export const Dice = v.record(v.string(), v.array(v.pipe(Whole, v.minValue(1))));
const DamageType = v.picklist([...DAMAGE_TYPES, ""]);
const Bypasses = v.array(v.picklist(BYPASSES));
const Trait = v.object({ value: v.array(v.picklist(DAMAGE_TYPES)), bypasses: Bypasses });
export const Damage = v.object({
  amount: v.pipe(Whole, v.minValue(0)),
  type: DamageType,
  pure: Flag,
  bypasses: v.optional(Bypasses),
});

const Test = v.object({
  kind: v.picklist(["check", "save", "attack", "death", "luck"]),
  modifiers: Modifiers,
  /** Bonus dice, added to the d20. */
  dice: DiceTerms,
  advantage: Strings,
  disadvantage: Strings,
  dc: v.optional(Whole),
  /** The lowest face that makes an attack a critical hit. */
  critical: v.optional(Whole),
});
export type Test = v.InferOutput<typeof Test>;

const DamageRoll = v.object({
  healing: Flag,
  spell: Flag,
  /** The source that holds a critical hit to the SRD's formula. */
  plainCritical: v.optional(v.string()),
  bypasses: Bypasses,
  /** A weapon's first part is its own dice; the others are riders. */
  parts: v.array(v.object({ type: DamageType, dice: DiceTerms, modifiers: Modifiers })),
});
export type DamageRoll = v.InferOutput<typeof DamageRoll>;

export const VERDICTS = ["miss", "hit", "critical"] as const;

const Target = v.object({
  uuid: v.string(),
  name: v.string(),
  /** A hidden token's name and row are for the DM alone. */
  hidden: Flag,
  ac: Whole,
  defenses: v.optional(v.object({ dr: Trait, di: Trait, dv: Trait })),
  verdict: v.optional(v.picklist(VERDICTS)),
  amount: v.optional(v.pipe(Whole, v.minValue(0))),
  applied: Flag,
});
export type Target = v.InferOutput<typeof Target>;

/** Something that a card does to the game. */
const Effect = v.variant("kind", [
  v.object({
    kind: v.literal("counter"),
    source: v.string(),
    counter: v.picklist(["stress", "calledIn", "adversity"]),
    by: Whole,
  }),
  v.object({ kind: v.literal("spend"), item: v.string(), what: v.picklist(["quantity", "uses"]), count: Whole }),
  v.object({ kind: v.literal("hitDie"), amount: Whole }),
  v.object({ kind: v.literal("deathSave"), face: Whole, success: v.boolean() }),
  v.object({ kind: v.literal("damage"), target: v.string(), amount: Whole, critical: v.boolean() }),
  v.object({ kind: v.literal("healing"), target: v.string(), amount: Whole }),
]);
export type Effect = v.InferOutput<typeof Effect>;

/** The facts of one action. `resolve` makes the outcome from them, again after each later choice. */
export const Card = v.object({
  title: Text,
  actor: v.object({ uuid: v.string(), name: v.string(), player: v.boolean() }),
  item: v.optional(v.object({ uuid: v.string(), img: v.string() })),
  blind: Flag,
  test: v.optional(Test),
  damage: v.optional(DamageRoll),
  /** The damage roll is a hit die, which heals the roller. */
  hitDie: Flag,
  spends: v.array(Effect),
  targets: v.pipe(v.array(Target), v.maxLength(MOST_TARGETS)),
  dice: Dice,
  choices: Strings,
  /** The rules then in force that bear on a card: id, chosen value and options. */
  rules: v.array(
    v.object({
      id: v.string(),
      value: v.optional(v.string()),
      options: v.optional(v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]))),
    }),
  ),
  /** Set while the roller's own costs and results are taken back. */
  void: Flag,
  /** What has been written, each with its receipt. */
  done: v.array(v.object({ effect: Effect, receipt: v.array(Change), events: v.array(Text) })),
});
export type Card = v.InferOutput<typeof Card>;
