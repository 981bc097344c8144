import * as v from "valibot";
import { ABILITIES, SCHOOLS, SPELL_MODES } from "./config.ts";
import { alwaysStored, choice, choiceOrBlank, flag, listOf, whole, words } from "./fields.ts";
import type { Values } from "./house.ts";
import { BASE_FIELDS } from "./item-base.ts";

export const SPELL_FIELDS = {
  ...BASE_FIELDS,
  /** 0 is a cantrip. */
  level: alwaysStored(whole(1, 0, 9)),
  school: choice(SCHOOLS, "evo"),
  /** `cost` is in gold pieces. */
  components: v.object({ verbal: flag(), somatic: flag(), material: words(), cost: whole(), consumed: flag() }),
  /** As the spell's heading gives it, such as "1 minute". */
  castingTime: words(),
  /** The range in the heading, such as "Self". */
  reach: words(),
  /** As the heading gives it, such as "8 hours". */
  duration: words(),
  ritual: flag(),
  concentration: flag(),
  /**
   * `prepared` must be prepared, and `known` is always ready. `innate` takes no slot, only its own uses if it has any.
   */
  mode: choice(SPELL_MODES, "known"),
  prepared: flag(),
  /** Blank is the ability of the class that has the spell on its list, or else the actor's `spellcasting`. */
  ability: choiceOrBlank(ABILITIES),
  /** The identifiers of the classes that have it on their list. */
  classes: listOf(words()),
};
export interface SpellSystem extends Values<typeof SPELL_FIELDS> {}
