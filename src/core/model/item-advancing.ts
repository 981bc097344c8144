import * as v from "valibot";
import { ABILITIES, CASTERS, FEATURE_CATEGORIES } from "./config.ts";
import { alwaysStored, choice, choiceOrBlank, flag, listOf, sparse, whole, words } from "./fields.ts";
import { Grant } from "./grant.ts";
import type { Values } from "./house.ts";
import { BASE_FIELDS } from "./item-base.ts";

// The items that a character is built from: features, races, backgrounds, classes and subclasses.

const ADVANCING_FIELDS = {
  advancement: listOf(Grant),
  /** Scores that a feat or multiclassing needs, such as "cha 13" or "str/dex 13". */
  requires: listOf(words()),
};
export interface Advancing extends Values<typeof ADVANCING_FIELDS> {}

export const FEATURE_FIELDS = { ...BASE_FIELDS, ...ADVANCING_FIELDS, category: choice(FEATURE_CATEGORIES, "trait") };
export interface FeatureSystem extends Values<typeof FEATURE_FIELDS> {}

export const ORIGIN_FIELDS = {
  ...BASE_FIELDS,
  ...ADVANCING_FIELDS,
  /** The identifier of a subrace's race, or of a subclass's class. */
  of: words(),
};
/** A race, a background or a subclass. */
export interface OriginSystem extends Values<typeof ORIGIN_FIELDS> {}

export const CLASS_FIELDS = {
  ...BASE_FIELDS,
  ...ADVANCING_FIELDS,
  /** Abilities, skills, spells and other options, best first, for a player who would rather not choose. */
  suggests: listOf(words()),
  levels: alwaysStored(whole(1, 1, 20)),
  hitDie: whole(8, 1, 100),
  hitDiceSpent: whole(),
  caster: choiceOrBlank(CASTERS),
  spellAbility: choiceOrBlank(ABILITIES),
  /** Whether it prepares spells each day, in place of knowing them. */
  prepares: flag(),
  /** Which spells it can cast as rituals: the ready ones, or any that it has, as a wizard does from the book. */
  rituals: choiceOrBlank(["ready", "any"]),
  /** Columns of its table, each with a formula for levels 1 to 20. `@scale.sneakAttack` reads the one with that id. */
  scale: listOf(sparse(v.object({ id: words(), values: listOf(words()) }))),
};
export interface ClassSystem extends Values<typeof CLASS_FIELDS> {}
