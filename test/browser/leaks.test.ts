import { expect, test } from "vitest";
import { atTable, lastNotice } from "../support/table.ts";

const MARKUP = `<img class="stray" src=x> "q" 'a' & [[1d20]] @UUID[Actor.x]{link} {{x}} $& end`;

atTable("what reaches a page", ["Ann"], (at) => {
  async function everyTab(sheet, look) {
    await sheet.locator(".pages a").first().waitFor();
    for (const tab of await sheet.locator(".pages a").all()) {
      await tab.click();
      await at.table.settle();
      await look();
    }
  }

  test("markup, quotes and inline rolls in every name and text field stay text", async () => {
    const aria = await at.hero("Aria", "Ann", ["Longsword", "Potion of Healing", "Backpack", "Cleric", "Bless"]);
    const ogre = await at.monster("Ogre", { name: MARKUP });
    const items = await at.dm.run(
      async ([uuids, markup]) => {
        const { StringField, HTMLField, SchemaField } = foundry.data.fields;
        const free = (field) => field instanceof StringField && !(field instanceof HTMLField) && !field.choices;
        const paths = (fields, path) =>
          Object.entries(fields).flatMap(([key, field]) =>
            field instanceof SchemaField
              ? paths(field.fields, `${path}.${key}`)
              : free(field)
                ? [`${path}.${key}`]
                : [],
          );
        // These hold formulas or ids, which are checked or never shown.
        const isText = (path) =>
          !/(formula|recovery|container|identifier|\.bonus|\.class$)/i.test(path) || path.endsWith("details.class");
        const actors = uuids.map((uuid) => fromUuidSync(uuid));
        for (const document of [...actors, ...actors.flatMap((actor) => actor.items.contents)]) {
          const fields = paths(document.system.schema.fields, "system").filter(isText);
          await document.update({ name: markup, ...Object.fromEntries(fields.map((path) => [path, markup])) });
        }
        return actors[0].items.map(({ uuid }) => uuid);
      },
      [[aria, ogre.actor], MARKUP],
    );
    await at.fight(await at.place(aria, 0, 0), ogre.token);
    await at.ann.queueDice(15, 4);
    await at.ann.macro(`
      const [hero, foe] = ["${aria}", "${ogre.token}"].map((uuid) => fromUuidSync(uuid));
      await hero.items.contents[0].use({ targets: [foe] });
      await hero.takeAction("task", { title: "task.title", about: hero.name });
      await hero.items.contents[2].giveTo(foe.actor);`);
    await at.ann.target(ogre.token);

    const strays = (seat) =>
      seat.page.evaluate(() => {
        const tips = [...document.querySelectorAll("[data-tooltip], [data-tooltip-html]")];
        const unescaped = tips.filter(({ dataset }) => `${dataset.tooltip}${dataset.tooltipHtml}`.includes("<img"));
        return [...document.querySelectorAll(".stray, .inline-roll, .content-link.broken"), ...unescaped].map(
          ({ outerHTML }) => outerHTML,
        );
      });
    for (const [seat, uuids] of [
      [at.ann, [aria, items[0], items[1], items[3], items[4]]],
      [at.dm, [ogre.actor]],
    ])
      for (const uuid of uuids) {
        await everyTab(await seat.openSheet(uuid), async () => expect(await strays(seat)).toEqual([]));
        await seat.closeWindows();
      }
    expect(await at.ann.page.locator("#chat").textContent()).toContain(MARKUP);
    await at.type((await at.ann.openSheet(aria)).getByLabel("Hit points", { exact: true }), MARKUP);
    expect([await lastNotice(at.ann), await strays(at.ann)]).toEqual([expect.stringContaining(MARKUP), []]);
    await at.clear();
  });

  test.each(["public", "gm", "blind", "self"])(
    "in the %s roll mode, a player's page holds no secret figure",
    async (mode) => {
      const aria = await at.hero("Aria", "Ann", ["Longsword"]);
      const ogre = await at.monster("Ogre", { x: 100, y: 0 });
      const secrets = { "attributes.ac.flat": 8713, "attributes.hp.max": 97531, "attributes.hp.value": 97531 };
      await at.dm.run(
        ([uuid, paths]) =>
          fromUuidSync(uuid)
            .update({ system: foundry.utils.expandObject(paths) })
            .then(Boolean),
        [ogre.actor, { ...secrets, "abilities.wis.value": 30, "skills.ins.value": 1, "skills.ins.bonus": 6400 }],
      );
      await at.fight(await at.place(aria, 0, 0), ogre.token);
      await at.ann.target(ogre.token);
      for (const seat of [at.dm, at.ann]) await seat.setRollMode(mode);
      const sheet = await at.ann.openSheet(aria);
      await at.ann.queueDice(20, 3, 9, 9);
      await at.click(sheet, /^Longsword/);
      const card = await at.dm.run(() => game.messages.contents.at(-1).id);
      await at.dm.run((id) => game.messages.get(id).press("apply"), card);
      await at.click(sheet, "Feint");
      await at.ann.macro(`await fromUuidSync("${aria}").rollCheck({ skill: "ath", bonus: "4400" });`);
      await at.dm.queueDice(9);
      await at.dm.macro(`await fromUuidSync("${ogre.actor}").rollCheck({ skill: "ath", bonus: "5500" });`);
      await at.ann.sidebar("combat");

      const page = await at.ann.page.evaluate(() => document.body.innerHTML);
      const shown = (figure) => new RegExp(`\\b${figure}\\b`).test(page);
      expect([8713, 97531, 97517, 6422].filter(shown)).toEqual([]);
      expect([shown(4412), shown(5513)]).toEqual([mode !== "blind", mode === "public"]);
      expect(await at.hp(ogre.actor)).toBe(97517);
      await at.ann.sidebar("chat");
      await at.clear();
      await at.dm.run(() =>
        ChatMessage.implementation.deleteDocuments(game.messages.map(({ id }) => id)).then(Boolean),
      );
    },
  );

  test.each([
    ["1001d6", "more than 1000 dice"],
    ["600d6 + 600d6", "more than 1000 dice"],
    [`${"1+".repeat(500)}1`, "1000 characters at most"],
    ["1d1x", "is not dice"],
    ["1d6r<7", "is not dice"],
    ["1d6 +", "ends with a sign"],
  ])("bad formula %# is refused, and no slot is spent", async (bonus, cause) => {
    const aria = await at.hero("Aria", "Ann", ["Cleric", "Guiding Bolt"]);
    await at.dm.macro(
      `await fromUuidSync("${aria}").items.getName("Guiding Bolt").update({ "system.mode": "known" });`,
    );
    const writes = at.table.writes;
    const casting = ([uuid, typed]) => fromUuidSync(uuid).items.getName("Guiding Bolt").use({ bonus: typed });
    await expect(at.ann.run(casting, [aria, bonus])).rejects.toThrow(cause);
    expect(at.table.writes).toBe(writes);
  });
});
