import { expect, test } from "vitest";
import { atTable, panel, words } from "../support/table.ts";

atTable("an evening at 150 ms each way", ["Ann", "Ben"], (at) => {
  test("the DM corrects a hit from three rounds before", { timeout: 400_000 }, async () => {
    const { dm, ann, ben, click } = at;
    await dm.run(() =>
      grit5e.rules.usePreset("srd").then(() => grit5e.rules.set({ wounded: true, "time-pool": true })),
    );
    const aria = await at.hero("Aria", "Ann", ["Longsword"], { "attributes.hp.value": 12 });
    const bram = await at.hero("Bram", "Ben", ["Cleric", "Cure Wounds"], { "abilities.wis.value": 16 });
    await dm.macro(
      `await fromUuidSync("${bram}").items.getName("Cure Wounds").update({ "system.mode": "known" }); return 0;`,
    );
    const ogre = await at.monster("Ogre");
    const tokens = { aria: await at.place(aria, 1, 2), bram: await at.place(bram, 2, 2) };
    const [club, sword, holy] = [await dm.openSheet(ogre.actor), await ann.openSheet(aria), await ben.openSheet(bram)];
    await click(holy.locator(".pages"), "Spells");
    await dm.target(tokens.aria);
    await ann.target(ogre.token);
    await ben.target(tokens.aria);
    await at.fight(ogre.token, tokens.bram, tokens.aria);
    at.table.fixLatency(150);

    const nextTurn = async () => {
      await click(await dm.sidebar("combat"), "Next Turn");
      await dm.sidebar("chat");
    };
    /** Clicks a thing on a sheet, has the applier apply its card, and resolves to the card's id. */
    async function act(seat, sheet, name, faces, applier) {
      await seat.queueDice(...faces);
      await click(sheet, name);
      const id = await seat.lastMessage().getAttribute("data-message-id");
      if (applier) await click(applier.message(id), "Apply");
      return id;
    }
    const ariaNow = async () => [
      await at.hp(aria),
      await at.read(aria, "house.wounded"),
      await at.read(aria, "attributes.death.failure"),
    ];

    // Round 1: a greatclub of 2d8 + 4 drops Aria. Cure Wounds heals 1d8 + 3, and her sword deals 1d8 + 3.
    const first = await act(dm, club, /^Greatclub/, [15, 4, 4], dm);
    await nextTurn();
    const cure = await act(ben, holy, /^Cure Wounds/, [5], ann);
    await nextTurn();
    await act(ann, sword, /^Longsword/, [15, 5], dm);
    expect([await ariaNow(), await words(ann.message(cure))]).toEqual([
      [8, 0, 0],
      expect.stringContaining("Comes round"),
    ]);

    // Round 2: she falls a second time, which wounds her, and fails a death save.
    await nextTurn();
    const second = await act(dm, club, /^Greatclub/, [15, 3, 3], ann);
    await nextTurn();
    await nextTurn();
    await act(ann, sword, /^Death save/, [5]);
    expect([await ariaNow(), await words(ann.message(second))]).toEqual([
      [0, 1, 2],
      expect.stringContaining("Drops to 0"),
    ]);

    // Round 3: the ogre misses Bram, who heals her again, and she strikes.
    await nextTurn();
    await dm.target(tokens.bram);
    await act(dm, club, /^Greatclub/, [2]);
    await nextTurn();
    await act(ben, holy, /^Cure Wounds/, [1], dm);
    await nextTurn();
    await act(ann, sword, /^Longsword/, [15, 2], dm);
    await nextTurn();
    expect([await ariaNow(), await at.hp(ogre.actor), await dm.run(() => game.combat.round)]).toEqual([
      [4, 1, 0],
      46,
      4,
    ]);

    // Round 4: the first blow should have missed. From 12, she is healed to 20, hit for 10, and healed by 4.
    await dm.message(first).getByText("Overrule").click();
    await dm.message(first).getByLabel("Outcome").selectOption("miss");
    await at.table.settle();
    expect([await ariaNow(), await at.read(aria, "house.fallen"), await at.hp(ogre.actor)]).toEqual([
      [14, 0, 0],
      false,
      46,
    ]);
    expect(await words(ann.message(cure))).not.toContain("Comes round");
    expect(await words(ann.message(second))).not.toContain("Drops to 0");
    expect(await sword.locator('[data-command="hp"]').inputValue()).toBe("14");

    // The fight ends, and time passes. The correction holds through a reload.
    await click(await dm.sidebar("combat"), "End Combat");
    if (await dm.dialog().count()) await click(dm.dialog(), "Yes");
    await click(panel(dm), "Add a die");
    await ann.reload();
    expect([await words(ann.message(first)), await panel(ben).locator(".pool-die.filled").count()]).toEqual([
      expect.stringContaining("Miss"),
      1,
    ]);
    at.table.fixLatency(undefined);
  });
});
