import { readFile } from "node:fs/promises";
import { beforeAll, expect, test } from "vitest";
import { atTableOnBoth, panel } from "../support/table.ts";

atTableOnBoth("Foundry's own ways", ["Ann", "Ben"], (at) => {
  let aria;
  let token;
  const inSight = async (control) => {
    const { x, y, width, height } = await control.boundingBox();
    return { left: Math.round(x), top: Math.round(y), right: Math.round(x + width), bottom: Math.round(y + height) };
  };

  beforeAll(async () => {
    await at.dm.macro(`await grit5e.rules.usePreset("all")`);
    aria = await at.hero("Aria", "Ann", ["Wizard", "Bless", "Burning Hands"]);
    token = await at.place(aria, 3, 5);
  });

  test("every window shrinks to its title bar", async () => {
    await at.dm.openSheet(aria);
    await at.dm.openSheet(await at.item(aria, "Bless"));
    for (const opener of [".grit-browse", ".grit-import-open"])
      await at.dm.page.locator(`button${opener}`).first().dispatchEvent("click");
    await panel(at.dm).locator("[data-action=more]").click();
    await panel(at.dm).locator("[data-action=openRules]").dispatchEvent("click");
    await at.dm.run(async () => {
      const { sheet } = await Actor.implementation.create({ name: "New", type: "character" });
      await sheet.render({ force: true });
      sheet.element.querySelector("[data-action=levelUp]").click();
    });
    await at.table.settle();
    const sizes = await at.dm.run(async () => {
      const windows = [...foundry.applications.instances.values()].filter(
        (app) => app.hasFrame && app.options.classes.includes("grit5e"),
      );
      for (const app of windows) await app.minimize();
      return windows.map(({ element }) => `${element.offsetWidth} by ${element.offsetHeight}`);
    });
    expect(sizes).toEqual(Array(7).fill("200 by 36"));
  });

  test("a sheet makes way while an area is aimed, and the spell goes on if a pause refuses the area", async () => {
    await at.dm.run(() => game.togglePause(true, { broadcast: true }));
    const sheet = await at.ann.openSheet(aria);
    await at.click(sheet, "Spells");
    await at.click(sheet, /^Burning Hands/);
    expect((await sheet.boundingBox()).height).toBe(36);
    await at.ann.clickScene({ x: 700, y: 550 });
    await at.table.settle();
    expect((await sheet.boundingBox()).height).toBeGreaterThan(300);
    expect(await at.ann.lastMessage().innerText()).toContain("Burning Hands");
    await at.dm.run(() => game.togglePause(false, { broadcast: true }));
  });

  test("an effect with no condition has an icon on its token", async () => {
    await at.dm.macro(`
      const actor = fromUuidSync("${aria}");
      await actor.items.getName("Bless").use({ targets: [actor], apply: true });
    `);
    expect(await at.ben.token(token).getByAltText("Bless", { exact: true }).count()).toBe(1);
  });

  test("a module's effect on an unidentified item does nothing", async () => {
    const speeds = await at.dm.macro(`
      const actor = await Actor.implementation.create({ name: "Cora", type: "character" });
      const effects = [{ name: "Swift", changes: [{ key: "system.attributes.movement.walk", mode: 2, value: "10" }] }];
      const [boots] = await actor.createEmbeddedDocuments("Item", [{ name: "Boots", type: "gear", system: { magical: true }, effects }]);
      const known = actor.system.attributes.movement.walk;
      await grit5e.act("veil-item", { item: boots.uuid });
      return [known, actor.system.attributes.movement.walk];
    `);
    expect(speeds).toEqual([40, 30]);
  });

  test("a module finds the card in the chat's hook, and what it adds stays", async () => {
    await at.ben.run(() => {
      Hooks.once("renderChatMessageHTML", (_message, html) => {
        const title = html.querySelector(".grit-card h4")?.textContent.trim();
        html.querySelector(".message-content").insertAdjacentHTML("beforeend", `<p class="added">Saw ${title}</p>`);
      });
    });
    await at.ann.queueDice(12);
    await at.ann.macro(`await fromUuidSync("${aria}").rollCheck({ skill: "ath" })`);
    expect(await at.ben.lastMessage().locator(".added").allTextContents()).toEqual([
      expect.stringMatching(/^Saw .*Athletics/),
    ]);
  });

  test("an exported chat has each card's words as that user sees them, drawn or not", async () => {
    await at.dm.run(() => ChatMessage.deleteDocuments([...game.messages.keys()]).then(Boolean));
    await at.dm.queueDice(14, 17);
    await at.dm.macro(`
      await fromUuidSync("${aria}").rollCheck({ skill: "ath" });
      await fromUuidSync("${aria}").rollCheck({ skill: "arc", mode: "gm" });
      await ChatMessage.createDocuments(Array.from({ length: 100 }, () => ({ content: "Chatter" })));
    `);
    async function exported(seat) {
      await seat.reload();
      const [download] = await Promise.all([
        seat.page.waitForEvent("download"),
        seat.run(() => game.messages.export()),
      ]);
      const entries = (await readFile(await download.path(), "utf8")).split("\n---\n");
      return entries.slice(0, 2).map((entry) => entry.replace(/^\[.*?\] /, "").replaceAll("\n", " / "));
    }
    const athletics = "Aria / Athletics / 17 / 14 Strength +3";
    expect(await exported(at.dm)).toEqual([athletics, expect.stringMatching(/Arcana.*17/)]);
    expect(await exported(at.ben)).toEqual([athletics, "DM"]);
  });

  test("the panel's options are dark in the light theme, and a tag takes no background from Foundry", async () => {
    const light = await at.table.join("Assistant", { theme: "light" });
    await panel(light).locator("[data-action=more]").click();
    const colors = (element) => [getComputedStyle(element).color, getComputedStyle(element).backgroundColor];
    expect(await panel(light).locator("option").first().evaluate(colors)).toEqual([
      "rgb(235, 229, 217)",
      "rgb(41, 43, 47)",
    ]);
    const sheet = await light.openSheet(aria);
    expect((await sheet.locator(".tags .tag").first().evaluate(colors))[1]).toBe("rgba(0, 0, 0, 0)");
    await light.leave();
  });

  test("notifications keep clear of the panel, which can be moved and stays where it is put", async () => {
    const { page } = at.ben;
    const notice = page.locator(".notification", { hasText: "Mind the gap" });
    const grip = panel(at.ben).getByRole("button", { name: "Move the panel" });
    await at.ben.run(() => void ui.notifications.info("Mind the gap", { permanent: true }));
    expect(
      await panel(at.dm)
        .locator(".panel")
        .evaluate((all) => all.scrollWidth - all.clientWidth),
    ).toBe(0);
    const home = await inSight(panel(at.ben));
    expect((await inSight(notice)).top).toBeGreaterThanOrEqual(home.bottom);

    const { left, top } = await inSight(grip);
    await page.mouse.move(left + 5, top + 5);
    await page.mouse.down();
    await page.mouse.move(left - 295, top + 405, { steps: 3 });
    await page.mouse.up();
    await page.mouse.move(0, 0);
    expect((await inSight(notice)).top).toBeLessThan(home.bottom);
    await grip.press("ArrowDown");
    await at.ben.reload();
    await expect.poll(() => inSight(panel(at.ben))).toMatchObject({ left: home.left - 300, top: home.top + 420 });
    await grip.dblclick();
    expect(await inSight(panel(at.ben))).toEqual(home);
  });
});
