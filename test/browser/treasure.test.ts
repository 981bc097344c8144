import { beforeAll, expect, test } from "vitest";
import { atTable, lastNotice, panel, words } from "../support/table.ts";

/** Each of these is in the true item, and must be nowhere in a player's page. */
const MARKERS = /MARK|98765|Very rare|fire-ring|\+7\b/i;

atTable("treasure", ["Ann"], (at) => {
  const tab = async (seat, uuid, name) => {
    const sheet = await seat.openSheet(uuid);
    await at.click(sheet.locator(".pages"), name);
    return sheet;
  };
  const row = (sheet, name) => sheet.locator("li[data-item-id]", { hasText: name });
  const list = (sheet) => sheet.locator("[data-panel=unidentified]");
  const leaks = async (seat) => {
    const page = await seat.page.evaluate(() => document.body.outerHTML);
    const found = new RegExp(`.{0,60}(${MARKERS.source}).{0,20}`, "g");
    return [page, ...(await seat.notices())].join(" ").match(found) ?? [];
  };
  const handOut = async (uuid, name) => {
    const sheet = await tab(at.dm, uuid, "Inventory");
    await at.dm.drag(await at.dm.compendiumEntry("grit5e.items", name), list(sheet));
    return sheet;
  };
  const rules = (values) => at.dm.run((given) => grit5e.rules.set(given), values);
  const markedRing = () =>
    at.dm.run(async () => {
      const power = { id: "burst", name: "MARK power", kind: "damage", parts: [{ formula: "1d4", type: "fire" }] };
      const item = await Item.implementation.create({
        name: "MARK Ring",
        type: "gear",
        img: "systems/grit5e/icons/fire-ring.svg",
        effects: [{ name: "MARK effect", transfer: true, statuses: ["invisible"] }],
        system: {
          description: "<p>MARK text</p>",
          identifier: "MARK-id",
          magical: true,
          rarity: "veryRare",
          price: { value: 98765, denomination: "gp" },
          hp: { value: 98765, max: 98765 },
          uses: { max: 98765 },
          bonuses: [{ kind: "ac", value: "7" }],
          actions: [power],
        },
      });
      return item.id;
    });

  beforeAll(async () => {
    await at.dm.run(() => grit5e.rules.usePreset("srd"));
    await rules({ "identify-items": true, "identify-potions": true, "broken-items": true });
  });

  test("nothing of an unidentified ring is anywhere in its player's page, until it is learned", async () => {
    const ann = await at.hero("Ann", "Ann", [], { "abilities.int.value": 20 });
    const bob = await at.hero("Bob", "Ann");
    const id = await markedRing();
    const dmSheet = await tab(at.dm, ann, "Inventory");
    const sheet = await tab(at.ann, ann, "Inventory");
    await at.dm.drag((await at.dm.sidebar("items")).locator(`[data-entry-id="${id}"]`), list(dmSheet));
    expect(await words(list(dmSheet))).toContain("Unidentified ring MARK Ring");
    const ring = await at.item(ann, "Unidentified ring");
    await at.dm.run((uuid) => fromUuidSync(uuid).update({ "system.equipped": true }), ring);
    await at.dm.run((uuid) => fromUuidSync(uuid).applyDamage(1), ring);
    expect([await at.read(ann, "attributes.ac.value"), await at.statuses(ann)]).toEqual([10, []]);

    await at.ann.queueDice(1, 2, 1);
    await at.click(row(sheet, "Unidentified ring"), /Unidentified ring/);
    expect(await words(at.dm.lastMessage())).toContain("Ann's MARK Ring fires by itself.");
    for (const name of await sheet.locator(".pages a").allTextContents()) {
      await at.click(sheet.locator(".pages"), name);
      expect(await leaks(at.ann), name).toEqual([]);
    }
    const own = await at.ann.openSheet(ring);
    expect(await words(own)).toContain("Nothing yet.");
    expect(await leaks(at.ann)).toEqual([]);

    await at.ann.queueDice(19, 12);
    await at.click(own, "Arcana");
    expect(await words(at.ann.lastMessage())).toContain("AC 7");
    expect(await at.read(ann, "attributes.ac.value")).toBe(17);
    expect(await words(own)).toContain("Ann has examined it today.");
    expect((await leaks(at.ann)).filter((found) => !found.includes("+7"))).toEqual([]);

    // It changes hands whole, and still under its cover.
    await at.ann.run(([item, to]) => fromUuidSync(item).giveTo(fromUuidSync(to)), [ring, bob]);
    const given = await at.item(bob, "Unidentified ring");
    const again = await at.ann.openSheet(given);
    expect((await leaks(at.ann)).filter((found) => !found.includes("+7"))).toEqual([]);
    await rules({ "identify-items": false });
    expect(await words(again.locator(".window-title"))).toContain("MARK Ring");
    expect(await words(again)).toContain("MARK text");
    await rules({ "identify-items": true });
    expect(await words(again)).not.toContain("MARK");
    await at.click(row(await tab(at.dm, bob, "Inventory"), "Unidentified ring"), "Reveal all");
    expect(await words(again)).toContain("98765 gp");
  });

  test("an unidentified sword fights as a plain one, on the card and in its tooltips", async () => {
    const eli = await at.hero("Eli", "Ann", ["Longsword"]);
    await at.dm.run(async (uuid) => {
      const sword = fromUuidSync(uuid).items.getName("Longsword");
      const [blow] = sword.toObject().system.actions;
      blow.parts.push({ formula: "98765", type: "fire" });
      const system = { magical: true, magicalBonus: 7, equipped: true, description: "MARK text", actions: [blow] };
      await sword.update({ name: "MARK Blade", system });
      await grit5e.act("veil-item", { item: sword.uuid });
    }, eli);
    const ogre = await at.monster("Ogre");
    await at.ann.target(ogre.token);
    const sheet = await tab(at.ann, eli, "Play");
    await at.ann.run(() => {
      globalThis.seenDice = [];
      game.dice3d = { showForRoll: (roll, _user, _sync, _users, blind) => blind || seenDice.push(roll.formula) };
    });
    await at.ann.queueDice(15, 4, 1, 1, 1);
    await at.click(sheet, /Unidentified weapon/);
    const card = await at.ann.run(() => JSON.stringify(game.messages.contents.findLast(({ rolls }) => rolls.length)));
    expect(card).not.toMatch(MARKERS);
    expect(await words(at.dm.lastMessage())).toContain("Eli's MARK Blade fires by itself.");
    expect(await at.ann.run(() => seenDice)).toEqual([]);
    await at.dm.sidebar("chat");
    await at.click(at.dm.message(JSON.parse(card)._id), /Apply/);
    expect(await at.hp(ogre.actor)).toBe(59 - 7);
    expect(await leaks(at.ann)).toEqual([]);
    await at.clear();
    await at.ann.run(() => void (game.dice3d = undefined));
  });

  test("the DM veils a carried sword with one click, edits a complexity, and undoes it all from the History", async () => {
    const cat = await at.hero("Cat", "Ann", ["Frost Brand"]);
    const sheet = await tab(at.dm, cat, "Inventory");
    await at.click(row(sheet, "Frost Brand"), "Make unidentified");
    expect(await at.inventory(cat)).toEqual(["1 Unidentified longsword"]);
    const item = await tab(at.dm, await at.item(cat, "Unidentified longsword"), "Details");
    await at.click(item.locator("[data-line=found0]"), "Edit");
    await at.dm.dialog().getByLabel("DC").fill("9");
    await at.click(at.dm.dialog(), "OK");
    expect(await words(item.locator("[data-line=found0]"))).toBe("Its blows deal 1d6 cold DC 9 Arcana Nature");
    await at.type(item.getByLabel("Name until identified"), "Cold sword");
    expect(await at.inventory(cat)).toEqual(["1 Cold sword"]);
    expect(await words(await tab(at.ann, cat, "History"))).toContain("Nothing has happened yet.");
    await at.click(item.locator(".pages"), "History");
    for (let step = 0; step < 3; step++) await at.click(item, "Undo");
    expect(await at.inventory(cat)).toEqual(["1 Frost Brand"]);
  });

  test("an undone hand-out leaves nothing, and what a command puts back is the true item", async () => {
    const dan = await at.hero("Dan", "Ann");
    const sheet = await handOut(dan, "Wand of Fireballs");
    const wand = await at.item(dan, "Unidentified wand");
    expect(await at.dm.run((uuid) => fromUuidSync(uuid).toObject(), wand)).toMatchObject({
      name: "Wand of Fireballs",
      system: { uses: { max: 7 }, house: { aura: "evo" } },
    });
    await at.dm.drag(row(sheet, "Unidentified wand"), list(await tab(at.dm, await at.hero("Eve", "Ann"), "Inventory")));
    const copy = await at.dm.run(() => game.actors.getName("Eve").items.contents[0]?.toObject());
    expect(copy).toMatchObject({ name: "Wand of Fireballs", system: { uses: { max: 7 } } });
    await at.dm.closeWindows();
    await at.click(await tab(at.dm, dan, "History"), "Undo");
    expect(await at.inventory(dan)).toEqual([]);
  });

  test("a found potion is tasted, and then drunk unknown", async () => {
    const fay = await at.hero("Fay", "Ann", [], { "attributes.hp.value": 5 });
    await at.dm.queueDice(1, 5);
    await handOut(fay, "Potion of Healing");
    const sheet = await tab(at.ann, fay, "Inventory");
    await at.ann.queueDice(2);
    await at.click(list(sheet), "Taste");
    expect(await words(at.ann.lastMessage())).toContain("Nothing comes of it.");
    await at.click(sheet.locator(".pages"), "Play");
    expect(await words(sheet)).not.toMatch(/2d4|of Healing/);
    await at.ann.queueDice(3, 4);
    await at.click(sheet, /Unidentified potion/);
    expect([await at.hp(fay), await at.statuses(fay)]).toEqual([14, ["poisoned"]]);
    expect(await words(at.ann.lastMessage())).toContain("Side effect: Queasiness");
  });

  test("coin typed into a purse is loot until the DM says that the party is back in town", async () => {
    await rules({ "coin-weight": true });
    const gus = await at.hero("Gus", "Ann", [], { "currency.gp": 500 });
    const sheet = await tab(at.ann, gus, "Inventory");
    await at.type(sheet.locator("[name='system.currency.gp']"), "+300");
    await at.type(sheet.locator("[name='system.currency.gp']"), "-100");
    expect(await words(sheet.locator("[data-panel=loot]"))).toBe("Looted coin: 200 pieces, 4 lb");
    expect(await words(sheet.locator(".load"))).toMatch(/^4 /);
    await panel(at.dm).locator("[data-action=more]").click();
    await at.click(panel(at.dm), "Back in town");
    expect(await words(sheet.locator(".load"))).toMatch(/^0 /);
  });

  test("a priced component is paid in coin, and a missing diamond is for the DM to allow", async () => {
    await rules({ "component-gold": true });
    const hal = await at.hero("Hal", "Ann", ["Identify", "Revivify"], { "currency.gp": 150, "spells.spell3.max": 2 });
    await at.ann.run(
      (uuid) =>
        fromUuidSync(uuid)
          .items.getName("Identify")
          .use()
          .then(() => 0),
      hal,
    );
    expect(await words(at.ann.lastMessage())).toContain("100 gp is paid for the component.");
    expect(await at.read(hal, "currency.gp")).toBe(50);
    await at.click(await tab(at.ann, hal, "Spells"), /Revivify/);
    expect(await words(at.ann.dialog())).toContain(
      "Revivify consumes diamonds, worth 300 gp, which Hal does not carry.",
    );
    await at.click(at.ann.dialog(), "Yes");
    expect(await words(at.dm.lastMessage())).toContain("Revivify consumes diamonds");
  });

  test("a player cannot reveal an item or edit one that is unidentified", async () => {
    const ida = await at.hero("Ida", "Ann");
    await handOut(ida, "Cloak of Protection");
    const cloak = await at.item(ida, "Unidentified cloak");
    const tried = at.ann.run((item) => grit5e.act("reveal-item", { item }), cloak);
    await expect(tried).rejects.toThrow(/DM/);
    await (await at.ann.openSheet(cloak)).locator(".portrait").click();
    expect(await lastNotice(at.ann)).toBe("Unidentified cloak cannot be edited until it is identified.");
  });
});
