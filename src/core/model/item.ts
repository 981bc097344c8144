import * as v from "valibot";
import type { ItemType } from "./config.ts";
import { sparse } from "./fields.ts";
import * as advancing from "./item-advancing.ts";
import * as physical from "./item-physical.ts";
import { SPELL_FIELDS, type SpellSystem } from "./item-spell.ts";

/** An item has about a hundred settings, and nearly all stay at their initial value, so those are not stored. */
function item<Entries extends v.ObjectEntries>(entries: Entries) {
  return sparse(v.object(entries));
}

function physicalItem<Entries extends v.ObjectEntries>(entries: Entries) {
  return item({ ...physical.PHYSICAL_FIELDS, ...entries });
}

/** What each type of item stores under `system`. */
export const ITEM_SYSTEMS = {
  weapon: physicalItem(physical.WEAPON_FIELDS),
  armor: physicalItem(physical.ARMOR_FIELDS),
  gear: item(physical.PHYSICAL_FIELDS),
  tool: physicalItem(physical.TOOL_FIELDS),
  consumable: physicalItem(physical.CONSUMABLE_FIELDS),
  container: physicalItem(physical.CONTAINER_FIELDS),
  feature: item(advancing.FEATURE_FIELDS),
  race: item(advancing.ORIGIN_FIELDS),
  background: item(advancing.ORIGIN_FIELDS),
  subclass: item(advancing.ORIGIN_FIELDS),
  spell: item(SPELL_FIELDS),
  class: item(advancing.CLASS_FIELDS),
} satisfies Record<ItemType, unknown>;

export interface ItemSystems {
  weapon: physical.WeaponSystem;
  armor: physical.ArmorSystem;
  gear: physical.PhysicalSystem;
  tool: physical.ToolSystem;
  consumable: physical.ConsumableSystem;
  container: physical.ContainerSystem;
  feature: advancing.FeatureSystem;
  race: advancing.OriginSystem;
  background: advancing.OriginSystem;
  subclass: advancing.OriginSystem;
  spell: SpellSystem;
  class: advancing.ClassSystem;
}
