import * as v from "valibot";
import { keysOf, recordOf } from "../../core/base/numbers.ts";
import { DEATH_SAVES } from "../../core/creature/dying.ts";
import * as config from "../../core/model/config.ts";
import { HOUSE_FIELDS } from "../../core/model/house.ts";
import { Pending } from "../../core/model/pending.ts";
import { derive } from "../../core/stats/derive.ts";
import { bonus, choice, decimal, flag, group, list, setOf, whole, wholeOrNull, words } from "../fields/fields.ts";
import { houseField, ruleStateField } from "../fields/house-fields.ts";
import { prepareDefaults } from "../fields/sparse-fields.ts";
import { rules } from "../world/settings.ts";
import { actorState } from "../world/state.ts";

const { ABILITIES, SKILLS, MOVEMENTS } = config;

function damageTrait() {
  return group({ value: setOf(config.DAMAGE_TYPES), bypasses: setOf(config.BYPASSES) });
}

function attributes() {
  return group({
    hp: group({ value: whole(10), max: whole(10), temp: whole(), formula: words() }),
    ac: group({ flat: wholeOrNull(), natural: wholeOrNull(), bonus: bonus() }),
    hd: group({ faces: whole(8, 1, 100), spent: whole() }),
    init: group({ bonus: bonus() }),
    death: group({
      success: whole(0, 0, DEATH_SAVES),
      failure: whole(0, 0, DEATH_SAVES),
      stable: flag(),
      concealed: flag(),
    }),
    exhaustion: whole(0, 0, 6),
    spellcasting: choice(ABILITIES, ""),
    movement: group({ ...recordOf(MOVEMENTS, (kind) => whole(kind === "walk" ? 30 : 0)), hover: flag() }),
    senses: group(recordOf(config.SENSES, () => whole())),
  });
}

function actorSchema(type: "character" | "npc") {
  return {
    schemaVersion: whole(config.SCHEMA_VERSION, 1),
    abilities: group(recordOf(ABILITIES, () => group({ value: whole(10, 0, 30), proficient: whole(0, 0, 1) }))),
    skills: group(recordOf(keysOf(SKILLS), () => group({ value: decimal(0, 2), bonus: bonus() }))),
    tools: list(group({ id: words(), value: decimal(1, 2) })),
    attributes: attributes(),
    details: group({
      level: whole(1, 1, type === "character" ? 20 : 100),
      casterLevel: whole(0, 0, 20),
      cr: decimal(0, 30),
      xp: whole(),
      ...recordOf(["class", "race", "background", "type", "alignment"], () => words()),
      biography: new foundry.data.fields.HTMLField({ required: true, blank: true, initial: "" }),
    }),
    traits: group({
      size: choice(keysOf(config.SIZES), "med"),
      ...recordOf(["dr", "di", "dv"], damageTrait),
      ci: group({ value: setOf(config.CONDITIONS) }),
      languages: words(),
      weapons: new foundry.data.fields.SetField(words()),
      armor: setOf(config.ARMOR_CATEGORIES),
    }),
    currency: group(recordOf(config.COINS, () => whole())),
    spells: group(recordOf(config.SLOT_KEYS, () => group({ value: wholeOrNull(), max: wholeOrNull() }))),
    resources: group({ legact: group({ max: whole() }), legres: group({ max: whole(), spent: whole() }) }),
    pending: houseField(Pending),
    house: houseField(v.object(HOUSE_FIELDS.actor), HOUSE_FIELDS.always),
    ruleState: ruleStateField(),
  };
}

export class CharacterData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof actorSchema>,
  Actor.Implementation
> {
  static override defineSchema() {
    return actorSchema("character");
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    prepareDefaults(this);
  }

  /** Puts the derived numbers on the paths that macros, formulas and token bars read. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const state = actorState(this.parent, { model: this });
    const derived = derive(state, rules());
    for (const id of ABILITIES) {
      const { score, mod, save } = derived.abilities[id];
      Object.assign(this.abilities[id], { value: score, mod, save: save.total });
    }
    for (const id of keysOf(SKILLS)) {
      Object.assign(this.skills[id], { total: derived.skills[id].total, passive: derived.skills[id].passive });
    }
    const { ac, init, movement, hd, hp, senses } = this.attributes;
    Object.assign(this.attributes, {
      prof: derived.prof,
      encumbrance: derived.encumbrance,
      spelldc: derived.spellDC.total,
    });
    Object.assign(ac, { value: derived.ac.total });
    Object.assign(init, { total: derived.init.total });
    Object.assign(hd, derived.hitDice);
    Object.assign(senses, derived.senses);
    hp.max = derived.hp.total;
    this.details.level = derived.level;
    for (const kind of MOVEMENTS) movement[kind] = derived.speeds[kind].total;
    for (const key of config.SLOT_KEYS) Object.assign(this.spells[key], state.system.spells[key]);
  }
}

/** A party has an actor's fields so that it can hold items and coin as any actor does. */
export class PartyData extends CharacterData {
  static override defineSchema() {
    return { ...actorSchema("npc"), members: list(words()) };
  }
}

export class NpcData extends CharacterData {
  static override defineSchema() {
    return actorSchema("npc");
  }
}
