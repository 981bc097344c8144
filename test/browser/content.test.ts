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

  test("a sorcerer's Sleep spends its pool, and Empowered Spell is a button on her damage", async () => {
    const things = ["Sorcerer", "Font of Magic", "Metamagic: Empowered Spell", "Sleep", "Fire Bolt"];
    const mira = await at.hero("Mira", "Ann", things, { "abilities.cha.value": 16 });
    const foes = [await at.monster("Goblin"), await at.monster("Skeleton"), await at.monster("Ogre")];
    const uuids = foes.map(({ actor }) => actor);
    await at.dm.queueDice(4, 4, 4, 4, 4);
    await at.dm.run(
      async (given) => {
        const { items } = fromUuidSync(given.mira);
        await items.getName("Sleep").update({ "system.mode": "innate" });
        await items.getName("Sleep").use({ targets: given.uuids.map((uuid) => fromUuidSync(uuid)) });
      },
      { mira, uuids },
    );
    expect(await words(at.dm.lastMessage())).toMatch(/20.*Goblin.*Sleep.*Skeleton.*Unaffected.*Ogre.*Unaffected/);
    await at.click(at.dm.lastMessage(), "Apply");
    const effects = await at.dm.run((all) => all.map((uuid) => fromUuidSync(uuid).effects.size), uuids);
    expect(effects.map(Boolean)).toEqual([true, false, false]);

    await at.dm.queueDice(8, 1);
    await use(mira, "Fire Bolt", uuids[2]);
    await at.ann.queueDice(6);
    await at.click(at.ann.lastMessage(), "Empowered Spell");
    expect(await words(at.ann.lastMessage())).toMatch(/fire Empowered Spell 1d10 6/);
    await at.click(at.dm.lastMessage(), "Apply");
    expect(await at.hp(uuids[2])).toBe(53);
  });
});
