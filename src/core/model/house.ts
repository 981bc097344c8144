import * as v from "valibot";

// Version 0.2.0 published the built-in rules' fields side by side under `house`, as in `system.house.legs`. Macros,
// packs and token bars use those paths, so the fields stay there, each declared by its rule. A new field goes in the
// rule's `stored` instead, which keeps it under the rule's id.

// A rule adds its fields to these types with `declare module`. Core is also compiled alone, so it cannot name one.
export interface ActorHouse {}
export interface ItemHouse {}
export interface WorldHouse {}

export type Holder = "actor" | "item" | "world";
export type Fields = Partial<Record<Holder, v.ObjectEntries>>;
export type Values<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

export interface HouseFields extends Fields {
  /** The actor's fields that are stored even at their default, and that a token's bar can show. */
  always?: string[];
  /**
   * The actor's numbers that a card may change. `refusal` is the key of the refusal for having too little, and a change
   * to a `quiet` one is not reported.
   */
  counters?: Record<string, { refusal?: string; quiet?: boolean }>;
}

/** What the registered rules have declared. */
export const HOUSE_FIELDS: Required<Omit<HouseFields, "counters">> = { actor: {}, item: {}, world: {}, always: [] };

/**
 * The initial values. Registering a rule adds to these same objects, so whatever already holds one, such as the
 * templates in `initial.ts`, gets the new fields too.
 */
export const INITIAL_HOUSE = { actor: {} as ActorHouse, item: {} as ItemHouse, world: {} as WorldHouse };

export function addHouseFields({ always = [], ...fields }: HouseFields): void {
  for (const holder of ["actor", "item", "world"] as const) {
    const entries = fields[holder] ?? {};
    const taken = Object.keys(entries).find((name) => name in HOUSE_FIELDS[holder]);
    if (taken) throw new Error(`Two rules declare the ${holder} field house.${taken}.`);
    Object.assign(HOUSE_FIELDS[holder], entries);
    Object.assign(INITIAL_HOUSE[holder], v.parse(v.object(entries), {}));
  }
  HOUSE_FIELDS.always.push(...always);
}

/** Stored values, checked, with the initial value of each that is missing. */
export function worldHouseFrom(stored: unknown): WorldHouse {
  return v.parse(v.object(HOUSE_FIELDS.world), stored ?? {}) as object as WorldHouse;
}
