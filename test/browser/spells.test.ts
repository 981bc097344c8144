import { afterEach, expect, test } from "vitest";
import { atTableOnBoth, lastNotice, words } from "../support/table.ts";

atTableOnBoth("spells", ["Ann", "Ben"], (at) => {
  afterEach(() => at.clear());

  /** A level-5 caster with save DC 14. */
  const caster = async (player, ...spells) => {
    const uuid = await at.hero("Mira", player, ["Wizard", ...spells], { "abilities.int.value": 16 });
    await at.dm.run(
      (target) =>
        fromUuidSync(target)
          .items.getName("Wizard")
          .update({ "system.levels": 5 })
          .then(() => 0),
      uuid,
    );
    return uuid;
  };
  const spellsOf = async (seat, uuid) => {
    const sheet = await seat.openSheet(uuid);
    await at.click(sheet, "Spells");
    return sheet;
  };
  const areas = () =>
    at.dm.run(() => (game.release.generation >= 14 ? game.scenes.active.regions : game.scenes.active.templates).size);
  const slots = (uuid, level) => at.read(uuid, `spells.spell${level}.value`);

  test("Fireball on five is three inputs, a player's own save, and one message", async () => {
    const [mira, bram] = [await caster("Ann", "Fireball"), await at.hero("Bram", "Ben")];
    await at.place(mira, 0, 0);
    await at.place(bram, 2, 6);
    const ogres = [];
    for (const [x, y, hidden] of [
      [0, 4],
      [2, 4],
      [0, 6],
      [3, 6, true],
      [11, 0],
    ])
      ogres.push((await at.monster("Ogre", { x: x * 100, y: y * 100, hidden })).actor);
    const sheet = await spellsOf(at.ann, mira);
    const messages = await at.messages();

    await at.ann.queueDice(2, 2, 2, 2, 2, 2, 2, 3);
    await at.click(sheet, /^Fireball/);
    await at.ann.clickScene({ x: 200, y: 600 });
    expect([await slots(mira, 3), await areas()]).toEqual([1, 1]);
    expect([
      await at.dm.lastMessage().locator(".row").count(),
      await at.ann.lastMessage().locator(".row").count(),
    ]).toEqual([5, 4]);
    await at.ben.queueDice(14);
    await at.click(at.ben.lastMessage(), "Dexterity save");
    await at.dm.queueDice(15, 14, 2, 19);
    await at.click(at.dm.lastMessage(), "Apply");
    expect(await Promise.all([bram, ...ogres].map(at.hp))).toEqual([12, 51, 42, 42, 51, 59]);
    expect([(await at.messages()) - messages, await areas()]).toEqual([1, 0]);
  });

  test("cancelling the area spends nothing", async () => {
    const mira = await caster("Ann", "Fireball");
    await at.place(mira, 0, 0);
    const sheet = await spellsOf(at.ann, mira);
    const writes = at.table.writes;
    await at.click(sheet, /^Fireball/);
    await at.ann.page.keyboard.press("Escape");
    await at.table.settle();
    expect(at.table.writes).toBe(writes);
  });

  test("a macro rolls saves, then damage, in the slot that it names", async () => {
    const [mira, ogre] = [await caster("Ann", "Burning Hands"), await at.monster("Ogre")];
    await at.dm.queueDice(15, 3, 3, 3, 3, 3);
    await at.dm.macro(
      `await fromUuidSync("${mira}").items.getName("Burning Hands").use({ targets: [fromUuidSync("${ogre.actor}")], slot: 3, apply: true });`,
    );
    expect([await at.hp(ogre.actor), await at.read(mira, "spells.spell3")]).toEqual([52, { value: 1, max: 2 }]);
  });

  test("one click upcasts, and darts are shared out as the player says", async () => {
    const [mira, one, two] = [await caster("Ann", "Magic Missile"), await at.monster("Ogre"), await at.monster("Ogre")];
    await at.ann.target(one.token, two.token);
    await at.ann.queueDice(1, 2, 3, 4);
    await at.click(await spellsOf(at.ann, mira), "Cast at level 2");
    for (const [index, count] of ["3", "1"].entries())
      await at.ann.dialog().getByRole("textbox").nth(index).fill(count);
    await at.click(at.ann.dialog(), "Roll");
    await at.click(at.dm.lastMessage(), "Apply");
    expect([await at.hp(one.actor), await at.hp(two.actor), await slots(mira, 2)]).toEqual([50, 54, 2]);
  });

  test("with no slot left, the player asks and the DM allows it", async () => {
    const [mira, ogre] = [await caster("Ann", "Scorching Ray"), await at.monster("Ogre")];
    await at.dm.run(
      (uuid) =>
        fromUuidSync(uuid)
          .update({ "system.spells.spell2.value": 0, "system.spells.spell3.value": 0 })
          .then(() => 0),
      mira,
    );
    await at.ann.target(ogre.token);
    await at.click(await spellsOf(at.ann, mira), /^Scorching Ray/);
    expect(await words(at.ann.dialog())).toContain("Mira has no level 2 spell slot left. Ask the DM");
    await at.click(at.ann.dialog(), "Yes");
    expect(await at.ann.lastMessage().getByRole("button", { name: "Allow" }).count()).toBe(0);
    await at.dm.queueDice(12, 2, 2, 2, 2);
    await at.click(at.dm.lastMessage(), "Allow");
    await at.click(at.dm.lastMessage(), "Apply");
    expect([await at.hp(ogre.actor), await slots(mira, 1)]).toEqual([55, 4]);
    await expect(
      at.ann.macro(`await fromUuidSync("${mira}").items.getName("Scorching Ray").use({ free: true });`),
    ).rejects.toThrow("Only a DM");
  });

  test("a failed concentration save frees the monster, and so does taking the mark off the token", async () => {
    const [mira, goblin] = [await caster("Ann", "Hold Person"), await at.monster("Goblin")];
    const hold = async () => {
      await at.ann.target(goblin.token);
      await at.click(await spellsOf(at.ann, mira), /^Hold Person/);
      await at.dm.queueDice(3);
      await at.click(at.dm.lastMessage(), "Apply");
      expect([await at.statuses(goblin.actor), await at.statuses(mira)]).toEqual([["paralyzed"], ["concentrating"]]);
    };
    await hold();
    await at.dm.reload();
    await at.type((await at.dm.openSheet(mira)).getByLabel("Hit points", { exact: true }), "-3");
    await at.ann.queueDice(9);
    await at.click(at.ann.lastMessage(), "Roll");
    expect([await at.effects(goblin.actor), await at.effects(mira)]).toEqual([[], []]);
    await hold();
    await at.ann.run((uuid) => fromUuidSync(uuid).toggleStatusEffect("concentrating", { active: false }), mira);
    expect(await at.effects(goblin.actor)).toEqual([]);
  });

  test("Shield and Counterspell are offered to their owners alone, and nothing waits for them", async () => {
    const [mira, mage] = [await caster("Ann", "Shield", "Counterspell"), await at.monster("Mage", { x: 400, y: 0 })];
    await at.place(mira, 0, 0);
    const cast = (name) =>
      at.dm.macro(
        `await fromUuidSync("${mage.actor}").items.getName("${name}").use({ targets: [fromUuidSync("${mira}")], apply: true });`,
      );
    await at.dm.queueDice(6, 4, 4);
    await cast("Fire Bolt");
    expect([await at.hp(mira), await at.ben.lastMessage().locator("[data-press]").count()]).toEqual([12, 0]);
    await at.click(at.ann.lastMessage(), "Shield");
    expect([await at.hp(mira), await at.read(mira, "attributes.ac.value")]).toEqual([20, 15]);
    await at.dm.queueDice(1, 1, 1);
    await cast("Magic Missile");
    await at.click(at.ann.lastMessage(), "Mira: Counterspell");
    expect([await at.hp(mira), await slots(mira, 3), await words(at.ben.lastMessage())]).toEqual([
      20,
      1,
      expect.stringContaining("Countered"),
    ]);
  });

  test("summoned wolves stand beside their caster, obey the player, and go with the concentration", async () => {
    const mira = await caster("Ann", "Conjure Animals");
    await at.place(mira, 3, 3);
    await at.click(await spellsOf(at.ann, mira), /^Four/);
    await at.click(at.ann.lastMessage(), "Place the creatures");
    const choices = await at.ann.dialog().locator("option").allTextContents();
    expect([choices.includes("Black Bear"), choices.includes("Dire Wolf"), choices.includes("Goblin")]).toEqual([
      true,
      false,
      false,
    ]);
    await at.ann.dialog().locator("select").selectOption({ label: "Wolf" });
    await at.click(at.ann.dialog(), "Use");
    const wolves = () =>
      at.ann.run(() =>
        game.scenes.active.tokens
          .filter(({ name }) => name.startsWith("Wolf"))
          .map(({ x, y, actor }) => [Math.max(Math.abs(x - 300), Math.abs(y - 300)), actor.isOwner].join()),
      );
    expect(await wolves()).toEqual(["100,true", "100,true", "100,true", "100,true"]);
    await at.ann.run((uuid) => fromUuidSync(uuid).endConcentration(), mira);
    expect(await wolves()).toEqual([]);
  });

  test("Wild Shape gives a beast's body and attacks, until its hit points run out", async () => {
    const fern = await at.hero("Fern", "Ann", ["Druid", "Wild Shape"]);
    await at.dm.run(
      (uuid) =>
        fromUuidSync(uuid)
          .items.getName("Druid")
          .update({ "system.levels": 2 })
          .then(() => 0),
      fern,
    );
    const sheet = await at.ann.openSheet(fern);
    await at.click(sheet, /^Wild Shape/);
    const bring = (creature) =>
      at.ann.run((name) => game.messages.contents.at(-1).press("bring", { creature: name }), creature);
    for (const barred of ["Black Bear", "Owl"]) await expect(bring(barred)).rejects.toThrow("is not among");
    await bring("Wolf");
    const body = async () => [
      await at.read(fern, "attributes.ac.value"),
      await at.read(fern, "attributes.movement.walk"),
      await at.hp(fern),
      await sheet.getByRole("button", { name: /^Bite \+4/ }).count(),
    ];
    await at.dm.run((uuid) => fromUuidSync(uuid).applyDamage(5), fern);
    expect([await body(), await words(sheet.locator(".marks"))]).toEqual([[13, 40, 20, 1], "Wolf 6/11"]);
    await at.dm.run((uuid) => fromUuidSync(uuid).applyDamage(10), fern);
    expect(await body()).toEqual([10, 30, 16, 0]);
    const theDMs = await at.dm.openSheet(fern);
    await at.click(theDMs, "History");
    await at.click(theDMs, "Undo");
    expect(await body()).toEqual([13, 40, 20, 1]);
  });

  test("the picker makes an effect with no path typed, and the clock ends it", async () => {
    const aria = await at.hero("Aria", "Ann");
    const sheet = await at.ann.openSheet(aria);
    await at.click(sheet, "Effects");
    await at.click(sheet, "New effect");
    const picker = at.ann.window("New effect");
    await at.type(picker.getByLabel("Name of the effect"), "Warded");
    await picker.getByLabel("Lasts").selectOption("hour");
    await picker.locator("select[aria-label=Conditions]").selectOption("invisible");
    await at.click(picker, "Add a bonus");
    await picker.getByLabel("Bonus", { exact: true }).selectOption("ac");
    await at.type(picker.getByLabel("Amount"), "2");
    await at.click(picker, "Put it on");
    expect([await at.read(aria, "attributes.ac.value"), await at.statuses(aria)]).toEqual([12, ["invisible"]]);
    expect(await words(sheet.locator(".effects"))).toContain("Warded 60 minutes left Invisible, Bonus to AC: 2");
    for (const [seconds, ac] of [
      [3599, 12],
      [1, 10],
    ]) {
      await at.dm.run((by) => game.time.advance(by), seconds);
      expect(await at.read(aria, "attributes.ac.value")).toBe(ac);
    }
  });

  test("a spell dropped on the inventory is a scroll, and a fourth attunement is refused", async () => {
    const aria = await at.hero("Aria", "Ann", ["Dagger", "Mace", "Club", "Spear"]);
    await at.dm.run(async (uuid) => {
      for (const item of fromUuidSync(uuid).items) await item.update({ "system.attunement": true });
    }, aria);
    const sheet = await at.ann.openSheet(aria);
    await at.click(sheet, "Inventory");
    for (const name of ["Dagger", "Mace", "Club", "Spear"])
      await at.click(sheet.locator("li", { hasText: name }), "Attuned");
    expect(await lastNotice(at.ann)).toBe("Aria is attuned to 3 items already.");
    await at.ann.drag(await at.ann.compendiumEntry("grit5e.spells", "Bless"), sheet.locator(".purse"));
    expect(await at.inventory(aria)).toContain("1 Scroll of Bless");
  });

  test("a save with an effect can be built in an item's form", async () => {
    const [aria, ogre] = [await at.hero("Aria", "Ann", ["Mace"]), await at.monster("Ogre")];
    const mace = await at.item(aria, "Mace");
    const sheet = await at.ann.openSheet(mace);
    await at.click(sheet, "Actions");
    await sheet.getByLabel("Target's save").selectOption("con");
    await at.type(sheet.getByLabel("DC", { exact: true }), "15");
    await at.click(sheet, "Add an effect");
    await sheet.locator("select[aria-label=Conditions]").selectOption("stunned");
    await at.table.settle();
    await at.dm.queueDice(12, 5, 3);
    await at.dm.macro(`await fromUuidSync("${mace}").use({ targets: [fromUuidSync("${ogre.actor}")], apply: true });`);
    expect([await at.hp(ogre.actor), await at.statuses(ogre.actor)]).toEqual([53, ["stunned"]]);
  });
});
