import { afterEach, expect, test } from "vitest";
import { atTable, lastNotice, words } from "../support/table.ts";

atTable("turns and the party", ["Ann", "Ben"], (at) => {
  afterEach(async () => {
    await at.dm.select();
    await at.clear();
  });
  const pips = (within) =>
    within.locator(".grit-turn > span").evaluateAll((spans) => spans.map((span) => span.getAttribute("aria-label")));

  test("an effect that unlinked tokens have from their base actor runs out on all of them", async () => {
    const wolves = [await at.monster("Wolf"), await at.monster("Wolf")];
    const priest = await at.hero("Priest", "Ann", ["Bless"]);
    const base = await at.dm.macro(`
      const base = game.actors.getName("Wolf");
      await fromUuidSync("${priest}").items.getName("Bless").use({ targets: [base], apply: true, free: true });
      return base.uuid;
    `);
    const effects = () => Promise.all([base, ...wolves.map(({ actor }) => actor)].map(at.effects));
    expect(await effects()).toEqual([["Bless"], ["Bless"], ["Bless"]]);
    await at.dm.macro("await game.time.advance(61)");
    expect(await effects()).toEqual([[], [], []]);
  });

  test("a command of several writes draws the open sheet once, with all of them", async () => {
    const priest = await at.hero("Cleric", "Ann", ["Bless"], { "spells.spell1.max": 2 });
    const sheet = await at.dm.openSheet(priest);
    await at.click(sheet, "Spells");
    await at.dm.macro(`
      const priest = fromUuidSync("${priest}");
      await priest.items.getName("Bless").update({ "system.mode": "known" });
      await priest.sheet.render();
      globalThis.drawn = 0;
      Hooks.on("renderCharacterSheet", () => drawn++);
      await priest.items.getName("Bless").use({ targets: [priest], apply: true });
    `);
    expect(await words(sheet.locator(".marks"))).toContain("Concentrating on Bless");
    expect([await sheet.locator(".slots .pip.full").count(), await at.dm.run(() => drawn)]).toEqual([1, 1]);
  });

  test("sheet and tracker count the turn, and a second action only warns", async () => {
    const [aria, ogre] = [await at.hero("Aria", "Ann"), await at.monster("Ogre", { x: 900, y: 0 })];
    const token = await at.place(aria, 0, 0);
    await at.fight(token, ogre.token);
    const sheet = await at.ann.openSheet(aria);
    await at.click(sheet, "Dash");
    await at.ann.moveToken(token, { x: 300, y: 0 });
    const expected = ["Action: spent", "Bonus action: ready", "Reaction: ready", "Moved 15 of 60 feet"];
    await expect.poll(() => pips(sheet)).toEqual(expected);
    await expect.poll(async () => pips(await at.ann.sidebar("combat"))).toEqual(expected);
    await at.ann.sidebar("chat");
    await at.click(sheet, "Dodge");
    expect([await words(at.ann.lastMessage()), await at.effects(aria)]).toEqual([
      expect.stringContaining("spent already"),
      ["Dodge"],
    ]);
    await at.nextTurn();
    await at.nextTurn();
    expect([(await pips(sheet))[0], await at.effects(aria)]).toEqual(["Action: ready", []]);
  });

  test("leaving a foe's reach offers its owner an attack, unless one disengages", async () => {
    const [aria, goblin] = [await at.hero("Aria", "Ann", ["Mace"]), await at.monster("Goblin", { x: 100, y: 0 })];
    await at.dm.run(
      (uuid) =>
        fromUuidSync(uuid)
          .update({ "system.equipped": true })
          .then(() => 0),
      await at.item(aria, "Mace"),
    );
    await at.fight(goblin.token, await at.place(aria, 0, 0));
    await at.dm.moveToken(goblin.token, { x: 400, y: 0 });
    expect(await words(at.ann.lastMessage())).toContain("leaves the reach of Aria");
    await at.ann.queueDice(14, 2);
    await at.click(at.ann.lastMessage(), "Roll");
    await at.click(at.dm.lastMessage(), "Apply");
    expect([await at.hp(goblin.actor), (await pips(await at.ann.openSheet(aria)))[2]]).toEqual([2, "Reaction: spent"]);

    await at.nextTurn();
    await at.nextTurn();
    await at.dm.moveToken(goblin.token, { x: 100, y: 0 });
    await at.click(await at.dm.openSheet(goblin.actor), "Disengage");
    const messages = await at.messages();
    await at.dm.moveToken(goblin.token, { x: 400, y: 0 });
    expect(await at.messages()).toBe(messages);
  });

  test("where tokens stand decides Pack Tactics and Sneak Attack", async () => {
    const pip = await at.hero("Pip", "Ann", ["Rogue", "Sneak Attack", "Dagger"]);
    const token = await at.place(pip, 1, 1);
    await at.place(await at.hero("Bram", "Ben"), 3, 1);
    const [wolf] = [await at.monster("Wolf", { x: 200, y: 100 }), await at.monster("Wolf", { x: 0, y: 0 })];
    await at.dm.target(token);
    await at.dm.queueDice(2, 3);
    await at.click(await at.dm.openSheet(wolf.actor), "Bite");
    expect(await words(at.dm.lastMessage())).toContain("Advantage: Pack Tactics.");
    await at.ann.target(wolf.token);
    await at.ann.queueDice(12, 1, 4);
    await at.click(await at.ann.openSheet(pip), /^Dagger/);
    await at.click(at.ann.lastMessage(), "Sneak Attack");
    await at.click(at.dm.lastMessage(), "Apply");
    expect(await at.hp(wolf.actor)).toBe(3);
  });

  test("a monster's turn recharges and regenerates once, for the DM's eyes, and can be undone", async () => {
    const [dragon, troll] = [await at.monster("Adult Red Dragon"), await at.monster("Troll")];
    await at.dm.run(
      async ([one, two]) => {
        await fromUuidSync(one).items.getName("Fire Breath").update({ "system.uses.spent": 1 });
        await fromUuidSync(two).applyDamage(30);
      },
      [dragon.actor, troll.actor],
    );
    await at.dm.queueDice(5);
    await at.fight(dragon.token, troll.token);
    expect(await words(at.dm.lastMessage())).toContain("Fire Breath recharges on a 5.");
    await at.nextTurn();
    await at.dm.run(() => game.combat.previousTurn().then(() => 0));
    await at.nextTurn();
    expect([await at.hp(troll.actor), await words(at.ann.page.locator("#chat"))]).toEqual([
      64,
      expect.not.stringContaining("Regains"),
    ]);
    await at.click(at.dm.lastMessage(), "Undo");
    expect(await at.hp(troll.actor)).toBe(54);
  });

  test("goblins share an initiative roll, and a poisoned hero's has disadvantage", async () => {
    const aria = await at.hero("Aria", "Ann");
    await at.dm.run((uuid) => fromUuidSync(uuid).setCondition("poisoned"), aria);
    await at.fight(await at.place(aria, 0, 0), (await at.monster("Goblin")).token, (await at.monster("Goblin")).token);
    await at.dm.queueDice(17, 6, 10);
    const rolled = await at.dm.run(async () => {
      await game.combat.updateEmbeddedDocuments(
        "Combatant",
        game.combat.combatants.map(({ id }) => ({ _id: id, initiative: null })),
      );
      await game.combat.rollAll();
      return game.combat.combatants.map(({ initiative }) => initiative);
    });
    expect(rolled).toEqual([6, 12, 12]);
  });

  test("the party's sheet shows its members, shares loot and coin, rests and asks", async () => {
    const [aria, bram] = [
      await at.hero("Aria", "Ann", ["Mace"], { "attributes.hp.value": 5, "house.stress": 2 }),
      await at.hero("Bram", "Ben"),
    ];
    const party = await at.dm.run(
      async () =>
        (await Actor.implementation.create({ name: "The Company", type: "party", system: { currency: { gp: 25 } } }))
          .uuid,
    );
    const sheet = await at.dm.openSheet(party);
    const directory = await at.dm.sidebar("actors");
    await at.dm.drag(directory.locator(`[data-entry-id="${aria.split(".")[1]}"]`), sheet.locator(".banner"));
    await at.click(sheet, "Add a member");
    await at.dm.dialog().getByLabel("Who").selectOption(bram);
    await at.click(at.dm.dialog(), "Add");
    await at.dm.sidebar("chat");
    expect(await words(sheet.locator("tbody"))).toBe(
      "Aria 5/20 10 10 10 10 2 0 0 0 0 Bram 20/20 10 10 10 10 0 0 0 0 0 ",
    );
    expect((await words((await at.ben.openSheet(party)).locator("tbody"))).trim()).toBe(
      "Aria Bram 20/20 10 10 10 10 0 0 0 0 0",
    );

    await at.ann.macro(`await fromUuidSync("${aria}").items.getName("Mace").giveTo(fromUuidSync("${party}"));`);
    await at.click(await at.ben.openSheet(party), "Split the coin");
    expect([
      await at.inventory(party),
      ...(await Promise.all([party, aria, bram].map((uuid) => at.read(uuid, "currency.gp")))),
    ]).toEqual([["1 Mace"], 1, 12, 12]);

    await at.click(sheet, "Full rest");
    expect([await at.hp(aria), await words(at.ann.lastMessage())]).toEqual([
      20,
      expect.stringContaining("Aria rests. +15 hit points."),
    ]);
    await at.click(at.dm.lastMessage(), "Undo");
    expect(await words(sheet.locator("tbody"))).toContain("5/20");

    const messages = await at.messages();
    await at.click(sheet, "Ask for a roll");
    await at.dm.dialog().locator("select").selectOption({ label: "Athletics" });
    await at.dm.dialog().getByLabel("DC").fill("15");
    await at.click(at.dm.dialog(), "Ask");
    await at.ann.queueDice(12);
    await at.click(at.ann.lastMessage(), "Roll");
    await at.dm.queueDice(11);
    await at.click(at.dm.lastMessage(), "Roll for the rest");
    expect([(await at.messages()) - messages, await at.ben.lastMessage().locator(".tag").allTextContents()]).toEqual([
      1,
      ["Success", "Failure"],
    ]);
    expect(await words(at.ben.lastMessage())).not.toContain("DC");
  });

  test("a journal's links ask for a save and roll damage", async () => {
    const ogre = await at.monster("Ogre");
    const content = "<p>[[/save dex 13]] or take [[/damage 2d6 fire]]. [[/check juggling]]</p>";
    const uuid = await at.dm.run(
      async (html) =>
        (await JournalEntry.create({ name: "Trap", pages: [{ name: "Vent", type: "text", text: { content: html } }] }))
          .uuid,
      content,
    );
    const journal = await at.dm.openSheet(uuid);
    await at.dm.select(ogre.token);
    await journal.getByText("DC 13 Dexterity save").click();
    await at.dm.queueDice(14, 3, 4);
    await at.table.settle();
    await at.click(at.dm.lastMessage(), "Roll for the NPCs");
    expect(await words(at.dm.lastMessage())).toContain("Success");
    await journal.getByText("2d6 fire").click();
    await at.table.settle();
    await at.click(at.dm.lastMessage(), "Apply to selected");
    expect([await at.hp(ogre.actor), await journal.locator(".broken").textContent()]).toEqual([
      52,
      "[[/check juggling]]",
    ]);
  });

  test("conditions are set on the sheet, and the card names them", async () => {
    const skeleton = await at.monster("Skeleton");
    const sheet = await at.dm.openSheet(skeleton.actor);
    await at.click(sheet, "Effects");
    await at.click(sheet, "Poisoned");
    expect(await lastNotice(at.dm)).toMatch(/^Skeleton \(\d+\) is immune to the condition Poisoned\.$/);
    await at.click(sheet, "Restrained");
    await at.dm.queueDice(3, 4);
    await at.dm.run(
      (uuid) =>
        fromUuidSync(uuid)
          .rollSave({ ability: "dex" })
          .then(() => 0),
      skeleton.actor,
    );
    expect([await words(at.dm.lastMessage()), await at.read(skeleton.actor, "attributes.movement.walk")]).toEqual([
      expect.stringContaining("Disadvantage: Restrained."),
      0,
    ]);
  });
});
