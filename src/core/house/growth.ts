import { choice, flag, listOf, rowsOf, whole, words } from "../model/fields.ts";

/** What a feature can be besides a feature. */
export const GROWTH_KINDS = [
  "none",
  "profession",
  "specialization",
  "combination",
  "perk",
  "partyPerk",
  "tribute",
  "faction",
  "domain",
  "pact",
  "archetypePerk",
  "formula",
] as const;
export type GrowthKind = (typeof GROWTH_KINDS)[number];

export const actor = {
  soulEssence: whole(),
  /** The ids of the tributes that the next long rest will attune. */
  nextTributes: listOf(words()),
};

export const item = {
  growthKind: choice(GROWTH_KINDS),
  /** The names or identifiers of what its taker must have. */
  growthNeeds: listOf(words()),
  /** The least level: the party's for a party perk, and otherwise the character's. */
  growthLevel: whole(0, 0, 20),
  /** What must be done first. The DM is asked whether it has been. */
  growthTask: words(),
  growthEssence: whole(),
  /** The identifier of a profession's tool. */
  growthTool: words(),
  tributeAttuned: flag(),
};

export const world = {
  renown: whole(),
  /** An `id` is a type and a name, as in "spell/Wish", so that the list holds in another world. */
  material: rowsOf({ id: words(), unlocked: flag() }),
};
