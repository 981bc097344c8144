import { COINS, COINS_PER_POUND, type Ability } from "./config.ts";
import { isPhysical, type ActorState, type ItemOf, type ItemState, type PhysicalItem } from "./model.ts";
import type { Action } from "./model/action.ts";
import { sum } from "./numbers.ts";
import type { ItemCondition, Rules } from "./rule.ts";

export function itemCondition(item: ItemState, rules: Rules): ItemCondition {
  const condition = { broken: false, destroyed: false, worth: 1 };
  if (isPhysical(item)) for (const rule of rules) rule.itemCondition?.(condition, item);
  return condition;
}

/** What one of it is worth, in its price's coin. */
export function worthOf(item: PhysicalItem, rules: Rules): number {
  return Math.round(item.system.price.value * itemCondition(item, rules).worth * 100) / 100;
}

/** The equipped armour and shields that still protect. */
export function wornArmor(actor: ActorState, rules: Rules): ItemOf<"armor">[] {
  return actor.items
    .filter((item) => item.type === "armor")
    .filter((item) => item.system.equipped && item.system.quantity > 0 && !itemCondition(item, rules).destroyed);
}

export function actionAbility(actor: ActorState, item: ItemState, action: Action): Ability | undefined {
  if (action.ability) return action.ability === "none" ? undefined : action.ability;
  if (item.type !== "weapon") return "str";
  const { str, dex } = actor.system.abilities;
  if (item.system.properties.includes("fin")) return dex.value > str.value ? "dex" : "str";
  return item.system.ranged ? "dex" : "str";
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
  const coins = sum(COINS.map((coin) => actor.system.currency[coin]));
  return Math.round((weightOf(felt) + coins / COINS_PER_POUND) * 100) / 100;
}

function stackKey(item: PhysicalItem): string {
  return JSON.stringify([item.type, item.name, { ...item.system, quantity: 0, equipped: false, container: "" }]);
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
