import { expect, test } from "vitest";
import { atTable } from "../support/table.ts";

// Nothing here differs between the generations, and a sender waits 20 seconds before it gives up.
atTable(
  "a DM's tab that is frozen",
  ["Ann"],
  (at) => {
    /** Stops the page's script until the returned function is called. The table cannot settle meanwhile. */
    async function freeze({ page }) {
      const session = await page.context().newCDPSession(page);
      await session.send("Debugger.enable");
      const paused = new Promise((resolve) => session.once("Debugger.paused", resolve));
      await page.evaluate("void setTimeout(() => { debugger; })");
      await paused;
      return async () => {
        await session.detach();
        await at.table.settle();
      };
    }
    const attempt = (seat, body) =>
      seat.page.evaluate(
        `(async () => { const get = fromUuidSync; ${body}; })().then(() => "done", ({ message }) => message)`,
      );

    test("what is refused never lands, and the same again is a new thing", async () => {
      const aria = await at.hero("Aria", "Ann", ["Cleric", "Bless"]);
      await at.dm.macro(
        `await fromUuidSync("${aria}").items.getName("Bless").update({ "system.mode": "known" }); return 0;`,
      );
      const both = () =>
        Promise.all(
          [
            `await get("${aria}").applyDamage(5)`,
            `await get("${aria}").items.getName("Bless").use({ targets: [] })`,
          ].map((body) => attempt(at.ann, body)),
        );
      const state = async () => [await at.hp(aria), await at.read(aria, "spells.spell1.value")];
      const messages = await at.messages();
      const wake = await freeze(at.dm);
      expect(await both()).toEqual(Array(2).fill(expect.stringContaining("Nothing was changed, and nothing will be")));
      await wake();
      expect([...(await state()), await at.messages()]).toEqual([20, 2, messages]);
      expect(await both()).toEqual(["done", "done"]);
      await at.table.settle();
      expect(await state()).toEqual([15, 1]);
    });

    test("a second tab that wakes does not do again what the first has done, or undone, in its place", async () => {
      const [aria, ogre] = [
        await at.hero("Aria", "Ann", ["Longsword"], { "currency.gp": 10 }),
        await at.monster("Ogre"),
      ];
      await at.dm.queueDice(15, 4);
      const id = await at.dm.macro(
        `return (await fromUuidSync("${aria}").items.contents[0].use({ targets: [fromUuidSync("${ogre.actor}")] })).id;`,
      );
      const second = await at.table.join("DM");
      const wake = await freeze(second);
      const press = (button) => `await game.messages.get("${id}").press("${button}")`;
      const paying = attempt(at.ann, `await get("${aria}").addCoins(-3)`);
      expect([await attempt(at.dm, press("apply")), await paying, await attempt(at.dm, press("undo"))]).toEqual([
        "done",
        "done",
        "done",
      ]);
      await wake();
      expect([await at.hp(ogre.actor), await at.read(aria, "currency.gp")]).toEqual([59, 7]);
      await Promise.all([at.dm, second, at.ann].map((seat) => attempt(seat, `await get("${aria}").addCoins(1)`)));
      await second.leave();
      expect(await at.read(aria, "currency.gp")).toBe(10);
    });

    test("what broke off is finished by the next change, and the same again is then a new thing", async () => {
      const [aria, bram] = [await at.hero("Aria", "Ann", ["Torch"]), await at.hero("Bram", "Ben")];
      await at.dm.macro(`await fromUuidSync("${aria}").items.contents[0].update({ "system.quantity": 5 }); return 0;`);
      const giving = `await get("${aria}").items.contents[0].giveTo(get("${bram}"), 2)`;
      at.table.allowWrites(1);
      expect(await attempt(at.ann, giving)).toContain("broke off");
      at.table.allowWrites(Infinity);
      await at.dm.macro(`await fromUuidSync("${bram}").applyDamage(1);`);
      at.table.takeErrors();
      expect([await at.inventory(bram), (await at.ann.notices()).at(-1)]).toEqual([
        ["2 Torch"],
        expect.stringContaining("has now been finished"),
      ]);
      await attempt(at.ann, giving);
      expect([await at.inventory(aria), await at.inventory(bram)]).toEqual([["1 Torch"], ["4 Torch"]]);
    });
  },
  [14],
);
