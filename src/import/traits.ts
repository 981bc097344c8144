import { deepCopy } from "../core/builder/work.ts";
import { bonus } from "../core/creature/conditions.ts";
import { DAMAGE_TYPES } from "../core/model/config.ts";
import type { Bonus } from "../core/model/bonus.ts";

export const COUNTS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

const BY_NAME: [name: RegExp, bonuses: Bonus[]][] = [
  [/^pack tactics/, [bonus("advantage", "attack", "allyNear")]],
  [/^magic resistance/, [bonus("advantage", "save", "magic")]],
  [/^(fey ancestry|dark devotion)/, [bonus("advantage", "save", "charmed")]],
  [/^(brave|dark devotion)$/, [bonus("advantage", "save", "frightened")]],
  [/^keen .*(sight|senses)/, [bonus("advantage", "prc", "sight")]],
  [/^keen .*(hearing|senses)/, [bonus("advantage", "prc", "hearing")]],
  [/^keen .*(smell|senses)/, [bonus("advantage", "prc", "smell")]],
  [/^evasion$/, [bonus("evasion")]],
  [/^flyby$/, [bonus("disengaged")]],
];

function regeneration(words: string): Bonus[] {
  const value = /regains (\d{1,3}) hit points at the start/.exec(words)?.[1];
  const stoppers = /takes ([a-z, ]{1,60}) damage/.exec(words)?.[1] ?? "";
  if (!value) return [];
  return [
    { ...bonus("regeneration"), value },
    ...DAMAGE_TYPES.filter((type) => stoppers.includes(type)).map((type) => ({
      ...bonus("regenerationStopped"),
      type,
    })),
  ];
}

function multiattack(words: string): Bonus[] {
  const [, count = ""] = /makes (\w+) (?:[\w'-]+ ){0,3}attacks(?! and)/.exec(words) ?? [];
  return COUNTS.indexOf(count) > 1 ? [{ ...bonus("attacks"), value: String(COUNTS.indexOf(count)) }] : [];
}

/** What a monster's well-known trait does, from its name and its words. None of it changes a printed number. */
export function traitBonuses(name: string, words: string): Bonus[] {
  const title = name.toLowerCase();
  if (title.startsWith("regeneration")) return regeneration(words.toLowerCase());
  if (title.startsWith("multiattack")) return multiattack(words.toLowerCase());
  return deepCopy(BY_NAME.flatMap(([pattern, bonuses]) => (pattern.test(title) ? bonuses : [])));
}
