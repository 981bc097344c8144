export const CREATURE_TYPES = [
  "aberration",
  "beast",
  "celestial",
  "construct",
  "dragon",
  "elemental",
  "fey",
  "fiend",
  "giant",
  "humanoid",
  "monstrosity",
  "ooze",
  "plant",
  "undead",
] as const;

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];

export const SKILLS = {
  acr: "dex",
  ani: "wis",
  arc: "int",
  ath: "str",
  dec: "cha",
  his: "int",
  ins: "wis",
  itm: "cha",
  inv: "int",
  med: "wis",
  nat: "int",
  prc: "wis",
  prf: "cha",
  per: "cha",
  rel: "int",
  slt: "dex",
  ste: "dex",
  sur: "wis",
} as const satisfies Record<string, Ability>;
export type Skill = keyof typeof SKILLS;

/** None, half, full and expertise, as multiples of the proficiency bonus. */
export const PROFICIENCY_LEVELS = [0, 0.5, 1, 2] as const;

export const DAMAGE_TYPES = [
  "acid",
  "bludgeoning",
  "cold",
  "fire",
  "force",
  "lightning",
  "necrotic",
  "piercing",
  "poison",
  "psychic",
  "radiant",
  "slashing",
  "thunder",
] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];
export const PHYSICAL_DAMAGE: readonly DamageType[] = ["bludgeoning", "piercing", "slashing"];

/** What gets past a resistance or immunity to bludgeoning, piercing and slashing: magic, silver, adamantine. */
export const BYPASSES = ["mgc", "sil", "ada"] as const;
export type Bypass = (typeof BYPASSES)[number];

export const CONDITIONS = [
  "blinded",
  "charmed",
  "deafened",
  "exhaustion",
  "frightened",
  "grappled",
  "incapacitated",
  "invisible",
  "paralyzed",
  "petrified",
  "poisoned",
  "prone",
  "restrained",
  "stunned",
  "unconscious",
] as const;
export type Condition = (typeof CONDITIONS)[number];
/** What can be cured, or warded off. A disease is no condition of its own: rules say what counts as one. */
export const AILMENTS = [...CONDITIONS, "disease"] as const;

/** Each size with its multiple of carrying capacity and its token's width in squares. */
export const SIZES = {
  tiny: { carry: 0.5, squares: 0.5 },
  sm: { carry: 1, squares: 1 },
  med: { carry: 1, squares: 1 },
  lg: { carry: 2, squares: 2 },
  huge: { carry: 4, squares: 3 },
  grg: { carry: 8, squares: 4 },
} as const;
export type Size = keyof typeof SIZES;

export const MOVEMENTS = ["walk", "burrow", "climb", "fly", "swim"] as const;
export const SENSES = ["darkvision", "blindsight", "tremorsense", "truesight"] as const;
export const COINS = ["pp", "gp", "ep", "sp", "cp"] as const;
export type Coin = (typeof COINS)[number];
export const COINS_PER_POUND = 50;
export const HIT_DIE_FACES = [4, 6, 8, 10, 12, 20] as const;

export const ORIGIN_TYPES = ["race", "background", "subclass"] as const;
export type OriginType = (typeof ORIGIN_TYPES)[number];
export const ITEM_TYPES = [
  "weapon",
  "armor",
  "gear",
  "tool",
  "consumable",
  "container",
  "feature",
  "spell",
  "class",
  ...ORIGIN_TYPES,
] as const;
export type ItemType = (typeof ITEM_TYPES)[number];

export const WEAPON_CATEGORIES = ["simple", "martial", "natural"] as const;
export const WEAPON_PROPERTIES = ["amm", "fin", "hvy", "lgt", "lod", "rch", "spc", "thr", "two", "ver"] as const;
export const ARMOR_CATEGORIES = ["light", "medium", "heavy", "shield"] as const;
export const FEATURE_CATEGORIES = ["trait", "action", "bonus", "reaction", "legendary", "feat"] as const;
export const USE_PERIODS = ["turn", "short", "long", "dawn"] as const;
export const RARITIES = ["common", "uncommon", "rare", "veryRare", "legendary", "artifact"] as const;
export const AMMUNITION = ["arrow", "bolt", "bullet", "needle"] as const;
export const MOST_ATTUNED = 3;

export const SCHOOLS = ["abj", "con", "div", "enc", "evo", "ill", "nec", "trs"] as const;
export const SPELL_MODES = ["prepared", "known", "innate"] as const;
export const CASTERS = ["full", "half", "third", "pact"] as const;
export const SLOT_KEYS = [
  "spell1",
  "spell2",
  "spell3",
  "spell4",
  "spell5",
  "spell6",
  "spell7",
  "spell8",
  "spell9",
  "pact",
] as const;
export type SlotKey = (typeof SLOT_KEYS)[number];

export const MATERIALS = [
  "paper",
  "cloth",
  "rope",
  "glass",
  "leather",
  "wood",
  "bone",
  "stone",
  "steel",
  "silver",
  "mithral",
  "adamantine",
  "other",
] as const;

export const CR_EXPERIENCE: Readonly<Record<number, number>> = {
  0: 10,
  0.125: 25,
  0.25: 50,
  0.5: 100,
  1: 200,
  2: 450,
  3: 700,
  4: 1100,
  5: 1800,
  6: 2300,
  7: 2900,
  8: 3900,
  9: 5000,
  10: 5900,
  11: 7200,
  12: 8400,
  13: 10000,
  14: 11500,
  15: 13000,
  16: 15000,
  17: 18000,
  18: 20000,
  19: 22000,
  20: 25000,
  21: 33000,
  22: 41000,
  23: 50000,
  24: 62000,
  25: 75000,
  26: 90000,
  27: 105000,
  28: 120000,
  29: 135000,
  30: 155000,
};

/** The format of stored actors, items and cards. A change that old data cannot be read under raises it. */
export const SCHEMA_VERSION = 2;
