import * as v from "valibot";
import * as config from "../../src/core/model/config.ts";
import { HOUSE_FIELDS } from "../../src/core/model/house.ts";
import { Actions, OwnAction, STRIKE_FIELDS } from "./action-source.ts";
import { ADVANCING } from "./advancement.ts";
import { Bonuses } from "./bonuses.ts";
import {
  Amount,
  between,
  blankOr,
  Count,
  Flag,
  Formula,
  Icon,
  Identifier,
  listOf,
  oneOrMore,
  Price,
  Range,
  Text,
  Words,
} from "./fields.ts";
import { Scale } from "./scale.ts";
import { Damage } from "./shorthands.ts";
import "../load-rules.ts";

const BASE = {
  icon: Icon,
  text: Text,
  identifier: v.optional(Identifier),
  actions: Actions,
  bonuses: Bonuses,
  house: v.optional(v.strictObject(HOUSE_FIELDS.item), {}),
  uses: v.optional(v.lazy((input) => (typeof input === "string" ? Formula : Count))),
  per: blankOr(config.USE_PERIODS),
  recovery: v.optional(Formula),
  recharge: v.optional(between(1, 6)),
};

const MagicalBonus = v.optional(between(-100, 100), 0);

function heading(pattern: RegExp, examples: string) {
  return v.pipe(v.string(), v.regex(pattern, `Expected something like ${examples}`));
}

export const SpellSource = v.strictObject({
  ...BASE,
  type: v.literal("spell"),
  actions: oneOrMore(OwnAction),
  level: between(0, 9),
  school: v.picklist(config.SCHOOLS),
  time: v.optional(heading(/^(1 (action|bonus action|reaction)|\d+ (minute|hour)s?)$/, "1 bonus action"), "1 action"),
  range: heading(/^(Self|Touch|Sight|Unlimited|Special|\d+ (feet|miles?))$/, "Touch or 60 feet"),
  duration: v.optional(
    heading(/^(Instantaneous|Until dispelled|Special|\d+ (round|minute|hour|day)s?)$/, "10 minutes"),
    "Instantaneous",
  ),
  components: v.optional(v.picklist(["", "V", "S", "VS"]), "VS"),
  material: Words,
  cost: v.optional(Count, 0),
  consumed: Flag,
  ritual: Flag,
  concentration: Flag,
  classes: v.optional(v.array(Identifier), () => []),
  mode: v.optional(v.picklist(config.SPELL_MODES)),
  prepared: v.optional(v.boolean()),
  ability: blankOr(config.ABILITIES),
});

const PHYSICAL = {
  ...BASE,
  price: v.optional(Price, "0 gp"),
  weight: v.optional(Amount, 0),
  quantity: v.optional(Count, 1),
  material: v.picklist(config.MATERIALS),
  hp: v.optional(Count),
  hardness: v.optional(Count),
  fragile: Flag,
  magical: v.optional(v.boolean()),
  rarity: blankOr(config.RARITIES),
  attunement: Flag,
  attuned: v.optional(v.boolean()),
  base: Words,
  equipped: v.optional(v.boolean()),
  /** The name of a container on the same actor. */
  in: v.optional(v.string()),
};

export const ItemSource = v.variant("type", [
  v.strictObject({
    ...PHYSICAL,
    ...STRIKE_FIELDS,
    type: v.literal("weapon"),
    category: v.picklist(config.WEAPON_CATEGORIES),
    ranged: Flag,
    properties: listOf(config.WEAPON_PROPERTIES),
    proficient: v.optional(v.boolean(), true),
    magicalBonus: MagicalBonus,
    critical: v.optional(between(2, 20), 20),
    ammunition: blankOr(config.AMMUNITION),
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
    category: v.picklist(config.ARMOR_CATEGORIES),
    ac: Count,
    magicalBonus: MagicalBonus,
    strength: v.optional(Count, 0),
    stealthDisadvantage: Flag,
  }),
  v.strictObject({
    ...PHYSICAL,
    type: v.literal("tool"),
    ability: v.picklist(config.ABILITIES),
  }),
  v.strictObject({
    ...PHYSICAL,
    type: v.literal("container"),
    capacity: v.optional(Amount, 0),
    weightlessContents: Flag,
  }),
  v.strictObject({
    ...PHYSICAL,
    type: v.literal("consumable"),
    ammunition: blankOr(config.AMMUNITION),
    magicalBonus: MagicalBonus,
  }),
  v.strictObject({ ...PHYSICAL, type: v.literal("gear"), contents: v.optional(v.record(v.string(), Count)) }),
  v.strictObject({
    ...BASE,
    ...ADVANCING,
    type: v.literal("feature"),
    category: v.optional(v.picklist(config.FEATURE_CATEGORIES), "trait"),
    base: Words,
  }),
  v.strictObject({
    ...BASE,
    ...ADVANCING,
    type: v.literal("class"),
    suggests: v.optional(v.array(v.string()), () => []),
    levels: v.optional(between(1, 20), 1),
    hitDie: v.picklist(config.HIT_DIE_FACES),
    caster: blankOr(config.CASTERS),
    spellAbility: blankOr(config.ABILITIES),
    prepares: Flag,
    rituals: blankOr(["ready", "any"]),
    scale: v.optional(Scale, {}),
  }),
  v.strictObject({ ...BASE, ...ADVANCING, type: v.picklist(config.ORIGIN_TYPES), of: v.optional(Identifier) }),
  SpellSource,
]);
export type ItemSource = v.InferOutput<typeof ItemSource>;
export type SourceOf<Type> = Extract<ItemSource, { type: Type }>;
