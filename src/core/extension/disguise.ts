import { keysOf, recordOf } from "../base/numbers.ts";
import { collect } from "./events.ts";
import type { Label } from "./panel.ts";
import type { Rules } from "./rule.ts";
import type { ItemState, PhysicalSystem } from "../model/state.ts";

// A document always stores the true item. An unidentified one is disguised as it is read, so that no sheet,
// card or rule can show more than is known. The truth goes along under `system.veiled`, and is put back when a command
// writes the item whole.

type Fields = Partial<Omit<PhysicalSystem, "veiled"> & { magicalBonus: number; critical: number }>;

export interface Disguise {
  name: Label;
  img: string;
  system: Fields;
}

/** What a disguise has replaced. */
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

/** Whether its disguise keeps players from knowing that it has charges. */
export function hidesUses(item: Thing): boolean {
  return truthOf(item)?.system.uses !== undefined;
}

export function trueName(item: Thing): string {
  return truthOf(item)?.name ?? item.name;
}

/** The item as the table knows it. `say` puts a disguise's name into the user's language. */
export function seen(item: ItemState, rules: Rules, say: (words: Label) => string): ItemState {
  const [disguise] = collect(rules, (rule) => (rule.mayDisguise?.(item) ? rule.disguise?.(item) : undefined));
  if (!disguise) return item;
  const replaced = recordOf(keysOf(disguise.system as Required<Fields>), (key) => (item.system as Fields)[key]);
  const veiled = { name: item.name, img: item.img, system: replaced };
  const system = { ...item.system, ...disguise.system, veiled };
  return { ...item, name: say(disguise.name), img: disguise.img, system } as ItemState;
}

/** A copy, for reading or for storing. Charges that were spent under the disguise stay spent. */
export function unveiled<Item extends Thing>(item: Item): Item {
  const { veiled, ...shown } = item.system as PhysicalSystem;
  if (!veiled) return item;
  const uses = { ...(veiled.system.uses ?? shown.uses), spent: shown.uses.spent, powers: shown.uses.powers };
  return { ...item, name: veiled.name, img: veiled.img, system: { ...shown, ...veiled.system, uses } };
}
