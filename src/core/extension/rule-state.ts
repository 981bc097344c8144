import * as v from "valibot";
import { parseInput } from "../base/input.ts";
import type { WorldState } from "../commands/draft.ts";
import { same } from "../model/changes.ts";
import type { Fields, Holder, Values } from "../model/house.ts";
import type { ActorState, ItemState } from "../model/state.ts";
import { BadState } from "./failures.ts";

type Keeper = ActorState | ItemState | WorldState;
type HolderOf<On extends Keeper> = On extends ActorState ? "actor" : On extends ItemState ? "item" : "world";
type StateOf<Stored extends Fields, On extends Keeper> = Values<NonNullable<Stored[HolderOf<On>]>>;

interface Storing<Stored extends Fields> {
  id: string;
  stored?: Stored;
}

const holderOf = (on: Keeper): Holder => ("items" in on ? "actor" : "system" in on ? "item" : "world");
const dataOf = (on: Keeper) => ("system" in on ? on.system : on);

/**
 * What a rule has stored on an actor, an item or the world. A field that was never set, or that holds something which its
 * description does not allow, has its initial value.
 */
export function stateOf<Stored extends Fields, On extends Keeper>(
  { id, stored }: Storing<Stored>,
  on: On,
): Readonly<StateOf<Stored, On>> {
  const values = Object.entries(stored?.[holderOf(on)] ?? {}).map(([name, field]) => {
    const read = v.safeParse(field, dataOf(on).ruleState[id]?.[name]);
    return [name, read.success ? read.output : v.parse(field, undefined)];
  });
  return Object.fromEntries(values) as StateOf<Stored, On>;
}

/** Sets some of a rule's fields in a draft, or refuses a value that its field does not allow. */
export function changeState<Stored extends Fields, On extends Keeper>(
  { id, stored }: Storing<Stored>,
  on: On,
  changes: Partial<StateOf<Stored, On>>,
): void {
  const fields = Object.entries(stored?.[holderOf(on)] ?? {}).filter(([name]) => name in changes);
  const checked = parseInput(v.strictObject(Object.fromEntries(fields)), changes, BadState);
  const now: Record<string, unknown> = stateOf({ id, stored }, on);
  // Storing a field's initial value would be a write that changes nothing.
  const changed = Object.entries(checked).filter(([name, value]) => !same(value, now[name]));
  const data = dataOf(on);
  if (changed.length)
    data.ruleState = { ...data.ruleState, [id]: { ...data.ruleState[id], ...Object.fromEntries(changed) } };
}
