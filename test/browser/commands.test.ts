import { expect, test } from "vitest";
import { atTableOnBoth, stage } from "../support/table.ts";

atTableOnBoth("commands", ["Ann", "Ben"], (at) => {
  const attack = async (seat, hero, target, options = {}) => {
    await seat.queueDice(12, 5);
    return seat.run(
      async ([from, to, more]) =>
        (
          await fromUuidSync(from)
            .items.getName("Longsword")
            .use({ targets: [fromUuidSync(to)], ...more })
        ).id,
      [hero, target, options],
    );
  };
  const press = (seat, id, button) =>
    seat.run(([message, pressed]) => game.messages.get(message).press(pressed), [id, button]);

  test("the documented macros work, and resolve once all is written", async () => {
    await at.dm.queueDice(11, 9, 4, 20, 3, 5, 3, 3);
    const result = await at.dm.macro(`
      await grit5e.rules.usePreset("orcon");
      await grit5e.rules.set({ "broken-items": true, "critical-damage": "doubled-roll" });
      const system = { abilities: { str: { value: 16 } }, attributes: { hp: { value: 30, max: 30 } }, traits: { dr: { value: ["fire"] } } };
      const [hero, foe] = await Actor.implementation.createDocuments(["character", "npc"].map((type) => ({ name: type, type, system })));
      const stock = await game.packs.get("grit5e.items").getDocuments();
      const [sword] = await hero.createEmbeddedDocuments("Item", [stock.find((item) => item.name === "Longsword").toObject()]);
      const seen = [(await hero.rollCheck({ skill: "ath", dc: 15 })).rolls[0].total, (await hero.rollSave({ ability: "wis", dc: 10 })).rolls[0].total];
      await hero.applyDamage([{ amount: 7, type: "fire" }, { amount: 7, type: "fire", pure: true }]);
      await hero.applyHealing(2);
      await hero.rollHitDie();
      const card = await sword.use({ targets: [foe], apply: true });
      seen.push(hero.system.attributes.hp.value, foe.system.attributes.hp.value);
      await card.press("undo");
      await sword.applyDamage(6);
      for (let die = 0; die < 3; die++) await grit5e.timePool.addDie();
      await grit5e.timePool.roll();
      seen.push(foe.system.attributes.hp.value, sword.system.broken, grit5e.timePool.count);
      await hero.rest("long");
      seen.push(hero.system.attributes.hp.value, grit5e.timePool.count, grit5e.rules.list().find(({ id }) => id === "wounded").value);
      await grit5e.rules.usePreset("all");
      return seen;
    `);
    expect(result).toEqual([14, 9, 26, 21, 30, true, 2, 30, 0, false]);
  });

  test.each([
    ['actor.applyDamage([{ amount: "lots", type: "fire" }])', /amount must be number/],
    ['actor.applyDamage([{ amount: 3, type: "spicy" }])', /type must be .*"spicy"/],
    ["actor.applyHealing(-4)", /must be >=0/],
    ['actor.rollCheck({ skill: "cooking" })', /skill must be .*"cooking"/],
    ['actor.rollCheck({ tool: "lute" })', /no tool called “lute”/],
    ["actor.rollDeathSave()", /is not dying/],
    ['actor.rest("nap")', /kind must be .*"nap"/],
    ["grit5e.rules.set({ stress: false, typo: true })", /no rule “typo”/],
  ])("%s is refused with its cause, and writes nothing", async (call, cause) => {
    const writes = at.table.writes;
    await expect(at.dm.macro(`{ const actor = game.actors.getName("character"); await ${call}; }`)).rejects.toThrow(
      cause,
    );
    expect(at.table.writes).toBe(writes);
  });

  test("exhaustion that is written directly halves hit points too", async () => {
    const aria = await at.hero("Aria", "Ann");
    await at.dm.macro(`await fromUuidSync("${aria}").update({ "system.attributes.exhaustion": 4 });`);
    expect(await at.read(aria, "attributes.hp")).toMatchObject({ value: 10, max: 10 });
  });

  test("a macro rolls the concentration saves that it causes", async () => {
    const [aria, ogre] = [await at.hero("Aria", "Ann", ["Cleric", "Bless"]), await at.monster("Ogre")];
    await at.dm.queueDice(10, 12, 1, 1, 9);
    const held = await at.dm.macro(`
      const [cleric, foe] = ["${aria}", "${ogre.actor}"].map((uuid) => fromUuidSync(uuid));
      await cleric.items.getName("Bless").use({ targets: [foe] });
      await cleric.applyDamage(2);
      const held = [cleric.statuses.has("concentrating")];
      await foe.items.getName("Greatclub").use({ targets: [cleric], apply: true });
      return [...held, cleric.statuses.has("concentrating")];
    `);
    expect(held).toEqual([true, false]);
  });

  test("a player cannot touch the pool, the rules or another's character", async () => {
    const bram = await at.hero("Bram", "Ben");
    const writes = at.table.writes;
    await expect(at.ann.run(() => grit5e.timePool.addDie())).rejects.toThrow("Only a DM");
    await expect(at.ann.run(() => grit5e.rules.usePreset("srd"))).rejects.toThrow("Only a DM");
    await expect(at.ann.run((uuid) => fromUuidSync(uuid).applyDamage(5), bram)).rejects.toThrow("You do not own Bram");
    expect(at.table.writes).toBe(writes);
  });

  test("a player who marks their own card as applied hurts nobody", async () => {
    const [aria, ogre] = [await at.hero("Aria", "Ann", ["Longsword"]), await at.monster("Ogre")];
    const id = await attack(at.ann, aria, ogre.actor);
    await at.ann.run(async (card) => {
      const facts = JSON.parse(game.messages.get(card).system.facts);
      facts.targets[0].applied = true;
      await game.messages.get(card).update({ "system.facts": JSON.stringify(facts) });
    }, id);
    await expect(press(at.ann, id, "settle")).rejects.toThrow("Only a DM or the target's owner");
    expect(await at.hp(ogre.actor)).toBe(59);
  });

  test("a card that was applied but not saved is not applied again", async () => {
    const [aria, ogre] = [await at.hero("Aria", "Ann", ["Longsword"]), await at.monster("Ogre")];
    const id = await attack(at.ann, aria, ogre.actor);
    await at.dm.run(() => void Hooks.once("preUpdateChatMessage", () => false));
    await press(at.dm, id, "apply");
    await at.dm.reload();
    await press(at.dm, id, "apply");
    expect(await at.hp(ogre.actor)).toBe(51);
    await press(at.dm, id, "undo");
    expect(await at.hp(ogre.actor)).toBe(59);
  });

  test("two DMs, a second tab and a player acting at once lose and double nothing", async () => {
    const [assistant, secondTab] = [await at.table.join("Assistant"), await at.table.join("DM")];
    const [aria, ogre] = [await at.hero("Aria", "Ann", ["Longsword"]), await at.monster("Ogre")];
    const id = await attack(at.ann, aria, ogre.actor);
    const dms = [at.dm, assistant, secondTab];
    await Promise.all([
      ...dms.map((seat) => press(seat, id, "apply")),
      ...dms.map((seat) => seat.run(() => grit5e.timePool.addDie())),
      ...[...dms, at.ann].map((seat) => seat.run((uuid) => fromUuidSync(uuid).applyDamage(2), aria)),
    ]);
    expect([await at.hp(ogre.actor), await at.hp(aria), await at.ben.run(() => grit5e.timePool.count)]).toEqual([
      51, 12, 3,
    ]);
    await secondTab.leave();
    await assistant.leave();
    await at.ann.run((uuid) => fromUuidSync(uuid).applyDamage(2), aria);
    expect(await at.hp(aria)).toBe(10);
  });

  test("with no DM, your own character works and the rest is refused before anything is spent", async () => {
    const [aria, bram] = [await at.hero("Aria", "Ann", ["Potion of Healing"]), await at.hero("Bram", "Ben")];
    await at.dm.run(() => game.settings.set("grit5e", "apply", "roller"));
    await at.dm.leave();
    const { hp, read, inventory } = stage(at.ann);
    await at.ann.queueDice(1);
    await at.ann.run(async (uuid) => {
      await fromUuidSync(uuid).applyDamage(4);
      await (await fromUuidSync(uuid).rollCheck({ ability: "str" })).press("push");
    }, aria);
    expect([await hp(aria), await read(aria, "house.stress")]).toEqual([16, 1]);
    const writes = at.table.writes;
    for (const call of ["use({ targets: [other], apply: true })", "giveTo(other)"]) {
      await expect(
        at.ann.macro(`const other = fromUuidSync("${bram}"); await fromUuidSync("${aria}").items.contents[0].${call};`),
      ).rejects.toThrow("needs a DM");
    }
    expect([at.table.writes, await inventory(aria)]).toEqual([writes, ["1 Potion of Healing"]]);
  });
});
