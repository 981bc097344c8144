import { groupedBy } from "../base/groups.ts";
import { addHouseFields, type HouseFields } from "../model/house.ts";
import type { Rule } from "./rule.ts";

/** Where a rule stands among the others. All of it can be left out. */
export interface Listing {
  /** Its heading in the rules window and the handout, which is `GRIT.rules.topic.<topic>`. */
  topic?: string;
  /** The rulebooks that have it, its own first. Their presets switch it on, and so does `all` unless it is `strict`. */
  books?: string[];
  strict?: boolean;
  /** Rules are shown, and hear events, in this order. Those without a position come last, by id. */
  position?: number;
  house?: HouseFields;
}

export interface Registered extends Listing {
  rule: Rule;
  topic: string;
  books: string[];
}

/** An id is a key in stored data and in the language files. */
const ID = /^[a-z][a-z\d]*(-[a-z\d]+)*$/;
const LAST = Number.MAX_SAFE_INTEGER;

let registered: readonly Registered[] = [];
let byId: Map<string, Registered[]> | undefined;

/** Makes a rule known, so that a table can switch it on. */
export function registerRule(rule: Rule, listing: Listing = {}): void {
  const { id, value } = rule;
  if (!ID.test(id)) throw new Error(`A rule's id is lower-case words joined by hyphens, which "${id}" is not.`);
  if (registered.some(({ rule: other }) => other.id === id && (!value || !other.value || other.value === value)))
    throw new Error(`The rule "${id}" is registered already.`);
  byId = undefined;
  if (listing.house) addHouseFields(listing.house);
  registered = [...registered, { topic: "other", books: [], ...listing, rule }].toSorted(
    (a, b) => (a.position ?? LAST) - (b.position ?? LAST) || a.rule.id.localeCompare(b.rule.id),
  );
}

/** Every rule that is known, whether or not it is on. The list is replaced, and not changed, when one is added. */
export function registeredRules(): readonly Registered[] {
  return registered;
}

/** The same, by id: one rule, or one for each of its values. */
export function rulesById(): ReadonlyMap<string, readonly Registered[]> {
  return (byId ??= groupedBy(registered, ({ rule }) => rule.id));
}

/** The same, under their topics. A topic stands where its first rule does. */
export function rulesByTopic(): [topic: string, rules: Registered[]][] {
  return [...groupedBy(registered, ({ topic }) => topic)];
}
