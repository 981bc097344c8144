import { sum } from "../base/numbers.ts";
import { gearOf, isAttuned } from "../creature/bonuses.ts";
import type { ItemCondition } from "../extension/creature-events.ts";
import { emit } from "../extension/events.ts";
import type { Rules } from "../extension/rule.ts";
import { unveiled } from "../extension/disguise.ts";
import { isPhysical, type ActorState, type ItemOf, type ItemState, type PhysicalItem } from "../model/state.ts";
import { purseOf } from "./shares.ts";

export function itemCondition(item: ItemState, rules: Rules): ItemCondition {
  const whole = { broken: false, destroyed: false, worth: 1, charges: 1 };
  if (!isPhysical(item)) return whole;
  const { item: _item, ...condition } = emit(rules, "itemCondition", { item, ...whole });
  return condition;
}

/** What one of it is worth, in its price's coin. */
export function worthOf(item: PhysicalItem, rules: Rules): number {
  return Math.round(item.system.price.value * itemCondition(item, rules).worth * 100) / 100;
}

/** The equipped armour and shields that still protect. */
export function wornArmor(actor: ActorState, rules: Rules): ItemOf<"armor">[] {
  return gearOf(actor).armor.filter((item) => !itemCondition(item, rules).destroyed);
}

export function untrainedArmor(actor: ActorState): boolean {
  const trained = actor.system.traits.armor;
  const tracked = trained.length > 0 || (actor.type === "character" && actor.system.traits.weapons.length > 0);
  return tracked && gearOf(actor).armor.some(({ system }) => !trained.includes(system.category));
}

/** A bonus that needs attunement counts only once it has that. */
export function magicalBonus(item: ItemState | undefined): number {
  return item && "magicalBonus" in item.system && isAttuned(item) ? item.system.magicalBonus : 0;
}

/** The containers around an item, innermost first. A missing container, or a loop, ends the list. */
export function containersOf(item: PhysicalItem, byId: ReadonlyMap<string, ItemState>): ItemOf<"container">[] {
  const found: ItemOf<"container">[] = [];
  let outer = byId.get(item.system.container);
  while (outer?.type === "container" && outer !== item && !found.includes(outer)) {
    found.push(outer);
    outer = byId.get(outer.system.container);
  }
  return found;
}

export function indexItems(items: readonly ItemState[]): Map<string, ItemState> {
  return new Map(items.map((item) => [item.id, item]));
}

/** Everything inside a container, at any depth. */
export function contentsOf(container: ItemState, items: readonly ItemState[]): PhysicalItem[] {
  if (container.type !== "container") return [];
  const byId = indexItems(items);
  return items.filter(isPhysical).filter((item) => containersOf(item, byId).some(({ id }) => id === container.id));
}

export function weightOf(items: readonly PhysicalItem[]): number {
  return Math.round(sum(items.map(({ system }) => system.weight * system.quantity)) * 100) / 100;
}

export function carriedWeight(actor: ActorState): number {
  const byId = indexItems(actor.items);
  const felt = actor.items
    .filter(isPhysical)
    .filter((item) => !containersOf(item, byId).some((container) => container.system.weightlessContents));
  return Math.round((weightOf(felt) + purseOf(actor).pounds) * 100) / 100;
}

/** Items are compared by what they really are, since two with the same disguise may differ. */
function stackKey(item: PhysicalItem): string {
  const { type, name, system } = unveiled(item);
  const ignored = { schemaVersion: 0, quantity: 0, equipped: false, attuned: false, container: "" };
  return JSON.stringify([type, name, { ...system, ...ignored }]);
}

/** The stack that an arriving item joins: the same thing, in the same state, in the same place. */
export function findStack(item: ItemState, container: string, items: readonly ItemState[]): PhysicalItem | undefined {
  if (!isPhysical(item) || item.type === "container" || item.type === "armor") return undefined;
  const key = stackKey(item);
  return items
    .filter(isPhysical)
    .filter((other) => other.name === item.name && other.uuid !== item.uuid && other.system.container === container)
    .find((other) => stackKey(other) === key);
}
