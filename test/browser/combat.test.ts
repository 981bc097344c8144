import { afterEach, expect, test } from "vitest";
import { atTable, words } from "../support/table.ts";

atTable("the rules of combat", ["Ann", "Ben"], (at) => {
  afterEach(async () => {
    await at.dm.run(() => grit5e.rules.usePreset("all").then(() => 0));
    await at.clear();
    for (const seat of [at.dm, at.ann]) await seat.sidebar("chat");
  });
  const change = (uuid, changes) => at.dm.run(([id, to]) => fromUuidSync(id).update(to).then(Boolean), [uuid, changes]);
  const give = (uuid, data) =>
    at.dm.run(
      async ([id, source]) => (await fromUuidSync(id).createEmbeddedDocuments("Item", [source]))[0].uuid,
      [uuid, data],
    );
  const spot = (token) => at.dm.run((uuid) => [fromUuidSync(uuid).x, fromUuidSync(uuid).y], token);
  const cardWith = (seat, text) => seat.page.locator("#chat .chat-message", { hasText: text }).last();

  /** Aria has the first turn, with her gear in hand, and her target is on the square to her right. */
  async function duel(items, monster) {
    const aria = await at.hero("Aria", "Ann", items);
    for (const name of items) await change(await at.item(aria, name), { "system.equipped": true });
    const [token, foe] = [await at.place(aria, 2, 2), await at.monster(monster, { x: 300, y: 200 })];
    await at.fight(token, foe.token);
    await at.ann.target(foe.token);
    return { aria, token, foe, sheet: await at.ann.openSheet(aria) };
  }

  test("a sunder breaks the shield, so the next attack meets the lower AC exactly and glances", async () => {
    const { aria, sheet } = await duel(["Greataxe"], "Ogre");
    const bram = await at.hero("Bram", "Ben");
    const system = { category: "shield", ac: 2, equipped: true, hp: { value: 10, max: 10 }, hardness: 5 };
    const shield = await give(bram, { name: "Shield", type: "armor", system });
    await at.ann.target(await at.place(bram, 1, 2));
    await at.click(sheet, "Sunder");
    await at.ann.queueDice(15);
    await at.ann.queueDice(9);
    await at.click(at.ann.dialog(), "OK");
    expect(await words(at.ben.lastMessage())).toContain("Aria gives Bram an opening");
    await at.ben.queueDice(3);
    await at.click(cardWith(at.ben, "Sunder"), "Roll");
    await at.click(cardWith(at.dm, "Sunder"), "Apply");
    expect(await words(cardWith(at.ann, "Sunder"))).toContain("Shield is broken.");
    expect([await at.read(shield, "hp.value"), await at.read(bram, "attributes.ac.value")]).toEqual([3, 11]);

    await at.ann.queueDice(6, 7);
    await at.click(sheet, /^Greataxe/);
    await at.click(at.dm.lastMessage(), "Apply");
    expect([await at.hp(bram), await words(at.dm.lastMessage())]).toEqual([15, expect.stringContaining("Glancing")]);
    await at.click(cardWith(at.dm, "Sunder"), "Undo");
    expect([await at.read(bram, "attributes.ac.value"), await at.hp(aria)]).toEqual([12, 20]);
  });

  test("a pushed 1 neither fumbles nor breaks the fragile blade, and a kept one does both", async () => {
    const { aria, sheet } = await duel(["Longsword"], "Knight");
    const blade = await at.item(aria, "Longsword");
    await change(blade, { "system.fragile": true });
    await at.ann.queueDice(1);
    await at.click(sheet, /^Longsword/);
    await at.click(at.ann.lastMessage(), "Push to 10");
    expect([await at.read(blade, "broken"), await words(at.ann.lastMessage())]).toEqual([
      false,
      expect.not.stringContaining("Fumbles"),
    ]);
    await at.ann.queueDice(1, 17);
    await at.click(sheet, /^Longsword/);
    await at.click(at.ann.lastMessage(), "Keep the 1");
    expect([await at.read(blade, "broken"), await words(at.ann.lastMessage())]).toEqual([
      true,
      expect.stringContaining("Fumbles 17: Stubbed Toe."),
    ]);
    await at.click(at.ann.lastMessage(), "Play out: Stubbed Toe");
    expect(await at.effects(aria)).toEqual(["Stubbed Toe"]);
  });

  test("a declared critical's exhaustion halves the speed that pays for standing up", async () => {
    const { aria, foe, sheet } = await duel(["Mace"], "Ogre");
    await change(aria, { "system.attributes.exhaustion": 1 });
    await at.click(sheet, /^Mace/, { modifiers: ["Shift"] });
    await at.ann.dialog().getByLabel("Declare a critical hit (1 exhaustion)").check();
    await at.ann.dialog().getByLabel("Aim at").selectOption({ label: "Head" });
    await at.ann.queueDice(10, 2);
    await at.click(at.ann.dialog(), "Roll");
    await at.dm.lastMessage().getByLabel("What the shot does…").selectOption({ label: "Stunned" });
    await at.table.settle();
    await at.click(at.dm.lastMessage(), "Apply");
    expect([await at.hp(foe.actor), await at.statuses(foe.actor)]).toEqual([
      59 - 11,
      expect.arrayContaining(["stunned"]),
    ]);

    await at.dm.run((uuid) => fromUuidSync(uuid).setCondition("prone"), aria);
    await at.click(sheet, "Stand up");
    expect(await at.statuses(aria)).not.toContain("prone");
    await expect
      .poll(() => sheet.locator(".grit-turn > span").last().getAttribute("aria-label"))
      .toBe("Moved 15 of 15 feet");
    expect(await sheet.getByRole("button", { name: "Minor task" }).count()).toBe(0);
  });

  test("a bull rush moves both tokens, offers the opportunity attack, and is undone", async () => {
    const { token, foe, sheet } = await duel([], "Orc");
    await at.ann.queueDice(14);
    await at.click(sheet, "Bull rush");
    expect(await words(at.dm.lastMessage())).toContain("Aria gives Orc (1) an opening");
    await at.dm.queueDice(10);
    await at.click(cardWith(at.dm, "Bull rush"), "Roll for the NPCs");
    await at.click(cardWith(at.dm, "Bull rush"), "Apply");
    await at.click(cardWith(at.ann, "Bull rush"), "Follow");
    expect([await spot(token), await spot(foe.token)]).toEqual([
      [400, 200],
      [500, 200],
    ]);
    await at.click(cardWith(at.dm, "Bull rush"), "Undo");
    expect([await spot(token), await spot(foe.token)]).toEqual([
      [200, 200],
      [300, 200],
    ]);
  });

  test("a player steps a repositioned monster, and steals from it", async () => {
    const { aria, foe, sheet } = await duel([], "Orc");
    await give(foe.actor, { name: "Key", type: "gear" });
    const win = async (title) => {
      await at.dm.queueDice(10);
      await at.click(cardWith(at.dm, title), "Roll for the NPCs");
      await at.click(cardWith(at.dm, title), "Apply");
    };
    await at.ann.queueDice(10);
    await at.click(sheet, "Reposition");
    await win("Reposition");
    await at.click(cardWith(at.ann, "Reposition"), "↑ Up");
    expect(await spot(foe.token)).toEqual([300, 100]);

    await at.click(sheet, "Steal");
    await at.ann.dialog().getByLabel("Which thing").selectOption({ label: "Key" });
    await at.ann.queueDice(10);
    await at.click(at.ann.dialog(), "OK");
    await win("Steal");
    expect([await at.inventory(aria), await at.item(foe.actor, "Key")]).toEqual([["1 Key"], undefined]);
  });

  test("with every rule on, a flanking attack is a target, a click and Apply, and bloodies the ogre", async () => {
    const { foe, sheet } = await duel(["Greataxe"], "Ogre");
    const bram = await at.hero("Bram", "Ben");
    await at.place(bram, 5, 3);
    await at.dm.queueDice(2);
    await at.dm.run(
      async ([ogre, target]) => {
        await fromUuidSync(ogre)
          .items.getName("Greatclub")
          .use({ targets: [fromUuidSync(target)] });
        await fromUuidSync(ogre).applyDamage(20);
      },
      [foe.actor, bram],
    );
    await at.ann.queueDice(5, 7);
    await at.click(sheet, /^Greataxe/);
    await at.click(at.dm.lastMessage(), "Apply");
    expect(await words(at.ann.lastMessage())).toMatch(/Flanking \+2.*Is bloodied\./);
    expect([await at.hp(foe.actor), await at.statuses(foe.actor)]).toEqual([29, ["bloodied"]]);
  });

  test("a held turn is taken after the chosen one, and its start happens once", async () => {
    const [troll, aria, bram] = [await at.monster("Troll"), await at.hero("Aria", "Ann"), await at.hero("Bram", "Ben")];
    await at.dm.run((uuid) => fromUuidSync(uuid).applyDamage(30), troll.actor);
    await at.fight(troll.token, await at.place(aria, 5, 5), await at.place(bram, 7, 5));
    const [dms, anns] = [await at.dm.sidebar("combat"), await at.ann.sidebar("combat")];
    const acting = () => at.dm.run(() => `${game.combat.round} ${game.combat.combatant.actor.name.split(" ")[0]}`);
    const step = async () => (await at.nextTurn(), acting());
    await at.click(dms, "Hold turn");
    await at.click(at.dm.dialog(), "OK");
    expect([await acting(), await step(), await at.hp(troll.actor)]).toEqual(["1 Aria", "1 Troll", 64]);
    expect([await step(), await step(), await step(), await at.hp(troll.actor)]).toEqual([
      "1 Bram",
      "2 Troll",
      "2 Aria",
      74,
    ]);
    await at.click(anns, "Joint turn");
    await at.click(at.ann.dialog(), "OK");
    expect([await acting(), await anns.getByRole("button", { name: "Minor task" }).count()]).toEqual(["2 Bram", 1]);
  });

  test("a 20 on initiative buys an enemy's disadvantage, and a potion in a fight asks how it is drunk", async () => {
    const { aria, sheet } = await duel(["Potion of Healing"], "Orc");
    await at.dm.queueDice(20);
    await at.dm.run(async () => {
      await game.combat.turns[1].update({ initiative: 16 });
      await game.combat.rollInitiative([game.combat.turns[0].id]);
    });
    await at.click(sheet, "An enemy's disadvantage");
    await at.ann.queueDice(4);
    await at.click(at.ann.dialog(), "OK");
    expect(await at.dm.run(() => game.combat.turns.map(({ initiative }) => initiative))).toEqual([20, 5]);

    await change(aria, { "system.attributes.hp.value": 1 });
    await at.click(sheet, /^Potion of Healing/);
    await at.click(at.ann.dialog(), "Action: maximum");
    expect(await at.hp(aria)).toBe(11);
  });

  test("a target behind a wall is put to the DM, who can allow it", async () => {
    const { foe, sheet } = await duel(["Mace"], "Orc");
    await at.dm.run(() =>
      game.scenes.active.createEmbeddedDocuments("Wall", [{ c: [300, 0, 300, 600] }]).then(Boolean),
    );
    await at.click(sheet, /^Mace/);
    expect(await words(at.ann.dialog())).toContain("cannot see, hear or otherwise sense");
    await at.click(at.ann.dialog(), "Yes");
    await at.dm.queueDice(15, 2);
    await at.click(at.dm.lastMessage(), "Allow");
    await at.click(at.dm.lastMessage(), "Apply");
    expect(await at.hp(foe.actor)).toBe(10);
    await at.dm.run(() => game.scenes.active.walls.contents[0].delete().then(Boolean));
  });

  test("with the rules off, their buttons are gone and a macro is told so", async () => {
    const { aria, sheet } = await duel(["Mace"], "Orc");
    const offered = () => sheet.getByRole("button", { name: /^(Bull rush|Feint|Hold turn|Reaction attack)$/ }).count();
    await expect.poll(offered).toBe(4);
    await at.dm.run(() => grit5e.rules.usePreset("srd").then(() => 0));
    await expect.poll(offered).toBe(0);
    const holding = `return fromUuidSync("${aria}").act("hold-turn", { whom: "" }).catch(({ message }) => message);`;
    expect(await at.ann.macro(holding)).toContain("No house rule in force");
  });
});
