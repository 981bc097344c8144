import * as v from "valibot";
import * as config from "../../src/core/model/config.ts";
import { HOUSE_FIELDS } from "../../src/core/model/house.ts";
import { CLASS_FIELDS, FEATURE_FIELDS } from "../../src/core/model/item-advancing.ts";
import { BASE_FIELDS } from "../../src/core/model/item-base.ts";
import {
  ARMOR_FIELDS,
  CONSUMABLE_FIELDS,
  CONTAINER_FIELDS,
  PHYSICAL_FIELDS,
  TOOL_FIELDS,
  WEAPON_FIELDS,
} from "../../src/core/model/item-physical.ts";
import { SPELL_FIELDS } from "../../src/core/model/item-spell.ts";
import { Actions, OwnAction, STRIKE_FIELDS } from "./action-source.ts";
import { ADVANCING } from "./advancement.ts";
import { Bonuses } from "./bonuses.ts";
import { ifGiven, positive } from "./described.ts";
import { Count, Formula, Icon, Identifier, oneOrMore, Price, Range, Text, Words } from "./fields.ts";
import { Scale } from "./scale.ts";
import { Damage } from "./shorthands.ts";
import "../load-rules.ts";

const uses = BASE_FIELDS.uses.entries;
const components = SPELL_FIELDS.components.entries;

const BASE = {
  icon: Icon,
  text: Text,
  identifier: v.optional(Identifier),
  actions: Actions,
  bonuses: Bonuses,
  house: v.optional(v.strictObject(HOUSE_FIELDS.item), {}),
  uses: v.optional(v.lazy((input) => (typeof input === "string" ? Formula : v.unwrap(uses.max)))),
  per: uses.per,
  recovery: v.optional(Formula),
  recharge: v.optional(positive(uses.recharge)),
};

function heading(pattern: RegExp, examples: string) {
  return v.pipe(v.string(), v.regex(pattern, `Expected something like ${examples}`));
}

export const SpellSource = v.strictObject({
  ...BASE,
  type: v.literal("spell"),
  actions: oneOrMore(OwnAction),
  level: v.unwrap(SPELL_FIELDS.level),
  school: v.unwrap(SPELL_FIELDS.school),
  time: v.optional(heading(/^(1 (action|bonus action|reaction)|\d+ (minute|hour)s?)$/, "1 bonus action"), "1 action"),
  range: heading(/^(Self|Touch|Sight|Unlimited|Special|\d+ (feet|miles?))$/, "Touch or 60 feet"),
  duration: v.optional(
    heading(/^(Instantaneous|Until dispelled|Special|\d+ (round|minute|hour|day)s?)$/, "10 minutes"),
    "Instantaneous",
  ),
  components: v.optional(v.picklist(["", "V", "S", "VS"]), "VS"),
  material: components.material,
  cost: components.cost,
  consumed: components.consumed,
  ritual: SPELL_FIELDS.ritual,
  concentration: SPELL_FIELDS.concentration,
  classes: v.optional(v.array(Identifier), () => []),
  mode: ifGiven(SPELL_FIELDS.mode),
  prepared: ifGiven(SPELL_FIELDS.prepared),
  ability: SPELL_FIELDS.ability,
});

const PHYSICAL = {
  ...BASE,
  price: v.optional(Price, "0 gp"),
  weight: PHYSICAL_FIELDS.weight,
  quantity: PHYSICAL_FIELDS.quantity,
  material: v.unwrap(PHYSICAL_FIELDS.material),
  hp: ifGiven(PHYSICAL_FIELDS.hp.entries.max),
  hardness: ifGiven(PHYSICAL_FIELDS.hardness),
  fragile: PHYSICAL_FIELDS.fragile,
  magical: ifGiven(PHYSICAL_FIELDS.magical),
  rarity: PHYSICAL_FIELDS.rarity,
  attunement: PHYSICAL_FIELDS.attunement,
  attuned: ifGiven(PHYSICAL_FIELDS.attuned),
  base: Words,
  equipped: ifGiven(PHYSICAL_FIELDS.equipped),
  /** The name of a container on the same actor. */
  in: v.optional(v.string()),
};

export const ItemSource = v.variant("type", [
  v.strictObject({
    ...PHYSICAL,
    ...STRIKE_FIELDS,
    type: v.literal("weapon"),
    ...WEAPON_FIELDS,
    category: v.unwrap(WEAPON_FIELDS.category),
    /** The name of the entry that it inherits from. */
    base: Words,
    versatile: v.optional(Formula),
    thrown: v.optional(Range),
    /** For the rare creature that hits harder in melee than at range. */
    thrownDamage: v.optional(Formula),
    /** Follows `damage`, so that a magic weapon need not repeat its base's. */
    extraDamage: v.optional(Damage),
  }),
  v.strictObject({
    ...PHYSICAL,
    type: v.literal("armor"),
    ...v.omit(v.object(ARMOR_FIELDS), ["checkPenalty"]).entries,
    category: v.unwrap(ARMOR_FIELDS.category),
    ac: v.unwrap(ARMOR_FIELDS.ac),
  }),
  v.strictObject({
    ...PHYSICAL,
    type: v.literal("tool"),
    ability: v.unwrap(TOOL_FIELDS.ability),
  }),
  v.strictObject({
    ...PHYSICAL,
    type: v.literal("container"),
    ...CONTAINER_FIELDS,
  }),
  v.strictObject({
    ...PHYSICAL,
    type: v.literal("consumable"),
    ...CONSUMABLE_FIELDS,
  }),
  v.strictObject({ ...PHYSICAL, type: v.literal("gear"), contents: v.optional(v.record(v.string(), Count)) }),
  v.strictObject({
    ...BASE,
    ...ADVANCING,
    type: v.literal("feature"),
    category: FEATURE_FIELDS.category,
    base: Words,
  }),
  v.strictObject({
    ...BASE,
    ...ADVANCING,
    type: v.literal("class"),
    suggests: CLASS_FIELDS.suggests,
    levels: CLASS_FIELDS.levels,
    hitDie: v.picklist(config.HIT_DIE_FACES),
    caster: CLASS_FIELDS.caster,
    spellAbility: CLASS_FIELDS.spellAbility,
    prepares: CLASS_FIELDS.prepares,
    rituals: CLASS_FIELDS.rituals,
    scale: v.optional(Scale, {}),
  }),
  v.strictObject({ ...BASE, ...ADVANCING, type: v.picklist(config.ORIGIN_TYPES), of: v.optional(Identifier) }),
  SpellSource,
]);
export type ItemSource = v.InferOutput<typeof ItemSource>;
export type SourceOf<Type> = Extract<ItemSource, { type: Type }>;
