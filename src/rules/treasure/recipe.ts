import { ITEMS, type PhysicalItem, type StoredItem } from "../../core/index.ts";

/** The formula of a true potion, under the potion's name. */
export function recipeOf({ name, img, system: { description } }: PhysicalItem): StoredItem {
  const { feature } = ITEMS;
  const house = { ...feature.house, growthKind: "formula", formulaMakes: `items/${name}` };
  return { name, img, type: "feature", system: { ...feature, description, house } };
}
