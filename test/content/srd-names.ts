import { readSrd } from "./srd.ts";

export interface MagicItem {
  index: string;
  name: string;
  rarity: { name: string };
  desc: string[];
  variants: { index: string }[];
}

/** The entries that the pack has under another name, or once for each base or damage type. */
export function patternFor(name: string): RegExp | undefined {
  const [, kind, plus] = /^(.+), \+(\d)$/.exec(name) ?? [];
  return {
    Ammunition: new RegExp(`(Arrow|Needle|Bolt|Bullet) \\+${plus}$`),
    Armor: new RegExp(`(Armor|Mail|Shirt|Breastplate) \\+${plus}$`),
    Weapon: new RegExp(`(sword|axe|bow|hammer|Dagger|Mace|Rapier) \\+${plus}$`),
    "Wand of the War Mage": new RegExp(`War Mage \\+${plus}$`),
    "Adamantine Armor": /^Adamantine /,
    "Mithral Armor": /^Mithral /,
    "Armor of Resistance": /^Armor of \w+ Resistance$/,
    "Armor of Vulnerability": /^Armor of Vulnerability /,
  }[kind ?? name];
}

/** The SRD's names that the pack spells otherwise, or merges into one entry. */
const RENAMED: [RegExp, string][] = [
  [/ \(.*\d.*\)$/, ""],
  [/^Spellcasting: .*/, "Spellcasting"],
  [/^(Dragon Ancestor|Flexible Casting): .*/, "$1"],
  [/^Superior Hunter's Defense: (Evasion|Uncanny Dodge)/, "$1"],
  [/^Divine Intervention Improvement/, "Divine Intervention"],
  [/^Ki Empowered/, "Ki-Empowered"],
  [/^Aura improvements/, "Aura Improvements"],
  [/^Signature Spell$/, "Signature Spells"],
  [/^Multiattack$/, "Multiattack (Hunter)"],
];

export interface Feature {
  name: string;
  desc: string[];
  class?: { name: string };
}

/** Class features and racial traits. "Path feature" and its like only mark a level at which the subclass gives something. */
export const srdFeatures = ["features", "traits"]
  .flatMap((file) => readSrd<Feature>(file))
  .filter(({ name }) => !/^Ability Score Improvement$| feature$/.test(name));

/** The names under which the pack may have a feature. */
export function namesFor(source: Feature): string[] {
  const name = RENAMED.reduce((text, [from, to]) => text.replace(from, to), source.name);
  return [name, `${name} (${source.class?.name})`];
}
