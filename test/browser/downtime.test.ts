import { expect, test } from "vitest";
import { atTable, lastNotice, panel, stage, words } from "../support/table.ts";

atTable("Downtime and growth", ["Ann", "Ben"], (at) => {
  const career = async (seat, uuid) => {
    const sheet = await seat.openSheet(uuid);
    await sheet.getByText("Career", { exact: true }).first().click();
    await at.table.settle();
    return sheet;
  };
  const drop = async (seat, pack, name, onto) => seat.drag(await seat.compendiumEntry(`grit5e.${pack}`, name), onto);
  const confirm = async (seat, typed = {}) => {
    for (const [label, value] of Object.entries(typed)) await seat.dialog().getByLabel(label).fill(value);
    await at.click(seat.dialog(), "OK");
  };
  const set = (uuid, name, changes) =>
    at.dm.run(
      ([target, item, data]) => fromUuidSync(target).items.getName(item).update(data).then(Boolean),
      [uuid, name, changes],
    );
  let hilda;

  test("a player plans plate armor with no DM online; the DM approves, weeks pass, and it is handed over", async () => {
    hilda = await at.hero("Hilda <b>", "Ann", ["Smith's Tools", "Fighter"], { "currency.gp": 800 });
    const odo = await at.hero("Odo", "Ben", ["Smith's Tools"]);
    for (const uuid of [hilda, odo])
      await at.dm.run(
        (id) =>
          fromUuidSync(id)
            .update({ "system.tools": [{ id: "smiths-tools" }] })
            .then(Boolean),
        uuid,
      );
    await at.dm.leave();
    const sheet = await career(at.ann, hilda);
    const projects = sheet.locator('[data-panel="downtime"]');
    await drop(at.ann, "items", "Plate Armor", projects);
    expect(await words(projects)).toMatch(/30 workweeks 750 gp 4 rolls, DC 17/i);
    await projects.getByLabel("Odo").check();
    await at.table.settle();
    await at.type(projects.getByLabel("Hired hands"), "1");
    expect(await words(projects)).toMatch(/10 weeks for 3 workers/i);
    await at.click(projects, "Send to the DM");

    const dm = await at.table.join("DM");
    Object.assign(at, { dm }, stage(dm));
    await dm.closeWindows();
    await panel(dm).locator('[data-action="more"]').click();
    await at.click(panel(dm), "Project board (1 to approve)");
    const board = dm.window("Downtime");
    await at.click(board, "Approve");
    await confirm(dm, { Rolls: "1" });
    await at.click(board, "Several weeks pass");
    await confirm(dm);
    expect([await at.read(hilda, "currency.gp"), await words(board)]).toEqual([
      50,
      expect.stringContaining("12 of 30"),
    ]);
    await at.ann.queueDice(17);
    await at.click(projects, "Roll");
    expect(await words(projects)).toContain("12 of 27");
    await at.click(board, "Several weeks pass");
    await confirm(dm, { Weeks: "5" });
    expect(await at.inventory(hilda)).toContain("1 Plate Armor");
    await at.click(dm.page.locator(".chat-message", { hasText: "5 weeks pass" }), "Undo");
    expect(await at.inventory(hilda)).not.toContain("1 Plate Armor");
    expect(await words(projects)).toContain("12 of 27");
  });

  test("training stops when the coin runs out; research and a repair ask for their rolls", async () => {
    const uuid = await at.hero("Pia", "Ann", ["Longsword", "Smith's Tools"], { "currency.gp": 220 });
    await set(uuid, "Longsword", { "system.hp.value": 1 });
    const projects = (await career(at.ann, uuid)).locator('[data-panel="downtime"]');
    await at.click(projects, "Research");
    await at.type(projects.getByLabel("Subject"), "The <i>lich</i>");
    await at.click(projects, "Training");
    await at.type(projects.getByRole("textbox", { name: "Language" }), "Orc");
    await at.click(projects, "Repair");
    const dms = await career(at.dm, uuid);
    for (let plan = 0; plan < 3; plan++) {
      await at.click(dms, "Approve");
      await confirm(at.dm);
    }
    await at.click(dms, "Project board");
    await at.click(at.dm.window("Downtime"), "Several weeks pass");
    await confirm(at.dm);
    expect(await words(projects)).toContain("Workweeks: 2 of 9 Too little coin: the next week takes 50 gp.");
    await at.ann.queueDice(20, 18);
    await at.click(at.ann.page.locator(".chat-message", { hasText: /Research\s+Pia/ }), /Roll/);
    await at.click(projects, "Roll");
    expect(await words(projects)).toMatch(/A total of 20: the findings are graded “good”.*The repair holds/);
    expect(await at.read(await at.item(uuid, "Longsword"), "broken")).toBe(false);
  });

  test("the DM writes a subclass, and a player drops it, trains for it and takes it up", async () => {
    await set(hilda, "Fighter", { "system.levels": 5 });
    const warden = await at.dm.macro(`
      const pack = game.packs.get("grit5e.origins");
      const champion = game.items.fromCompendium(await pack.getDocument(pack.index.getName("Champion")._id));
      await fromUuidSync("${hilda}").createEmbeddedDocuments("Item", [champion]);
      return (await Item.implementation.create({ name: "Warden", type: "subclass", ownership: { default: 2 } })).uuid;
    `);
    const form = await at.dm.openSheet(warden);
    await at.click(form, "Details");
    await at.type(form.getByLabel("Subclass of (identifier)"), "fighter");
    await at.click(form, "Add a grant");
    await at.type(form.getByLabel("At level"), "3");
    await at.type(form.getByLabel("Which"), "Danger Sense");
    const sheet = await at.ann.openSheet(hilda);
    await at.ann.drag((await at.ann.sidebar("items")).getByText("Warden"), sheet.locator(".page").first());
    expect(await words(at.ann.window("Downtime"))).toMatch(/Warden.*18 workweeks/i);
    await at.ann.closeWindows();
    const line = (await career(at.dm, hilda)).locator("[data-line]", { hasText: "Warden" });
    await at.click(line, "Approve");
    for (const met of ["Teacher or books found", "Quest done"]) await at.dm.dialog().getByLabel(met).check();
    await confirm(at.dm, { Rolls: "0" });
    await at.click(line, "Work it through");
    await at.click(await at.ann.openSheet(hilda), "New subclass");
    const builder = at.ann.page.locator(".grit-builder");
    await at.click(builder, "Review");
    await at.click(builder, "Finish");
    await builder.waitFor({ state: "detached" });
    await at.table.settle();
    const has = await Promise.all(["Champion", "Warden", "Danger Sense"].map((name) => at.item(hilda, name)));
    expect([has.map(Boolean), await at.read(hilda, "house.newSubclass")]).toEqual([[false, true, true], ""]);
  });

  test("the DM drags on growth, whose limits are checked, and the player attunes to a tribute", async () => {
    const dms = await career(at.dm, hilda);
    const give = (name) => drop(at.dm, "features", name, dms.locator('[data-panel="professions"]'));
    await give("Bladesmith");
    expect(await lastNotice(at.dm)).toBe("For Bladesmith, Hilda <b> first needs: Weaponsmith.");
    for (const name of ["Weaponsmith", "Bladesmith", "Shared Watch", "The Ferryman's Thanks", "Pact of Cinders"])
      await give(name);
    await drop(at.dm, "features", "Formula: Bag of Holding", dms.locator('[data-panel="downtime"]'));
    await give("Road Worn");
    await at.click(at.dm.dialog(), "Yes");
    await at.click(dms, "Award soul essence");
    await confirm(at.dm, { "How much": "4" });
    await give("Cinder Brand");
    const sheet = await career(at.ann, hilda);
    await drop(at.ann, "features", "Combo Move", sheet.locator('[data-panel="perks"]'));
    expect(await lastNotice(at.ann)).toBe("Only the DM can hand out Combo Move.");
    await at.click(sheet, "Attune");
    await at.click(sheet, "Plan");
    expect(await words(sheet)).toContain("Missing: Phase Spider Silk.");
    const paths = ["attributes.movement.walk", "attributes.movement.swim", "house.soulEssence"];
    expect(await Promise.all(paths.map((path) => at.read(hilda, path)))).toEqual([35, 35, 1]);
    await at.click(dms, "Read Formula: Bag of Holding");
    const formula = at.dm.window(/Formula: Bag of Holding/);
    await at.click(formula, "Details");
    await drop(at.dm, "items", "Immovable Rod", formula.locator('[data-panel="growth"]'));
    expect(await formula.getByLabel("Makes").inputValue()).toBe("items/Immovable Rod");
  });

  test("the DM locks a spell in the browser, and a player finds it only once it is unlocked", async () => {
    const browser = (seat) => seat.page.locator(".grit-browser");
    for (const seat of [at.dm, at.ann]) await seat.macro(`await grit5e.browse({ kind: "spell", search: "fireb" });`);
    const found = () => browser(at.ann).getByText("Fireball", { exact: true });
    await found().waitFor();
    const messages = await at.messages();
    await at.click(browser(at.dm), "Lock Fireball");
    expect(await at.messages()).toBe(messages + 1);
    await found().waitFor({ state: "detached" });
    await drop(at.ann, "spells", "Fireball", (await at.ann.openSheet(hilda)).locator(".page").first());
    expect(await lastNotice(at.ann)).toBe("Fireball has not been unlocked in this campaign.");
    await at.dm.closeWindows();
    await at.click(panel(at.dm), "Unlocked material");
    await at.click(at.dm.window("Unlocked material"), "Unlock");
    await at.click(at.dm.dialog(), "Yes");
    await found().waitFor();
  });
});
