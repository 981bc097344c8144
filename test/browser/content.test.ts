import { afterEach, expect, test } from "vitest";
import { atTable, words } from "../support/table.ts";

atTable("content", ["Ann"], (at) => {
  afterEach(() => at.clear());

  const use = (actor, name, target) =>
    at.dm.run(
      async (uuids) => {
        const [user, foe] = [uuids.actor, uuids.target].map((uuid) => fromUuidSync(uuid));
        await user.items.getName(uuids.name).use({ targets: [foe] });
      },
      { actor, name, target },
    );

  test("a player's gear blunts a vampire's bite, which heals it, and buys a save against a dragon", async () => {
    const bram = await at.hero("Bram", "Ann", ["Adamantine Plate Armor", "Ring of Evasion"], {
      "attributes.hp.value": 40,
      "attributes.hp.max": 40,
    });
    const [spawn, dragon] = [await at.monster("Vampire Spawn"), await at.monster("Red Dragon Wyrmling")];
    await at.dm.run(
      async (uuids) => {
        for (const item of fromUuidSync(uuids.bram).items)
          await item.update({ "system.equipped": true, "system.attuned": true });
        await fromUuidSync(uuids.spawn).update({ "system.attributes.hp.value": 10 });
      },
      { bram, spawn: spawn.actor },
    );

    await at.dm.queueDice(20, 2, 3, 4);
    await use(spawn.actor, "Bite", bram);
    await at.click(at.dm.lastMessage(), "Apply");
    expect(await words(at.dm.lastMessage())).toMatch(/Adamantine Plate Armor/);
    expect([await at.hp(bram), await at.hp(spawn.actor)]).toEqual([28, 17]);
    await at.click(at.dm.lastMessage(), "Undo");
    expect([await at.hp(bram), await at.hp(spawn.actor)]).toEqual([40, 10]);

    await at.dm.queueDice(2, 2, 2, 2, 2, 2, 2, 2);
    await use(dragon.actor, "Fire Breath", bram);
    await at.click(at.dm.lastMessage(), "Apply");
    expect(await at.hp(bram)).toBe(26);
    await at.click(at.ann.lastMessage(), "Ring of Evasion");
    expect(await at.hp(bram)).toBe(33);
  });
});
