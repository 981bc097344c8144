import { beforeAll, expect, test } from "vitest";
import { oldWolf, WARDEN } from "../content/import/files.ts";
import { atTable, words } from "../support/table.ts";

const dialogBeside = (window) => window.page().locator("dialog.application");
const focusedIn = (window) => words(window.page().locator(":focus"));

/** As the chat log, or a message, is shown in a window of its own. */
const SHOW_LAST_MESSAGE = `
  const message = game.messages.contents.at(-1);
  class Shown extends foundry.applications.api.ApplicationV2 {
    _renderHTML() { return message.renderHTML(); }
    _replaceHTML(card, content) { content.replaceChildren(card); }
  }
  await new Shown({ window: { title: "A card" }, position: { width: 320 } }).render({ force: true });`;

function suite(at) {
  let aria;
  const sheetOut = async () => at.ann.popOut(await at.ann.openSheet(aria));
  async function cardOut(seat) {
    await seat.macro(SHOW_LAST_MESSAGE);
    return seat.popOut(seat.window("A card"));
  }
  const press = (window, ...keys) => at.press(window.page(), ...keys);

  beforeAll(async () => {
    await at.click(at.dm.page, /^All books/);
    aria = await at.hero("Aria", "Ann", ["Longsword", "Torch"]);
  });

  test("a sheet rolls, follows a hit, and keeps what is half typed", async () => {
    const sheet = await sheetOut();
    await at.ann.queueDice(12);
    await at.click(sheet, /^Athletics /);
    expect(await at.ann.lastMessage().locator(".total").innerText()).toBe("15");
    const name = sheet.getByRole("textbox", { name: "Name" });
    await name.fill("Aria the B");
    await at.dm.macro(`await fromUuidSync("${aria}").update({ "system.attributes.hp.value": 13 })`);
    expect(await sheet.getByRole("textbox", { name: "Hit points", exact: true }).inputValue()).toBe("13");
    await press(sheet, "o", "l", "d", "Enter");
    expect(await at.dm.macro(`return fromUuidSync("${aria}").name`)).toBe("Aria the Bold");
  });

  test("a dialog opens in the browser window that asked for it", async () => {
    const sheet = await sheetOut();
    await at.click(sheet, /^Athletics /, { modifiers: ["Shift"] });
    expect([await dialogBeside(sheet).count(), await at.ann.dialog().count()]).toEqual([1, 0]);
    await at.ann.queueDice(4, 17);
    await at.click(dialogBeside(sheet), "Advantage");
    expect(await at.ann.lastMessage().locator(".total").innerText()).toBe("20");

    const other = await at.ann.openSheet(await at.hero("Bryn", "Ann"));
    await at.click(other, /^Athletics /, { modifiers: ["Shift"] });
    expect([await dialogBeside(sheet).count(), await at.ann.dialog().count()]).toEqual([0, 1]);
  });

  test("a dialog opens in the main page once that window has closed", async () => {
    await at.click(await sheetOut(), "Play");
    await at.ann.closeWindows();
    await at.ann.run((uuid) => void grit5e.click(uuid, { kind: "check", skill: "ath" }, { shiftKey: true }), aria);
    expect(await at.ann.dialog().count()).toBe(1);
  });

  test("G stays in the window where it is pressed, and Tab comes back from a dialog", async () => {
    await at.ann.openSheet(await at.item(aria, "Torch"));
    const sheet = await sheetOut();
    await press(sheet, "g", "g");
    expect(await focusedIn(sheet)).toBe("Build character");
    await sheet.getByRole("button", { name: /^Athletics / }).focus();
    await press(sheet, "Shift+Enter", "Escape", "Tab");
    expect(await dialogBeside(sheet).count()).toBe(0);
    expect(await focusedIn(sheet)).toMatch(/^Athletics/);
  });

  test("a card is applied by keyboard, and Space does not pause the game", async () => {
    const ogre = await at.monster("Ogre");
    await at.ann.target(ogre.token);
    await at.ann.queueDice(15, 4);
    await at.click(await at.ann.openSheet(aria), /^Longsword/);
    const card = await cardOut(at.dm);
    await press(card, "g");
    expect(await focusedIn(card)).toBe("Apply");
    await press(card, "Space");
    expect([await at.hp(ogre.actor), await at.dm.run(() => game.paused)]).toEqual([59 - 7, false]);
  });

  test("a button that works once goes from a card in every window", async () => {
    await at.ann.queueDice(1, 17);
    await at.click(await at.ann.openSheet(aria), /^Longsword/);
    await at.click(at.ann.lastMessage(), "Keep the 1");
    const card = await cardOut(at.ann);
    await at.click(card, "Play out: Stubbed Toe");
    expect(await at.effects(aria)).toEqual(["Stubbed Toe"]);
    expect(await words(card)).not.toContain("Play out");
  });

  test("the browser's results are searched, and dragged", async () => {
    await at.ann.macro("await grit5e.browse()");
    const browser = await at.ann.popOut(at.ann.window("Compendium Browser"));
    await browser.getByRole("searchbox").fill("maul");
    const dragged = await browser
      .locator(".results li")
      .getByText("Maul", { exact: true })
      .evaluate((row) => {
        const dataTransfer = new DataTransfer();
        row.closest("[draggable=true]").dispatchEvent(new DragEvent("dragstart", { dataTransfer, bubbles: true }));
        return dataTransfer.getData("text/plain");
      });
    expect(dragged).toMatch(/^{"type":"Item","uuid":"Compendium.grit5e.items/);
  });

  test("the browser's list is whole after the move, and fills a window that grows", async () => {
    await at.ann.macro('await grit5e.browse({ kind: "spell" })');
    await at.ann
      .window("Compendium Browser")
      .locator(".scroller")
      .evaluate((list) => list.scrollTo(0, 4000));
    const browser = await at.ann.popOut(at.ann.window("Compendium Browser"));
    const isFull = () =>
      browser.locator(".scroller").evaluate((list) => {
        const [box, ...rows] = [list, ...list.querySelectorAll("li")].map((one) => one.getBoundingClientRect());
        return rows[0].top <= box.top + 1 && rows.at(-1).bottom >= box.bottom;
      });
    await expect.poll(isFull).toBe(true);
    await browser.page().setViewportSize({ width: 900, height: 1300 });
    await at.ann.macro('foundry.applications.instances.get("grit5e-browser").setPosition({ height: 1200 })');
    await expect.poll(isFull).toBe(true);
  });

  test("a chosen file is imported and undone, and a stat block is read", async () => {
    await at.click(await at.dm.sidebar("actors"), "Import");
    const window = await at.dm.popOut(at.dm.window("Import"));
    const buffer = Buffer.from(JSON.stringify(oldWolf()));
    await window.locator("input[type=file]").setInputFiles({ name: "wolf.json", mimeType: "application/json", buffer });
    const wolves = () => at.dm.run(() => game.actors.filter(({ name }) => name === "Moor Wolf").length);
    await expect.poll(wolves).toBe(1);
    await at.click(window, "Undo last import");
    await at.click(dialogBeside(window), "Yes");
    await expect.poll(wolves).toBe(0);
    await at.click(window, "Stat block");
    await window.getByRole("textbox").fill(WARDEN);
    await expect.poll(() => words(window)).toContain("+7 to hit, 2d6 + 4 piercing, 1d6 cold");
  });
}

atTable("Windows that are popped out", ["Ann"], suite, [14]);
