import { readSrd } from "./srd.ts";

type ByLevel = Record<string, string>;

export interface Spell {
  name: string;
  desc: string[];
  higher_level?: string[];
  level: number;
  school: { index: string };
  casting_time: string;
  range: string;
  duration: string;
  components: string[];
  material?: string;
  ritual: boolean;
  concentration: boolean;
  classes: { index: string }[];
  attack_type?: string;
  damage?: { damage_type?: { index: string }; damage_at_slot_level?: ByLevel; damage_at_character_level?: ByLevel };
  heal_at_slot_level?: ByLevel;
  dc?: { dc_type: { index: string }; dc_success: string };
  area_of_effect?: { type: string; size: number };
}

/** Where the JSON's figures differ from its prose, or are not what an action rolls. */
const SLIPS: Record<string, Partial<Spell>> = {
  "Flame Strike": { area_of_effect: { type: "cylinder", size: 10 } },
  "Guardian of Faith": { area_of_effect: { type: "sphere", size: 10 } },
  "Move Earth": { area_of_effect: { type: "cube", size: 40 } },
  "Spike Growth": { area_of_effect: { type: "sphere", size: 20 } },
  "Storm of Vengeance": { area_of_effect: { type: "cylinder", size: 360 } },
  Sunburst: { area_of_effect: { type: "sphere", size: 60 } },
  Symbol: { area_of_effect: { type: "sphere", size: 60 } },
  "Magic Mouth": { material: "10 gp" },
  // A bonus to weapon damage, and a pool of hit points.
  "Divine Favor": { damage: undefined },
  Sleep: { damage: undefined },
};

/** The JSON's area is a sense's reach, an aura that moves, a limit of size or a free shape: nothing to place. */
const NO_AREA = [
  "Antilife Shell",
  "Antimagic Field",
  "Antipathy/Sympathy",
  "Arcane Eye",
  "Conjure Elemental",
  "Creation",
  "Detect Evil and Good",
  "Detect Magic",
  "Detect Poison and Disease",
  "Disintegrate",
  "Fire Shield",
  "Fire Storm",
  "Forbiddance",
  "Guards and Wards",
  "Holy Aura",
  "Magnificent Mansion",
  "Mirage Arcane",
  "Speak with Plants",
  "Telekinesis",
  "Teleport",
  "Teleportation Circle",
  "Wall of Ice",
  "Word of Recall",
];

export function srdSpells(): Spell[] {
  return readSrd<Spell>("spells").map((spell) => ({
    ...spell,
    ...(NO_AREA.includes(spell.name) && { area_of_effect: undefined }),
    ...SLIPS[spell.name],
  }));
}
