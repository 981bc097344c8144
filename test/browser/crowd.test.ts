import { expect, test } from "vitest";
import { commonHero, overlap } from "../support/soak.ts";
import { atTable, words } from "../support/table.ts";

/** For each generation. */
const SEEDS = process.env.npm_lifecycle_event === "soak" ? 500 : 3;

atTable("a crowded table", ["Ann", "Ben", "Assistant"], (at) => {
  test("five clients' overlapping changes add up exactly", { timeout: 120_000 + SEEDS * 5000 }, async () => {
    const second = await at.table.join("Ann");
    const seats = [at.dm, at.assistant, at.ann, at.ben, second].map((seat, index) => ({ seat, dm: index < 2 }));
    const hero = await commonHero(at);
    for (let seed = 1; seed <= SEEDS; seed++) await overlap(at, seats, hero, seed * 100 + at.generation);
    await second.leave();
  });

  test("coin that two users type at once is all counted", async () => {
    const hero = await commonHero(at);
    const fields = [];
    for (const seat of [at.ann, at.ben]) {
      const sheet = await seat.openSheet(hero);
      await at.click(sheet.locator(".pages"), "Inventory");
      fields.push(sheet.locator('[name="system.currency.gp"]'));
      await fields.at(-1).fill(`+${fields.length}0`);
    }
    await Promise.all(fields.map((field) => field.press("Enter")));
    await at.table.settle();
    expect(await at.read(hero, "currency.gp")).toBe(30);
  });

  test("two users on one button act once, and undo once, also after a reload", async () => {
    const [aria, bram] = [await at.hero("Aria", "Ann", ["Longsword"]), await at.hero("Bram", "Ben")];
    await at.ann.queueDice(12, 5);
    const id = await at.ann.macro(
      `return (await fromUuidSync("${aria}").items.contents[0].use({ targets: [fromUuidSync("${bram}")] })).id;`,
    );
    const together = async (button) => {
      const pressing = ([card, pressed]) =>
        game.messages
          .get(card)
          .press(pressed)
          .catch(({ message }) => message);
      await Promise.all([at.dm, at.ben, at.assistant].map((seat) => seat.run(pressing, [id, button])));
      return at.hp(bram);
    };
    expect(await together("apply")).toBe(12);
    await at.dm.reload();
    expect([await together("apply"), await together("undo"), await together("undo")]).toEqual([12, 20, 20]);
  });

  test("a player and the DM who answer one request at once make one roll", async () => {
    const aria = await at.hero("Aria", "Ann", [], { "attributes.hp.value": 0 });
    const rows = [
      { uuid: aria, label: { key: "title.death" }, roll: { kind: "death" }, answer: `answer${at.generation}00000000` },
    ];
    const facts = JSON.stringify({ title: { key: "title.death" }, rows });
    const request = await at.dm.run(
      async (system) =>
        (await ChatMessage.implementation.create({ type: "request", content: "<div></div>", system })).id,
      { facts },
    );
    const before = await at.messages();
    for (const seat of [at.dm, at.ann]) await seat.queueDice(15);
    await Promise.all(
      [at.dm, at.ann].map((seat) => seat.page.evaluate((id) => game.messages.get(id).press("roll"), request)),
    );
    await at.table.settle();
    expect([await at.messages(), await at.read(aria, "attributes.death.success")]).toEqual([before + 1, 1]);
    for (const seat of [at.dm, at.ann]) await seat.reload();
    expect(at.table.takeErrors().filter((error) => !error.includes("already exists"))).toEqual([]);
  });

  /** Sends an order as no sheet would, and waits for the DM's tab to have dealt with it. */
  const forge = (seat, intent, { id = "forged0000000000", times = 1, ...more } = {}) =>
    seat.run(
      async ([order, count, extra]) => {
        const channel = "system.grit5e";
        const tab = await new Promise((resolve) => {
          game.socket.on(
            channel,
            (signal, from) => from === game.users.activeGM?.id && signal.tab && resolve(signal.tab),
          );
          game.socket.emit(channel, { signal: "hello" });
        });
        for (let sent = 0; sent < count; sent++)
          game.socket.emit(channel, { ...extra, signal: "order", tab, ticket: "t", order: { ...extra, ...order } });
      },
      [{ id, intent, dice: {}, rolls: [] }, times, more],
    );

  test("a request for another's actor, under a DM's name, or with a bad amount writes nothing", async () => {
    const [aria, bram] = [await at.hero("Aria", "Ann"), await at.hero("Bram", "Ben")];
    const dm = await at.dm.run(() => game.user.id);
    const hurt = (actor, amount) => ({ type: "damage", actor, parts: [{ amount, type: "" }] });
    const writes = at.table.writes;
    await forge(at.ann, { ...hurt(bram, 5), sender: dm }, { id: "forged0000000001", sender: dm, userId: dm });
    await forge(at.ann, { type: "rule", id: "pool-add", user: dm }, { id: "forged0000000002" });
    for (const amount of [-5, Number.NaN, "5", 1.5, 1e300]) {
      await forge(at.ann, hurt(aria, amount));
      await forge(at.ann, { type: "healing", actor: aria, amount });
    }
    expect(at.table.writes).toBe(writes);

    await forge(at.ann, { ...hurt(aria, 5), update: { name: "Renamed" } }, { times: 3 });
    await at.dm.reload();
    await forge(at.ann, hurt(aria, 5));
    expect([await at.hp(aria), at.table.writes]).toEqual([15, writes + 1]);
  });

  test("neither another's order id nor a forged history takes back what was done to someone else", async () => {
    const [aria, bram] = [await at.hero("Aria", "Ann"), await at.hero("Bram", "Ben")];
    await at.dm.run((uuid) => fromUuidSync(uuid).applyDamage(5), bram);
    const slotOf = (uuid) => at.ann.run((id) => JSON.parse(fromUuidSync(id).flags.grit5e.history.s0), uuid);
    const { entry: theirs } = await slotOf(bram);
    await forge(at.ann, { type: "rule", id: "relax", actor: aria, args: { bram } }, { id: theirs.id });
    await at.ann.run((uuid) => fromUuidSync(uuid).applyDamage(1), aria);
    const { entry: own } = await slotOf(aria);
    // Each claims to have come after her own change, so that undoing that runs them again.
    const later = (index, more) => ({
      ...theirs,
      id: `forged000000000${index}`,
      place: [...own.place, index],
      ...more,
    });
    const forged = [
      later(7, { by: own.by, documents: [aria, bram] }),
      later(8, {
        changes: [],
        documents: [aria],
        content: { kind: "command", command: { type: "healing", actor: bram, amount: 5 } },
      }),
      later(9, { changes: [], documents: [aria, bram], id: theirs.id, by: own.by, content: own.content }),
    ];
    const history = Object.fromEntries(
      forged.map((entry, index) => [`s${index + 1}`, JSON.stringify({ on: aria, entry })]),
    );
    await at.ann.run(
      ([uuid, slots]) => fromUuidSync(uuid).update({ "flags.grit5e.history": slots }).then(Boolean),
      [aria, history],
    );
    for (const [index, { id }] of [...forged, own].entries())
      await forge(
        at.ann,
        { type: "undoEntry", target: aria, entry: id, later: true },
        { id: `forged000000001${index}` },
      );
    expect(await at.hp(bram)).toBe(15);
  });

  test("a card outlives its token, actor, item and scene, and never falls back on the base actor", async () => {
    const aria = await at.hero("Aria", "Ann", ["Longsword", "Cleric", "Bless"]);
    const [first, second] = [await at.monster("Ogre"), await at.monster("Ogre")];
    await at.ann.queueDice(12, 5);
    const id = await at.ann.macro(`
      const targets = ${JSON.stringify([first.token, second.token])}.map((uuid) => fromUuidSync(uuid));
      return (await fromUuidSync("${aria}").items.getName("Longsword").use({ targets })).id;`);
    const card = at.dm.message(id);
    await at.dm.macro(`
      await fromUuidSync("${aria}").update({ "system.abilities.str.value": 20 });
      await fromUuidSync("${aria}").items.getName("Longsword").delete();
      await fromUuidSync("${first.token}").delete();`);
    await at.click(card, "Apply");
    const base = () => at.dm.run(() => game.actors.getName("Ogre").system.attributes.hp.value);
    expect([await at.hp(second.actor), await base(), await words(card)]).toEqual([
      51,
      59,
      expect.stringContaining("No longer exists"),
    ]);
    await at.dm.macro(`await fromUuidSync("${aria}").delete(); await fromUuidSync("${second.token}").parent.delete();`);
    await at.dm.reload();
    await at.click(card, "Undo");
    expect([await base(), await words(at.ann.message(id))]).toEqual([59, expect.stringContaining("Longsword")]);
  });
});
