import * as config from "../../core/config.ts";
import { itemCondition } from "../../core/items.ts";
import { rules } from "../settings.ts";
import { itemState } from "../state.ts";
import { bonus, choice, decimal, flag, group, setOf, whole, words } from "./fields.ts";

const { ArrayField, HTMLField } = foundry.data.fields;

function action() {
  return group({
    id: words(),
    name: words(),
    kind: choice(config.ACTION_KINDS, "attack"),
    ability: choice([...config.ABILITIES, "none"], ""),
    range: group({ value: whole(5), long: whole() }),
    bonus: bonus(),
    addModifier: flag(true),
    spell: flag(),
    parts: new ArrayField(group({ formula: words(), type: choice(config.DAMAGE_TYPES, "") })),
  });
}

function base() {
  return {
    schemaVersion: whole(config.SCHEMA_VERSION, 1),
    description: new HTMLField({ required: true, blank: true, initial: "" }),
    actions: new ArrayField(action()),
    uses: group({ spent: whole(), max: whole(), per: choice(["short", "long"], "") }),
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
  };
}

export class FeatureData extends foundry.abstract.TypeDataModel<ReturnType<typeof base>, Item.Implementation> {
  static override defineSchema() {
    return { ...base(), category: choice(config.FEATURE_CATEGORIES, "trait") };
  }
}

export class GearData extends foundry.abstract.TypeDataModel<ReturnType<typeof physical>, Item.Implementation> {
  declare broken: boolean;
  declare destroyed: boolean;

  static override defineSchema(): ReturnType<typeof physical> {
    return physical();
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const { broken, destroyed } = itemCondition(itemState(this.parent, this), rules());
    Object.assign(this, { broken, destroyed });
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
    return { ...physical(), identifier: words(), ability: choice(config.ABILITIES, "int"), proficient: decimal(0, 2) };
  }
}

export class ContainerData extends GearData {
  static override defineSchema() {
    return { ...physical(), capacity: decimal(), weightlessContents: flag() };
  }
}

export const ITEM_MODELS = {
  weapon: WeaponData,
  armor: ArmorData,
  gear: GearData,
  tool: ToolData,
  consumable: GearData,
  container: ContainerData,
  feature: FeatureData,
};
