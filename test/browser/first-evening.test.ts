import { expect, test } from "vitest";
import { atTable, panel, words } from "../support/table.ts";

atTable("a first evening", ["Ann", "Ben"], (at) => {
  test("plays through by clicks, and survives a reload", { timeout: 240_000 }, async () => {
    const { dm, ann, ben, click, type } = at;
    const aria = await at.hero("Aria", "Ann");
    const bram = await at.hero("Bram", "Ben");

    // Gear and goblins come from the compendiums.
    const ariaForDM = await dm.openSheet(aria);
    for (const name of ["Longsword", "Chain Mail"])
      await dm.drag(await dm.compendiumEntry("grit5e.items", name), ariaForDM.locator(".page"));
    expect(await at.read(aria, "attributes.ac.value")).toBe(16);
    for (const x of [350, 450, 550])
      await dm.dropOnScene(await dm.compendiumEntry("grit5e.monsters", "Goblin"), { x, y: 350 });
    const goblins = await dm.run(() =>
      game.scenes.active.tokens.map((token) => ({ token: token.uuid, actor: token.actor.uuid, name: token.name })),
    );
    expect(goblins.map(({ name }) => name)).toEqual(["Goblin (1)", "Goblin (2)", "Goblin (3)"]);
    const goblinHP = () => Promise.all(goblins.map(({ actor }) => at.hp(actor)));
    await dm.closeWindows();

    // The party searches a room.
    for (let die = 0; die < 3; die++) await click(panel(dm), "Add a die");
    expect(await words(panel(ben))).toContain("42% chance of trouble");
    expect(await panel(ann).locator(".pool-die.filled").count()).toBe(3);
    await dm.queueDice(4, 1, 6, 2);
    await click(panel(dm), "Roll");
    const drawn = await dm.run(
      async () =>
        (await game.packs.get("grit5e.tables").getDocuments())
          .find(({ name }) => name === "Complications")
          .getResultsForRoll(2)[0].name,
    );
    expect(await words(dm.lastMessage())).toContain(drawn);
    expect(await words(ann.lastMessage())).toContain("A complication");
    expect(await ann.lastMessage().innerHTML()).not.toContain(drawn);

    // Stress is called in, bottled up, and a natural 1 is pushed to meet AC 15 exactly.
    await click(await dm.openSheet(aria), "Stress: one more");
    await click(await dm.openSheet(aria), "Call in stress");
    await dm.closeWindows();
    const sheet = await ann.openSheet(aria);
    await ann.target(goblins[1].token);
    await ann.queueDice(1, 5);
    await click(sheet, /^Longsword/);
    await click(ann.dialog(), "Bottle it up");
    expect(await at.read(aria, "house.stress")).toBe(2);
    expect(await words(ann.lastMessage())).toContain("Miss");
    await click(ann.lastMessage(), "Push to 10");
    expect(await at.read(aria, "house.stress")).toBe(3);
    expect(await words(dm.lastMessage().locator(".row"))).toBe("Goblin (2) AC 15 Hit 4 Glancing blow −4");
    const attack = await dm.lastMessage().getAttribute("data-message-id");

    await click(dm.message(attack), "Apply");
    expect(await goblinHP()).toEqual([7, 3, 7]);
    await click(dm.message(attack), "Undo");
    expect(await goblinHP()).toEqual([7, 7, 7]);
    await click(dm.message(attack), "Apply");
    expect(await goblinHP()).toEqual([7, 3, 7]);

    // The sword breaks.
    await click(sheet, "Inventory");
    const sword = sheet.locator("li", { hasText: "Longsword" });
    await type(sword.getByLabel("Item hit points"), "-6");
    expect(await words(sword)).toContain("Broken");
    await ann.queueDice(14, 6);
    await click(sword, /^Longsword/);
    expect(await words(ben.lastMessage().locator(".sum.test"))).toBe(
      "17 14 Strength +3 Proficiency +2 Broken Longsword −2",
    );
    expect(await words(ben.lastMessage().locator(".sum.damage"))).toBe(
      "7 slashing 1d8 6 Strength +3 Broken Longsword −2",
    );

    // Bram drops, is healed and drops again.
    const bramSheet = await ben.openSheet(bram);
    for (const typed of ["-20", "+4", "-6"]) await type(bramSheet.getByLabel("Hit points", { exact: true }), typed);
    expect(await words(bramSheet.locator(".counter.wounded output"))).toBe("1");
    expect(await bramSheet.locator(".tally").getAttribute("aria-label")).toBe("Successes: 0. Failures: 1.");
    await ben.queueDice(12);
    await click(bramSheet, "Death save");
    expect(await at.read(bram, "attributes.death")).toMatchObject({ success: 1, failure: 1 });

    const everything = async (seat) => ({
      actors: await seat.run(() =>
        [...game.actors, ...game.scenes.active.tokens.map((token) => token.actor)].map((actor) => [
          actor.toObject(),
          actor.system.attributes.ac.value,
          [...actor.statuses],
        ]),
      ),
      cards: await seat.page.locator("#chat .grit-card").allInnerTexts(),
      pool: await words(panel(seat)),
    });
    for (const seat of [dm, ann, ben]) {
      const before = await everything(seat);
      await seat.reload();
      expect(await everything(seat)).toEqual(before);
    }
    await click(dm.message(attack), "Undo");
    expect(await goblinHP()).toEqual([7, 7, 7]);
  });
});
