import { SCHOOLS } from "../model/config.ts";
import { choice, flag, listOf, moment, rowsOf, whole, words } from "../model/fields.ts";

/** The skills that can find a complexity. */
export const KNOWLEDGE = ["arc", "nat", "rel", "his"] as const;

/**
 * `plus` is the magic bonus, `strike` what a weapon's plain blow carries besides, `power` the actions of one name and
 * `lasting` one bonus. `nature` stands for an item that has none of these, and `own` is the DM's. A potion has a `brew`,
 * and may have a `side` effect.
 */
const KINDS = ["own", "plus", "strike", "power", "lasting", "nature", "brew", "side"] as const;

export const actor = {
  /** The purse as it was before the present loot, by the order of `COINS`. While this is empty, no coin is loot. */
  townCoin: listOf(whole()),
};

export const item = {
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
  /** What players call it meanwhile. Blank follows from its shape. */
  coverName: words(),
  aura: choice(SCHOOLS),
  auraKnown: flag(),
  countKnown: flag(),
  /** When the character whose uuid is `id` last examined it. */
  examined: rowsOf({ id: words(), at: moment() }),
  brewModifier: whole(0, -30, 30),
  mustTaste: flag(),
  /** The uuids of those who have tasted it. */
  tasters: listOf(words()),
};

export const world = {};
