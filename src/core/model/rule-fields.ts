import * as v from "valibot";
import { alwaysStored, sparse } from "./fields.ts";
import { HOUSE_FIELDS, INITIAL_HOUSE } from "./house.ts";

// The two places under an actor's or an item's `system` where rules store things.

/** What rules have stored, by each rule's id and then by field. It has no schema, so an absent rule's part stays. */
export type RuleState = Record<string, Record<string, unknown>>;

export function ruleState() {
  return v.optional(v.record(v.string(), v.record(v.string(), v.unknown())), () => ({}));
}

/**
 * `system.house`. Rules register after the model is described, so their fields are looked up at each use, and the
 * initial value is the shared object that registering adds to.
 */
export function house<Holder extends "actor" | "item">(holder: Holder) {
  type House = v.GenericSchema<unknown, (typeof INITIAL_HOUSE)[Holder]>;
  const registered = () => {
    const always = holder === "actor" ? HOUSE_FIELDS.always : [];
    const fields = Object.entries(HOUSE_FIELDS[holder]).map(
      ([name, field]) => [name, always.includes(name) ? alwaysStored(field) : field] as const,
    );
    return sparse(v.object(Object.fromEntries(fields))) as v.GenericSchema as House;
  };
  return v.optional(v.lazy(registered), (): object => INITIAL_HOUSE[holder]);
}
