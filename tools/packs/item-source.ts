import * as v from "valibot";
import * as config from "../../src/core/config.ts";
import { ActionSource, ATTACK_FIELDS } from "./actions.ts";
import { Amount, Count, Flag, Icon, listOf, Price, Text } from "./fields.ts";

const BASE = {
  icon: Icon,
  text: Text,
  actions: v.optional(v.array(ActionSource), () => []),
  uses: v.optional(Count, 0),
  per: v.optional(v.picklist(["", "short", "long"]), ""),
};

const PHYSICAL = {
  ...BASE,
  price: v.optional(Price, "0 gp"),
  weight: v.optional(Amount, 0),
  quantity: v.optional(Count, 1),
  material: v.picklist(config.MATERIALS),
  hp: v.optional(Count),
  hardness: v.optional(Count),
  fragile: Flag,
  magical: Flag,
  equipped: v.optional(v.boolean()),
  /** The name of a container on the same actor. */
  in: v.optional(v.string()),
};

export const ItemSource = v.variant("type", [
  v.strictObject({
    ...PHYSICAL,
    ...ATTACK_FIELDS,
    type: v.literal("weapon"),
    category: v.picklist(config.WEAPON_CATEGORIES),
    ranged: Flag,
    properties: listOf(config.WEAPON_PROPERTIES),
    proficient: v.optional(v.boolean(), true),
    magicalBonus: v.optional(Count, 0),
    critical: v.optional(Count, 20),
  }),
  v.strictObject({
    ...PHYSICAL,
    type: v.literal("armor"),
    category: v.picklist(config.ARMOR_CATEGORIES),
    ac: Count,
    magicalBonus: v.optional(Count, 0),
    strength: v.optional(Count, 0),
    stealthDisadvantage: Flag,
  }),
  v.strictObject({
    ...PHYSICAL,
    type: v.literal("tool"),
    ability: v.picklist(config.ABILITIES),
    proficient: v.optional(v.picklist(config.PROFICIENCY_LEVELS), 0),
  }),
  v.strictObject({
    ...PHYSICAL,
    type: v.literal("container"),
    capacity: v.optional(Amount, 0),
    weightlessContents: Flag,
  }),
  v.strictObject({ ...PHYSICAL, type: v.literal("consumable") }),
  v.strictObject({ ...PHYSICAL, type: v.literal("gear"), contents: v.optional(v.record(v.string(), Count)) }),
  v.strictObject({
    ...BASE,
    type: v.literal("feature"),
    category: v.optional(v.picklist(config.FEATURE_CATEGORIES), "trait"),
  }),
]);
export type ItemSource = v.InferOutput<typeof ItemSource>;
