import * as v from "valibot";
import { NamedSource, Source } from "../base/source.ts";
import { Change } from "../model/changes.ts";
import { ABILITIES, BYPASSES, DAMAGE_TYPES, SLOT_KEYS } from "../model/config.ts";
import { FORMULA_LIMITS } from "../dice/formula.ts";
import { ACTIVATIONS, CREATURE_USES } from "../model/action.ts";
import { Effect, Tags } from "../model/effect.ts";
import { Args, Rolled } from "../extension/rule-commands.ts";
import { Text } from "../base/text.ts";
import { Choices } from "./choices.ts";
import { COVERS, ConsequenceCall, Ending, RollRequest } from "./request.ts";
import { Place } from "../model/place.ts";
import { TakenAction } from "../model/pending.ts";

export const MOST_TARGETS = 200;

/** The list, or nothing if it is empty, which keeps stored cards small. */
export function ifAny<Entry>(list: Entry[]): Entry[] | undefined {
  return list.length ? list : undefined;
}

const Whole = v.pipe(v.number(), v.safeInteger());
const Word = v.string();
const Figure = v.optional(Whole);
const Amount = v.pipe(Whole, v.minValue(0));
const Strings = v.array(Word);
const Flag = v.optional(v.boolean());
const Name = v.optional(Word);
const Sources = v.array(Source);
const Named = v.optional(NamedSource);
const Modifier = v.object({ source: Word, value: Whole, name: Name });
export const Modifiers = v.array(Modifier);
export const DiceTerms = v.array(
  v.object({
    count: v.pipe(Whole, v.minValue(-FORMULA_LIMITS.dice), v.maxValue(FORMULA_LIMITS.dice)),
    faces: v.pipe(Whole, v.minValue(1), v.maxValue(FORMULA_LIMITS.faces)),
    name: Name,
  }),
);
export const Dice = v.record(Word, v.array(v.pipe(Whole, v.minValue(1))));
const DamageType = v.picklist([...DAMAGE_TYPES, ""]);
const Bypasses = v.array(v.picklist(BYPASSES));
export const Damage = v.object({
  amount: Amount,
  type: DamageType,
  pure: Flag,
  unstoppable: Flag,
  bypasses: v.optional(Bypasses),
});
const Limit = v.optional(v.object({ source: NamedSource, face: Whole }));

const doing = <Kind extends string, Entries extends v.ObjectEntries>(kind: Kind, entries: Entries) =>
  v.object({ kind: v.literal(kind), ...entries });

/**
 * One change that a card makes to the game, such as spending a slot or dealing 11 damage. With no `target`, it is made
 * to the roller.
 */
export const Operation = v.variant("kind", [
  doing("counter", {
    source: Word,
    counter: Word,
    by: Whole,
  }),
  doing("spend", {
    item: Word,
    what: v.picklist(["quantity", "uses"]),
    count: Whole,
    for: Name,
  }),
  doing("slot", { key: v.picklist(SLOT_KEYS), level: Whole, for: Name }),
  doing("regainSlot", { level: v.pipe(Whole, v.minValue(1), v.maxValue(9)) }),
  doing("regainPact", {}),
  doing("regainHitPoints", {
    name: Word,
    amount: Amount,
    temporary: Flag,
    target: Name,
  }),
  doing("power", { item: Word, action: Word, for: Name }),
  doing("regainUses", { item: Word, count: Amount }),
  doing("legendary", {}),
  doing("action", { action: TakenAction }),
  /** Marks an owed roll as made. If it is no longer owed, the other operations of its part are skipped. */
  doing("answer", { owed: Word }),
  doing("hitDie", { faces: Whole, amount: Whole }),
  doing("deathSave", { face: Whole, success: v.boolean() }),
  doing("damage", { target: Word, amount: Whole, critical: v.boolean(), types: Strings }),
  v.object({ kind: v.picklist(["healing", "temporary"]), target: Word, amount: Whole }),
  /**
   * Puts on the effect at `index` in the card's `effects`. `drain` lowers the hit point maximum, or raises it if
   * negative.
   */
  doing("effect", { target: Name, index: Whole, drain: Figure }),
  doing("end", { target: Name, effect: Word }),
  doing("cure", { target: Word, condition: Word }),
  doing("consequence", { ...ConsequenceCall.entries, target: Name, roll: v.optional(Rolled) }),
]);
export type Operation = v.InferOutput<typeof Operation>;

export const Test = v.object({
  kind: v.picklist(["check", "save", "attack", "death", "luck"]),
  modifiers: Modifiers,
  /** Bonus dice, added to the d20. */
  dice: DiceTerms,
  advantage: Sources,
  disadvantage: Sources,
  dc: Figure,
  /** Only the DM is shown the DC. */
  secret: Flag,
  /** Sources that each add a d20. */
  helpers: v.optional(Sources),
  /** The lowest face that makes an attack a critical hit. */
  critical: Figure,
  /** The source that makes it fail whatever the die, and the one that rerolls a natural 1. */
  fails: Named,
  lucky: Named,
  /** The least that the die counts as, such as the 10 of Reliable Talent. */
  floor: Limit,
  /** The least that the total counts as. */
  least: Limit,
  /**
   * What the roller can pay for after a bad roll. A retry rolls again, as Indomitable does, unless it `succeeds`
   * outright or has the die count as `face`.
   */
  retries: v.optional(
    v.array(v.object({ id: Word, name: Word, spends: v.array(Operation), succeeds: Flag, face: Figure })),
  ),
  /** A die that the roller may add after seeing the roll, and the effect that this spends. */
  inspiration: v.optional(v.object({ effect: Word, dice: DiceTerms })),
});
export type Test = v.InferOutput<typeof Test>;

/**
 * The parts of a damage roll, such as a sword's 1d8 slashing and a smite's 2d8 radiant. Only a part that something else
 * has added has a `name`. A save lessens one marked `saved`, and one marked `twenty` needs a natural 20.
 */
const Parts = v.array(
  v.object({
    type: DamageType,
    dice: DiceTerms,
    /** One that is `ofFormula` belongs to the damage as written, like the 2 of "2d4 + 2". Pure damage keeps no other. */
    modifiers: v.array(v.object({ ...Modifier.entries, ofFormula: Flag })),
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
  /** The roll deals no damage. It gives the total of hit points that the effects can take hold of, as for Sleep. */
  hitPointBudget: Flag,
  spell: Flag,
  /** The id of a rule that holds a critical hit to the SRD's formula, as for a broken weapon. */
  plainCritical: Name,
  /** The source that has every die show its highest face. */
  maximized: Named,
  doubled: Named,
  /** The type of damage that no resistance lessens. */
  unresisted: Name,
  /** More weapon dice on a critical hit. */
  brutal: v.optional(DiceTerms),
  /** Weapon dice that show this face or less are rolled again. */
  reroll: Limit,
  bypasses: Bypasses,
  parts: Parts,
});
export type DamageRoll = v.InferOutput<typeof DamageRoll>;

export const VERDICTS = ["miss", "hit", "critical"] as const;
const Reactions = v.optional(v.array(v.object({ item: Word, action: Word, name: Word, ac: Figure })));

export const Target = v.object({
  uuid: Word,
  name: Word,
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
  advantage: v.optional(Sources),
  disadvantage: v.optional(Sources),
  helpless: Named,
  elusive: Named,
  noCritical: Named,
  fullyHealed: Named,
  fullDamage: Named,
  absorbs: v.optional(v.array(v.object({ name: Word, type: DamageType }))),
  /** What changes its AC against this one attack. */
  shifts: v.optional(Modifiers),
  /** What rules have noted about it. */
  marks: v.optional(Strings),
  /** How far off it was, and whether an ally of the roller stood beside it. */
  feet: v.optional(v.number()),
  allyNear: Flag,
  /** What its reaction to an earlier ray, such as Shield, adds to its AC. Absent if it has not reacted. */
  reacted: v.optional(Modifiers),
  /** The sources that leave it untouched, and that give its save advantage or disadvantage. */
  spared: v.optional(Source),
  helped: Named,
  hindered: Named,
  /** Its hit points, which count against a `hitPointBudget`; and the most damage that the card can deal it. */
  hp: Figure,
  most: Figure,
  evasion: Named,
  cover: v.optional(v.picklist(COVERS)),
  reactions: Reactions,
  verdict: v.optional(v.picklist(VERDICTS)),
  amount: v.optional(Amount),
  /** The `amount` was typed before the target reacted, so the reaction lessens it. */
  beforeReaction: Flag,
  applied: Flag,
  /** The player who applied it, if it was not a DM. */
  appliedBy: Name,
});
export type Target = v.InferOutput<typeof Target>;
export const Targets = v.pipe(v.array(Target), v.maxLength(MOST_TARGETS));

const Save = v.optional(v.object({ ability: v.picklist(ABILITIES), dc: Whole, half: Flag, tags: Tags }));
/** An `instant` effect is never put on anyone: it bears on the hit that it reacts to. */
const Effects = v.optional(v.array(v.object({ self: Flag, instant: Flag, state: Effect })));

/**
 * Something that the attacker may add to a hit, such as Divine Smite. A smite is one rider for each slot level, all in
 * one `group`, and only one rider of a group can be taken.
 */
export const Rider = v.object({
  id: Word,
  group: Word,
  label: Text,
  once: Name,
  sneak: v.optional(v.picklist(["allyNear", "advantage"])),
  twenty: Flag,
  parts: Parts,
  spends: v.array(Operation),
  save: Save,
  effects: Effects,
});
export type Rider = v.InferOutput<typeof Rider>;

const Facts = v.object({
  id: Word,
  title: Text,
  actor: v.object({ uuid: Word, name: Word, player: v.boolean() }),
  item: v.optional(v.object({ uuid: Word, img: Word })),
  /** What was asked for, from which a correction makes the card afresh. */
  request: v.optional(RollRequest),
  /** The effect without which the roller or the item would not be there, such as the concentration of a summoner. */
  needs: v.optional(v.object({ actor: Word, effect: Word })),
  blind: Flag,
  activation: v.optional(
    v.object({
      type: v.picklist(ACTIVATIONS),
      attack: Flag,
      dash: Flag,
      cost: Figure,
      per: Figure,
      /** Movement that pays for it, in place of its type. */
      feet: Figure,
      /** A rule's name for something that may be done once in a turn. */
      mark: Name,
    }),
  ),
  /** The turn of a combat that it was made in. */
  moment: v.optional(v.object({ combat: Word, at: Whole })),
  /** The level that a spell is cast at. */
  level: Figure,
  warnings: v.optional(v.array(Text)),
  test: v.optional(Test),
  damage: v.optional(DamageRoll),
  /** The damage roll is a hit die, which heals the roller. */
  hitDie: Flag,
  save: Save,
  /** The targets resist the roller's check with their own. */
  contest: Flag,
  melee: Flag,
  /**
   * A rule does something to the targets. With "instead" they take no damage, because the rule uses that roll itself,
   * as a sunder does against an item.
   */
  ruleOnTargets: v.optional(v.picklist(["also", "instead"])),
  /** The card reveals something, such as what an item is. Players cannot unlearn that, so only the DM takes it back. */
  telling: Flag,
  /** Who is offered an opportunity attack on the roller. */
  provokes: v.optional(v.picklist(["targets", "foes"])),
  /** What rules have noted for later. */
  notes: v.optional(Args),
  /** The roll that the DM asks each target for, such as a Perception check from the whole party. */
  ask: v.optional(RollRequest),
  effects: Effects,
  cures: v.optional(Strings),
  ends: v.optional(Ending),
  /** The id of the owed roll that this is. */
  answers: Name,
  consequence: v.optional(ConsequenceCall),
  riders: v.optional(v.array(Rider)),
  /** This card counters the spell of the card that it is within. */
  isCounter: Flag,
  /** Those who could counter the spell. */
  watchers: v.optional(v.array(v.object({ uuid: Word, name: Word, reactions: Reactions }))),
  /** What it may summon, or give the form of. `cr` is absent where the bearer's own challenge or level is the limit. */
  creatures: v.optional(
    v.object({
      use: v.picklist(CREATURE_USES),
      names: Strings,
      type: Word,
      cr: v.optional(v.number()),
      barred: Strings,
      count: Whole,
    }),
  ),
  /** The uuid of the area that was placed for it. */
  area: Name,
  spends: v.array(Operation),
  targets: Targets,
  dice: Dice,
  choices: Choices,
  /** The rules then in force that bear on a card: id, chosen value and options. A child follows its parent's. */
  rules: v.array(
    v.object({
      id: Word,
      value: Name,
      options: v.optional(v.record(Word, v.union([Word, v.number(), v.boolean()]))),
    }),
  ),
  /** Set while the roller's own costs and results are taken back. */
  void: Flag,
  /** The player who took them back, if it was not a DM. */
  voidedBy: Name,
  /**
   * Its place in the history: that of the latest step of its creatures when it was rolled. If the DM later rules that
   * it hit, the damage is put in at this place.
   */
  after: v.optional(Place),
  /**
   * The operations that have been carried out. Each has its lines for the chat in `events`, what its consequence
   * returned in `kept`, and the concentration save that its damage calls for in `focus`.
   */
  done: v.array(
    v.object({
      operation: Operation,
      /** The id of the step that did it. A card of version 0.2.0 or before has a `receipt` instead. */
      step: Name,
      receipt: v.optional(v.array(Change)),
      events: v.array(Text),
      kept: v.optional(Args),
      focus: v.optional(v.object({ effect: Word, dc: Whole, owed: Name })),
    }),
  ),
});

/** What a card within a card is: a ray of a spell, a save, a concentration save, a reaction, or a counterspell. */
export const CHILD_KINDS = ["ray", "save", "focus", "react", "counter"] as const;
export type ChildKind = (typeof CHILD_KINDS)[number];

export interface Child {
  kind: ChildKind;
  /** Its name among the children of its parent, from `childKey`. Its dice, its steps and a press's `path` go by it. */
  key: string;
  card: Card;
}

/**
 * The facts of one action. `resolve` makes the outcome from them, again after each later choice. Rolls that belong to
 * it are cards within it: each ray of a spell, and each target's save or reaction.
 */
export type Card = v.InferOutput<typeof Facts> & { children?: Child[] };
export const Card: v.GenericSchema<unknown, Card> = v.object({
  ...Facts.entries,
  children: v.optional(v.array(v.object({ kind: v.picklist(CHILD_KINDS), key: Word, card: v.lazy(() => Card) }))),
});
