import { expect, test } from "vitest";
import { atTableOnBoth } from "../support/table.ts";

atTableOnBoth("a connection that is cut", ["Ann"], (at) => {
  const attempt = (seat, macro) => seat.macro(`try { ${macro}; return true; } catch (error) { return error.message; }`);
  const mend = () => {
    at.table.allowWrites(Infinity);
    expect(at.table.takeErrors().filter((error) => !error.includes("The server is down"))).toEqual([]);
  };

  /** Cuts the server off before each write in turn, tries again, and compares the result with a clean run's. */
  async function atEveryWrite(arrange, expected, retry) {
    for (let allowed = 0; ; allowed++) {
      const { seat, macro, read } = await arrange();
      const messages = await at.messages();
      at.table.allowWrites(allowed);
      const clean = (await attempt(seat, macro)) === true;
      mend();
      if (!clean) await (retry ? retry(seat) : seat.macro(`${macro}; return 0;`));
      const state = async () => ({ allowed, ...(await read()), messages: (await at.messages()) - messages });
      await expect.poll(state).toEqual({ allowed, ...expected });
      if (clean) return allowed;
    }
  }

  test("a fireball's retry deals its damage once", async () => {
    const arrange = async () => {
      await at.clear();
      const mage = await at.hero("Mage", "Ann", ["Fireball"], { "spells.spell3.max": 2 });
      const targets = [
        await at.hero("Bram", "Ben"),
        (await at.monster("Goblin")).actor,
        (await at.monster("Ogre")).actor,
      ];
      await at.dm.queueDice(2, 2, 2, ...Array.from({ length: 8 }, () => 2));
      const id = await at.dm.macro(`
        const spell = fromUuidSync("${mage}").items.contents[0];
        await spell.update({ "system.mode": "known" });
        return (await spell.use({ targets: ${JSON.stringify(targets)}.map((uuid) => fromUuidSync(uuid)) })).id;`);
      const read = async () => ({ hp: await Promise.all(targets.map(at.hp)), goblin: await at.statuses(targets[1]) });
      return { seat: at.dm, macro: `await game.messages.get("${id}").press("apply")`, read };
    };
    await at.dm.run(() => grit5e.rules.set({ bloodied: false }).then(() => 0));
    expect(await atEveryWrite(arrange, { hp: [4, 0, 43], goblin: ["dead"], messages: 0 })).toBe(
      at.generation === 14 ? 2 : 5,
    );
  });

  test("a module that vetoes one target's update does not spare the others", async () => {
    await at.clear();
    const mage = await at.hero("Mage", "Ann", ["Fireball"], { "spells.spell3.max": 2 });
    const ogres = [];
    for (let count = 0; count < 3; count++) ogres.push((await at.monster("Ogre")).actor);
    await at.dm.queueDice(2, 2, 2, ...Array.from({ length: 8 }, () => 2));
    await at.dm.macro(`
      const spell = fromUuidSync("${mage}").items.contents[0];
      await spell.update({ "system.mode": "known" });
      const hook = Hooks.on("preUpdateActor", ({ uuid }) => uuid !== "${ogres[1]}");
      await spell.use({ targets: ${JSON.stringify(ogres)}.map((uuid) => fromUuidSync(uuid)), apply: true });
      Hooks.off("preUpdateActor", hook);`);
    expect(await Promise.all(ogres.map(at.hp))).toEqual([43, 59, 43]);
  });

  /** On 13: both histories, the giver's item, the receiver's, and the note. On 14 all but the note are one batch. */
  const tradeWrites = at.generation === 14 ? 2 : 4;

  async function trade(quantity, receiverHas) {
    const [aria, bram] = [await at.hero("Aria", "Ann", ["Torch"]), await at.hero("Bram", "Ben", receiverHas)];
    await at.dm.macro(`await fromUuidSync("${aria}").items.contents[0].update({ "system.quantity": 5 });`);
    const macro = `await torch.giveTo(fromUuidSync("${bram}"), ${quantity})`;
    await at.ann.run((uuid) => Boolean((globalThis.torch = fromUuidSync(uuid).items.contents[0])), aria);
    const steps = (uuid) => at.dm.run((one) => Object.keys(fromUuidSync(one).flags.grit5e?.history ?? {}).length, uuid);
    const read = async () => ({
      held: [await at.inventory(aria), await at.inventory(bram)],
      steps: [await steps(aria), await steps(bram)],
    });
    return { seat: at.ann, macro, read };
  }

  test.each([
    [5, [], [[], ["5 Torch"]]],
    [5, ["Torch"], [[], ["6 Torch"]]],
    [2, [], [["3 Torch"], ["2 Torch"]]],
  ])("a trade of %i of 5 torches to one who has %j loses and doubles none", async (quantity, has, held) => {
    expect(await atEveryWrite(() => trade(quantity, has), { held, steps: [1, 1], messages: 1 })).toBe(tradeWrites);
  });

  test("a page that is reloaded finishes its trade by itself", async () => {
    const held = [[], ["5 Torch"]];
    expect(
      await atEveryWrite(
        () => trade(5, []),
        { held, steps: [1, 1], messages: 1 },
        (seat) => seat.reload(),
      ),
    ).toBe(tradeWrites);
  });

  test("a rest's retry gives its gains, and moves the clock, once", async () => {
    const time = () => at.dm.run(() => game.time.worldTime);
    const arrange = async () => {
      const aria = await at.hero("Aria", "Ann", [], { "attributes.hp.value": 3, "attributes.exhaustion": 2 });
      await at.dm.run(() => game.time.advance(60).then(() => 0));
      const start = await time();
      const read = async () => ({
        gains: [await at.hp(aria), await at.read(aria, "attributes.exhaustion")],
        hours: ((await time()) - start) / 3600,
      });
      return { seat: at.ann, macro: `await fromUuidSync("${aria}").rest("long")`, read };
    };
    await at.dm.run(() =>
      grit5e.rules
        .usePreset("srd")
        .then(() => grit5e.rules.set({ "three-rests": true }))
        .then(() => 0),
    );
    expect(await atEveryWrite(arrange, { gains: [3, 1], hours: 6, messages: 1 })).toBeGreaterThan(2);
  });

  test("when the executing tab closes in the middle, another finishes the order", async () => {
    const { seat, macro, read } = await trade(2, []);
    const doomed = await at.table.join("DM");
    // The receiver's copy is made first. This tab never gets as far as the giver's item.
    await doomed.run(() =>
      Boolean((Actor.implementation.prototype.updateEmbeddedDocuments = () => new Promise(() => {}))),
    );
    const giving = seat.page.evaluate(`(async () => { ${macro}; })()`);
    await expect.poll(read).toMatchObject({ held: [["5 Torch"], ["2 Torch"]] });
    await doomed.page.close();
    await giving;
    expect(await read()).toEqual({ held: [["3 Torch"], ["2 Torch"]], steps: [1, 1] });
  });
});
