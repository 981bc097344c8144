import { expect, test } from "vitest";
import { atTable, lastNotice, words } from "../support/table.ts";

atTable("The builder", ["Ann"], (at) => {
  const builder = () => at.ann.page.locator(".grit-builder");
  const click = (name) => at.click(builder(), name);
  const pick = async (group, ...names) => {
    for (const name of names) await at.click(builder().getByRole("group", { name: group, exact: true }), name);
  };
  const newcomer = () =>
    at.dm.run(async () => {
      const ownership = { [game.users.getName("Ann").id]: 3 };
      return (await Actor.implementation.create({ name: "Nobody", type: "character", ownership })).uuid;
    });
  const stored = (uuid) =>
    at.dm.run((target) => {
      const actor = fromUuidSync(target);
      const { system, flags } = actor.toObject();
      // A setting that is back at its default is stored, where it was not before.
      system.house = actor.system.toObject(false).house;
      const items = actor.items.map((item) => [item.name, item.system.toObject(false)]);
      return { system, items, ledger: flags.grit5e?.ledger };
    }, uuid);
  const itemNames = async (uuid) => (await stored(uuid)).items.map(([name]) => name);
  const open = async (sheet, name) => {
    await at.click(sheet, name);
    await builder().waitFor();
  };
  const drop = async (pack, name, sheet) => {
    await at.ann.drag(await at.ann.compendiumEntry(`grit5e.${pack}`, name), sheet.locator(".page").first());
    await builder().waitFor();
  };
  const finish = async () => {
    await click("Finish");
    await builder().waitFor({ state: "detached" });
    await at.table.settle();
  };
  const finishAsSuggested = async () => {
    await click("Review");
    await click("Choose for me");
    await finish();
  };
  let wizard;

  test("a player makes a level-3 wizard, typing only a name", async () => {
    wizard = await newcomer();
    const sheet = await at.ann.openSheet(wizard);
    const writes = at.table.writes;
    await open(sheet, "Build character");
    await at.type(builder().getByLabel("Name", { exact: true }), "Ysolde <b>");
    await click("Next");
    await pick("Race", "Elf");
    await click("Next");
    await pick("Class", "Wizard");
    await click("Next");
    expect(await words(builder())).toContain("School of Evocation");
    await click("Next");
    await pick("Background", "Acolyte");
    await click("Next");
    await pick("Skills, Wizard 1", "Arcana", "History");
    await click("Back");
    await click("Next");
    expect(await builder().locator('[aria-pressed="true"]').allInnerTexts()).toEqual(["Arcana", "History"]);
    await click("Choose for me");
    await click("Next");
    await pick("Cantrips, Wizard 1", "Fire Bolt", "Light", "Mage Hand");
    await pick("Spellbook, Wizard 3", "Web", "Misty Step");
    await click("Choose for me");
    await click("Next");
    await click("Dagger");
    await click("Choose for me");
    await click("Review");
    expect(await builder().getByRole("button", { name: "Finish" }).isDisabled()).toBe(true);
    await click("Back");
    await pick("Starting feat", "Thick-Skinned");
    await click("Next");
    expect(at.table.writes).toBe(writes);
    await finish();

    expect(at.table.writes - writes).toBe(2);
    expect(await sheet.getByLabel("Name", { exact: true }).inputValue()).toBe("Ysolde <b>");
    expect(await words(sheet)).toContain("Level 3 High Elf Wizard");
    const paths = [
      "abilities.int.value",
      "attributes.hp.value",
      "attributes.hp.max",
      "spells.spell2.value",
      "skills.arc.total",
      "currency.gp",
    ];
    expect(await Promise.all(paths.map((path) => at.read(wizard, path)))).toEqual([16, 27, 27, 2, 5, 15]);
    expect(await itemNames(wizard)).toEqual(
      expect.arrayContaining(["Dagger", "Spellbook", "Web", "Sculpt Spells", "Trance"]),
    );
    expect(await at.dm.run((uuid) => fromUuidSync(uuid).prototypeToken.sight.range, wizard)).toBe(60);
  });

  test("cancelling writes nothing", async () => {
    const sheet = await at.ann.openSheet(wizard);
    const writes = at.table.writes;
    await open(sheet, "Level up");
    expect(await words(builder())).toContain("The DM has not granted this level yet.");
    await click("Review");
    await click("Choose for me");
    await click("Cancel");
    await builder().waitFor({ state: "detached" });
    expect(at.table.writes).toBe(writes);
  });

  test("the player levels up with rolled hit points, multiclasses by a drop, and levels down again", async () => {
    const dms = await at.dm.openSheet(wizard);
    await at.click(dms, "Grant a level");
    const third = await stored(wizard);
    await at.click(dms, "Destiny: one more");
    const sheet = await at.ann.openSheet(wizard);
    await open(sheet, "Level up");
    expect(await words(builder())).not.toContain("not granted");
    await click("Feat");
    await pick("First point, Wizard 4", "Intelligence");
    await pick("Second point, Wizard 4", "Intelligence");
    await click("Review");
    await at.ann.queueDice(1, 2, 3, 2);
    await click("Roll d6");
    await click("Reroll d6 for a Destiny Point");
    await click("Reroll as d4");
    expect(await words(builder().locator(".level-dice"))).toBe("Level 4, Wizard 2 d6: 1 → d6: 2 → d6: 3 → d4: 2");
    await finishAsSuggested();
    expect([
      await at.hp(wizard),
      await at.read(wizard, "abilities.int.value"),
      await at.read(wizard, "house.destiny"),
    ]).toEqual([32, 18, 0]);
    const fourth = await stored(wizard);

    await drop("classes", "Fighter", sheet);
    expect(await builder().getByRole("button", { name: "Paladin" }).isDisabled()).toBe(true);
    await pick("Fighting Style, Fighter 1", "Archery");
    await click("Next");
    await finish();
    expect(await words(sheet)).toContain("Level 5 High Elf Wizard 4 / Fighter 1");
    expect((await stored(wizard)).system.traits.armor).toEqual(["light", "medium", "shield"]);

    await at.ann.closeWindows();
    for (const before of [fourth, third]) {
      await open(await at.ann.openSheet(wizard), "Level down");
      await finish();
      expect(await stored(wizard)).toEqual(before);
    }
  });

  test("a dropped feat asks which score it raises", async () => {
    await drop("features", "Stubborn", await at.ann.openSheet(wizard));
    await pick("Scores to raise, Stubborn", "Wisdom");
    await click("Next");
    await finish();
    expect(await at.read(wizard, "abilities.wis.value")).toBe(13);
  });

  test("a window is refused once the level has changed under it", async () => {
    await open(await at.ann.openSheet(wizard), "Level down");
    await at.dm.run(
      (uuid) =>
        fromUuidSync(uuid)
          .items.getName("Wizard")
          .update({ "system.levels": 2 })
          .then(() => 0),
      wizard,
    );
    await click("Finish");
    expect(await lastNotice(at.ann)).toContain("level has changed");
  });

  test("a description's breaks, lists and table rows stay apart, and its secrets out", async () => {
    const description = `<p>Small<br>and sly.</p><ul><li>Sneaks</li><li><b>Bites</b> hard</li></ul>
      <table><tr><th>Level</th><th>Trick</th></tr><tr><td><p>1</p></td><td>Hide</td></tr></table>
      <section class="secret"><p>Cursed.</p></section>`;
    await at.dm.run(
      (system) =>
        Item.implementation.create({ name: "Gremlin", type: "race", ownership: { default: 2 }, system }).then(Boolean),
      { description },
    );
    await open(await at.ann.openSheet(await newcomer()), "Build character");
    await click("Race");
    await click("Gremlin");
    expect(await builder().locator(".told p").allTextContents()).toEqual([
      "Small",
      "and sly.",
      "Sneaks",
      "Bites hard",
      "Level · Trick",
      "1 · Hide",
    ]);
    await at.dm.run(() => game.items.getName("Gremlin").delete().then(Boolean));
  });

  test("a dropped subrace opens it, scores are bought or rolled, and experience shows without milestones", async () => {
    await at.dm.run(() =>
      game.settings.set("grit5e", "rules", { preset: "srd", values: {}, options: {} }).then(() => 0),
    );
    const uuid = await newcomer();
    const sheet = await at.ann.openSheet(uuid);
    await drop("origins", "Hill Dwarf", sheet);
    await click("Point buy");
    await click("Strength: one more");
    expect(await words(builder())).toMatch(/26 of 27 points left/i);
    await click("Rolled");
    await at.ann.queueDice(6, 6, 6, 1, ...Array.from({ length: 20 }, () => 4));
    await click("Roll scores");
    await builder().getByRole("combobox", { name: "Constitution" }).selectOption("0");
    await click("Class");
    await pick("Class", "Barbarian");
    await finishAsSuggested();
    expect([await at.read(uuid, "abilities.con.value"), await at.hp(uuid)]).toEqual([20, 18]);

    await at.ann.closeWindows();
    const again = await at.ann.openSheet(uuid);
    await at.type(again.getByLabel("Experience points"), "+300");
    expect([await at.read(uuid, "details.xp"), await words(again.locator(".threshold"))]).toEqual([300, "/ 300"]);
    expect(await words(again.locator(".growth .main"))).toBe("Level up");
    await at.click(again, "Hill Dwarf");
    await at.click(at.ann.page.locator(".grit-sheet").last(), "Details");
  });
});
