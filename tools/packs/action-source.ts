import * as v from "valibot";
import { ABILITIES, AILMENTS, CONDITIONS, SKILLS } from "../../src/core/model/config.ts";
import { ACTION_KINDS, ACTIVATIONS, CREATURE_USES, ENDINGS, TRIGGERS } from "../../src/core/model/action.ts";
import { keysOf } from "../../src/core/base/numbers.ts";
import { Bonuses, Tags } from "./bonuses.ts";
import { between, blankOr, Flag, Formula, oneOrMore, Range, Words } from "./fields.ts";
import { Area, Damage, Lasts, Pay, Save } from "./shorthands.ts";

const Conditions = oneOrMore(v.picklist(CONDITIONS));

const Effect = v.strictObject({
  name: Words,
  on: v.optional(v.picklist(["target", "self"]), "target"),
  conditions: Conditions,
  bonuses: Bonuses,
  lasts: v.optional(Lasts),
  repeatSave: Flag,
  endsOn: blankOr(ENDINGS),
});

/** What an action has in common with the attack that a weapon's own fields describe. */
export const STRIKE_FIELDS = {
  damage: v.optional(Damage),
  ability: v.optional(v.picklist([...ABILITIES, "none"])),
  range: v.optional(Range),
  bonus: v.optional(between(-100, 100), 0),
  fixedAttack: v.optional(between(0, 100)),
  addModifier: v.optional(v.boolean()),
  save: v.optional(Save),
  dc: v.optional(Formula),
  effects: oneOrMore(Effect),
};

export const OwnAction = v.strictObject({
  ...STRIKE_FIELDS,
  casts: v.optional(v.never()),
  name: Words,
  kind: v.optional(v.picklist(ACTION_KINDS)),
  attack: v.optional(v.picklist(["melee", "ranged"])),
  healing: v.optional(Formula),
  temporary: v.optional(Formula),
  pool: v.optional(Formula),
  terms: Bonuses,
  check: v.optional(v.picklist([...keysOf(SKILLS), ...ABILITIES])),
  contest: Flag,
  activation: v.optional(v.picklist(ACTIVATIONS)),
  legendaryCost: v.optional(between(1, 10)),
  trigger: blankOr(TRIGGERS),
  when: v.optional(Tags),
  oncePerTurn: Flag,
  pay: v.optional(Pay),
  self: v.optional(v.boolean()),
  area: v.optional(Area),
  count: v.optional(between(1, 30), 1),
  countScaling: v.optional(between(0, 5), 0),
  scaling: v.optional(Formula),
  scaleEvery: v.optional(between(1, 9), 1),
  spell: Flag,
  level: v.optional(between(0, 9), 0),
  concentration: Flag,
  magical: Flag,
  cures: oneOrMore(v.picklist(AILMENTS)),
  restores: v.optional(
    v.partial(
      v.strictObject({ slot: between(1, 9), spent: v.boolean(), pact: v.boolean(), pool: v.string(), amount: Formula }),
    ),
  ),
  creatures: v.optional(
    v.strictObject({
      use: v.optional(v.picklist(CREATURE_USES), "summon"),
      names: oneOrMore(v.string()),
      type: Words,
      limit: v.optional(Formula),
      count: v.optional(between(1, 50), 1),
      more: v.optional(between(0, 50), 0),
    }),
  ),
});
export type OwnAction = v.InferOutput<typeof OwnAction>;

const CastAction = v.strictObject({
  casts: v.string(),
  name: v.optional(v.string()),
  level: v.optional(between(0, 9)),
  dc: STRIKE_FIELDS.dc,
  fixedAttack: STRIKE_FIELDS.fixedAttack,
  ability: STRIKE_FIELDS.ability,
  pay: v.optional(Pay),
  activation: OwnAction.entries.activation,
  legendaryCost: OwnAction.entries.legendaryCost,
  self: v.optional(v.boolean()),
  concentration: v.optional(v.boolean()),
  lasts: v.optional(Lasts),
});
export type CastAction = v.InferOutput<typeof CastAction>;

export const Actions = oneOrMore(
  v.lazy((input) => (typeof input === "object" && input && "casts" in input ? CastAction : OwnAction)),
);
