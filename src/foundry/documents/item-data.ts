import { isVeiled } from "../../core/extension/disguise.ts";
import { collect } from "../../core/extension/events.ts";
import { itemCondition } from "../../core/items/items.ts";
import type { BASE_FIELDS } from "../../core/model/item-base.ts";
import { ITEM_SYSTEMS } from "../../core/model/item.ts";
import type { ItemState } from "../../core/model/state.ts";
import type { SchemaOf } from "../fields/schema-types.ts";
import { schemaOf } from "../fields/schema.ts";
import { rules } from "../world/settings.ts";
import { itemState } from "../world/state.ts";

type BaseSchema = SchemaOf<typeof BASE_FIELDS>;
type PhysicalSchema = SchemaOf<typeof ITEM_SYSTEMS.gear.entries>;

/** Races, backgrounds and subclasses store the same fields. */
export class OriginData extends foundry.abstract.TypeDataModel<BaseSchema, Item.Implementation> {
  static override defineSchema() {
    return schemaOf(ITEM_SYSTEMS.race);
  }
}

export class FeatureData extends foundry.abstract.TypeDataModel<BaseSchema, Item.Implementation> {
  static override defineSchema() {
    return schemaOf(ITEM_SYSTEMS.feature);
  }
}

export class GearData extends foundry.abstract.TypeDataModel<PhysicalSchema, Item.Implementation> {
  declare broken: boolean;
  declare destroyed: boolean;
  declare unidentified: boolean;

  static override defineSchema(): PhysicalSchema {
    return schemaOf(ITEM_SYSTEMS.gear);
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
    return schemaOf(ITEM_SYSTEMS.weapon);
  }
}

export class ArmorData extends GearData {
  static override defineSchema() {
    return schemaOf(ITEM_SYSTEMS.armor);
  }
}

export class ToolData extends GearData {
  static override defineSchema() {
    return schemaOf(ITEM_SYSTEMS.tool);
  }
}

export class ContainerData extends GearData {
  static override defineSchema() {
    return schemaOf(ITEM_SYSTEMS.container);
  }
}

export class ConsumableData extends GearData {
  static override defineSchema() {
    return schemaOf(ITEM_SYSTEMS.consumable);
  }
}

export class SpellData extends foundry.abstract.TypeDataModel<BaseSchema, Item.Implementation> {
  static override defineSchema() {
    return schemaOf(ITEM_SYSTEMS.spell);
  }
}

export class ClassData extends foundry.abstract.TypeDataModel<BaseSchema, Item.Implementation> {
  static override defineSchema() {
    return schemaOf(ITEM_SYSTEMS.class);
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
