import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { atTable, lastNotice, panel, words } from "../support/table.ts";

const focused = ({ page }) =>
  page.evaluate(() => {
    const { ariaLabel, labels, textContent, localName } = document.activeElement;
    return localName === "body" ? "" : (ariaLabel ?? (labels?.[0] ?? { textContent }).textContent).trim();
  });

/** The hints in a window that no stop of Tab shows. */
const unreachedHints = (window) =>
  window.evaluate((element) => {
    const stops = "button, input, select, summary, [tabindex='0']";
    return [...element.querySelectorAll(".window-content :is([data-tooltip], [data-tooltip-text])")]
      .filter((holder) => !holder.closest(stops) && !holder.querySelector(stops))
      .map(({ outerHTML }) => outerHTML);
  });

atTable("The keyboard, with all books on", ["Ann"], (at) => {
  let world;
  const press = (seat, ...keys) => at.press(seat.page, ...keys);
  const tabTo = async (seat, name, key = "Tab") => {
    for (let presses = 0; !(await focused(seat)).startsWith(name); presses++) {
      expect(presses, `Tab never comes to ${name}`).toBeLessThan(150);
      await seat.page.keyboard.press(key);
    }
  };
  const targets = (seat) => seat.run(() => [...game.user.targets].map(({ name }) => name));
  const paused = () => at.dm.run(() => game.paused);

  beforeAll(async () => {
    await at.click(at.dm.page, /^All books/);
    await at.dm.macro(readFileSync("tools/demo-world.js", "utf8"));
    world = await at.dm.macro(`
      const token = (name) => game.scenes.active.tokens.getName(name);
      const [goblin, ogre] = [token("Goblin (2)"), token("Ogre")];
      return { brenna: game.actors.getName("Brenna Holt").uuid, goblin: goblin.uuid, ogre: ogre.uuid, brute: ogre.actor.uuid };
    `);
    await at.dm.sidebar("chat");
  });

  test("a foe is targeted, attacked, hurt and made whole again, with no pointer", async () => {
    const { ann, dm } = at;
    const before = await at.hp(world.brute);
    await ann.openSheet(world.brenna);
    await press(ann, "g", "Shift+G");
    await tabTo(ann, "Ogre", "Shift+Tab");
    await press(ann, "Space");
    await tabTo(ann, "OK");
    await press(ann, "Enter");
    expect(await targets(ann)).toEqual(["Ogre"]);

    await tabTo(ann, "Battleaxe");
    expect(await ann.page.locator("#tooltip.active").textContent()).toMatch(/Strength \+3.*Proficiency \+2/);
    await ann.page.getByRole("textbox", { name: "Name" }).focus();
    expect(await ann.page.locator("#tooltip.active").count()).toBe(0);
    await tabTo(ann, "Battleaxe");
    await ann.queueDice(15, 3);
    await press(ann, "Enter");
    expect(await dm.lastMessage().locator(".total").allInnerTexts()).toEqual(["20", "6"]);
    expect(await ann.page.locator("#tooltip.active").count()).toBe(0);

    await press(dm, "g");
    expect(await focused(dm)).toBe("Apply");
    await press(dm, "Space");
    expect([await at.hp(world.brute), await paused()]).toEqual([before - 6, false]);
    await tabTo(dm, "Undo");
    await press(dm, "Enter");
    expect(await at.hp(world.brute)).toBe(before);
    await press(dm, "Escape");
  });

  test("the list of targets leaves out what a player cannot see", async () => {
    const hide = (hidden) => at.dm.macro(`await fromUuidSync("${world.ogre}").update({ hidden: ${hidden} })`);
    await hide(true);
    await press(at.ann, "Shift+G");
    const listed = await words(at.ann.dialog());
    await hide(false);
    expect(listed).toMatch(/Brenna Holt .*Goblin \(2\), 5 ft/);
    expect(listed).not.toContain("Ogre");
    await at.ann.closeWindows();
    await at.ann.target(world.goblin);
    await press(at.ann, "Shift+G");
    expect(await words(at.ann.dialog().locator(".tick:has(:checked)"))).toBe("Goblin (2), 5 ft");
  });

  test("after a click on a sheet or the table panel, T still targets and Space still pauses", async () => {
    await at.dm.target();
    const sheet = await at.dm.openSheet(world.brenna);
    await at.click(sheet, /^Athletics /);
    await sheet.evaluate((element) => (element.style.pointerEvents = "none"));
    await at.dm.token(world.goblin).hover();
    await press(at.dm, "t");
    expect(await targets(at.dm)).toEqual(["Goblin (2)"]);
    await at.dm.closeWindows();

    const dice = await at.dm.run(() => grit5e.timePool.count);
    await at.click(panel(at.dm), /^Add/);
    await press(at.dm, "Space");
    expect([await paused(), await at.dm.run(() => grit5e.timePool.count)]).toEqual([true, dice + 1]);
    await press(at.dm, "Space");
    await at.dm.target();
  });

  test("Delete, pressed on the way through a sheet, leaves the selected token alone", async () => {
    await at.dm.select(world.goblin);
    await at.dm.openSheet(world.brute);
    await press(at.dm, "g", "Delete");
    expect(await at.dm.token(world.goblin).count()).toBe(1);
    await at.dm.select();
  });

  test("G goes round the windows, the last card and the table panel, and Escape gives the keys back", async () => {
    const place = () =>
      at.dm.run(() =>
        [".grit-character", ".grit-npc", ".grit-card", ".grit-table"].find((one) =>
          document.activeElement.closest(one),
        ),
      );
    await at.dm.openSheet(world.brenna);
    await at.dm.openSheet(world.brute);
    const round = [];
    for (let presses = 0; presses < 5; presses++) round.push(await press(at.dm, "g").then(place));
    expect(round).toEqual([".grit-npc", ".grit-card", ".grit-table", ".grit-character", ".grit-npc"]);
    await press(at.dm, "Escape");
    await expect.poll(() => at.dm.page.locator(".grit-sheet").count()).toBe(0);
    await press(at.dm, "Tab");
    expect(await focused(at.dm)).toBe("");
  });

  test("Tab goes through every tab of the sheets, and comes to every hint", async () => {
    const caster = await at.hero("Mira", "Ann", ["Wizard", "Fireball"]);
    for (const uuid of [caster, world.brute, await at.item(world.brenna, "Battleaxe")]) {
      const sheet = await at.dm.openSheet(uuid);
      await press(at.dm, "g");
      for (const name of await sheet.locator("nav.pages a").allTextContents()) {
        await tabTo(at.dm, name);
        await press(at.dm, "Space");
        expect(await sheet.locator("[aria-current]").textContent()).toBe(name);
        expect(await unreachedHints(sheet), name).toEqual([]);
      }
      await at.dm.closeWindows();
    }
  });

  test("a Fireball is placed with the arrows, from the target", async () => {
    const mage = await at.hero("Zed", "Ann", ["Fireball"], { "spells.spell3.max": 2 });
    await at.dm.macro(`await fromUuidSync("${mage}").items.contents[0].update({ "system.mode": "known" })`);
    // The first is 20 feet from the second, and 45 from the third.
    const wolves = [];
    for (const x of [200, 600, 1100]) wolves.push(await at.monster("Wolf", { x, y: 1400, name: `Wolf at ${x}` }));
    await at.ann.target(wolves[0].token);
    await at.ann.openSheet(mage);
    await press(at.ann, "g");
    await tabTo(at.ann, "Spells");
    await press(at.ann, "Enter");
    await tabTo(at.ann, "Fireball");
    await press(at.ann, "Enter", ...Array.from({ length: 12 }, () => "ArrowRight"), "Enter");
    expect(await targets(at.ann)).toEqual(["Wolf at 600", "Wolf at 1100"]);
    expect(await at.read(mage, "spells.spell3.value")).toBe(1);

    await press(at.dm, "g");
    await tabTo(at.dm, "Apply to", "Shift+Tab");
    expect(await at.dm.page.locator("#tooltip.active").textContent()).toBe("Apply to Wolf at 1100");
    await press(at.dm, "Escape");
    await at.ann.target();
  });

  test("a key that a module sends to the document is passed over", async () => {
    await at.ann.run(() => {
      for (const type of ["keydown", "keyup"])
        document.dispatchEvent(new KeyboardEvent(type, { key: "Tab", bubbles: true }));
    });
    expect(at.table.takeErrors()).toEqual([]);
  });

  test("a skill goes on the hotbar from its dialog, and the focus comes back", async () => {
    await at.ann.openSheet(world.brenna);
    await press(at.ann, "g");
    const posted = await at.messages();
    for (const skill of ["Athletics", "Stealth"]) {
      await tabTo(at.ann, `${skill} `);
      await press(at.ann, "Shift+Enter");
      await tabTo(at.ann, "To the hotbar");
      await press(at.ann, "Enter");
    }
    expect(await lastNotice(at.ann)).toBe("It is in slot 2 of the hotbar.");
    expect(await at.ann.run(() => [1, 2].map((slot) => game.macros.get(game.user.hotbar[slot]).name))).toEqual([
      "Athletics",
      "Stealth",
    ]);
    expect(await at.messages()).toBe(posted);
  });

  test("a full hotbar, and a map with nobody in sight, are refused with the reason", async () => {
    const hotbar = await at.ann.run(() => game.user.hotbar);
    const fill = (slots) =>
      at.ann.run(async (given) => {
        for (let slot = 1; slot <= 50; slot++)
          await game.user.assignHotbarMacro(game.macros.get(given[slot]) ?? null, slot);
      }, slots);
    await fill(Array.from({ length: 51 }, () => hotbar[1]));
    await at.click(await at.ann.openSheet(world.brenna), /^Arcana /, { modifiers: ["Shift"] });
    await at.click(at.ann.dialog(), "To the hotbar");
    expect(await lastNotice(at.ann)).toBe("The hotbar has no empty slot.");
    await fill(hotbar);

    const hideAll = (hidden) =>
      at.dm.macro(`for (const token of canvas.scene.tokens) await token.update({ hidden: ${hidden} })`);
    await hideAll(true);
    await press(at.ann, "g", "Shift+G");
    expect([await lastNotice(at.ann), await at.ann.dialog().count()]).toEqual([
      "No creature is in sight on the map.",
      0,
    ]);
    await hideAll(false);
  });

  test("a roll's link in a description is reached and pressed", async () => {
    const axe = await at.item(world.brenna, "Battleaxe");
    await at.dm.macro(`await fromUuidSync("${axe}").update({ "system.description": "<p>[[/save dex 12]]</p>" })`);
    await at.ann.openSheet(axe);
    await press(at.ann, "g");
    await tabTo(at.ann, "Dexterity");
    await at.ann.queueDice(4, 17);
    await press(at.ann, "Alt+Enter");
    expect(await at.ann.lastMessage().locator(".d20.dropped").textContent()).toBe("4");
  });

  test("a player adds a compendium item to her own character without dragging it", async () => {
    const uuid = await at.ann.run(() => game.packs.get("grit5e.items").index.find(({ name }) => name === "Maul").uuid);
    await (await at.ann.openSheet(uuid)).getByRole("button", { name: "Add to a sheet" }).press("Enter");
    await at.ann.dialog().waitFor();
    expect(await at.ann.dialog().locator("option").allTextContents()).toEqual(["Brenna Holt", "Mira", "Zed"]);
    await at.ann.dialog().getByRole("button", { name: "Add" }).press("Enter");
    await expect.poll(() => at.inventory(world.brenna)).toContain("1 Maul");
  });

  test("an item is packed, and put on the hotbar, without dragging it", async () => {
    const [maul, pack] = await Promise.all(["Maul", "Backpack"].map((name) => at.item(world.brenna, name)));
    await (await at.ann.openSheet(maul)).getByRole("button", { name: "Arrange" }).press("Enter");
    await at.ann.dialog().getByLabel("Put it").selectOption("In Backpack");
    await at.ann.dialog().getByLabel("Hotbar slot").selectOption("3");
    await at.ann.dialog().getByRole("button", { name: "OK" }).press("Enter");
    await expect.poll(() => at.read(maul, "container")).toBe(pack.split(".").at(-1));
    await expect.poll(() => at.ann.run(() => game.macros.get(game.user.hotbar[3])?.name)).toBe("Maul");
  });

  test("a box that takes a drop also takes a name", async () => {
    const sheet = await at.ann.openSheet(world.brenna);
    await at.click(sheet, "Career");
    const pick = async (name) => {
      await sheet.getByRole("button", { name: /^Drop or pick an item/ }).press("Enter");
      await at.ann.dialog().getByRole("combobox").fill(name);
      await at.ann.page.keyboard.press("Enter");
      await at.table.settle();
    };
    await pick("Chian Shirt");
    expect((await at.ann.notices()).at(-1)).toContain('Nothing is named "Chian Shirt"');
    await pick(" chain shirt");
    expect(await at.read(world.brenna, "house.projects")).toMatchObject([{ name: "Chain Shirt" }]);
    await at.click(sheet, "Play");
  });
});
