import * as v from "valibot";
import * as config from "../../src/core/model/config.ts";
import { keysOf } from "../../src/core/base/numbers.ts";
import { Amount, between, blankOr, Count, Flag, Icon, Identifier, Integer, listOf, Text, Words } from "./fields.ts";
import { Fields } from "./source.ts";

function mapOf<const Keys extends readonly string[], Value extends v.GenericSchema>(keys: Keys, value: Value) {
  return v.optional(v.record(v.picklist(keys), value), {} as never);
}

/** "2d8+2": the count is the creature's level and the faces are its hit die. */
const HitDice = v.pipe(
  v.string(),
  v.regex(/^\d+d\d+([+-]\d+)?$/, "Expected hit dice such as 2d8+2"),
  v.transform((formula) => {
    const [count, faces] = formula.split(/\D/).map(Number);
    return { formula, count, faces };
  }),
  v.object({ formula: v.string(), count: Count, faces: v.picklist(config.HIT_DIE_FACES) }),
);

const Items = v.optional(v.record(v.string(), v.nullish(Fields, {})), {});

export const ActorSource = v.strictObject({
  type: v.picklist(["character", "npc"]),
  icon: Icon,
  text: Text,
  size: v.optional(v.picklist(keysOf(config.SIZES)), "med"),
  creature: Words,
  alignment: Words,
  class: Words,
  race: Words,
  background: Words,
  cr: v.optional(Amount, 0),
  hp: Count,
  /** The part of `hp` that its features give. */
  bonusHp: v.optional(Count, 0),
  hitDice: v.optional(HitDice),
  ac: v.nullish(between(0, 100), null),
  acBonus: v.optional(Integer, 0),
  initiative: v.optional(Integer, 0),
  naturalArmor: v.nullish(Count, null),
  abilities: v.pipe(v.array(Count), v.length(config.ABILITIES.length)),
  saves: listOf(config.ABILITIES),
  skills: mapOf(keysOf(config.SKILLS), v.picklist(config.PROFICIENCY_LEVELS)),
  skillBonuses: mapOf(keysOf(config.SKILLS), Integer),
  /** Training, by the name of the tool. */
  tools: v.optional(v.record(v.string(), v.picklist(config.PROFICIENCY_LEVELS)), {}),
  speed: mapOf(config.MOVEMENTS, Count),
  hover: Flag,
  legs: v.optional(between(0, 100), 2),
  senses: mapOf(config.SENSES, Count),
  resistant: listOf(config.DAMAGE_TYPES),
  immune: listOf(config.DAMAGE_TYPES),
  vulnerable: listOf(config.DAMAGE_TYPES),
  bypasses: listOf(config.BYPASSES),
  conditionImmune: listOf(config.CONDITIONS),
  languages: Words,
  coins: mapOf(config.COINS, Count),
  disposition: v.optional(v.picklist(["hostile", "neutral", "friendly"])),
  weapons: v.optional(v.array(Identifier), () => []),
  armor: listOf(config.ARMOR_CATEGORIES),
  legendaryActions: v.optional(Count, 0),
  legendaryResistances: v.optional(Count, 0),
  spellcasting: blankOr(config.ABILITIES),
  casterLevel: v.optional(between(0, 20), 0),
  slots: mapOf(
    config.SLOT_KEYS.map((key) => key.replace("spell", "")),
    between(0, 100),
  ),
  classes: v.optional(v.record(v.string(), between(1, 20)), {}),
  spells: Items,
  gear: Items,
  attacks: Items,
  features: Items,
});
export type ActorSource = v.InferOutput<typeof ActorSource>;
