import { ABILITIES, type Ability } from "../model/config.ts";

/** In the order in which one level's grants are settled, so that expertise sees the skills that came with it. */
export const GRANT_KINDS = [
  "size",
  "speed",
  "score",
  "save",
  "weapon",
  "armor",
  "feature",
  /** Words that are picked and written under the feature in `name`, such as a favored enemy. */
  "note",
  "skill",
  "tool",
  "language",
  "expertise",
  /** An ability increase, or a feat where a rule allows that. */
  "improvement",
  /** Spells that are always ready. */
  "spell",
  "cantrip",
  /** Spells that must be prepared. A class that prepares and has no such grant gets its whole list. */
  "book",
  /** A spell of level `amount`, cast once a day without a slot. */
  "arcanum",
  /** Each value is a bundle, such as "Light Crossbow + 20 Crossbow Bolt" or "any martial + Shield". */
  "equipment",
  "gold",
  "subclass",
  /** From this level on, `values` are further options of the feature picks called `name`, or of the class's spells. */
  "offer",
] as const;
export type GrantKind = (typeof GRANT_KINDS)[number];

/** One thing that a class, an origin or a feat gives at a level. */
export interface Grant {
  kind: GrantKind;
  /** Of the class for a class or subclass, and otherwise of the character. */
  level: number;
  /** The heading of a pick. */
  name: string;
  /** Ids, or for items their names. */
  values: string[];
  /** 0 gives all the values. Otherwise this many are picked from them, or from all of the kind if there are none. */
  count: number;
  /** Points of a score, feet of speed, gold pieces, or an arcanum's level. */
  amount: number;
  /** The class whose spells are picked from, or "any". Blank is the granting class. */
  list: string;
  /** Given only by a character's first class, or only by a class that is added later. */
  only: "first" | "later" | "";
  /** Names of items that the character must have, or with "!" in front must lack. */
  needs: string[];
}

export interface Advancing {
  advancement: Grant[];
  /** Scores that a feat or multiclassing needs, such as "cha 13" or "str/dex 13". */
  requires: string[];
}

/** Those of `requires` that these scores fall short of. */
export function unmetScores(requires: readonly string[], score: (ability: Ability) => number): string[] {
  return requires.filter((requirement) => {
    const [names = "", least] = requirement.toLowerCase().split(" ");
    const abilities = ABILITIES.filter((id) => names.split("/").includes(id));
    return abilities.length > 0 && abilities.every((id) => score(id) < Number(least));
  });
}

export const ANY_WEAPON = /^any (simple|martial)( melee)?$/;

export function bundleOf(bundle: string): { name: string; quantity: number }[] {
  return bundle.split(" + ").map((part) => {
    const [, quantity = "1", name = part] = /^(\d+) (.+)$/.exec(part) ?? [];
    return { name, quantity: Number(quantity) };
  });
}

export const RARE_LANGUAGES = [
  "Abyssal",
  "Celestial",
  "Deep Speech",
  "Draconic",
  "Infernal",
  "Primordial",
  "Sylvan",
  "Undercommon",
];

export function wordsOf(list: string): string[] {
  return list
    .split(",")
    .map((word) => word.trim())
    .filter(Boolean);
}
