import * as v from "valibot";
import { GRANT_KINDS } from "../../core/builder/grant.ts";
import { collect } from "../../core/extension/events.ts";
import { itemCondition } from "../../core/items/items.ts";
import * as config from "../../core/model/config.ts";
import { isVeiled } from "../../core/extension/disguise.ts";
import { HOUSE_FIELDS } from "../../core/model/house.ts";
import type { ItemState } from "../../core/model/state.ts";
import { actionField, bonusesField } from "../fields/action-fields.ts";
import * as stored from "../fields/fields.ts";
import { houseField, ruleStateField } from "../fields/house-fields.ts";
import { bonus, choice, decimal, flag, list, names, whole, words } from "../fields/sparse-fields.ts";
import { rules } from "../world/settings.ts";
import { itemState } from "../world/state.ts";

const { group } = stored;

function base() {
  return {
    schemaVersion: stored.whole(config.SCHEMA_VERSION, 1),
    description: new foundry.data.fields.HTMLField({ required: true, blank: true, initial: "" }),
    actions: list(actionField()),
    identifier: words(),
    uses: group({
      spent: whole(),
      max: whole(),
      formula: words(),
      per: choice(config.USE_PERIODS, ""),
      recovery: words(),
      recharge: whole(0, 0, 6),
      powers: names(),
    }),
    bonuses: bonusesField(),
    house: houseField(v.object(HOUSE_FIELDS.item)),
    ruleState: ruleStateField(),
  };
}

/** What the macro API lists as stored is always stored. */
function physical() {
  return {
    ...base(),
    quantity: stored.whole(1),
    weight: decimal(),
    price: group({ value: decimal(), denomination: choice(config.COINS, "gp") }),
    equipped: stored.flag(),
    container: words(),
    hp: group({ value: stored.whole(), max: stored.whole() }),
    hardness: stored.whole(),
    material: stored.choice(config.MATERIALS, "other"),
    fragile: stored.flag(),
    magical: flag(),
    rarity: choice(config.RARITIES, ""),
    attunement: flag(),
    attuned: flag(),
  };
}

function advancing() {
  const grant = group({
    kind: choice(GRANT_KINDS, "feature"),
    level: whole(1, 1, 20),
    name: words(),
    values: names(),
    count: whole(),
    amount: whole(),
    list: words(),
    only: choice(["first", "later"], ""),
    needs: names(),
  });
  return { advancement: list(grant), requires: names() };
}

export class OriginData extends foundry.abstract.TypeDataModel<ReturnType<typeof base>, Item.Implementation> {
  static override defineSchema() {
    return { ...base(), ...advancing(), of: words() };
  }
}

export class FeatureData extends foundry.abstract.TypeDataModel<ReturnType<typeof base>, Item.Implementation> {
  static override defineSchema() {
    return { ...base(), ...advancing(), category: choice(config.FEATURE_CATEGORIES, "trait") };
  }
}

export class GearData extends foundry.abstract.TypeDataModel<ReturnType<typeof physical>, Item.Implementation> {
  declare broken: boolean;
  declare destroyed: boolean;
  declare unidentified: boolean;

  static override defineSchema(): ReturnType<typeof physical> {
    return physical();
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const stored = { type: this.parent.type, system: this as object } as ItemState;
    const mayBeDisguised = collect(rules(), (rule) => rule.mayDisguise?.(stored)).includes(true);
    // Every item is prepared at each change of its owner, so it is copied only to be put in disguise.
    const state = mayBeDisguised ? itemState(this.parent, this) : stored;
    const { broken, destroyed } = itemCondition(state, rules());
    Object.assign(this, { broken, destroyed, unidentified: isVeiled(state) });
    // Foundry's own titles and lists show these.
    if (mayBeDisguised) Object.assign(this.parent, { name: state.name, img: state.img });
  }
}

export class WeaponData extends GearData {
  static override defineSchema() {
    return {
      ...physical(),
      category: choice(config.WEAPON_CATEGORIES, "simple"),
      ranged: flag(),
      properties: stored.setOf(config.WEAPON_PROPERTIES),
      proficient: flag(true),
      magicalBonus: bonus(),
      critical: whole(20, 2, 20),
      ammunition: choice(config.AMMUNITION, ""),
      base: words(),
    };
  }
}

export class ArmorData extends GearData {
  static override defineSchema() {
    return {
      ...physical(),
      category: choice(config.ARMOR_CATEGORIES, "light"),
      ac: whole(11, 0, 100),
      magicalBonus: bonus(),
      strength: whole(0, 0, 30),
      stealthDisadvantage: flag(),
      checkPenalty: whole(0, 0, 100),
    };
  }
}

export class ToolData extends GearData {
  static override defineSchema() {
    return { ...physical(), ability: choice(config.ABILITIES, "int") };
  }
}

export class ContainerData extends GearData {
  static override defineSchema() {
    return { ...physical(), capacity: decimal(), weightlessContents: flag() };
  }
}

export class ConsumableData extends GearData {
  static override defineSchema() {
    return { ...physical(), ammunition: choice(config.AMMUNITION, ""), magicalBonus: bonus() };
  }
}

export class SpellData extends foundry.abstract.TypeDataModel<ReturnType<typeof base>, Item.Implementation> {
  static override defineSchema() {
    return {
      ...base(),
      level: stored.whole(1, 0, 9),
      school: choice(config.SCHOOLS, "evo"),
      components: group({ verbal: flag(), somatic: flag(), material: words(), cost: whole(), consumed: flag() }),
      castingTime: words(),
      reach: words(),
      duration: words(),
      ritual: flag(),
      concentration: flag(),
      mode: choice(config.SPELL_MODES, "known"),
      prepared: flag(),
      ability: choice(config.ABILITIES, ""),
      classes: names(),
    };
  }
}

export class ClassData extends foundry.abstract.TypeDataModel<ReturnType<typeof base>, Item.Implementation> {
  static override defineSchema() {
    return {
      ...base(),
      ...advancing(),
      suggests: names(),
      levels: stored.whole(1, 1, 20),
      hitDie: whole(8, 1, 100),
      hitDiceSpent: whole(),
      caster: choice(config.CASTERS, ""),
      spellAbility: choice(config.ABILITIES, ""),
      prepares: flag(),
      rituals: choice(["ready", "any"], ""),
      scale: list(group({ id: words(), values: names() })),
    };
  }
}

export const ITEM_MODELS = {
  weapon: WeaponData,
  armor: ArmorData,
  gear: GearData,
  tool: ToolData,
  consumable: ConsumableData,
  container: ContainerData,
  feature: FeatureData,
  spell: SpellData,
  class: ClassData,
  race: OriginData,
  background: OriginData,
  subclass: OriginData,
};
