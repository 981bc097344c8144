import { choice, listOf, whole, words, type Values } from "../../core/index.ts";

/** The kinds of feature that the DM hands out under the rules in this folder. An ordinary feature is "none". */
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

export const HOUSE = {
  item: {
    growthKind: choice(GROWTH_KINDS),
    /** The names or identifiers of what its taker must have. */
    growthNeeds: listOf(words()),
    /** The least level: the party's for a party perk, and otherwise the character's. */
    growthLevel: whole(0, 0, 20),
    /** What must be done first. The DM is asked whether it has been. */
    growthTask: words(),
    /** The identifier of a profession's tool. */
    growthTool: words(),
  },
};

declare module "../../core/index.ts" {
  interface ItemHouse extends Values<typeof HOUSE.item> {}
}
