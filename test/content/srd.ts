import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { root } from "../../tools/paths.ts";

interface Reference {
  index: string;
  name: string;
}

interface Distance {
  normal: number;
  long?: number;
}

export interface Equipment extends Reference {
  equipment_category: Reference;
  cost: { quantity: number; unit: string };
  weight?: number;
  quantity?: number;
  contents?: { item: Reference; quantity: number }[];
  weapon_category?: string;
  weapon_range?: string;
  damage?: { damage_dice: string; damage_type: Reference };
  two_handed_damage?: { damage_dice: string };
  range?: Distance;
  throw_range?: Distance;
  properties?: Reference[];
  armor_category?: string;
  armor_class?: { base: number };
  str_minimum?: number;
  stealth_disadvantage?: boolean;
}

type Scores = Record<"strength" | "dexterity" | "constitution" | "intelligence" | "wisdom" | "charisma", number>;
type Entries = { name: string; desc: string; attack_bonus?: number }[];

export interface Monster extends Reference, Scores {
  size: string;
  type: string;
  subtype?: string;
  alignment: string;
  armor_class: { value: number }[];
  hit_points: number;
  hit_points_roll: string;
  challenge_rating: number;
  speed: Record<string, string>;
  senses: Record<string, string | number>;
  proficiencies: { value: number; proficiency: Reference }[];
  damage_vulnerabilities: string[];
  damage_resistances: string[];
  damage_immunities: string[];
  condition_immunities: Reference[];
  special_abilities?: Entries;
  actions?: Entries;
  reactions?: Entries;
}

const folder = path.join(root, "../shared/srd");

export const srdAbsent = !existsSync(folder);
export const NEEDS_SRD = "against the SRD's JSON (skipped without ../shared/srd)";

export function readSrd<Entry>(name: string): Entry[] {
  return srdAbsent ? [] : (JSON.parse(readFileSync(path.join(folder, `${name}.json`), "utf8")) as Entry[]);
}
