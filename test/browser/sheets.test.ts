import { expect, test } from "vitest";
import { atTable, lastNotice, panel, words } from "../support/table.ts";

atTable("sheets", ["Ann"], (at) => {
  const row = (sheet, name) => sheet.locator("li[data-item-id]", { hasText: name });
  const inventoryOf = async (seat, uuid) => {
    const sheet = await seat.openSheet(uuid);
    await at.click(sheet, "Inventory");
    return sheet;
  };

  test("every tab of a new document of every type draws", async () => {
    const uuids = await at.dm.run(async () => {
      const make = (Document, types) =>
        Promise.all(types.map((type) => Document.implementation.create({ name: type, type })));
      const items = await make(Item, [
        "weapon",
        "armor",
        "gear",
        "tool",
        "consumable",
        "container",
        "feature",
        "spell",
        "class",
      ]);
      return [...(await make(Actor, ["character", "npc", "party"])), ...items].map(({ uuid }) => uuid);
    });
    for (const uuid of uuids) {
      const sheet = await at.dm.openSheet(uuid);
      for (const tab of await sheet.locator(".pages a").allTextContents()) {
        await at.click(sheet.locator(".pages"), tab);
        expect(await sheet.locator("[aria-current]").textContent()).toBe(tab);
        expect(await words(sheet)).not.toMatch(/undefined|NaN|\[object/);
      }
      await at.dm.closeWindows();
    }
  });

  test("a goblin reads like its stat block, and its attack is a button", async () => {
    const sheet = await at.dm.openSheet((await at.monster("Goblin")).actor);
    const block = await words(sheet.locator(".stat-block"));
    for (const line of [
      "Armor class 15",
      "Hit points 7 (2d6)",
      "Stealth +6",
      "Challenge 1/4 (50 XP)",
      "Scimitar +4 to hit, 5 ft · 5 (1d6 + 2) slashing",
    ])
      expect(block).toContain(line);
    await at.dm.queueDice(10, 3);
    await at.click(sheet, "Scimitar");
    expect(await at.dm.lastMessage().locator(".total").allTextContents()).toEqual(["14", "5"]);
  });

  test("a weapon or tool that its owner names is still what it was, and a new one is what it is named", async () => {
    const aria = await at.hero("Aria", "Ann", ["Warhammer", "Thieves' Tools"], {
      "traits.weapons": ["warhammer", "whip"],
    });
    const rename = async (name, typed) => {
      await at.type((await at.ann.openSheet(await at.item(aria, name))).getByLabel("Name", { exact: true }), typed);
      await at.ann.closeWindows();
    };
    await at.ann.macro(`await fromUuidSync("${aria}").createEmbeddedDocuments("Item", [
      { name: "New weapon", type: "weapon", system: { category: "martial", equipped: true } }]);
      await fromUuidSync("${aria}").items.getName("Warhammer").update({ "system.equipped": true });`);
    await rename("Warhammer", "Old Faithful");
    await rename("Thieves' Tools", "Keys to the city");
    await rename("New weapon", "Whip");
    const sheet = await at.ann.openSheet(aria);
    // Strength 16 and proficiency.
    for (const name of ["Old Faithful", "Whip"])
      expect(await row(sheet, name).locator(".bonus").first().innerText()).toBe("+5");
    await at.ann.queueDice(10);
    const title = await at.ann.macro(
      `return (await fromUuidSync("${aria}").rollCheck({ tool: "thieves-tools" })).system.facts`,
    );
    expect(title).toContain("Keys to the city");
  });

  test("an edit saves, and a bad one names its cause and changes nothing", async () => {
    const aria = await at.hero("Aria", "Ann");
    const sheet = await at.ann.openSheet(aria);
    const dexterity = sheet.getByLabel("Dexterity", { exact: true });
    await at.type(dexterity, " 14 ");
    await at.click(sheet, "Stealth: None");
    await at.click(sheet, "Stealth: Proficient");
    expect(await at.read(aria, "skills.ste")).toMatchObject({ total: 6, passive: 16 });
    const writes = at.table.writes;
    for (const [typed, cause] of [
      ["high", "must be a number, and “high” is not one."],
      ["14.5", "must be a whole number, not 14.5."],
      ["99", "must be at most 30, not 99."],
    ]) {
      await at.type(dexterity, typed);
      expect([await lastNotice(at.ann), await dexterity.inputValue()]).toEqual([`Dexterity ${cause}`, "14"]);
    }
    expect(at.table.writes).toBe(writes);

    await at.click(sheet, "Inventory");
    for (const typed of ["1,500", "−25"]) await at.type(sheet.getByLabel("Gold"), typed);
    expect(await at.read(aria, "currency.gp")).toBe(1475);
    await at.click(sheet, "Details");
    for (const type of ["fire", "cold"])
      await sheet.getByRole("group", { name: "Resistances" }).getByLabel(type).check();
    await expect
      .poll(() => at.dm.run((uuid) => [...fromUuidSync(uuid).system.traits.dr.value], aria))
      .toEqual(["fire", "cold"]);
  });

  test("half-typed text outlives another user's write", async () => {
    const aria = await at.hero("Aria", "Ann");
    const name = (await at.ann.openSheet(aria)).getByLabel("Name", { exact: true });
    await name.fill("Aria the Bo");
    await at.dm.run((uuid) => fromUuidSync(uuid).applyDamage(3), aria);
    await at.ann.page.keyboard.type("ld\n");
    await expect.poll(() => at.dm.run((uuid) => fromUuidSync(uuid).name, aria)).toBe("Aria the Bold");
  });

  test("an effect's bonus is never saved into the actor", async () => {
    const aria = await at.hero("Aria", "Ann");
    await at.dm.run(async (uuid) => {
      const changes = [
        { key: "system.abilities.str.value", mode: 2, value: "4" },
        { key: "system.attributes.hp.max", mode: 2, value: "5" },
      ];
      await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [{ name: "Boon", changes }]);
      await fromUuidSync(uuid).rest("full");
    }, aria);
    await at.type((await at.ann.openSheet(aria)).getByLabel("Wisdom", { exact: true }), "12");
    const stored = await at.dm.run((uuid) => fromUuidSync(uuid).toObject().system, aria);
    expect([stored.abilities.str.value, stored.attributes.hp, await at.read(aria, "abilities.str.mod")]).toMatchObject([
      16,
      { value: 25, max: 20 },
      5,
    ]);
  });

  test("a malformed formula is refused, and a good one rolls", async () => {
    const aria = await at.hero("Aria", "Ann", ["Mace"]);
    const mace = await at.item(aria, "Mace");
    const sheet = await at.ann.openSheet(mace);
    await at.click(sheet, "Actions");
    await at.type(sheet.getByLabel("Formula", { exact: true }), "1d6 +");
    expect([await lastNotice(at.ann), await at.read(mace, "actions.0.parts.0.formula")]).toEqual([
      expect.stringContaining("ends with a sign"),
      "1d6",
    ]);
    await at.click(sheet, "Add a formula");
    await at.type(sheet.getByLabel("Formula", { exact: true }).last(), "1d4 + @prof");
    await at.ann.queueDice(12, 2, 3);
    await at.ann.run(
      (uuid) =>
        fromUuidSync(uuid)
          .use()
          .then(() => 0),
      mace,
    );
    expect(await at.ann.lastMessage().locator(".damage .total").allTextContents()).toEqual(["5", "5"]);
  });

  test("drops stack, sort and go into containers, and a monster is refused", async () => {
    const aria = await at.hero("Aria", "Ann", ["Backpack"]);
    const sheet = await inventoryOf(at.dm, aria);
    for (const name of ["Shovel", "Crowbar", "Shovel"])
      await at.dm.drag(await at.dm.compendiumEntry("grit5e.items", name), sheet.locator(".purse"));
    const names = async () =>
      (await sheet.locator("li[data-item-id] .label").allInnerTexts()).map((name) => name.trim());
    expect([await at.inventory(aria), await names()]).toEqual([
      ["1 Backpack", "1 Crowbar", "2 Shovel"],
      ["Shovel", "Crowbar", "Backpack"],
    ]);
    await at.dm.drag(row(sheet, "Crowbar"), row(sheet, "Shovel"));
    expect(await names()).toEqual(["Crowbar", "Shovel", "Backpack"]);
    await at.dm.drag(row(sheet, "Shovel"), row(sheet, "Backpack"));
    expect(await names()).toEqual(["Crowbar", "Backpack", "Shovel"]);
    await at.dm.drag(row(sheet, "Backpack"), row(sheet, "Shovel"));
    expect(await lastNotice(at.dm)).toBe("Backpack cannot go inside itself.");
    const writes = at.table.writes;
    await at.dm.drag(await at.dm.compendiumEntry("grit5e.monsters", "Wolf"), sheet.locator(".purse"));
    expect([await lastNotice(at.dm), at.table.writes]).toEqual([
      expect.stringContaining("Wolf (Actor) does not belong"),
      writes,
    ]);
  });

  test("a story is kept when its tab is left with the editor open", async () => {
    const aria = await at.hero("Aria", "Ann");
    const sheet = await at.ann.openSheet(aria);
    await at.click(sheet, "Story");
    await sheet.locator("prose-mirror button").first().click();
    await sheet.locator("[contenteditable=true]").fill("Born at sea.");
    await at.dm.run((uuid) => fromUuidSync(uuid).applyDamage(1), aria);
    await at.click(sheet, "Play");
    expect(await at.read(aria, "details.biography")).toContain("Born at sea.");
  });

  test("initiative is a button, which needs a token", async () => {
    await at.click(await at.dm.openSheet(await at.hero("Aria", "Ann")), /^Initiative/);
    expect(await lastNotice(at.dm)).toBe("Aria has no token in this scene.");
    await at.dm.closeWindows();
    await at.dm.queueDice(11);
    await at.click(await at.dm.openSheet((await at.monster("Goblin")).actor), /^Initiative/);
    expect(await at.dm.run(() => game.combat.combatants.map(({ initiative }) => initiative))).toEqual([13]);
  });

  test("a bag is handed over with its torches, and comes back on Undo", async () => {
    const [aria, bram] = [await at.hero("Aria", "Ann", ["Backpack", "Torch"]), await at.hero("Bram", "Ben")];
    await at.dm.run(async (uuid) => {
      const { items } = fromUuidSync(uuid);
      await items.getName("Torch").update({ system: { quantity: 3, container: items.getName("Backpack").id } });
    }, aria);
    const sheet = await inventoryOf(at.ann, aria);
    await at.ann.drag(row(sheet, "Backpack"), (await at.ann.openSheet(bram)).locator(".banner"));
    expect([await at.inventory(aria), await at.inventory(bram)]).toEqual([[], ["1 Backpack", "3 Torch"]]);
    expect(await at.item(bram, "Backpack")).toContain(await at.read(await at.item(bram, "Torch"), "container"));
    await at.click(at.dm.lastMessage(), "Undo");
    expect([await at.inventory(aria), await at.inventory(bram)]).toEqual([["1 Backpack", "3 Torch"], []]);
  });

  test("part of a stack is given, and joins the receiver's", async () => {
    const [aria, cara] = [await at.hero("Aria", "Ann", ["Torch"]), await at.hero("Cara", "Ben", ["Torch"])];
    const torches = row(await inventoryOf(at.ann, aria), "Torch");
    await at.type(torches.getByLabel("Quantity"), "+4");
    await at.click(torches, "Give");
    await at.ann.dialog().locator("select").selectOption({ label: "Cara" });
    await at.ann.dialog().getByLabel("Quantity").fill("2");
    await at.click(at.ann.dialog(), "Give");
    expect([await at.inventory(aria), await at.inventory(cara)]).toEqual([["3 Torch"], ["3 Torch"]]);
  });

  test("a weapon and a skill go on the hotbar", async () => {
    const sheet = await at.ann.openSheet(await at.hero("Aria", "Ann", ["Mace"]));
    await at.ann.drag(row(sheet, "Mace"), at.ann.hotbarSlot(1));
    await at.ann.drag(sheet.getByRole("button", { name: /^Athletics STR/ }), at.ann.hotbarSlot(2));
    await at.ann.closeWindows();
    await at.ann.queueDice(10, 4, 11);
    for (const [slot, shown] of [
      [1, "Mace 15"],
      [2, "Athletics 14"],
    ]) {
      await at.ann.hotbarSlot(slot).click();
      await expect.poll(() => words(at.ann.lastMessage())).toContain(shown);
    }
  });

  test("History undoes typed damage, and a token's bar spends temporary hit points first", async () => {
    const aria = await at.hero("Aria", "Ann", [], { "attributes.hp.temp": 3 });
    await at.ann.run(
      (uuid) =>
        fromUuidSync(uuid)
          .modifyTokenAttribute("attributes.hp", -25, true, true)
          .then(() => 0),
      aria,
    );
    expect([await at.read(aria, "attributes.hp"), await at.statuses(aria)]).toMatchObject([
      { value: 0, temp: 0 },
      ["unconscious"],
    ]);
    const sheet = await at.ann.openSheet(aria);
    await at.click(sheet, "History");
    expect(await words(sheet.locator(".history"))).toContain("Hit points 20 → 0");
    await at.click(sheet, "Undo");
    expect([await at.read(aria, "attributes.hp"), await at.statuses(aria)]).toMatchObject([{ value: 20, temp: 3 }, []]);
  });

  test("a limited view shows no numbers", async () => {
    const sheet = await at.ann.openSheet(await at.hero("Bram", "Ben", ["Mace"]));
    expect(await sheet.innerHTML()).not.toMatch(/Mace|Hit points|Athletics/);
  });

  test("the rules window switches rules for everyone, and stored values stay", async () => {
    const aria = await at.hero("Aria", "Ann", ["Plate Armor"], { "house.stress": 2 });
    await at.dm.run(
      (uuid) =>
        fromUuidSync(uuid)
          .update({ system: { equipped: true, hp: { value: 1 } } })
          .then(() => 0),
      await at.item(aria, "Plate Armor"),
    );
    const sheet = await at.ann.openSheet(aria);
    const seen = async () => [
      await sheet.locator(".ac .figure").textContent(),
      await sheet.locator(".counter.stress output").allTextContents(),
      await panel(at.ann).isVisible(),
    ];
    expect(await seen()).toEqual(["14", ["2"], true]);
    await at.click(panel(at.dm), "DM tools");
    await at.click(panel(at.dm), "House rules");
    const window = at.dm.window("House rules");
    await at.click(window, "SRD only");
    expect(await seen()).toEqual(["18", [], false]);
    await window.getByLabel("Stress and Adversity").check();
    await window.getByLabel("Time pool").check();
    await at.type(window.getByLabel("Dice when full"), "40");
    expect(await lastNotice(at.dm)).toContain("from 6 to 12, not 40");
    await at.type(window.getByLabel("Dice when full"), "8");
    expect([...(await seen()), await panel(at.ann).locator(".pool-die").count()]).toEqual(["18", ["2"], true, 8]);
  });
});
