import type { ItemState, PhysicalSystem } from "./state.ts";
import { keysOf, recordOf } from "../base/numbers.ts";
import type { Label } from "../extension/panel.ts";
import type { Rules } from "../extension/rule.ts";

// A document always stores the true item. An unidentified one is put under its cover as it is read, so that no sheet,
// card or rule can show more than is known. The truth goes along under `system.veiled`, and is put back when a command
// writes the item whole.

type Fields = Partial<Omit<PhysicalSystem, "veiled"> & { magicalBonus: number; critical: number }>;

export interface Disguise {
  name: Label;
  img: string;
  system: Fields;
}

/** What a cover has replaced. */
export type Truth = Disguise & { name: string };

interface Thing {
  name: string;
  img: string;
  system: object;
}

function truthOf({ system }: Thing): Truth | undefined {
  return (system as PhysicalSystem).veiled;
}

export function isVeiled(item: Thing): boolean {
  return truthOf(item) !== undefined;
}

/** Whether its cover keeps players from knowing that it has charges. */
export function hidesUses(item: Thing): boolean {
  return truthOf(item)?.system.uses !== undefined;
}

export function trueName(item: Thing): string {
  return truthOf(item)?.name ?? item.name;
}

/** The item as the table knows it. `say` puts a cover's name into the user's language. */
export function seen(item: ItemState, rules: Rules, say: (words: Label) => string): ItemState {
  if (!item.system.house.complexities.length) return item;
  const cover = rules.map((rule) => rule.cover?.(item)).find(Boolean);
  if (!cover) return item;
  const replaced = recordOf(keysOf(cover.system as Required<Fields>), (key) => (item.system as Fields)[key]);
  const veiled = { name: item.name, img: item.img, system: replaced };
  const system = { ...item.system, ...cover.system, veiled };
  return { ...item, name: say(cover.name), img: cover.img, system } as ItemState;
}

/** A copy, for reading or for storing. Charges that were spent under the cover stay spent. */
export function unveiled<Item extends Thing>(item: Item): Item {
  const { veiled, ...shown } = item.system as PhysicalSystem;
  if (!veiled) return item;
  const uses = { ...(veiled.system.uses ?? shown.uses), spent: shown.uses.spent, powers: shown.uses.powers };
  return { ...item, name: veiled.name, img: veiled.img, system: { ...shown, ...veiled.system, uses } };
}
