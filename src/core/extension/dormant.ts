import { collect } from "./events.ts";
import { guarded } from "./failures.ts";
import { registeredRules, type Registered } from "./registry.ts";
import type { ItemRole, Rule } from "./rule.ts";
import type { ActorState, ItemState } from "../model/state.ts";

/** This is asked of every item at each preparation, so the few rules that have an answer are picked out once. */
const claiming = new WeakMap<readonly Registered[], Rule[]>();

/** What a rule says that the item is, if it belongs to one. That holds while the rule is off too. */
export function roleOf(item: ItemState): ItemRole | undefined {
  const all = registeredRules();
  let rules = claiming.get(all);
  if (!rules) {
    rules = all.flatMap(({ rule }) => (rule.roleOf ? rule : []));
    claiming.set(all, rules);
  }
  for (const rule of rules) {
    const role = guarded(rule, () => rule.roleOf?.(item));
    if (role) return role;
  }
  return undefined;
}

/** An item that belongs to a rule gives no bonus and no action while that rule is off, or has it set aside. */
export function isDormant(item: ItemState, actor: ActorState): boolean {
  return roleOf(item) !== undefined && !collect(actor.rules, (rule) => rule.empowers?.(item, actor)).includes(true);
}
