import * as v from "valibot";
import { Action, EffectSource } from "../../src/core/model/action.ts";
import { ABILITIES } from "../../src/core/model/config.ts";
import { Bonuses, Tags } from "./bonuses.ts";
import { elementOf, ifGiven, nonBlank, positive } from "./described.ts";
import { Formula, oneOrMore, Range } from "./fields.ts";
import { Area, Damage, Lasts, Pay, Save } from "./shorthands.ts";

const action = Action.entries;
const restores = action.restores.entries;
const creatures = action.creatures.entries;

const Effect = v.strictObject({
  ...EffectSource.entries,
  conditions: oneOrMore(elementOf(EffectSource.entries.conditions)),
  bonuses: Bonuses,
  lasts: v.optional(Lasts),
});

/** What an action has in common with the attack that a weapon's own fields describe. */
export const STRIKE_FIELDS = {
  damage: v.optional(Damage),
  ability: v.optional(nonBlank(action.ability)),
  range: v.optional(Range),
  bonus: action.bonus,
  fixedAttack: ifGiven(action.fixedAttack),
  addModifier: ifGiven(action.addModifier),
  save: v.optional(Save),
  dc: v.optional(Formula),
  effects: oneOrMore(Effect),
};

export const OwnAction = v.strictObject({
  ...STRIKE_FIELDS,
  casts: v.optional(v.never()),
  name: action.name,
  kind: ifGiven(action.kind),
  attack: v.optional(nonBlank(action.style)),
  healing: v.optional(Formula),
  temporary: v.optional(Formula),
  pool: v.optional(Formula),
  terms: Bonuses,
  check: v.optional(v.picklist([...nonBlank(action.check.entries.skill).options, ...ABILITIES])),
  contest: action.check.entries.contest,
  activation: ifGiven(action.activation),
  legendaryCost: ifGiven(action.legendaryCost),
  trigger: action.trigger,
  when: v.optional(Tags),
  oncePerTurn: action.oncePerTurn,
  pay: v.optional(Pay),
  self: ifGiven(action.self),
  area: v.optional(Area),
  count: action.count,
  countScaling: action.countScaling,
  scaling: v.optional(Formula),
  scaleEvery: action.scaleEvery,
  spell: action.spell,
  level: action.level,
  concentration: action.concentration,
  magical: action.magical,
  cures: oneOrMore(elementOf(action.cures)),
  restores: v.optional(
    v.strictObject({ ...restores, slot: v.exactOptional(positive(restores.slot)), amount: v.exactOptional(Formula) }),
  ),
  creatures: v.optional(
    v.strictObject({
      ...creatures,
      use: v.optional(nonBlank(creatures.use), "summon"),
      names: oneOrMore(elementOf(creatures.names)),
      limit: v.optional(Formula),
    }),
  ),
});
export type OwnAction = v.InferOutput<typeof OwnAction>;

const CastAction = v.strictObject({
  casts: v.string(),
  name: ifGiven(action.name),
  level: ifGiven(action.level),
  dc: STRIKE_FIELDS.dc,
  fixedAttack: STRIKE_FIELDS.fixedAttack,
  ability: STRIKE_FIELDS.ability,
  pay: v.optional(Pay),
  activation: OwnAction.entries.activation,
  legendaryCost: OwnAction.entries.legendaryCost,
  self: ifGiven(action.self),
  concentration: ifGiven(action.concentration),
  lasts: v.optional(Lasts),
});
export type CastAction = v.InferOutput<typeof CastAction>;

export const Actions = oneOrMore(
  v.lazy((input) => (typeof input === "object" && input && "casts" in input ? CastAction : OwnAction)),
);
