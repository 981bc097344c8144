import { beforeAll, beforeEach, expect, test } from "vitest";
import { atTableOnBoth, lastNotice, panel, words } from "../support/table.ts";

atTableOnBoth("cards", ["Ann", "Ben"], (at) => {
  let aria, ogre;
  const swing = async (...faces) => {
    await at.ann.queueDice(...faces);
    await at.click(await at.ann.openSheet(aria), /^Longsword/);
  };
  const applyMode = (mode) => at.dm.run((value) => game.settings.set("grit5e", "apply", value), mode);

  beforeAll(async () => {
    aria = await at.hero("Aria", "Ann", ["Longsword", "Potion of Healing"]);
  });
  beforeEach(async () => {
    ogre = await at.monster("Ogre");
    await at.ann.target(ogre.token);
    await at.ann.setRollMode("public");
    await applyMode("dm");
  });

  test("target, weapon and Apply make one message and three writes", async () => {
    const [messages, writes] = [await at.messages(), at.table.writes];
    await swing(12, 5);
    await at.click(at.dm.lastMessage(), "Apply");
    expect([await at.hp(ogre.actor), (await at.messages()) - messages, at.table.writes - writes]).toEqual([51, 1, 3]);
    expect(await at.dm.run(() => game.messages.contents.at(-1).rolls.map((roll) => roll.total))).toEqual([17, 8]);
  });

  test("a double click on Apply applies once", async () => {
    await swing(12, 5);
    await at.dm.lastMessage().getByRole("button", { name: "Apply" }).dblclick({ delay: 150 });
    await at.table.settle();
    expect(await at.hp(ogre.actor)).toBe(51);
  });

  test("players see neither a monster's AC nor its defenses, and cannot apply to it", async () => {
    await at.dm.run(
      (uuid) =>
        fromUuidSync(uuid)
          .update({ "system.traits.dr.value": ["slashing"] })
          .then(() => 0),
      ogre.actor,
    );
    await swing(12, 5);
    expect(await words(at.dm.lastMessage().locator(".row"))).toMatch(/AC 11 Hit 4 Resists slashing −4/);
    expect(await at.ann.lastMessage().innerHTML()).not.toMatch(/AC 11|Resists|data-press/);
    await expect(at.ann.run(() => game.messages.contents.at(-1).press("apply"))).rejects.toThrow(
      "Only a DM or the target's owner",
    );
    expect(await at.hp(ogre.actor)).toBe(59);
  });

  test("a hidden token is not named to players", async () => {
    const lurker = await at.monster("Wolf", { hidden: true });
    await at.dm.queueDice(2);
    await at.dm.run(
      ([wolf, hero]) =>
        fromUuidSync(wolf)
          .items.getName("Bite")
          .use({ targets: [fromUuidSync(hero)] })
          .then(() => 0),
      [lurker.actor, aria],
    );
    expect(await words(at.ben.lastMessage())).not.toContain("Wolf");
  });

  test("a setting lets the roller apply, or applies at once", async () => {
    await applyMode("roller");
    await swing(12, 5);
    expect(await at.ben.lastMessage().getByRole("button", { name: "Apply" }).count()).toBe(0);
    await at.click(at.ann.lastMessage(), "Apply");
    await applyMode("auto");
    await swing(12, 1);
    expect(await at.hp(ogre.actor)).toBe(47);
    await swing(1);
    await at.ann.queueDice(2);
    await at.click(at.ann.lastMessage(), "Push to 10");
    expect(await at.hp(ogre.actor)).toBe(42);
  });

  test("the DM adds advantage late, and overrules critical and amount", async () => {
    await swing(2);
    const card = at.dm.lastMessage();
    await card.getByText("Overrule").click();
    await at.dm.queueDice(13, 4);
    await at.click(card, "Advantage");
    await at.click(card, "Apply");
    expect(await at.hp(ogre.actor)).toBe(52);
    await card.getByLabel("Outcome").selectOption("critical");
    await expect.poll(() => at.hp(ogre.actor)).toBe(44);
    await at.type(card.getByLabel("Amount"), "lots");
    expect(await lastNotice(at.dm)).toBe("Amount must be a number, and “lots” is not one.");
    await at.type(card.getByLabel("Amount"), "30");
    expect(await at.hp(ogre.actor)).toBe(29);
  });

  test("with no target it still rolls, and applies to the selected tokens", async () => {
    await at.ann.target();
    await swing(12, 5);
    await at.dm.select();
    await at.click(at.dm.lastMessage(), "Apply to selected");
    expect(await lastNotice(at.dm)).toBe("Select the tokens to apply this to.");
    const goblin = await at.monster("Goblin");
    await at.dm.select(ogre.token, goblin.token);
    await at.click(at.dm.lastMessage(), "Apply to selected");
    expect([await at.hp(ogre.actor), await at.hp(goblin.actor), await at.statuses(goblin.actor)]).toEqual([
      51,
      0,
      ["dead"],
    ]);
    await at.dm.select();
  });

  test.each([
    ["public", [true, true, true]],
    ["gm", [true, true, false]],
    ["blind", [true, false, false]],
    ["self", [false, true, false]],
  ])("a %s roll shows to the right people, after a reload too", async (mode, expected) => {
    await at.ann.setRollMode(mode);
    await at.ann.queueDice(14);
    await at.click(await at.ann.openSheet(aria), /^Athletics STR/);
    const id = await at.dm.run(() => game.messages.contents.at(-1).id);
    await at.ben.reload();
    const sees = async (seat) => (await seat.message(id).allInnerTexts()).join().includes("Athletics");
    expect([await sees(at.dm), await sees(at.ann), await sees(at.ben)]).toEqual(expected);
  });

  test("Shift opens the dialog, Alt gives advantage, and a bad bonus rolls nothing", async () => {
    const sheet = await at.ann.openSheet(aria);
    await at.ann.queueDice(3, 16);
    await at.click(sheet, "Wisdom save", { modifiers: ["Alt"] });
    expect(await words(at.ann.lastMessage().locator(".total"))).toBe("16");

    const messages = await at.messages();
    await at.click(sheet, "Wisdom save", { modifiers: ["Shift"] });
    await at.ann.dialog().getByLabel("Bonus").fill("1d4 + blessed");
    await at.click(at.ann.dialog(), "Roll");
    expect([await lastNotice(at.ann), await at.messages()]).toEqual([
      expect.stringContaining("“blessed” is not dice"),
      messages,
    ]);

    await at.ann.queueDice(15, 9, 3);
    await at.click(sheet, "Wisdom save", { modifiers: ["Shift"] });
    await at.ann.dialog().getByLabel("Bonus").fill("1d4");
    await at.ann.dialog().getByLabel("DC").fill("12");
    await at.click(at.ann.dialog(), "Disadvantage");
    expect(await words(at.ann.lastMessage())).toMatch(/DC 12 12 15 9 .*Success/);
  });

  test("a potion heals its drinker its maximum in one click though a foe is targeted, and Undo gives it back", async () => {
    await at.dm.run((uuid) => fromUuidSync(uuid).applyDamage(15), aria);
    await at.click(await at.ann.openSheet(aria), /^Potion of Healing/);
    expect([await at.hp(aria), await at.inventory(aria)]).toEqual([15, ["0 Potion of Healing", "1 Longsword"]]);
    await at.click(at.ann.lastMessage(), "Undo");
    expect([await at.hp(aria), await at.inventory(aria)]).toEqual([5, ["1 Longsword", "1 Potion of Healing"]]);
  });

  test("the DM asks the party for a stress save, and each answers once", async () => {
    const bram = await at.hero("Bram", "Ben");
    await at.click(panel(at.dm), "DM tools");
    await at.click(panel(at.dm), "Stress save");
    await at.click(panel(at.dm), "DM tools");
    const id = await at.dm.lastMessage().getAttribute("data-message-id");
    await at.ben.queueDice(6);
    await at.click(at.ben.message(id), "Wisdom save");
    expect(await at.read(bram, "house.stress")).toBe(1);
    expect(await words(at.ben.message(id).locator(".grit-card"))).toEqual(
      expect.stringMatching(/^Stress save Aria not yet rolled Bram .*6 Failure/),
    );
  });

  test("a dying character's turn opens with the death save, once", async () => {
    const cara = await at.hero("Cara", "Ben");
    await at.dm.run(
      async ([hero, foe]) => {
        await fromUuidSync(hero).applyDamage(20);
        const combat = await Combat.implementation.create({ scene: game.scenes.active.id, active: true });
        const token = fromUuidSync(foe);
        await combat.createEmbeddedDocuments("Combatant", [
          { actorId: token.actorId, tokenId: token.id, sceneId: token.parent.id, initiative: 15 },
          { actorId: fromUuidSync(hero).id, initiative: 5 },
        ]);
        await combat.startCombat();
      },
      [cara, ogre.token],
    );
    const messages = await at.messages();
    for (const step of ["nextTurn", "previousTurn", "nextTurn"])
      await at.dm.run((method) => game.combat[method]().then(() => 0), step);
    expect(await at.messages()).toBe(messages + 1);
    await at.ben.queueDice(20);
    await at.click(at.ben.lastMessage(), "Roll");
    expect([await at.hp(cara), await at.statuses(cara)]).toEqual([1, []]);
  });

  test("only the DM learns of a third failed death save that was rolled blind", async () => {
    const dora = await at.hero("Dora", "Ann");
    await at.dm.run((uuid) => fromUuidSync(uuid).applyDamage(20), dora);
    await at.ann.setRollMode("blind");
    const sheet = await at.ann.openSheet(dora);
    for (const face of [2, 3, 4]) {
      await at.ann.queueDice(face);
      await at.click(sheet, "Death save");
    }
    await at.click(sheet, "History");
    expect(await sheet.innerHTML()).not.toMatch(/Dead|Failures:|Death save failures/);
    expect(await at.statuses(dora)).toEqual(["unconscious"]);
    await at.click(await at.dm.openSheet(dora), "Reveal the tally");
    expect(await at.statuses(dora)).toEqual(["dead"]);
  });

  test("names stay text on cards, sheets and notices", async () => {
    const name = `<img src=x onerror="console.error('ran')"> & "Co"`;
    const odd = await at.hero(name, "Ann", ["Dagger"]);
    await at.dm.run(
      ([uuid, text]) =>
        fromUuidSync(uuid)
          .items.contents[0].update({ name: text, "system.hp.value": 0 })
          .then(() => 0),
      [odd, name],
    );
    await at.dm.queueDice(12, 2, 2);
    await at.dm.run(
      ([foe, hero]) =>
        fromUuidSync(foe)
          .items.getName("Greatclub")
          .use({ targets: [fromUuidSync(hero)] })
          .then(() => 0),
      [ogre.actor, odd],
    );
    expect(await words(at.ann.lastMessage())).toContain(name);
    await at.click(await at.ann.openSheet(odd), /^<img/);
    expect(await lastNotice(at.ann)).toBe(`${name} is destroyed.`);
  });
});
