import { expect, test } from "vitest";
import { atTable } from "../support/table.ts";

atTable("a second suit of armor", ["Ann"], (at) => {
  test("the first comes off, however the second goes on, and so does a first shield", async () => {
    const aria = await at.hero("Aria", "Ann", ["Plate Armor", "Leather Armor"]);
    const worn = () =>
      at.dm.run(
        (uuid) => fromUuidSync(uuid).items.contents.flatMap((item) => (item.system.equipped ? item.name : [])),
        aria,
      );
    const macro = (body) => at.ann.macro(`const actor = fromUuidSync("${aria}"); ${body}`);
    const equip = (name) => macro(`await actor.items.getName("${name}").update({ "system.equipped": true })`);

    await equip("Plate Armor");
    const addShield = (name) =>
      macro(`
        const system = { category: "shield", ac: 2, equipped: true };
        await actor.createEmbeddedDocuments("Item", [{ name: "${name}", type: "armor", system }]);
      `);
    await addShield("Shield");
    expect([await worn(), await at.read(aria, "attributes.ac.value")]).toEqual([["Plate Armor", "Shield"], 20]);

    const sheet = await at.ann.openSheet(aria);
    await at.click(sheet, "Inventory");
    await sheet.locator("li", { hasText: "Leather Armor" }).locator("[data-action=equip]").click();
    await at.table.settle();
    expect([await worn(), await at.read(aria, "attributes.ac.value")]).toEqual([["Leather Armor", "Shield"], 13]);

    await addShield("Buckler");
    expect(await worn()).toEqual(["Leather Armor", "Buckler"]);
    await macro(`await actor.items.getName("Buckler").update({ "system.category": "light" })`);
    expect(await worn()).toEqual(["Buckler"]);
    await Promise.all([equip("Plate Armor"), equip("Leather Armor")]);
    expect(await worn()).toEqual([expect.stringContaining("Armor")]);
  });
});
