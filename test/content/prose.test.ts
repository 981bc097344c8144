import { describe, expect, test } from "vitest";
import { named, readActors, readItems } from "./packs.ts";
import { claimedBy, mechanicsOf } from "./prose.ts";
import { KNOWN_GAPS } from "./prose-gaps.ts";
import { NEEDS_SRD, readSrd, srdAbsent } from "./srd.ts";
import { entriesOf, statBlocks } from "./srd-monsters.ts";
import { type MagicItem, namesFor, patternFor, srdFeatures } from "./srd-names.ts";
import { srdSpells } from "./srd-spells.ts";

const [spells, items, features] = await Promise.all(["spells", "items", "features"].map(readItems));
const monsters = await readActors("monsters");
const among = (pack, names) => pack.filter(({ name }) => names.includes(name));

test.each([
  [
    "Each one makes a DC 12 Dexterity saving throw, or takes 7 (2d6) fire damage and is knocked prone.",
    ["save dex", "dc 12", "2d6 fire"],
  ],
  ["The wearer has resistance to cold and fire damage.", ["resistance cold", "resistance fire"]],
  ["The target is stunned, but not if it is prone.", ["stunned"]],
])("the prose reader finds the mechanics in: %s", (prose, claims) => {
  expect(claimedBy(prose)).toEqual(expect.arrayContaining(claims));
});

describe.skipIf(srdAbsent)(NEEDS_SRD, () => {
  /** Each entry of the SRD: its name, its prose, and our items that stand for it. */
  const entries = [
    ...srdSpells().map(({ name, desc }) => [name, desc.join(" "), among(spells, [name])]),
    ...readSrd<MagicItem>("magic-items")
      .filter(({ variants }) => !variants.length)
      .map(({ name, desc }) => [
        name,
        desc.join(" "),
        items.filter((item) => patternFor(name)?.test(item.name) ?? item.name === name),
      ]),
    ...srdFeatures.map((source) => [namesFor(source)[0], source.desc.join(" "), among(features, namesFor(source))]),
    ...statBlocks.flatMap((block) =>
      [...entriesOf(block), ...(block.legendary_actions ?? [])]
        .filter(({ spellcasting }) => !spellcasting)
        .map(({ name: title, desc }) => {
          const name = title.replace(/ \(Costs.*/, "");
          return [`monster: ${name}`, desc, among(named(monsters, block.name).items, [name, `${name} (Legendary)`])];
        }),
    ),
  ];

  test("each mechanic in the prose is in the data, or is a known gap", () => {
    const gaps = entries.flatMap(([name, prose, ours]) => {
      const held = new Set(ours.flatMap(mechanicsOf));
      return claimedBy(prose).flatMap((claim) => (held.has(claim) ? [] : [`${name}: ${claim}`]));
    });
    expect([...new Set(gaps)].toSorted()).toEqual(KNOWN_GAPS.toSorted());
  });

  test("the reader finds thousands of them", () => {
    expect(entries.flatMap(([, prose]) => claimedBy(prose)).length).toBeGreaterThan(3000);
  });
});
