import * as v from "valibot";
import { Action } from "./action.ts";
import { Bonus } from "./bonus.ts";
import { SCHEMA_VERSION, USE_PERIODS } from "./config.ts";
import { alwaysStored, choiceOrBlank, html, listOf, whole, words } from "./fields.ts";
import { house, ruleState } from "./rule-fields.ts";

/** What every item stores. */
export const BASE_FIELDS = {
  schemaVersion: alwaysStored(whole(SCHEMA_VERSION, 1)),
  description: html(),
  actions: listOf(Action),
  /**
   * The name by which macros, proficiencies and other items' actions refer to it, such as "thieves-tools" or "ki". When
   * blank, it is made from the item's name.
   */
  identifier: words(),
  /** Uses are counted only if there is a `max` or a `formula`. */
  uses: v.object({
    spent: whole(),
    max: whole(),
    /** Replaces `max`, for a number that depends on the owner, such as "@prof". */
    formula: words(),
    /** When spent uses return. */
    per: choiceOrBlank(USE_PERIODS),
    /** How many return, such as "1d6 + 1". Blank is all. */
    recovery: words(),
    /** The lowest d6 that returns them at the start of a turn: 5 for "Recharge 5-6". 0 is no recharge. */
    recharge: whole(0, 0, 6),
    /** Of the actions that are paid with `once`, the ids of those that are spent. */
    powers: listOf(words()),
  }),
  /** What it does for its owner. A physical item must be equipped, and attuned if it needs attunement. */
  bonuses: listOf(Bonus),
  house: house("item"),
  ruleState: ruleState(),
};
