import { expect, test } from "vitest";
import { atTable, lastNotice, words } from "../support/table.ts";

atTable("corrections", ["Ann", "Ben"], (at) => {
  const play = (seat, body) => seat.macro(`const get = fromUuidSync; ${body}`);
  const buttons = (card) => card.locator("button[data-press]:visible").allInnerTexts();
  const use = (seat, user, name, targets = [], more = "") =>
    play(
      seat,
      `const item = get("${user}").items.getName("${name}");
       if (item.type === "spell") await item.update({ "system.mode": "known" });
       return (await item.use({ targets: ${JSON.stringify(targets)}.map((uuid) => get(uuid)), ${more} })).id;`,
    );
  const history = async (seat, uuid) => {
    const sheet = await seat.openSheet(uuid);
    await at.click(sheet.locator(".pages"), "History");
    return sheet.locator(".history");
  };
  const wolves = () =>
    at.dm.run(() =>
      game.scenes.active.tokens
        .filter(({ name }) => name.startsWith("Wolf"))
        .map(({ actor }) => actor.system.attributes.hp.value),
    );

  test("what the DM did is the DM's to undo, on a card and in the History", async () => {
    await at.dm.run(() => grit5e.rules.usePreset("srd").then(() => 0));
    const [aria, ogre] = [await at.hero("Aria", "Ann", [], { "attributes.hp.value": 5 }), await at.monster("Ogre")];
    await at.dm.queueDice(15, 4, 4);
    const id = await use(at.dm, ogre.actor, "Greatclub", [aria]);
    await at.click(at.ann.message(id), "Apply");
    expect([await at.hp(aria), await buttons(at.ann.message(id))]).toEqual([0, []]);
    await expect(play(at.ann, `await game.messages.get("${id}").press("undo");`)).rejects.toThrow("only what you did");
    await expect(play(at.ann, `await get("${aria}").stabilize();`)).rejects.toThrow("Only a DM");
    await play(at.dm, `await get("${aria}").applyDamage(1);`);
    expect(await (await history(at.ann, aria)).getByRole("button").count()).toBe(0);
  });

  test("a row that a player has applied is the DM's to undo once the DM has ruled on it", async () => {
    const [aria, bram] = [await at.hero("Aria", "Ann"), await at.hero("Bram", "Ben", ["Longsword"])];
    await at.ben.queueDice(15, 4);
    const id = await use(at.ben, bram, "Longsword", [aria]);
    await at.click(at.ann.message(id), "Apply");
    expect(await buttons(at.ann.message(id))).toEqual(["Undo"]);
    await play(at.dm, `await game.messages.get("${id}").press("amount", { amount: 45 });`);
    expect(await buttons(at.ann.message(id))).toEqual([]);
  });

  test("a player takes back their own change, and the DM is told", async () => {
    const aria = await at.hero("Aria", "Ann");
    await play(at.ann, `await get("${aria}").applyDamage(6);`);
    await play(at.dm, `await get("${aria}").applyDamage(3);`);
    await at.click(await history(at.ann, aria), "Undo");
    expect([await at.hp(aria), await words(at.dm.lastMessage())]).toEqual([
      17,
      expect.stringMatching(/Ann took back.*6 damage/),
    ]);
    expect(await words(await history(at.dm, aria))).toMatch(/3 damage.*20 → 17.*6 damage.*by Ann Taken back/);
  });

  test("Undo names what depends on a change, and takes it back too if the DM agrees", async () => {
    const [aria, bram, cade] = [
      await at.hero("Aria", "Ann", ["Rapier"]),
      await at.hero("Bram", "Ben"),
      await at.hero("Cade", "Ben"),
    ];
    await play(at.ann, `await get("${aria}").items.contents[0].giveTo(get("${bram}"));`);
    const id = await at.dm.run(() => game.messages.contents.at(-1).id);
    await play(at.ben, `await get("${bram}").items.contents[0].giveTo(get("${cade}"));`);
    const held = () => Promise.all([aria, bram, cade].map(at.inventory));
    await at.click(at.ann.message(id), "Undo");
    expect(await lastNotice(at.ann)).toContain("not yours to take back");
    await expect(play(at.dm, `await game.messages.get("${id}").press("undo");`)).rejects.toThrow("Handed over (Bram)");
    await at.click(at.dm.message(id), "Undo");
    await at.click(at.dm.dialog(), "No");
    expect(await held()).toEqual([[], [], ["1 Rapier"]]);
    await at.click(at.dm.message(id), "Undo");
    await at.click(at.dm.dialog(), "Yes");
    expect([await held(), await words(at.ben.lastMessage())]).toEqual([
      [["1 Rapier"], [], []],
      expect.stringContaining("Undone"),
    ]);
  });

  test("beasts return as they were with their summoner's concentration, and a copy of the summoner keeps none", async () => {
    await at.clear();
    const druid = await at.monster("Druid");
    await play(
      at.dm,
      `const entry = game.packs.get("grit5e.spells").index.find(({ name }) => name === "Conjure Animals");
       await get("${druid.actor}").createEmbeddedDocuments("Item", [game.items.fromCompendium(await fromUuid(entry.uuid))]);`,
    );
    const casting = await use(at.dm, druid.actor, "Conjure Animals", [], "free: true");
    await play(at.dm, `await game.messages.get("${casting}").press("bring", { creature: "Wolf" });`);
    await play(at.dm, `await game.scenes.active.tokens.contents.at(-1).actor.applyDamage(4);`);
    const pack = await wolves();
    expect(pack.at(-1)).toBe(7);
    await play(
      at.dm,
      `const [copy] = await game.scenes.active.createEmbeddedDocuments("Token", [get("${druid.token}").toObject()]);
       await copy.actor.applyDamage(99);`,
    );
    expect(await wolves()).toEqual(pack);
    await at.dm.queueDice(2);
    await play(at.dm, `await get("${druid.actor}").applyDamage(5);`);
    expect(await wolves()).toEqual([]);
    await at.click(await history(at.dm, druid.actor), "Undo");
    expect([await wolves(), await at.statuses(druid.actor)]).toEqual([pack, ["concentrating"]]);

    // What a wolf has done depends on its summoning.
    const [wolf, ogre] = [
      await at.dm.run(() => game.scenes.active.tokens.find(({ name }) => name.startsWith("Wolf")).actor.uuid),
      await at.monster("Ogre"),
    ];
    await use(at.dm, wolf, "Bite", [ogre.actor], 'apply: true, advantage: true, bonus: "30"');
    const refunding = (more) => play(at.dm, `await game.messages.get("${casting}").press("undo", ${more});`);
    await expect(refunding("{}")).rejects.toThrow("Bite (Wolf");
    await refunding("{ later: true }");
    expect([await wolves(), await at.hp(ogre.actor)]).toEqual([[], 59]);
  });

  test("a save that is owed and an action that is spent outlive the chat and a reload", async () => {
    await at.clear();
    const [aria, ogre] = [await at.hero("Aria", "Ann", ["Cleric", "Bless"]), await at.monster("Ogre")];
    await at.fight(await at.place(aria, 1, 2), ogre.token);
    await use(at.ann, aria, "Bless", [aria]);
    await at.dm.queueDice(15, 1, 1);
    const id = await use(at.dm, ogre.actor, "Greatclub", [aria]);
    await at.click(at.dm.message(id), "Apply");
    await play(at.dm, `await ChatMessage.implementation.deleteDocuments(game.messages.map(({ id }) => id));`);
    await at.ann.reload();
    const sheet = await at.ann.openSheet(aria);
    expect(await sheet.locator('[aria-label^="Action:"]').first().getAttribute("aria-label")).toBe("Action: spent");
    await at.ann.queueDice(2, 1);
    await at.click(sheet.locator('[data-panel="owed"]'), "Roll");
    expect([await at.effects(aria), await sheet.locator('[data-panel="owed"]').count()]).toEqual([[], 0]);
    await at.click((await history(at.dm, aria)).locator("li", { hasText: "Greatclub" }), "Undo");
    expect([await at.hp(aria), (await at.effects(aria)).length]).toEqual([20, 2]);
  });

  test("each creature's fight is the one on its own scene", async () => {
    await at.clear();
    const [aria, bram] = [await at.hero("Aria", "Ann"), await at.hero("Bram", "Ben")];
    await at.place(aria, 1, 1);
    await play(
      at.dm,
      `const scene = await Scene.implementation.create({ name: "Elsewhere" });
       const data = await Promise.all(["${bram}", "${aria}"].map(async (uuid) => (await get(uuid).getTokenDocument({})).toObject()));
       const tokens = await scene.createEmbeddedDocuments("Token", data);
       const combat = await Combat.implementation.create({ scene: scene.id, active: true });
       await combat.createEmbeddedDocuments("Combatant", tokens.map(({ actorId, id }, at) => ({ actorId, tokenId: id, sceneId: scene.id, initiative: 9 - at })));
       await combat.startCombat();`,
    );
    await play(at.ann, `await get("${aria}").takeAction("dodge");`);
    await play(at.ben, `await get("${bram}").takeAction("dodge");`);
    const spent = async (seat, uuid) => (await seat.openSheet(uuid)).locator('[aria-label="Action: spent"]').count();
    expect([await spent(at.ann, aria), await spent(at.ben, bram)]).toEqual([0, 1]);
  });

  test("healing goes to a hostile target, and the first roll of a card has the card's total", async () => {
    await at.clear();
    const [aria, ogre] = [
      await at.hero("Aria", "Ann", ["Cleric", "Cure Wounds", "Reliable Talent"], { "skills.ste.value": 1 }),
      await at.monster("Ogre"),
    ];
    await play(at.dm, `await get("${ogre.actor}").applyDamage(20);`);
    await at.ann.target(ogre.token);
    await at.ann.queueDice(5, 2);
    const id = await play(
      at.ann,
      `const cure = get("${aria}").items.getName("Cure Wounds"); await cure.update({ "system.mode": "known" }); return (await cure.use()).id;`,
    );
    await at.click(at.dm.message(id), "Apply");
    expect(await at.hp(ogre.actor)).toBe(44);
    expect(await play(at.ann, `return (await get("${aria}").rollCheck({ skill: "ste" })).rolls[0].total;`)).toBe(12);
    await at.ann.target();
  });

  test("a tamed token gets an actor of its own, which its player moves and which rests with them", async () => {
    await at.clear();
    await at.dm.run(() =>
      grit5e.rules.set({ domestication: true }).then(() => grit5e.rules.setOptions("domestication", { successes: 1 })),
    );
    const [aria, wolf] = [await at.hero("Aria", "Ann"), await at.monster("Wolf")];
    await play(at.dm, `await get("${wolf.actor}").applyDamage(4);`);
    await play(at.dm, `await get("${aria}").act("scene-start", { kind: "domestication", target: "${wolf.actor}" });`);
    await at.ann.queueDice(18);
    await at.click(at.ann.page.locator(".grit-panels, #grit5e-table"), /Animal Handling|^Roll/);
    const id = await at.dm.run(() => game.messages.contents.findLast(({ type }) => type === "roll").id);
    const pet = () =>
      at.ann.run((uuid) => {
        const { actorLink, disposition, isOwner, x, actor } = fromUuidSync(uuid);
        return { actorLink, disposition, isOwner, x, hp: actor.system.attributes.hp.value };
      }, wolf.token);
    await at.ann.moveToken(wolf.token, { x: 500, y: 200 });
    expect(await pet()).toEqual({ actorLink: true, disposition: 1, isOwner: true, x: 500, hp: 7 });
    await play(at.ann, `await get("${aria}").rest("long");`);
    expect((await pet()).hp).toBe(11);
    await play(at.dm, `await game.messages.get("${id}").press("undo");`);
    expect(await pet()).toMatchObject({ disposition: -1, isOwner: false, hp: 7 });
  });

  test("with no DM, a failed concentration save counts, and the spell ends on another's character too", async () => {
    const [aria, bram] = [await at.hero("Aria", "Ann", ["Cleric", "Bless"]), await at.hero("Bram", "Ben")];
    await use(at.dm, aria, "Bless", [bram], "apply: true");
    await at.dm.leave();
    await at.ann.queueDice(2);
    await play(at.ann, `await get("${aria}").applyDamage(3);`);
    expect(
      await play(
        at.ben,
        `return [get("${aria}").system.attributes.hp.value, get("${aria}").effects.size, get("${bram}").effects.size];`,
      ),
    ).toEqual([17, 0, 0]);
  });
});
