import { beforeAll, expect, test } from "vitest";
import { atTable, panel } from "../support/table.ts";

atTable("pressing a control", ["Ann"], (at) => {
  let aria;
  const button = (within, name) => within.getByRole("button", { name, exact: typeof name === "string" }).first();
  const twice = async (control) => {
    await control.dblclick({ delay: 60 });
    await at.table.settle();
  };
  const dice = () => panel(at.dm).locator(".pool-die.filled").count();

  beforeAll(async () => {
    await at.dm.macro(`await grit5e.rules.usePreset("all")`);
    aria = await at.hero("Aria", "Ann", ["Shortbow", "Arrow"]);
    await at.dm.run(async (uuid) => {
      await fromUuidSync(uuid).items.getName("Shortbow").update({ "system.equipped": true });
      await fromUuidSync(uuid).items.getName("Arrow").update({ "system.quantity": 20 });
    }, aria);
  });

  test("a double click shoots once, and two clicks shoot twice", async () => {
    const bow = (await at.ann.openSheet(aria)).locator(".usable", { hasText: "Shortbow" }).locator(".use").first();
    await twice(bow);
    expect(await at.inventory(aria)).toContain("19 Arrow");
    await bow.click();
    await bow.click();
    await at.table.settle();
    expect(await at.inventory(aria)).toContain("17 Arrow");
  });

  test("steppers count every click, and the pool is rolled once", async () => {
    await twice(panel(at.dm).locator("[data-id=pool-add]"));
    expect(await dice()).toBe(2);
    const before = await at.messages();
    await at.dm.queueDice(4, 4);
    await twice(button(panel(at.dm), "Roll"));
    expect((await at.messages()) - before).toBe(1);

    const stress = await at.read(aria, "house.stress");
    await twice((await at.dm.openSheet(aria)).locator('[data-action=counter][data-id=stress][data-by="1"]'));
    expect(await at.read(aria, "house.stress")).toBe(stress + 2);
  });

  test("a control looks pressed until its work ends, through any redraw", async () => {
    const sheet = await at.ann.openSheet(aria);
    const athletics = sheet.locator(".skill", { hasText: "Athletics" });
    const busy = sheet.locator("[aria-busy=true]");
    const shadow = () => athletics.evaluate((element) => getComputedStyle(element).boxShadow);
    await athletics.click({ modifiers: ["Shift"] });
    await at.dm.run((uuid) => fromUuidSync(uuid).update({ "system.abilities.str.value": 18 }).then(Boolean), aria);
    await at.table.settle();
    expect([await busy.allTextContents(), await shadow()]).toEqual([
      [expect.stringMatching(/Athletics.*\+4/)],
      expect.stringContaining("inset"),
    ]);

    // Turning the page and back makes new elements.
    for (const page of ["inventory", "play"]) {
      await sheet.locator(`[data-page=${page}]`).dispatchEvent("click");
      await at.table.settle();
    }
    expect(await busy.allTextContents()).toEqual([expect.stringContaining("Athletics")]);
    await at.click(at.ann.dialog(), "Close window");
    expect([await busy.count(), await shadow()]).toEqual([0, "none"]);
  });

  test("Enter in the roll dialog rolls one d20, and the second half of a double click presses nothing in it", async () => {
    await (await at.ann.openSheet(aria)).locator(".skill", { hasText: "Athletics" }).click({ modifiers: ["Shift"] });
    await button(at.ann.dialog(), "Advantage").dispatchEvent("click", { detail: 2 });
    await at.ann.queueDice(12);
    await at.type(at.ann.dialog().locator("[name=bonus]"), "1");
    expect(await at.ann.lastMessage().locator(".d20").allTextContents()).toEqual(["12"]);
  });
});
