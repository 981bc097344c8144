import { GRANT_KINDS } from "../../core/builder/grant.ts";
import * as config from "../../core/config.ts";
import { ItemHouse } from "../../core/house/index.ts";
import { houseField } from "./house-fields.ts";
import { itemCondition } from "../../core/items.ts";
import { isVeiled } from "../../core/veil.ts";
import { rules } from "../settings.ts";
import { itemState } from "../state.ts";
import { actionField, bonusesField } from "./action-fields.ts";
import { bonus, choice, decimal, flag, group, setOf, whole, words } from "./fields.ts";
import * as sparse from "./sparse-fields.ts";

const { ArrayField, HTMLField } = foundry.data.fields;

function base() {
  return {
    schemaVersion: whole(config.SCHEMA_VERSION, 1),
    description: new HTMLField({ required: true, blank: true, initial: "" }),
    actions: new ArrayField(actionField()),
    identifier: words(),
    uses: group({
      spent: whole(),
      max: sparse.whole(),
      formula: sparse.words(),
      per: sparse.choice(config.USE_PERIODS, ""),
      recovery: sparse.words(),
      recharge: sparse.whole(0, 0, 6),
      powers: new ArrayField(words()),
    }),
    bonuses: bonusesField(),
    house: houseField(ItemHouse, sparse),
  };
}

function physical() {
  return {
    ...base(),
    quantity: whole(1),
    weight: decimal(),
    price: group({ value: decimal(), denomination: choice(config.COINS, "gp") }),
    equipped: flag(),
    container: words(),
    hp: group({ value: whole(), max: whole() }),
    hardness: whole(),
    material: choice(config.MATERIALS, "other"),
    fragile: flag(),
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
    name: sparse.words(),
    values: new ArrayField(words()),
    count: sparse.whole(),
    amount: sparse.whole(),
    list: sparse.words(),
    only: sparse.choice(["first", "later"], ""),
    needs: new ArrayField(words()),
  });
  return { advancement: new ArrayField(grant), requires: new ArrayField(words()) };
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
    const state = itemState(this.parent, this);
    const { broken, destroyed } = itemCondition(state, rules());
    Object.assign(this, { broken, destroyed, unidentified: isVeiled(state) });
    // Foundry's own titles and lists show these.
    if (state.system.house.complexities.length) Object.assign(this.parent, { name: state.name, img: state.img });
  }
}

export class WeaponData extends GearData {
  static override defineSchema() {
    return {
      ...physical(),
      category: choice(config.WEAPON_CATEGORIES, "simple"),
      ranged: flag(),
      properties: setOf(config.WEAPON_PROPERTIES),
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
    return { ...physical(), ability: choice(config.ABILITIES, "int"), proficient: decimal(0, 2) };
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
      level: whole(1, 0, 9),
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
      classes: new ArrayField(words()),
    };
  }
}

export class ClassData extends foundry.abstract.TypeDataModel<ReturnType<typeof base>, Item.Implementation> {
  static override defineSchema() {
    return {
      ...base(),
      ...advancing(),
      suggests: new ArrayField(words()),
      levels: whole(1, 1, 20),
      hitDie: whole(8, 1, 100),
      hitDiceSpent: whole(),
      caster: choice(config.CASTERS, ""),
      spellAbility: choice(config.ABILITIES, ""),
      prepares: flag(),
      rituals: choice(["ready", "any"], ""),
      scale: new ArrayField(group({ id: words(), values: new ArrayField(words()) })),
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
