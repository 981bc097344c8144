import { describe, expect, test } from "vitest";
import { samples } from "./samples.ts";
import { imported, rolls, useAll } from "./support.ts";

/** AC, hit points, and the start of what some items roll: the SRD's figures, or dnd5e's rules worked out on the file. */
const ACTORS = {
  "3.3.1/wight.json": [14, 45, { Longsword: "+4, 1d8 + 2 slashing", "Life Drain": "+4, DC 13 con, 1d6 + 2 necrotic" }],
  "4.4.4/troll.json": [15, 84, { Bite: "+7, 1d6 + 4 piercing", Claw: "+7, 2d6 + 4 slashing" }],
  "5.3.3/goblin.json": [15, 7, { Scimitar: "+4, 1d6 + 2 slashing", Shortbow: "+4, 1d6 + 2 piercing" }],
  "5.3.3/mage.json": [12, 40, { Dagger: "+5, 1d4 + 2", "Fire Bolt": "+6, 2d10 fire", Fireball: "DC 14 dex, 8d6 fire" }],
  "5.3.3/adult-red-dragon.json": [
    19,
    256,
    { Bite: "+14, 2d10 + 8 piercing, 2d6 fire", "Fire Breath": "DC 21 dex, 18d6" },
  ],
  "3.3.1/zanna-gnome-wizard.json": [11, 8, { Quarterstaff: "+1, 1d6 − 1", "Fire Bolt": "+5, 1d10 fire" }],
  "4.4.4/riswynn-dwarf-rogue.json": [13, 11, { Rapier: "+4, 1d8 + 2 piercing", Shortbow: "+4, 1d6 + 2 piercing" }],
  "5.3.3/akra-dragonborn-cleric.json": [
    16,
    9,
    { Mace: "+5, 1d6 + 3", "Sacred Flame": "DC 12 dex, 1d8 radiant", "Breath Weapon - White": "DC 11 con, 2d6 cold" },
  ],
  "5.3.3/randal-human-fighter.json": [19, 12, { Longsword: "+5, 1d8 + 3 slashing", Longbow: "+4, 1d8 + 2 piercing" }],
  "5.3.3/sefris-half-elf-warlock.json": [13, 10, { Dagger: "+4, 1d4 + 2", "Eldritch Blast": "+6, 1d10 force" }],
};

describe.skipIf(!samples.length)("dnd5e's own documents (skipped without ../shared/dnd5e-samples)", () => {
  test.each(samples)("$file imports, and rolls as it did", ({ file, text }) => {
    const source = JSON.parse(text);
    const { actor, derived, item } = imported(text);
    expect(item.name).toBe(source.name);
    if (!actor) return expect(item.system.actions).not.toEqual([]);
    expect(actor.items.map(({ name }) => name)).toEqual(expect.arrayContaining(source.items.map(({ name }) => name)));
    expect(useAll(actor)).toEqual([]);
    const [ac, hp, lines] = ACTORS[file];
    expect([derived.ac.total, derived.hp.total]).toEqual([ac, hp]);
    for (const [name, line] of Object.entries<string>(lines)) expect(rolls(actor, name)[0]).toContain(line);
  });
});
