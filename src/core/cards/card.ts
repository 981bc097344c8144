import * as v from "valibot";
import { Change } from "../changes.ts";
import { ABILITIES, BYPASSES, DAMAGE_TYPES, SLOT_KEYS } from "../config.ts";
import { FORMULA_LIMITS } from "../formula.ts";
import { ACTIVATIONS, CREATURE_USES } from "../model/action.ts";
import { EffectState, Tags } from "../model/effect.ts";
import { Args, Rolled } from "../rule-commands.ts";
import { COVERS, DeedCall, Ending, RollRequest } from "./request.ts";

export const MOST_TARGETS = 200;

const Whole = v.pipe(v.number(), v.safeInteger());
const Strings = v.array(v.string());
const Flag = v.optional(v.boolean());
const Name = v.optional(v.string());
export const Text = v.object({
  key: v.string(),
  data: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
});
export const Modifiers = v.array(v.object({ source: v.string(), value: Whole, name: Name }));
export const DiceTerms = v.array(
  v.object({
    count: v.pipe(Whole, v.minValue(-FORMULA_LIMITS.dice), v.maxValue(FORMULA_LIMITS.dice)),
    faces: v.pipe(Whole, v.minValue(1), v.maxValue(FORMULA_LIMITS.faces)),
    name: Name,
  }),
);
export const Dice = v.record(v.string(), v.array(v.pipe(Whole, v.minValue(1))));
const DamageType = v.picklist([...DAMAGE_TYPES, ""]);
const Bypasses = v.array(v.picklist(BYPASSES));
export const Damage = v.object({
  amount: v.pipe(Whole, v.minValue(0)),
  type: DamageType,
  pure: Flag,
  unstoppable: Flag,
  bypasses: v.optional(Bypasses),
});
const Limit = v.optional(v.object({ source: v.string(), face: Whole }));

/** Something that a card does to the game. With no `target`, it is to the roller. */
export const Effect = v.variant("kind", [
  v.object({
    kind: v.literal("counter"),
    source: v.string(),
    counter: v.picklist(["stress", "calledIn", "adversity", "inspiration"]),
    by: Whole,
  }),
  v.object({
    kind: v.literal("spend"),
    item: v.string(),
    what: v.picklist(["quantity", "uses"]),
    count: Whole,
    for: Name,
  }),
  v.object({ kind: v.literal("slot"), key: v.picklist(SLOT_KEYS), level: Whole, for: Name }),
  v.object({ kind: v.literal("regainSlot"), level: v.pipe(Whole, v.minValue(1), v.maxValue(9)) }),
  v.object({ kind: v.literal("regainPact") }),
  v.object({
    kind: v.literal("regainHitPoints"),
    name: v.string(),
    amount: v.pipe(Whole, v.minValue(0)),
    temporary: Flag,
    target: Name,
  }),
  v.object({ kind: v.literal("power"), item: v.string(), action: v.string(), for: Name }),
  v.object({ kind: v.literal("regainUses"), item: v.string(), count: v.pipe(Whole, v.minValue(0)) }),
  v.object({ kind: v.literal("legendary") }),
  v.object({ kind: v.literal("hitDie"), faces: Whole, amount: Whole }),
  v.object({ kind: v.literal("deathSave"), face: Whole, success: v.boolean() }),
  v.object({ kind: v.literal("damage"), target: v.string(), amount: Whole, critical: v.boolean(), types: Strings }),
  v.object({ kind: v.picklist(["healing", "temporary"]), target: v.string(), amount: Whole }),
  /** `index` is in the card's `effects`, and `drain` is what it takes off the hit point maximum. */
  v.object({ kind: v.literal("effect"), target: Name, index: Whole, drain: v.optional(Whole) }),
  v.object({ kind: v.literal("end"), target: Name, effect: v.string() }),
  v.object({ kind: v.literal("cure"), target: v.string(), condition: v.string() }),
  v.object({ kind: v.literal("deed"), ...DeedCall.entries, target: Name, roll: v.optional(Rolled) }),
]);
export type Effect = v.InferOutput<typeof Effect>;

export const Test = v.object({
  kind: v.picklist(["check", "save", "attack", "death", "luck"]),
  modifiers: Modifiers,
  /** Bonus dice, added to the d20. */
  dice: DiceTerms,
  advantage: Strings,
  disadvantage: Strings,
  dc: v.optional(Whole),
  /** Only the DM is shown the DC. */
  secret: Flag,
  /** Sources that each add a d20. */
  helpers: v.optional(Strings),
  /** The lowest face that makes an attack a critical hit. */
  critical: v.optional(Whole),
  /** The source that makes it fail whatever the die, and the one that rerolls a natural 1. */
  fails: Name,
  lucky: Name,
  /** The least that the die counts as. */
  floor: Limit,
  /** The least that the total counts as. */
  least: Limit,
  /** What the roller can pay to roll again; or to have the roll succeed, or its die count as `face`. */
  retries: v.optional(
    v.array(
      v.object({ id: v.string(), name: v.string(), spends: v.array(Effect), succeeds: Flag, face: v.optional(Whole) }),
    ),
  ),
  /** A die that the roller may add after seeing the roll, and the effect that this spends. */
  inspiration: v.optional(v.object({ effect: v.string(), dice: DiceTerms })),
});
export type Test = v.InferOutput<typeof Test>;

/** A part with a `name` is a rider, and not the weapon's or spell's own. One marked `twenty` comes only with that die. */
const Parts = v.array(
  v.object({
    type: DamageType,
    dice: DiceTerms,
    modifiers: Modifiers,
    name: Name,
    saved: Flag,
    twenty: Flag,
    pure: Flag,
    unstoppable: Flag,
  }),
);

export const DamageRoll = v.object({
  healing: Flag,
  temporary: Flag,
  spell: Flag,
  /** The source that holds a critical hit to the SRD's formula. */
  plainCritical: Name,
  /** The source that has every die show its highest face. */
  maximized: Name,
  /** More weapon dice on a critical hit. */
  brutal: v.optional(DiceTerms),
  /** Weapon dice that show this face or less are rolled again. */
  reroll: Limit,
  bypasses: Bypasses,
  parts: Parts,
});
export type DamageRoll = v.InferOutput<typeof DamageRoll>;

export const VERDICTS = ["miss", "hit", "critical"] as const;
const Reactions = v.optional(
  v.array(v.object({ item: v.string(), action: v.string(), name: v.string(), ac: v.optional(Whole) })),
);

export const Target = v.object({
  uuid: v.string(),
  name: v.string(),
  /** A hidden token's name is for the DM alone. */
  hidden: Flag,
  player: Flag,
  ac: Whole,
  defenses: v.optional(
    v.array(
      v.object({
        kind: v.picklist(["immunity", "resistance", "vulnerability"]),
        types: v.array(v.picklist(DAMAGE_TYPES)),
        bypasses: v.optional(Bypasses),
      }),
    ),
  ),
  /** What the target's state and place do to an attack on it. */
  advantage: v.optional(Strings),
  disadvantage: v.optional(Strings),
  helpless: Name,
  elusive: Name,
  noCritical: Name,
  fullyHealed: Name,
  absorbs: v.optional(v.array(v.object({ name: v.string(), type: DamageType }))),
  /** What changes its AC against this one attack. */
  shifts: v.optional(Modifiers),
  /** What rules have noted about it. */
  marks: v.optional(Strings),
  evasion: Name,
  cover: v.optional(v.picklist(COVERS)),
  reactions: Reactions,
  verdict: v.optional(v.picklist(VERDICTS)),
  amount: v.optional(v.pipe(Whole, v.minValue(0))),
  applied: Flag,
});
export type Target = v.InferOutput<typeof Target>;
export const Targets = v.pipe(v.array(Target), v.maxLength(MOST_TARGETS));

const Save = v.optional(v.object({ ability: v.picklist(ABILITIES), dc: Whole, half: Flag, tags: Tags }));
/** An `instant` effect is never put on anyone: it bears on the hit that it reacts to. */
const Effects = v.optional(v.array(v.object({ self: Flag, instant: Flag, state: EffectState })));

/** Something that the attacker may add to a hit. Of those in one `group`, one can be taken. */
export const Rider = v.object({
  id: v.string(),
  group: v.string(),
  label: Text,
  once: Name,
  sneak: v.optional(v.picklist(["allyNear", "advantage"])),
  twenty: Flag,
  parts: Parts,
  spends: v.array(Effect),
  save: Save,
  effects: Effects,
});
export type Rider = v.InferOutput<typeof Rider>;

const Facts = v.object({
  id: v.string(),
  title: Text,
  actor: v.object({ uuid: v.string(), name: v.string(), player: v.boolean() }),
  item: v.optional(v.object({ uuid: v.string(), img: v.string() })),
  blind: Flag,
  activation: v.optional(
    v.object({
      type: v.picklist(ACTIVATIONS),
      attack: Flag,
      dash: Flag,
      cost: v.optional(Whole),
      per: v.optional(Whole),
      /** Movement that pays for it, in place of its type. */
      feet: v.optional(Whole),
      /** What a rule counts it as, once in a turn. */
      mark: Name,
    }),
  ),
  /** The turn of a combat that it was made in. */
  moment: v.optional(v.object({ combat: v.string(), at: Whole })),
  /** The level that a spell is cast at. */
  level: v.optional(Whole),
  warnings: v.optional(v.array(Text)),
  test: v.optional(Test),
  damage: v.optional(DamageRoll),
  /** The damage roll is a hit die, which heals the roller. */
  hitDie: Flag,
  save: Save,
  /** The targets resist the roller's check with their own. */
  contest: Flag,
  melee: Flag,
  /** A rule does something to its targets. With `instead`, the damage is for that, and not for them. */
  acts: v.optional(v.picklist(["also", "instead"])),
  /** Who is offered an opportunity attack on the roller. */
  provokes: v.optional(v.picklist(["targets", "foes"])),
  /** What rules have noted for later. */
  notes: v.optional(Args),
  /** A roll that each target is asked for, with nothing hanging on it. */
  ask: v.optional(RollRequest),
  effects: Effects,
  cures: v.optional(Strings),
  ends: v.optional(Ending),
  deed: v.optional(DeedCall),
  riders: v.optional(v.array(Rider)),
  /** Those who could counter the spell. */
  watchers: v.optional(v.array(v.object({ uuid: v.string(), name: v.string(), reactions: Reactions }))),
  /** What it may summon, or give the form of. `cr` is absent where the bearer's own challenge or level is the limit. */
  creatures: v.optional(
    v.object({
      use: v.picklist(CREATURE_USES),
      names: Strings,
      type: v.string(),
      cr: v.optional(v.number()),
      barred: Strings,
      count: Whole,
    }),
  ),
  /** The uuid of the area that was placed for it. */
  area: Name,
  spends: v.array(Effect),
  targets: Targets,
  dice: Dice,
  choices: Strings,
  /** The rules then in force that bear on a card: id, chosen value and options. A child follows its parent's. */
  rules: v.array(
    v.object({
      id: v.string(),
      value: Name,
      options: v.optional(v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]))),
    }),
  ),
  /** Set while the roller's own costs and results are taken back. */
  void: Flag,
  /** What has been written, each with its receipt, and the concentration save that damage has called for. */
  done: v.array(
    v.object({
      effect: Effect,
      receipt: v.array(Change),
      events: v.array(Text),
      kept: v.optional(Args),
      focus: v.optional(v.object({ effect: v.string(), dc: Whole })),
    }),
  ),
});

/**
 * The facts of one action. `resolve` makes the outcome from them, again after each later choice. Rolls that belong to
 * it are cards within it: each ray of a spell, and each target's save or reaction.
 */
export type Card = v.InferOutput<typeof Facts> & { children?: { key: string; card: Card }[] };
export const Card: v.GenericSchema<Card> = v.object({
  ...Facts.entries,
  children: v.optional(v.array(v.object({ key: v.string(), card: v.lazy(() => Card) }))),
});
