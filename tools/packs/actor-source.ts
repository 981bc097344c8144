import * as v from "valibot";
import * as config from "../../src/core/model/config.ts";
import { keysOf } from "../../src/core/base/numbers.ts";
import { ACTOR_SYSTEMS } from "../../src/core/model/actor.ts";
import { setOf } from "../../src/core/model/fields.ts";
import { CLASS_FIELDS } from "../../src/core/model/item-advancing.ts";
import { between, Count, Icon, Identifier, Text } from "./fields.ts";
import { Fields } from "./source.ts";

const system = ACTOR_SYSTEMS.npc.entries;
const attributes = system.attributes.entries;
const details = system.details.entries;
const traits = system.traits.entries;
const resources = system.resources.entries;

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
  size: traits.size,
  creature: details.type,
  alignment: details.alignment,
  class: details.class,
  race: details.race,
  background: details.background,
  cr: details.cr,
  hp: v.unwrap(attributes.hp.entries.max),
  /** The part of `hp` that its features give. */
  bonusHp: v.optional(Count, 0),
  hitDice: v.optional(HitDice),
  ac: attributes.ac.entries.flat,
  acBonus: attributes.ac.entries.bonus,
  initiative: attributes.init.entries.bonus,
  naturalArmor: attributes.ac.entries.natural,
  abilities: v.pipe(v.array(v.unwrap(system.abilities.entries.str.entries.value)), v.length(config.ABILITIES.length)),
  saves: setOf(config.ABILITIES),
  skills: mapOf(keysOf(config.SKILLS), v.picklist(config.PROFICIENCY_LEVELS)),
  skillBonuses: mapOf(keysOf(config.SKILLS), v.unwrap(system.skills.entries.acr.entries.bonus)),
  /** Training, by the name of the tool. */
  tools: v.optional(v.record(v.string(), v.picklist(config.PROFICIENCY_LEVELS)), {}),
  speed: mapOf(config.MOVEMENTS, Count),
  hover: attributes.movement.entries.hover,
  legs: v.optional(between(0, 100), 2),
  senses: mapOf(config.SENSES, Count),
  resistant: traits.dr.entries.value,
  immune: traits.di.entries.value,
  vulnerable: traits.dv.entries.value,
  bypasses: traits.dr.entries.bypasses,
  conditionImmune: traits.ci.entries.value,
  languages: traits.languages,
  coins: mapOf(config.COINS, Count),
  disposition: v.optional(v.picklist(["hostile", "neutral", "friendly"])),
  weapons: v.optional(v.array(Identifier), () => []),
  armor: traits.armor,
  legendaryActions: resources.legact.entries.max,
  legendaryResistances: resources.legres.entries.max,
  spellcasting: attributes.spellcasting,
  casterLevel: details.casterLevel,
  slots: mapOf(
    config.SLOT_KEYS.map((key) => key.replace("spell", "")),
    v.unwrap(system.spells.entries.pact.entries.max),
  ),
  classes: v.optional(v.record(v.string(), v.unwrap(CLASS_FIELDS.levels)), {}),
  spells: Items,
  gear: Items,
  attacks: Items,
  features: Items,
});
export type ActorSource = v.InferOutput<typeof ActorSource>;
