import { expect, test } from "vitest";
import { atTable, lastNotice, words } from "../support/table.ts";

const names = (browser) => browser.locator(".results li .name").allTextContents();
const row = (browser, name) => browser.locator(".results li", { has: browser.page().getByText(name, { exact: true }) });
const count = async (browser) => parseInt(await browser.locator(".count").innerText());

async function open(seat, question = {}) {
  await seat.run((asked) => grit5e.browse(asked).then(() => 0), question);
  return seat.window("Compendium Browser");
}

/** The host has only the system's packs. This stands in for a world's, with the members that the browser reads. */
function addPack(seat, rows) {
  return seat.run((given) => {
    const index = given.map((data, id) => [String(id), { uuid: `Compendium.world.own.Item.${id}`, ...data }]);
    const pack = { collection: "world.own", title: "<i>Ours</i>", documentName: "Item", visible: true };
    game.packs.set("world.own", Object.assign(pack, { getIndex: async () => new foundry.utils.Collection(index) }));
    Hooks.callAll("updateCompendium", pack, [], {}, game.user.id);
  }, rows);
}
const removePack = (seat) => seat.run(() => game.packs.delete("world.own"));

atTable("the compendium browser", ["Ann"], (at) => {
  async function choose(browser, filters) {
    for (const [name, label] of Object.entries(filters)) {
      await browser.getByRole("combobox", { name, exact: true }).selectOption({ label });
      await at.table.settle();
    }
  }
  async function gather(browser, name) {
    await browser.getByRole("searchbox").fill(name);
    await at.click(browser, `Add ${name} to the encounter`);
  }
  const tokens = () =>
    at.dm.run(() => game.scenes.active.tokens.map(({ name, x, y, width, hidden }) => ({ name, x, y, width, hidden })));

  test("opens from the sidebar with all that each user may see, from the indexes alone", async () => {
    for (const seat of [at.dm, at.ann]) {
      await seat.run(() => ui.compendium.render({ parts: ["directory"] }).then(() => 0));
      const button = (await seat.sidebar("compendium")).getByRole("button", { name: "Browse All Packs" });
      await button.click();
      await button.dispatchEvent("click");
      await at.table.settle();
      const browser = seat.window("Compendium Browser");
      const { listed, fetched } = await seat.run(() => {
        const packs = game.packs.filter((pack) => pack.visible && pack.documentName !== "RollTable");
        const ours = packs.filter((pack) => ["Item", "Actor"].includes(pack.documentName));
        return { listed: ours.flatMap(({ index }) => index.contents).length, fetched: packs.some(({ size }) => size) };
      });
      expect([await count(browser), fetched]).toEqual([listed, false]);
      expect((await names(browser)).length).toBeLessThan(30);
      await seat.page.keyboard.type("goblin");
      expect((await names(browser)).includes("Goblin")).toBe(seat === at.dm);
      expect(await browser.getByRole("combobox", { name: "Lowest challenge" }).count()).toBe(seat === at.dm ? 1 : 0);
      expect(await browser.locator(".encounter").isVisible()).toBe(seat === at.dm);
    }
  });

  test("search forgives slips, finds parts of words, and keeps its focus through a redraw", async () => {
    const browser = await open(at.ann);
    const search = browser.getByRole("searchbox");
    for (const [typed, first] of Object.entries({
      fierball: "Fireball",
      "missile mag": "Magic Missile",
      LÍGHT: "Light",
      "thieves tools": "Thieves' Tools",
    })) {
      await search.fill(typed);
      expect((await names(browser))[0]).toBe(first);
    }
    await search.fill("ongsw");
    expect(await names(browser)).toContain("Longsword");
    await search.fill("(*\\");
    expect(await words(browser.locator(".results"))).toBe("0 entries Nothing matches this search and these filters.");

    await search.fill("cure");
    await at.dm.run(() => grit5e.rules.set({ stress: false }));
    await at.ann.page.keyboard.type(" wounds");
    expect(await search.inputValue()).toBe("cure wounds");
    await at.ann.page.keyboard.press("Enter");
    await at.ann.window("Cure Wounds").waitFor();
  });

  test("scrolling and the arrow keys reach rows that were not drawn", async () => {
    const browser = await open(at.ann, { kind: "spell" });
    for (let presses = 0; presses < 30; presses++) await at.ann.page.keyboard.press("ArrowDown", { delay: 20 });
    expect(await browser.locator("li:focus-within").getAttribute("aria-posinset")).toBe("30");
    await browser.locator(".scroller").evaluate((list) => list.scrollTo(0, list.scrollHeight));
    await row(browser, "Zone of Truth").getByRole("button").click();
    await at.ann.window("Zone of Truth").waitFor();
    await at.ann.run(() => grit5e.browse().then(() => 0));
    expect((await names(browser)).at(-1)).toBe("Zone of Truth");
  });

  test("filters see the values that the packs leave out", async () => {
    const browser = await open(at.dm);
    await choose(browser, { "Spell level": "Level 1", School: "Evocation", Class: "Wizard" });
    expect(await names(browser)).toEqual(["Burning Hands", "Magic Missile", "Thunderwave"]);

    await choose(browser, { Kind: "Weapon", Type: "Simple", Rarity: "Not magical" });
    expect(await browser.getByRole("combobox", { name: "School" }).count()).toBe(0);
    await at.type(browser.getByLabel("Lowest price"), "0.1");
    await at.type(browser.getByLabel("Highest price"), "1/5");
    expect(await names(browser)).toEqual(["Club", "Greatclub", "Quarterstaff", "Sling"]);
    await at.type(browser.getByLabel("Highest price"), "lots");
    expect(await lastNotice(at.dm)).toContain("Highest price must be a number");
    expect(await browser.getByLabel("Highest price").inputValue()).toBe("0.2");

    await at.click(browser, "Reset");
    await choose(browser, { Type: "Humanoid", "Highest challenge": "0" });
    expect(await names(browser)).toEqual(["Commoner"]);
    await choose(browser, { "Lowest challenge": "1/4", "Highest challenge": "1/4" });
    expect(await words(row(browser, "Goblin"))).toBe("Goblin CR 1/4 NPC · Small humanoid (goblinoid) Monsters");
  });

  test("a world's pack is listed, whatever is in it, for as long as it may be seen", async () => {
    const browser = await open(at.ann, { search: "zzyx" });
    await at.ann.run(() => Object.assign(game.i18n.translations.TYPES.Item, { vehicle: "Land vehicle" }));
    await addPack(at.ann, [
      { name: "Zzyx <b>cart</b>", type: "vehicle", system: { price: { value: 15 } } },
      { name: "Zzyx odd", type: "spell", system: { level: "high", school: 4, classes: "all", price: 3 } },
      { name: "Zzyx relic", type: "module.relic" },
    ]);
    await expect.poll(() => count(browser)).toBe(3);
    await choose(browser, { Kind: "Land vehicle" });
    expect(await words(browser.locator("ol"))).toBe("Zzyx <b>cart</b> 15 gp Land vehicle <i>Ours</i>");
    await at.ann.run(() => {
      game.packs.get("world.own").visible = false;
      Hooks.callAll("updateSetting", { key: "core.compendiumConfiguration" }, {}, {}, game.user.id);
    });
    await expect.poll(() => count(browser)).toBe(0);

    await at.ann.run(() => {
      Object.assign(game.packs.get("world.own"), { visible: true, getIndex: () => Promise.reject(new Error("Lost")) });
    });
    expect(await names(await open(at.ann, { search: "Dagger" }))).toContain("Dagger");
    expect(await lastNotice(at.ann)).toContain("“<i>Ours</i>” could not be read");
    await removePack(at.ann);
  });

  test("a result is dragged to a sheet or to the scene", async () => {
    const hero = await at.hero("Bryn", "Ann", [], { "details.level": 3 });
    const sheet = await at.ann.openSheet(hero);
    await at.ann.drag(row(await open(at.ann, { search: "dagger" }), "Dagger"), sheet.locator(".page").first());
    expect(await at.inventory(hero)).toEqual(["1 Dagger"]);
    await at.dm.dropOnScene(row(await open(at.dm, { search: "wolf" }), "Wolf"), { x: 450, y: 250 });
    expect(await tokens()).toMatchObject([{ name: "Wolf (1)", x: 400, y: 200 }]);
    await at.clear();
    await at.dm.run(
      (uuid) =>
        fromUuidSync(uuid)
          .delete()
          .then(() => 0),
      hero,
    );
  });

  test("the DM gathers an encounter, sees it follow the party, and drops it on the scene", async () => {
    const browser = await open(at.dm);
    const verdict = () => words(browser.locator(".encounter").getByRole("status"));
    await gather(browser, "Goblin");
    await gather(browser, "Ogre");
    await at.click(browser, "One more Goblin");
    expect(await verdict()).toBe("No party to measure against 550 XP × 2 = 1,100");
    for (const name of ["A", "B", "C", "D"]) await at.hero(name, "Ann", [], { "details.level": 3 });
    await expect.poll(verdict).toBe("Hard for 4 characters 550 XP × 2 = 1,100");
    await at.type(browser.getByLabel("Number of Goblin"), "999");
    expect(await lastNotice(at.dm)).toBe("Number of Goblin must be at most 50, not 999.");
    await at.type(browser.getByLabel("Number of Goblin"), "3");

    await at.dm.closeWindows();
    await open(at.dm);
    for (let drops = 0; drops < 2; drops++)
      await at.dm.dropOnScene(browser.getByText("Drag to the scene"), { x: 50, y: 250 });
    expect(await lastNotice(at.dm)).toBe("4 monsters placed. Hard for 4 characters: 600 XP × 2 = 1,200.");
    expect((await at.ann.notices()).join()).not.toContain("placed");
    const placed = await tokens();
    const goblins = [1, 2, 3, 4, 5, 6].map((number) => `Goblin (${number})`);
    expect(placed.map(({ name }) => name).toSorted()).toEqual([...goblins, "Ogre (1)", "Ogre (2)"]);
    expect(placed[0]).toMatchObject({ x: 0, y: 200, hidden: false });
    expect(placed[3].width).toBe(2);
    expect(new Set(placed.map(({ x, y }) => `${x},${y}`)).size).toBe(8);
    expect(await at.dm.run(() => game.actors.filter(({ name }) => name === "Goblin").length)).toBe(1);

    await at.click(browser, "One fewer Ogre");
    expect(await verdict()).toBe("Easy for 4 characters 150 XP × 2 = 300");
    await at.click(browser, "Place");
    expect(await tokens()).toHaveLength(11);
    await at.click(browser, "Clear");
    expect(await words(browser.locator(".encounter"))).toContain("Press +");
    await at.clear();
  });

  test("Alt hides a dropped encounter; a player's drop, or one with a lost entry, writes nothing", async () => {
    const drop = (seat, more = []) =>
      seat.run((others) => {
        const { uuid } = game.packs.get("grit5e.monsters").index.find(({ name }) => name === "Orc");
        const monsters = [uuid, ...others].map((each) => ({ uuid: each, count: 1 }));
        const data = { type: "grit5e.encounter", monsters, x: 300, y: 300 };
        Hooks.call("dropCanvasData", canvas, data, new DragEvent("drop", { altKey: true }));
      }, more);
    const before = at.table.writes;
    await drop(at.ann);
    await drop(at.dm, ["Compendium.grit5e.monsters.Actor.0000000000000000"]);
    expect([at.table.writes, await lastNotice(at.dm)]).toEqual([before, "That entry is no longer in its pack."]);
    await drop(at.dm);
    expect(await tokens()).toMatchObject([{ name: "Orc (1)", hidden: true }]);
    await expect(at.dm.run(() => grit5e.browse({ search: 3 }))).rejects.toThrow("search must be string");
  });
});
