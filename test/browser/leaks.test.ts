import { beforeAll, expect, test } from "vitest";
import { atTable, lastNotice, panel, words } from "../support/table.ts";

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

/** What only the DM may know, and what Ann may know too. Each word and figure is put in a hidden place. */
const DMS = /MARK(true|hidden|staff)|\b(7351|8642|5317|863 uses|dc(&quot;:| )108)\b/gi;
const ANNS = /MARK(question|ore)|\b(4217|9283|3579)\b/g;

atTable("the sweep of every card and panel", ["Ann", "Ben"], (at) => {
  const cast = {};
  const found = async (seat, markers) => {
    const html = await seat.page.evaluate(() => document.body.outerHTML);
    // The host draws nameplates as elements, where Foundry has a canvas.
    const page = [html.replaceAll(/<span class="nameplate">.*?<\/span>/g, ""), ...(await seat.notices())].join(" ");
    return page.match(new RegExp(`.{0,80}(${markers.source}).{0,20}`, "g")) ?? [];
  };
  async function sweep() {
    await at.table.settle();
    expect(await Promise.all([found(at.ann, DMS), found(at.ben, DMS), found(at.ben, ANNS)])).toEqual([[], [], []]);
  }
  /** Runs a macro in which each of the cast is an actor by that name. */
  const play = (seat, script) =>
    seat.macro(
      `${Object.entries(cast)
        .map(([name, uuid]) => `const ${name} = fromUuidSync(${JSON.stringify(uuid)});`)
        .join("")} ${script}`,
    );
  const last = (seat) => words(seat.lastMessage());
  const tokens = {};

  beforeAll(async () => {
    await at.dm.run(() => grit5e.rules.usePreset("srd"));
    const on = "alcohol research crafting identify-items coin-weight domestication bloodied hold-turn secrets".split(
      " ",
    );
    await at.dm.run((ids) => grit5e.rules.set(Object.fromEntries(ids.map((id) => [id, true]))), on);
    cast.aria = await at.hero("Aria", "Ann", ["Longsword", "Dagger"], { "currency.gp": 4217 });
    cast.bram = await at.hero("Bram", "Ben", ["Longsword"]);
    tokens.aria = await at.place(cast.aria, 0, 2);
    for (const [role, data] of [
      ["stranger", { name: "Hooded stranger" }],
      ["lurker", { name: "MARKhidden", hidden: true }],
      ["host", { name: "The host", actorLink: true }],
    ])
      ({ actor: cast[role], token: tokens[role] } = await at.monster("Ogre", data));
    await play(
      at.dm,
      `await host.update({ name: "MARKtrue", "system.attributes.hp": { max: 8642, value: 8642 },
         "system.skills.ins": { value: 0, bonus: 100 } });`,
    );
  });

  test("a drinking contest names each by its token, and keeps its Insight and its stage", async () => {
    await play(
      at.dm,
      `await grit5e.act("contest-start", { drinkers: [aria, stranger, lurker, host].map(({ uuid }) => uuid) });`,
    );
    expect(await last(at.ann)).toContain("Aria, Hooded stranger, Someone unseen, The host");
    expect(await last(at.dm)).toContain("Aria, Hooded stranger, MARKhidden, The host");
    const seat = (who, name) => panel(who).locator("[data-line]", { hasText: name });
    await at.dm.queueDice(1);
    await at.click(seat(at.dm, "Hooded stranger"), /^Drink/);
    expect([await last(at.dm), await last(at.ann)].map((said) => said.includes("Tipsy"))).toEqual([true, false]);
    await at.ann.queueDice(20, 20);
    await at.click(seat(at.ann, "Aria"), /^Drink/);
    await sweep();
    await at.click(seat(at.ann, "Aria"), /Deception/);
    // 10, less 2 for an ogre's Wisdom of 7, and the bonus.
    expect(await last(at.dm)).toContain("DC 108");
    await sweep();
    await play(at.dm, `for (const one of [aria, lurker, host]) await one.act("contest-yield");`);
    await sweep();
    await play(at.dm, `await grit5e.act("contest-end");`);
    expect(await last(at.ben)).toContain("Hooded stranger wins");
    await sweep();
  });

  test("passing weeks, their rolls and the board keep a project's question, cost and result", async () => {
    await play(
      at.dm,
      `await aria.act("project-plan", { kind: "research", focus: "MARKquestion" });
       await aria.act("project-plan", { kind: "downtime", focus: "A wall", notes: "MARKore", count: 3 });
       const [research, wall] = aria.system.house.projects;
       await aria.act("project-approve", { id: research.id });
       await aria.act("project-approve", { id: wall.id, gold: 9000, weekly: 283 });
       await grit5e.act("weeks-pass");`,
    );
    const week = (seat) => words(seat.page.locator(".chat-message", { hasText: /week passes/i }).last());
    expect(await week(at.ann)).toMatch(/MARKquestion.*the next week takes 9283 gp/);
    expect(await week(at.ben)).not.toContain("Aria");
    await at.ann.queueDice(20);
    await at.click(at.ann.lastMessage(), /Roll/);
    expect([await last(at.ann), await last(at.ben)].map((said) => said.includes("findings"))).toEqual([true, false]);
    const sheet = await at.ben.openSheet(cast.bram);
    await at.click(sheet.locator(".pages"), "Career");
    await at.click(sheet, /^Project board/);
    expect(await words(at.ben.window("Downtime"))).toMatch(/Aria.*Research.*A wall/i);
    await play(at.dm, `await aria.update({ "system.currency.cp": 3579 }); await grit5e.act("back-in-town");`);
    await sweep();
  });

  test("a rest keeps an unidentified staff's charges, and what another player regains", async () => {
    await play(
      at.dm,
      `const [staff] = await aria.createEmbeddedDocuments("Item", [{ name: "MARKstaff", type: "gear",
         system: { magical: true, uses: { max: 9000, spent: 7351, per: "dawn" } } }]);
       await grit5e.act("veil-item", { item: staff.uuid });
       await aria.update({ "system.attributes.hp": { max: 3580, value: 1 } });
       await grit5e.rest("long");`,
    );
    expect(await last(at.dm)).toMatch(/\+3579 hit points.*\+7351/);
    expect(await last(at.ann)).toContain("Aria rests. +3579 hit points.");
    await sweep();
  });

  test("a fight's cards, requests, notices and tracker keep monsters' names and figures", async () => {
    await play(
      at.dm,
      `await stranger.createEmbeddedDocuments("Item", [{ name: "Roar", type: "feature", system: { uses: { max: 9000 },
         actions: [{ id: "roar", kind: "utility", pay: { with: "uses", amount: 863 } }] } }]);
       await stranger.update({ "system.attributes.hp.temp": 7351 });
       await aria.createEmbeddedDocuments("Item", [{ name: "Charm", type: "feature",
         system: { bonuses: [{ kind: "temporaryEachTurn", value: "3579" }] } }]);`,
    );
    await at.fight(tokens.aria, tokens.lurker, tokens.stranger, tokens.host);
    await play(at.dm, `await game.combat.turns[1].update({ hidden: true });`);
    await at.ann.queueDice(15, 8);
    await play(at.ann, `await aria.items.getName("Longsword").use({ targets: [stranger] });`);
    await play(at.dm, `await game.messages.contents.at(-1).press("apply");`);
    await at.nextTurn();
    await at.dm.queueDice(19, 1, 1);
    await play(
      at.dm,
      `await lurker.items.getName("Greatclub").use({ targets: [aria], apply: true });
       await stranger.items.getName("Roar").use();`,
    );
    expect(await last(at.dm)).toContain("863 uses");
    await play(
      at.dm,
      `await host.applyDamage(5317);
       await lurker.applyDamage(40);
       await grit5e.request({ kind: "save", ability: "dex", dc: 12 }, [aria, stranger, lurker, host]);`,
    );
    expect(await last(at.ben)).toMatch(/Aria.*Hooded stranger.*The host/);
    for (let turn = 0; turn < 3; turn++) await at.nextTurn();
    await sweep();
    for (const seat of [at.ann, at.ben]) await seat.sidebar("combat");
    await sweep();
    for (const seat of [at.ann, at.ben]) await seat.sidebar("chat");
  });

  test("a gift, a refusal and a scene check name a monster by its token", async () => {
    await play(at.ann, `await aria.items.getName("Dagger").giveTo(stranger);`);
    expect(await last(at.ann)).toContain("Aria gives Dagger to Hooded stranger.");
    await expect(play(at.ann, `await host.applyDamage(1);`)).rejects.toThrow("The host");
    await play(at.dm, `await aria.act("scene-start", { kind: "domestication", target: lurker.uuid, allow: true });`);
    expect(await last(at.ann)).toContain("Someone unseen");
    await sweep();
  });

  test("no tab of any sheet that a player can open holds a marker, nor a concealed tally", async () => {
    await play(
      at.dm,
      `await bram.applyDamage(20); await bram.applyDamage(1); await bram.update({ "system.attributes.death.concealed": true });`,
    );
    for (const [seat, uuid] of [
      [at.ann, cast.aria],
      [at.ben, cast.aria],
      [at.ben, cast.bram],
    ]) {
      const sheet = await seat.openSheet(uuid);
      await sweep();
      for (const tab of await sheet.locator(".pages a").all()) {
        await tab.click();
        await sweep();
        expect(await words(sheet)).not.toContain("Death save failures 0");
      }
      await seat.closeWindows();
    }
  });

  test(
    "with every rule on, no panel of any place holds a marker, whoever is targeted",
    { timeout: 300_000 },
    async () => {
      await play(
        at.dm,
        `await grit5e.rules.usePreset("all"); await bram.update({ "system.attributes.hp.value": 20 });`,
      );
      await at.fight(tokens.aria, tokens.host, tokens.lurker, tokens.stranger);
      for (const seat of [at.ann, at.ben]) {
        await seat.target(tokens.host, tokens.stranger);
        const sheet = await seat.openSheet(seat === at.ann ? cast.aria : cast.bram);
        const windows = new Set();
        for (const tab of await sheet.locator(".pages a").all()) {
          await tab.dispatchEvent("click");
          await at.table.settle();
          await sweep();
          for (const button of await seat.page.locator(`[data-button*='"open":"window:']:visible`).all()) {
            windows.add(JSON.parse(await button.getAttribute("data-button")).open);
            await button.dispatchEvent("click");
          }
        }
        await at.table.settle();
        await sweep();
        expect(await seat.page.locator(".grit-panels").count()).toBe(windows.size);
        expect(windows.size).toBeGreaterThan(0);
        await seat.closeWindows();
      }
    },
  );
});
