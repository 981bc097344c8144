import { armorHitPoints, HARDNESS, objectHitPoints, weaponHitPoints } from "../core/items/durability.ts";
import { squashed } from "../core/cards/links.ts";
import { isPhysical, type ItemState, type PhysicalItem } from "../core/model/state.ts";
import { ITEMS } from "../core/model/initial.ts";

/** Finds the entry of the system's packs that has this name, for an item of this type. */
export type Shelf = (type: ItemState["type"], name: string) => ItemState | undefined;

/** Case, punctuation and the order of words do not count, and one pack's tool may be another's gear. */
export function shelfKey(type: ItemState["type"], name: string): string {
  const words =
    name
      .toLowerCase()
      .replace(/['’]/g, "")
      .replace(/\bft\b/, "feet")
      .match(/[\p{L}\d+]+/gu) ?? [];
  return `${"quantity" in ITEMS[type] ? "goods" : type}/${words.toSorted().join(" ")}`;
}

/** A spell is also found by so many of its first letters, if no other has them. */
const START = 10;

export function shelfOf(entries: readonly ItemState[]): Shelf {
  const keyed = (name: (entry: ItemState) => string) =>
    entries.map((entry) => [shelfKey(entry.type, name(entry)), entry] as const);
  const starts = keyed(({ type, name }) => (type === "spell" ? squashed(name).slice(0, START) : ""));
  const counts = new Map<string, number>();
  for (const [key] of starts) counts.set(key, (counts.get(key) ?? 0) + 1);
  const byKey = new Map([...starts.filter(([key]) => counts.get(key) === 1), ...keyed(({ name }) => name)]);
  return (type, name) => byKey.get(shelfKey(type, name));
}

function usualHitPoints(item: PhysicalItem): number {
  if (item.type === "weapon") return weaponHitPoints(item.system);
  return item.type === "armor" ? Math.max(armorHitPoints(item.system), 1) : objectHitPoints(item.system);
}

/** Gives a thing the hit points and hardness of its like in the packs, or else the usual ones for its kind. */
export function toughen(item: PhysicalItem, like: ItemState | undefined): void {
  const { system } = item;
  if (item.type === "weapon" && item.system.category === "natural") return;
  const model = like && isPhysical(like) ? like.system : undefined;
  const isArms = item.type === "weapon" || item.type === "armor";
  if (system.material === "other") system.material = model?.material ?? (isArms ? "steel" : "other");
  const max = system.hp.max || (model?.hp.max ?? usualHitPoints(item));
  system.hp = { value: system.hp.max ? system.hp.value : max, max };
  system.hardness = model?.material === system.material ? model.hardness : HARDNESS[system.material];
  system.fragile = model?.fragile ?? false;
}
