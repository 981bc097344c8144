// What the SRD's prose seems to claim for an entry, and its data does not have. A monster's trait is listed once.

type Gaps = Record<string, string>;

/** The words are about something else: an object, a summoned creature, a condition for use, or who is spared. */
const NOT_ITS_OWN: Gaps = {
  "Animate Objects": "fly",
  "Branding Smite": "invisible",
  Confusion: "attack",
  "Stinking Cloud": "immunity poison",
  "Wall of Ice": "vulnerability fire",
  "Wind Walk": "incapacitated",
  "Instant Fortress": "healing",
  "Mirror of Life Trapping": "vulnerability bludgeoning",
  "Onyx Dog Figurine of Wondrous Power": "darkvision",
  "Ring of Mind Shielding": "invisible",
  "Rope of Climbing": "healing",
  "Rope of Entanglement": "healing",
  "Whip Feather Token": "incapacitated",
  "Cutting Words": "proof charmed",
  "Danger Sense": "proof blinded",
  "monster: Animate Chains": "resistance piercing, immunity psychic, immunity thunder",
  "monster: Grasping Tendrils": "immunity poison, immunity psychic",
  "monster: Multiattack": "grappled",
  "monster: Possession": "frightened",
  "monster: Wall of Ice":
    "immunity acid, immunity cold, immunity necrotic, immunity poison, immunity psychic, vulnerability fire",
  "monster: Web": "immunity bludgeoning, immunity poison, immunity psychic, vulnerability fire",
};

/** It is in the data in another shape: a class's column, a tag, a scaling formula, or another entry. */
const ELSEWHERE: Gaps = {
  "Contact Other Plane": "per long",
  "Magic Weapon": "roll 1",
  Resurrection: "per long",
  "Hammer of Thunderbolts": "roll 1",
  "Mace of Smiting": "4d6 bludgeoning",
  "Vorpal Sword": "resistance slashing",
  "Breath Weapon": "half, 2d6",
  "Divine Strike": "1d8 radiant",
  Elusive: "advantage",
  "Flexible Casting": "per long",
  "Infernal Legacy": "per long",
  "Multiattack: Volley": "attack",
  "Multiattack: Whirlwind Attack": "attack",
  "Mystic Arcanum": "per long",
  "Sneak Attack": "1d6, advantage, disadvantage",
  "monster: Angelic Weapons": "4d8 radiant, 5d8 radiant, 6d8 radiant",
  "monster: Antimagic Susceptibility": "save con",
  "monster: Fling": "1d6 bludgeoning",
  "monster: Heated Weapons": "1d6 fire",
  "monster: Hellish Weapons": "3d8 poison",
  "monster: Multiple Heads": "unconscious",
  "monster: Shapechanger": "advantage, fly",
  "monster: Sneak Attack (1/Turn)": "advantage, disadvantage",
  "monster: Two Heads": "unconscious",
};

/** The data has no words for it. docs/table/magic.md tells the DM. */
const FOR_THE_DM: Gaps = {
  "Arcane Hand": "advantage",
  Wish: "advantage, per long",
  "monster: Bite": "noHealing",
  "monster: Misty Escape": "healing",
  "monster: Whirlwind of Sand": "proof grappled",
};

export const KNOWN_GAPS = Object.entries({ ...NOT_ITS_OWN, ...ELSEWHERE, ...FOR_THE_DM }).flatMap(([name, claims]) =>
  claims.split(", ").map((claim) => `${name}: ${claim}`),
);
