import { ABILITIES, type Ability } from "../model/config.ts";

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
