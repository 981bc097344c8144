import path from "node:path";
import { expect, test } from "vitest";
import { readDatabase, writeDatabase } from "../../tools/packs/database.ts";
import { packDocuments } from "../../tools/packs/documents.ts";
import { scratch } from "./scratch.ts";

const manifest = { id: "grit5e", version: "1.0.0", compatibility: { minimum: "13.347" }, packs: [] };
const club = { type: "weapon", category: "simple", icon: "wood-club", material: "wood", damage: "1d4 bludgeoning" };
const thug = { type: "npc", icon: "bandit", hp: 5, hitDice: "1d8", abilities: [10, 10, 10, 10, 10, 10] };

// JSON is YAML.
const file = (entries: object, folder?: string) => JSON.stringify([{ folder, entries }]);

function items(entries: object, folder?: string) {
  return packDocuments(manifest, { name: "items", type: "Item" }, scratch({ "items/a.yaml": file(entries, folder) }));
}

function monsters(entries: object) {
  const sources = scratch({ "items/a.yaml": file({ Club: club }), "monsters/b.yaml": file(entries) });
  return packDocuments(manifest, { name: "monsters", type: "Actor" }, sources);
}

test("an entry's id depends on its name alone", () => {
  expect(items({ Club: club })[0]?._id).toBe(items({ Stick: club, Club: { ...club, hp: 3 } }, "Arms").at(-1)?._id);
});

test("a folder path makes nested folders", () => {
  const [outer, inner, entry] = items({ Club: club }, "Weapons/Simple");
  expect(outer).toMatchObject({ name: "Weapons", type: "Item", folder: null, _key: `!folders!${outer?._id}` });
  expect(inner).toMatchObject({ name: "Simple", folder: outer?._id });
  expect(entry).toMatchObject({ folder: inner?._id });
});

test("text becomes escaped paragraphs", () => {
  expect(items({ Club: { ...club, text: "a < b\nc & d" } })[0]).toMatchObject({
    system: { description: "<p>a &lt; b</p><p>c &amp; d</p>" },
  });
});

test("an actor's gear is the pack's entry with its own changes, equipped", () => {
  const [actor] = monsters({ Thug: { ...thug, gear: { Club: { damage: "2d4 bludgeoning, 1d6 + 1 fire" } } } });
  const parts = [
    { formula: "2d4", type: "bludgeoning" },
    { formula: "1d6 + 1", type: "fire" },
  ];
  expect(actor?.items).toMatchObject([{ system: { equipped: true, material: "wood", actions: [{ parts }] } }]);
});

test.each([
  [{ damage: "1d4 blunt" }, /a\.yaml: Club: damage\.0\.type/],
  [{ damage: "1d bludgeoning" }, /Club: damage\.0\.formula: Expected a formula/],
  [{ price: "cheap" }, /Club: price: Expected a price/],
  [{ wieght: 2 }, /Club: wieght/],
  [{ type: "gun" }, /Club: type/],
])("a mistake in an item names its file, entry and field: %j", (mistake, message) => {
  expect(() => items({ Club: { ...club, ...mistake } })).toThrow(message);
});

test.each([
  [{ gear: { Clubb: null } }, /Thug: Clubb: the items pack has no such entry/],
  [{ gear: { Club: { in: "Sack" } } }, /Thug: Club: "in" names no container/],
  [{ gear: { Club: null }, features: { Club: { icon: "rat" } } }, /two entries named "Club"/],
  [{ skills: { stealth: 1 } }, /Thug: skills/],
  [{ abilities: [10] }, /Thug: abilities/],
])("a mistake in an actor is named too: %j", (mistake, message) => {
  expect(() => monsters({ Thug: { ...thug, ...mistake } })).toThrow(message);
});

test("two entries may not share a name", () => {
  expect(() => items({ Club: club, club })).toThrow(/two entries/);
});

test("a compiled pack reads back as it was written", async () => {
  const database = path.join(scratch(), "pack");
  const documents = monsters({ Thug: { ...thug, gear: { Club: null } } });
  await writeDatabase(documents, database);
  expect(await readDatabase(database)).toEqual(documents);
});

test("a document that the compiler skips fails the build", async () => {
  const documents = items({ Club: club, Stick: club }).map((entry, index) => (index ? { ...entry, _key: "" } : entry));
  await expect(writeDatabase(documents, path.join(scratch(), "pack"))).rejects.toThrow(/2 documents went in, but 1/);
});
