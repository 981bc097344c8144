import { afterAll, beforeAll, expect, test } from "vitest";
import { openTable } from "../host/driver.ts";

// What differs between the generations is covered by the other suites, so this long one runs on the newer alone.
let table, dm;
beforeAll(async () => {
  table = await openTable({ generation: 14, latency: 0 });
  dm = await table.join("DM");
  // That rule refuses to raise the living, and has tests of its own.
  await dm.macro(`await grit5e.rules.set({ resurrection: false })`);
});
afterAll(() => table?.close());

/** In the page: opens the sheet of every entry in a pack, and uses each of its actions. Resolves to what went wrong. */
async function tryPack(id) {
  const pack = game.packs.get(`grit5e.${id}`);
  const documents = await pack.getDocuments();
  const faults = documents.length === pack.index.size ? [] : ["Some entries are invalid."];
  const classes =
    id === "features"
      ? (await game.packs.get("grit5e.classes").getDocuments())
          .filter(({ type }) => type === "class")
          .map((item) => item.toObject())
      : [];
  const user = await Actor.implementation.create({ name: "User", type: "character", items: classes });
  const target = await Actor.implementation.create({ name: "Target", type: "npc" });
  for (const entry of documents) {
    await entry.sheet.render({ force: true });
    if (/undefined|NaN|\[object/.test(entry.sheet.element.textContent))
      faults.push(`${entry.name}: its sheet has a gap.`);
    await entry.sheet.close({ animate: false });
    const source = entry.toObject();
    if (source.system.attunement) source.system.attuned = true;
    // A body part acts only once it is grafted on, so its actions are tried as a plain item's.
    if (source.system.house?.graftShape) source.system.house.graftShape = "none";
    const actor = entry instanceof Actor ? await Actor.implementation.create(source) : undefined;
    const items =
      actor?.items.contents ??
      (entry.system.actions.length ? await user.createEmbeddedDocuments("Item", [source]) : []);
    // A monster's spells are tried with the spells.
    for (const item of items.filter(({ type }) => !actor || type !== "spell")) {
      for (const { id: action } of item.system.actions.filter(({ kind }) => kind !== "rider")) {
        const card = await item
          .use({ action, targets: [target], free: true })
          .catch((error) => void faults.push(`${entry.name}, ${item.name}: ${error.message}`));
        if (card && !(await card.renderHTML()).querySelector(".grit-card"))
          faults.push(`${entry.name}, ${item.name}: no card.`);
        await card?.delete();
      }
    }
    await (actor ?? items[0])?.delete();
    if (user.effects.size)
      await user.deleteEmbeddedDocuments(
        "ActiveEffect",
        user.effects.map(({ id: effect }) => effect),
      );
  }
  return { faults, count: documents.length };
}

test.each([
  ["items", 237 + 362],
  ["spells", 319],
  ["classes", 12],
  ["features", 275],
  ["origins", 34],
  ["monsters", 334],
  ["heroes", 14],
])("every entry of %s is valid, opens its sheet and uses its actions", { timeout: 600_000 }, async (pack, least) => {
  const { faults, count } = await dm.run(tryPack, pack);
  expect([faults, table.takeErrors()]).toEqual([[], []]);
  expect(count).toBeGreaterThanOrEqual(least);
});

test("each condition has its page", async () => {
  const { pages, statuses } = await dm.run(async () => ({
    pages: (await game.packs.get("grit5e.rules").getDocuments())[0].pages.map(({ name }) => name.toLowerCase()),
    statuses: CONFIG.statusEffects.map(({ id }) => id),
  }));
  expect(statuses.filter((id) => !pages.includes(id))).toEqual(["dead", "bloodied", "concentrating"]);
});
