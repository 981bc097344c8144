import { expect, test } from "vitest";
import { atTable, panel, words } from "../support/table.ts";

atTable("people", ["Ann", "Ben"], (at) => {
  const story = async (seat, uuid) => {
    const sheet = await seat.openSheet(uuid);
    await at.click(sheet.locator(".pages"), "Story");
    return sheet;
  };

  test("players write knives and secrets, the keeper reads one, and the DM has all in one window", async () => {
    const [ann, bob] = [await at.hero("Anya", "Ann"), await at.hero("Borin", "Ben")];
    await at.dm.run((uuid) => fromUuidSync(uuid).update({ "ownership.default": 2 }), ann);
    const sheet = await story(at.ann, ann);
    for (const knife of ["Her <b>brother</b>", "Deep water"]) {
      await at.click(sheet, "Add a knife");
      await at.type(sheet.getByLabel("Knife", { exact: true }).last(), knife);
    }
    await at.type(sheet.getByLabel(/Major secret/), "She is the heir");
    await at.type(sheet.getByLabel(/Minor secret/), "She cannot swim");
    await at.type(sheet.getByLabel(/Secret that another/), "She stole the map");
    await sheet.getByLabel("Known to").selectOption({ label: "Borin" });
    await at.table.settle();

    await story(at.ben, ann);
    expect(await words((await story(at.ben, bob)).locator("[data-panel=kept-secrets]"))).toContain(
      "Anya She stole the map",
    );
    expect(await at.ben.page.evaluate(() => document.body.outerHTML)).not.toMatch(/the heir|cannot swim|Deep water/);

    await panel(at.dm).locator("[data-action=more]").click();
    await at.click(panel(at.dm), "People");
    const people = at.dm.window("People");
    const borin = people.locator(`[data-panel="person-${bob}"]`);
    await at.click(borin, "Make a guest");
    const all = await words(people);
    for (const line of [
      "Regulars 1, guests 1, seats 7",
      "Her <b>brother</b> Deep water",
      "Major: She is the heir Minor: She cannot swim Known to Borin, and Anya is unaware: She stole the map",
      "Knives 2 to write",
    ])
      expect(all).toContain(line);
    await at.click(at.dm.lastMessage(), "Undo");
    expect(await at.read(bob, "house.guest")).toBe(false);
  });
});
