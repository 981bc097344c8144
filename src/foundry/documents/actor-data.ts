import { keysOf } from "../../core/base/numbers.ts";
import { ACTOR_SYSTEMS } from "../../core/model/actor.ts";
import { ABILITIES, MOVEMENTS, SKILLS, SLOT_KEYS } from "../../core/model/config.ts";
import { derive } from "../../core/stats/derive.ts";
import type { SchemaOf } from "../fields/schema-types.ts";
import { schemaOf } from "../fields/schema.ts";
import { prepareDefaults } from "../fields/sparse-fields.ts";
import { rules } from "../world/settings.ts";
import { actorState } from "../world/state.ts";

type ActorSchema = SchemaOf<typeof ACTOR_SYSTEMS.character.entries>;

export class CharacterData extends foundry.abstract.TypeDataModel<ActorSchema, Actor.Implementation> {
  static override defineSchema() {
    return schemaOf(ACTOR_SYSTEMS.character);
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
    for (const key of SLOT_KEYS) Object.assign(this.spells[key], state.system.spells[key]);
  }
}

export class PartyData extends CharacterData {
  static override defineSchema() {
    return schemaOf(ACTOR_SYSTEMS.party);
  }
}

export class NpcData extends CharacterData {
  static override defineSchema() {
    return schemaOf(ACTOR_SYSTEMS.npc);
  }
}
