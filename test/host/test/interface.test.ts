import { describe, expect, test } from "vitest";
import { GENERATIONS, sitDown } from "./fixture.ts";

describe.each(GENERATIONS)("generation %i", (generation) => {
  const at = sitDown(generation);
  const uuidOf = async (actor: string) => (await at.dm.macro(`return ${actor}.uuid`)) as string;

  test("a sheet saves, follows other users' writes, acts once for a click, and edits rich text", async () => {
    const hero = await at.hero();
    const [mine, theirs] = [await at.ann.openSheet(await uuidOf(hero)), await at.dm.openSheet(await uuidOf(hero))];
    await mine.locator("[name='system.might']").fill("4");
    await mine.locator("[name='system.might']").blur();
    await at.table.settle();
    expect(await theirs.locator("[name='system.might']").inputValue()).toBe("4");
    await mine.getByText("Wave").click();
    await mine.getByLabel("Edit").click();
    await mine.locator("[contenteditable]").fill("Once");
    await mine.getByLabel("Save").click();
    await at.table.settle();
    expect(
      await at.ann.macro(`return [fixture.log.filter((entry) => entry === "wave").length, ${hero}.system.story]`),
    ).toEqual([1, "Once"]);
    await Promise.all([at.ann.closeWindows(), at.dm.closeWindows()]);
  });

  test("an observer's controls are disabled, and a stranger gets no sheet", async () => {
    const sheet = await at.ann.openSheet(await uuidOf(await at.hero({ ownership: { default: 2 } })));
    expect(await sheet.getByText("Wave").isDisabled()).toBe(true);
    await at.ann.closeWindows();
    await at.refuses(at.ann, `await ${await at.hero({ ownership: {} })}.sheet.render({ force: true })`, "permission");
  });

  test("items are dragged from a pack, sorted, and put on the hotbar", async () => {
    const hero = await at.hero({ items: [{ name: "Axe", type: "thing" }] });
    const sheet = await at.ann.openSheet(await uuidOf(hero));
    await sheet.getByText("Gear").click();
    await at.ann.drag(await at.ann.compendiumEntry("fixture.things", "Rope"), sheet);
    await at.ann.drag(sheet.getByText("Axe"), sheet.getByText("Rope"));
    expect(
      await at.dm.macro(`return ${hero}.items.contents.sort((a, b) => a.sort - b.sort).map((item) => item.name)`),
    ).toEqual(["Rope", "Axe"]);
    await at.ann.drag(sheet.getByText("Axe"), at.ann.hotbarSlot(2));
    expect(await at.ann.hotbarSlot(2).getAttribute("aria-label")).toBe("Display Axe");
    await at.ann.closeWindows();
  });

  test("an actor is created in the sidebar, dropped on the scene, hurt through its HUD and targeted", async () => {
    const actors = await at.dm.sidebar("actors");
    await actors.getByText("Create Actor").click();
    await at.dm.dialog().getByLabel("Name").fill("Ogre");
    await at.dm.page.keyboard.press("Enter");
    await at.dm.window("Hero: Ogre").waitFor();
    await at.dm.closeWindows();
    await at.dm.dropOnScene(actors.getByText("Ogre"), { x: 450, y: 250 });
    const uuid = (await at.dm.macro("return canvas.scene.tokens.contents[0].uuid")) as string;
    await at.dm.token(uuid).click({ button: "right" });
    await at.dm.page.fill("#token-hud input", "-3");
    await at.dm.page.keyboard.press("Enter");
    await at.ann.token(uuid).hover();
    await at.ann.page.keyboard.press("t");
    await at.table.settle();
    const seen = await at.ann.macro(
      "return [...game.user.targets].map(({ document, actor }) => [document.x, document.y, actor.system.hp.value])",
    );
    expect(seen).toEqual([[400, 200, 7]]);
    await expect(at.ann.select(uuid)).rejects.toThrow("does not own");
    await at.dm.sidebar("chat");
  });

  test("a dialog gives the callback's value, the action, or null when dismissed", async () => {
    const ask = async (call: string, action: string) => {
      const answer = at.dm.macro(`return foundry.applications.api.DialogV2.${call}`);
      await at.dm.dialog().locator(`[data-action=${action}]`).click();
      return answer;
    };
    expect(await ask("confirm({})", "no")).toBe(false);
    expect(await ask("confirm({})", "close")).toBeNull();
    expect(await ask(`wait({ buttons: [{ action: "go", label: "Go", callback: () => null }] })`, "go")).toBe("go");
    expect(await ask(`input({ content: '<input type="number" name="a.b" value="2">' })`, "ok")).toEqual({ "a.b": 2 });
  });

  test("only 14 pops a window out, with its own classes, and takes a dialog there by its id", async () => {
    const sheet = await at.ann.openSheet(await uuidOf(await at.hero()));
    const id = await sheet.getAttribute("id");
    const app = `foundry.applications.instances.get("${id}")`;
    if (generation === 13) {
      await at.refuses(at.ann, `await ${app}.detachWindow()`, "absent");
      await at.refuses(at.ann, `Hooks.on("openDetachedWindow", () => {})`, "does not implement");
      return at.ann.closeWindows();
    }
    await at.ann.macro(`Hooks.once("openDetachedWindow", (id) => (globalThis.windowId = id))`);
    const popup = (await at.ann.popOut(sheet)).page();
    const found = await at.ann.macro(`return [
      document.getElementById("${id}"),
      foundry.applications.detached.querySelectorAll('[id="${id}"]').length,
      ${app}.element instanceof HTMLElement,
    ]`);
    expect(found).toEqual([null, 1, false]);
    await at.ann.macro("void foundry.applications.api.DialogV2.confirm({ renderOptions: { window: { windowId } } })");
    expect(await popup.locator("dialog").count()).toBe(1);
    await at.ann.closeWindows();
    await expect.poll(() => popup.isClosed()).toBe(true);
  });

  test.each([
    ["public", "7", "7"],
    ["gm", "7", "7"],
    ["blind", "?", "7"],
    ["self", "7", "?"],
  ] as const)("a %s roll shows its author %s and the DM %s", async (mode, author, dm) => {
    await at.ann.page.click(`#roll-privacy [data-mode=${mode}]`);
    await at.ann.page.fill("#chat-message", "/r 7");
    await at.ann.page.keyboard.press("Enter");
    await at.table.settle();
    const totals = [at.ann, at.dm].map((seat) => seat.lastMessage().locator(".dice-total").innerText());
    expect(await Promise.all(totals)).toEqual([author, dm]);
  });
});
