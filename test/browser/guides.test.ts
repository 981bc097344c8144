import { expect, test } from "vitest";
import { atTable, panel, words } from "../support/table.ts";

// One table follows docs/table/dm-guide.md and docs/table/player-guide.md from an empty world.
// Each test goes on from the last.
atTable("The guides, step by step", ["Ann"], (at) => {
  let hero, goblins;
  const create = async (name, type) => {
    await at.click(await at.dm.sidebar("actors"), /Create/);
    await at.dm.dialog().getByLabel("Name").fill(name);
    await at.dm.dialog().getByLabel("Type").selectOption(type);
    await at.click(at.dm.dialog(), /Create/);
    return at.dm.run((given) => game.actors.getName(given).uuid, name);
  };
  const pick = async (seat, within, box, name) => {
    await at.click(within, box);
    await at.type(seat.dialog().getByRole("combobox"), name);
  };

  test("the DM picks a preset, writes the handout, and makes a character and a party", async () => {
    const { dm, ann, click } = at;
    await click(dm.page, "Choose one by one");
    await click(dm.window("House rules"), "All books");
    await click(dm.window("House rules"), "Write the players' handout");
    await expect.poll(() => ann.run(() => game.journal.filter(({ visible }) => visible).length)).toBe(1);
    await dm.closeWindows();

    hero = await create("Tove", "character");
    // The host has no window for ownership.
    await dm.macro(`await fromUuidSync("${hero}").update({ ownership: { [game.users.getName("Ann").id]: 3 } })`);
    const party = await dm.openSheet(await create("The Party", "party"));
    await click(party, "Add a member");
    await click(dm.dialog(), "Add");
    expect(await words(party.locator(".members"))).toContain("Tove");
  });

  test("the player builds a fighter", async () => {
    const { ann, click } = at;
    await click(await ann.openSheet(hero), "Build character");
    for (const button of [/^Class/, /^Fighter/, /^Review/, "Choose for me"])
      await click(ann.page.locator(".grit-builder"), button);
    await click(ann.page.locator(".grit-builder"), "Finish");
    expect(await words((await ann.openSheet(hero)).locator(".banner"))).toMatch(/Level \d \w+ Fighter/);
  });

  test("two goblins are gathered, and fought", async () => {
    const { dm, ann, click } = at;
    await click(await dm.sidebar("compendium"), "Browse All Packs");
    const browser = dm.window("Compendium Browser");
    await browser.getByRole("searchbox").fill("goblin");
    for (let count = 0; count < 2; count++) await click(browser.locator(".results"), "Add Goblin to the encounter");
    await dm.dropOnScene(browser.getByText("Drag to the scene"), { x: 250, y: 350 });
    await dm.closeWindows();
    await dm.dropOnScene((await dm.sidebar("actors")).getByText("Tove"), { x: 150, y: 450 });
    const tokens = await dm.run(() => canvas.scene.tokens.map(({ uuid, actor }) => ({ uuid, actor: actor.uuid })));
    goblins = tokens.slice(0, 2);
    for (const { uuid } of tokens) {
      await dm.token(uuid).click({ button: "right" });
      await click(dm.page, "Toggle Combat State");
    }
    await dm.queueDice(3, 18);
    for (const button of ["Roll All", "Begin Combat"]) await click(await dm.sidebar("combat"), button);
    await dm.sidebar("chat");

    await ann.token(goblins[0].uuid).hover();
    await ann.page.keyboard.press("t");
    const sheet = await ann.openSheet(hero);
    await ann.queueDice(12, 8);
    await click(sheet, /^Longsword/);
    await click(dm.lastMessage(), "Apply");
    expect(await at.statuses(goblins[0].actor)).toContain("dead");

    const before = await at.hp(hero);
    await dm.target(tokens[2].uuid);
    await dm.queueDice(19, 3);
    await click(await dm.openSheet(goblins[1].actor), "Scimitar");
    await click(dm.lastMessage(), "Apply");
    // 1d6 + 2
    expect(await at.hp(hero)).toBe(before - 5);
    await click(await dm.sidebar("combat"), "End Combat");
    await dm.sidebar("chat");
  });

  test("loot is handed out, the party rests, and a level is taken", async () => {
    const { dm, ann, click } = at;
    await dm.drag(
      await dm.compendiumEntry("grit5e.items", "Potion of Healing"),
      (await dm.openSheet(hero)).locator(".page"),
    );
    expect(await at.inventory(hero)).toContain("1 Potion of Healing");
    await dm.closeWindows();
    await click(panel(dm), "DM tools");
    await click(panel(dm), "Long rest");
    await click(panel(dm), "Finish the rest");
    expect(await words(ann.lastMessage())).toContain("6 hours pass. Tove rests.");

    const level = await at.read(hero, "details.level");
    await click(panel(dm), "Grant a level");
    await click(await ann.openSheet(hero), "Level up");
    const builder = ann.page.locator(".grit-builder");
    await click(builder, /^Review/);
    await click(builder, "Choose for me");
    await click(builder, "Finish");
    expect(await at.read(hero, "details.level")).toBe(level + 1);
  });

  test("a week of training is planned, approved and paid for", async () => {
    const { dm, ann, click } = at;
    const sheet = await ann.openSheet(hero);
    await click(sheet, "Inventory");
    await at.type(sheet.getByLabel("Gold", { exact: true }), "600");
    await click(sheet, "Career");
    await click(sheet, "Training");
    await sheet.getByLabel("To learn").selectOption({ label: "A tool" });
    await at.table.settle();
    await pick(ann, sheet, /^Or drop or pick/, "Smith's Tools");
    await click(sheet, "Send to the DM");

    await click(panel(dm), /^Project board/);
    await click(dm.window("Downtime"), "Approve");
    await click(dm.dialog(), "OK");
    await click(dm.window("Downtime"), "A week passes");
    expect(await words(sheet.locator('[data-panel="downtime"]'))).toMatch(/Smith's Tools.*Workweeks: 1 of/);
    expect(await at.read(hero, "currency.gp")).toBe(550);
  });

  test("the DM names what a formula makes", async () => {
    const { dm, click } = at;
    const formula = await dm.macro(`
      const { uuid } = game.packs.get("grit5e.features").index.find(({ name }) => name === "Formula: Bag of Holding");
      return (await Item.implementation.create(game.items.fromCompendium(await fromUuid(uuid)))).uuid;
    `);
    const sheet = await dm.openSheet(formula);
    await click(sheet, "Details");
    await pick(dm, sheet, /^Drop or pick the item/, "cloak of protection");
    expect(await sheet.getByLabel("Makes").inputValue()).toBe("items/Cloak of Protection");
  });
});
