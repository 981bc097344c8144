import { choice, flag, listOf, moment, rowsOf, SCHOOLS, whole, words, type Values } from "../../core/index.ts";

/** The skills that can find a complexity. */
export const KNOWLEDGE = ["arc", "nat", "rel", "his"] as const;

/**
 * A complexity is one thing that there is to find out about an unidentified item. `plus` is the magic bonus, `strike`
 * whatever a weapon's ordinary attack does besides its plain damage, `power` the actions of one name, and `lasting` one
 * bonus. `nature` stands for an item that has none of these, and `own` is one that the DM wrote. A potion has a `brew`,
 * which is what it is, and may have a `side` effect.
 */
const KINDS = ["own", "plus", "strike", "power", "lasting", "nature", "brew", "side"] as const;

export const HOUSE = {
  item: {
    complexities: rowsOf({
      id: words(),
      kind: choice(KINDS),
      /** Which of its kind: a power's name, a bonus's fields, or a side effect's id. */
      key: words(),
      /** The DM's words, in place of those that follow from the item. */
      label: words(),
      dc: whole(0, 0, 100),
      skills: listOf(choice(KNOWLEDGE)),
      known: flag(),
      /** It has fired by itself. */
      stirred: flag(),
    }),
    /** The name of its disguise. When blank, the name follows from its shape. */
    coverName: words(),
    aura: choice(SCHOOLS),
    auraKnown: flag(),
    countKnown: flag(),
    /** When the character whose uuid is `id` last examined it. */
    examined: rowsOf({ id: words(), at: moment() }),
  },
};

declare module "../../core/index.ts" {
  interface ItemHouse extends Values<typeof HOUSE.item> {}
}
