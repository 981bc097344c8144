import { describe, expect, test } from "vitest";
import { abilityScore } from "../../src/core/creature/abilities.ts";
import { derive } from "../../src/core/stats/derive.ts";
import type { PhysicalItem } from "../../src/core/model/state.ts";
import { foe } from "../support/figures.ts";
import { effectsOn, Game, hp } from "../support/game.ts";
import { named, readActors, readItems } from "./packs.ts";
import { hero, take } from "./shelf.ts";
import { NEEDS_SRD, readSrd, srdAbsent } from "./srd.ts";
import { type MagicItem, patternFor } from "./srd-names.ts";

const items = (await readItems<PhysicalItem>("items")).filter(({ system }) => system.magical);
const worn = (name: string) => take(name, { equipped: true, attuned: true });
const ones = () => 1;
const hits = (faces: number) => (faces === 20 ? 15 : 1);

test("every magic item has a rarity", () => {
  expect(items.filter(({ system }) => !system.rarity).map(({ name }) => name)).toEqual([]);
});

test("what an item summons is in the monsters pack", async () => {
  const monsters = new Set((await readActors("monsters")).map(({ name }) => name));
  const summoned = (await readItems("items")).flatMap(({ system }) =>
    system.actions.flatMap(({ creatures }) => creatures.names),
  );
  expect(summoned).toContain("Djinni");
  expect(summoned.filter((name) => !monsters.has(name))).toEqual([]);
});

describe("in play", () => {
  test("a belt gives its Strength only when attuned", () => {
    const name = "Belt of Fire Giant Strength";
    const belts = [take(name, { equipped: true }), worn(name)];
    expect(belts.map((belt) => abilityScore(hero({ Fighter: 1 }, belt), "str"))).toEqual([16, 25]);
  });

  test("a potion of resistance is used up, and halves that damage for an hour", () => {
    const fighter = hero({ Fighter: 1 }, "Potion of Fire Resistance");
    const game = new Game([], fighter);
    game.use(fighter, "Potion of Fire Resistance", []);
    game.damage(fighter, 10, "fire");
    expect([hp(fighter), fighter.items.at(-1).system.quantity]).toEqual([35, 0]);
    game.wait(3600);
    expect(effectsOn(fighter)).toEqual([]);
  });

  test("each further charge of a wand adds a die to its fireball", () => {
    const [mage, target] = [hero({ Wizard: 1 }, worn("Wand of Fireballs")), foe(10)];
    const card = new Game([], mage, target).use(mage, "Wand of Fireballs", ones, {
      targets: [target],
      saves: true,
      charges: 3,
    });
    expect([card.facts.save.dc, card.row.amount, mage.items.at(-1).system.uses.spent]).toEqual([15, 10, 3]);
  });

  test.each([
    ["Longsword +2", "humanoid", 6],
    ["Frost Brand", "humanoid", 5],
    ["Holy Avenger", "humanoid", 7],
    ["Holy Avenger", "undead", 9],
  ])("a %s that rolls ones against a %s deals %i", (name, type, amount) => {
    const [fighter, target] = [hero({ Fighter: 1 }, worn(name)), foe(10, { "details.type": type })];
    expect(new Game([], fighter, target).use(fighter, name, hits, { targets: [target] }).row.amount).toBe(amount);
  });

  test.each([
    [2, 7],
    [15, 5],
  ])("a Dagger of Venom whose victim saves with a %i deals %i", (save, amount) => {
    const [fighter, target] = [hero({ Fighter: 1 }, worn("Dagger of Venom")), foe(10)];
    const card = new Game([], fighter, target).use(fighter, "Dagger of Venom", hits, { targets: [target] });
    card.press(
      card.offers.find((id) => id.endsWith(".venom")),
      ones,
    );
    card.press("roll", [save], { target: target.uuid });
    expect(card.row.amount).toBe(amount);
  });

  test("a sheet can be worked out with any item worn", () => {
    for (const { name } of items) expect(() => derive(hero({ Fighter: 1 }, worn(name)), []), name).not.toThrow();
  });

  test("a plain blow with a staff spends no charge", () => {
    const [mage, target] = [hero({ Wizard: 1 }, worn("Staff of Fire")), foe(10)];
    new Game([], mage, target).use(mage, "Staff of Fire", hits, { action: "attack", targets: [target] });
    expect(mage.items.at(-1).system.uses.spent).toBe(0);
  });
});

function ours({ name }: MagicItem): PhysicalItem[] {
  const pattern = patternFor(name);
  return pattern ? items.filter((item) => pattern.test(item.name)) : [named(items, name)];
}

describe.skipIf(srdAbsent)(NEEDS_SRD, () => {
  const all = readSrd<MagicItem>("magic-items");
  // The plain crystal ball heads its variants, and is an item too.
  const entries = all.filter(({ index, variants }) => !variants.length || index === "crystal-ball");

  test("a heading's variants are all entries", () => {
    const covered = new Set(entries.map(({ index }) => index));
    expect(all).toHaveLength(362);
    expect(all.flatMap(({ variants }) => variants).filter(({ index }) => !covered.has(index))).toEqual([]);
  });

  test.each(entries)("$name: rarity and attunement", (entry) => {
    const rarity = entry.rarity.name.toLowerCase().replace(" rare", "Rare");
    const attunement = /requires attunement/i.test(entry.desc.join(" "));
    const found = ours(entry);
    expect(found).not.toEqual([]);
    for (const { system } of found) expect(system).toMatchObject({ rarity, attunement });
  });

  test("charges and their recovery are those of the text", () => {
    for (const entry of entries) {
      const text = entry.desc.join(" ");
      const charges = /(?:has|have|with|its) (\d+) charges/.exec(text)?.[1];
      const recovery = /regains? (\d+d\d+(?: \+ \d+)?) expended charges/.exec(text)?.[1] ?? "";
      if (!charges) continue;
      for (const { name, system } of ours(entry)) {
        expect(system.uses, name).toMatchObject({ max: Number(charges), recovery });
      }
    }
  });

  test("each fixed DC is one that the text gives", () => {
    const strays = entries.flatMap((entry) =>
      ours(entry).flatMap(({ name, system }) =>
        system.actions
          .filter(({ save }) => save.dc && !new RegExp(`DC (of |is )?${save.dc}\\b`).test(entry.desc.join(" ")))
          .map(({ id }) => `${name}: ${id}`),
      ),
    );
    // The SRD gives this Grease no DC.
    expect(strays.filter((stray) => !stray.startsWith("Oil of Slipperiness: grease"))).toEqual([]);
  });
});
