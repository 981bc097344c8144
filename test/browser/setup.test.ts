import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { atTable, lastNotice, words } from "../support/table.ts";

const shot = (at, locator, name) =>
  process.env.SHOTS && locator.screenshot({ path: `${process.env.SHOTS}/${name}.png` });

atTable("setting a table up", ["Ann"], (at) => {
  const welcome = (seat) => seat.page.locator("#grit5e-welcome");
  const valueOf = (id) => at.ann.run((wanted) => grit5e.rules.list().find((rule) => rule.id === wanted).value, id);
  const listed = (window) => window.locator(".rule").evaluateAll((rows) => rows.map((row) => row.dataset.ruleId));
  const pages = () =>
    at.ann.run(() =>
      game.journal.contents.map((journal) =>
        Object.fromEntries(
          journal.pages.contents.toSorted((a, b) => a.sort - b.sort).map(({ name, text }) => [name, text.content]),
        ),
      ),
    );
  const only = (values) =>
    at.dm.run(async (wanted) => {
      await grit5e.importRules({ kind: "grit5e-rules", rules: wanted });
    }, values);

  async function open() {
    await at.click(await at.dm.sidebar("settings"), /settings/i);
    await at.click(at.dm.page, "Choose house rules");
    const window = at.dm.page.locator("#grit5e-rules");
    await window.waitFor();
    await at.table.settle();
    return window;
  }

  async function pick(window, buffer) {
    const chooser = at.dm.page.waitForEvent("filechooser");
    const before = (await at.dm.notices()).length;
    await at.click(window, "Import");
    await (await chooser).setFiles({ name: "ours.json", mimeType: "application/json", buffer });
    await expect.poll(async () => (await at.dm.notices()).length).toBe(before + 1);
    return lastNotice(at.dm);
  }

  test("a new world asks its DM for a preset until one is chosen, and has not loaded the window", async () => {
    const loaded = await at.dm.run(() => performance.getEntriesByType("resource").map(({ name }) => name));
    expect(loaded.filter((name) => /rules-window|rules\.hbs/.test(name))).toEqual([]);
    expect(await welcome(at.ann).count()).toBe(0);
    await shot(at, at.dm.page, "welcome");
    await at.click(welcome(at.dm), "Ask me next time");
    expect(await welcome(at.dm).count()).toBe(0);
    await at.dm.reload();
    await at.click(welcome(at.dm), /^Orcon/);
    expect([await valueOf("stress"), await valueOf("wounded"), await welcome(at.dm).count()]).toEqual([true, false, 0]);
    await at.dm.reload();
    expect(await welcome(at.dm).count()).toBe(0);
  });

  test("rules are found by a misspelled name, by their words and by book, and a change can be undone", async () => {
    const window = await open();
    await at.click(window, "All books");
    await shot(at, window, "rules");
    await window.getByLabel("Search", { exact: true }).pressSequentially("glansing");
    await expect.poll(async () => (await listed(window))[0]).toBe("glancing-blow");
    await window.getByLabel("Glancing blow").uncheck();
    await at.table.settle();
    expect(await valueOf("glancing-blow")).toBe(false);
    expect(await words(window)).toContain("One rule differs from the preset.");
    await window.getByLabel("Search", { exact: true }).fill("complication");
    await expect.poll(() => listed(window)).toContain("time-pool");
    await window.getByLabel("Search", { exact: true }).fill("");
    await window.getByLabel("Show", { exact: true }).selectOption("Changed from the preset");
    await expect.poll(() => listed(window)).toEqual(["glancing-blow"]);
    await window.getByLabel("Show", { exact: true }).selectOption("From Tribute");
    await expect.poll(() => listed(window)).toEqual(expect.arrayContaining(["critical-damage", "milestones"]));
    expect(await listed(window)).not.toContain("stress");

    await at.click(window, "SRD only");
    await at.click(window, "Undo");
    expect([await valueOf("stress"), await valueOf("glancing-blow")]).toEqual([true, false]);
  });

  test("a rule set is exported, and imported as Windows saves it; a wrong file changes nothing", async () => {
    await only({ "time-pool": true, "critical-damage": "doubled-roll" });
    await at.dm.run(() => grit5e.rules.setOptions("time-pool", { size: 9 }));
    const window = await open();
    const download = at.dm.page.waitForEvent("download");
    await at.click(window, "Export");
    const text = readFileSync(await (await download).path(), "utf8").replaceAll("\n", "\r\n");

    for (const encoding of ["utf8", "utf16le"]) {
      await only({ stress: true });
      expect(await pick(window, Buffer.from(`\uFEFF${text}`, encoding))).toBe(
        "The rules of ours.json are now in force.",
      );
      expect([await valueOf("stress"), await valueOf("critical-damage")]).toEqual([false, "doubled-roll"]);
      expect(await at.ann.run(() => grit5e.rules.options("time-pool").size)).toBe(9);
    }
    const { writes } = at.table;
    expect(await pick(window, Buffer.from(text.slice(0, 80)))).toMatch(/^That file is not valid JSON: /);
    expect(await pick(window, Buffer.from('{"name":"Goblin"}'))).toMatch(/^That is not a Grit5e rule set/);
    expect(await pick(window, Buffer.alloc(2 ** 21))).toBe("ours.json is too large to be a rule set.");
    await expect(at.ann.run((file) => grit5e.importRules(file), text)).rejects.toThrow(/DM/);
    expect(at.table.writes).toBe(writes);
  });

  test("the chart compares the critical formulas, and changes no rule", async () => {
    await only({ "critical-damage": "max-dice", "glancing-blow": true });
    const window = await open();
    const { writes } = at.table;
    await at.click(window, "Damage chart");
    expect(await words(window.locator(".legend"))).toBe(
      " Miss 40.00% Glancing blow 5.00% Hit 50.00% Critical hit 5.00%",
    );
    // 0.05 × 3.5 + 0.5 × 7.5 + 0.05 × 15.5
    expect(await words(window.locator(".in-force figcaption"))).toBe(
      "Add the maximum 4.70 per attack, on average Criticals 12–19, average 15.5 In force",
    );
    await window.getByLabel("Crushing blow").check();
    await at.type(window.getByLabel("Against AC"), "12");
    await at.type(window.getByLabel("Damage", { exact: true }), "2d6 + 4");
    expect(await words(window.locator(".legend"))).toContain("Crushing blow 15.00%");
    await shot(at, window, "chart");
    await window.getByLabel("Critical hits only").check();
    await at.table.settle();
    // The 20 also crushes, so the least is four 1s, the maximum of 12, and 4.
    expect(await window.locator(".in-force .bars div").nth(20).getAttribute("data-tooltip-text")).toBe(
      "20 damage: 0.08%. That or more: 100.00%.",
    );
    await window.locator(".chart summary").press("Enter");
    expect(await words(window.locator(".chart details"))).toContain(
      "Add the maximum 20 damage: 0.08%. That or more: 100.00%.",
    );
    await shot(at, window, "criticals");
    await at.type(window.getByLabel("Damage", { exact: true }), "100d6");
    expect(await lastNotice(at.dm)).toBe("The chart takes dice that can show up to 240 in all.");
    expect([await window.getByLabel("Damage", { exact: true }).inputValue(), at.table.writes]).toEqual([
      "2d6 + 4",
      writes,
    ]);
  });

  test("the handout has this table's rules and numbers, and writing it again spares the DM's own words", async () => {
    await only({ "crushing-blow": true, wounded: true, "death-save-first": true, "feat-levels": true });
    await at.dm.run(() => grit5e.rules.setOptions("feat-levels", { barred: "<b>Lucky</b>" }));
    const window = await open();
    await at.click(window, "Write the players' handout");
    await shot(at, at.dm.window("Our house rules"), "handout");
    const [first] = await pages();
    expect(Object.keys(first)).toEqual([
      "How we play",
      "Combat",
      "Crushing blow",
      "Dying",
      "Wounded",
      "Death save first",
      "Characters",
      "Feats for ability increases",
    ]);
    expect(first["Crushing blow"]).toContain("beats AC by 10 or more");
    expect(first.Wounded).toContain("cleared by a long or full rest.");
    expect(first["Death save first"]).toContain("Roll without asking: no.");
    expect(first["Feats for ability increases"]).toContain("&lt;b&gt;Lucky");

    await at.dm.run(async () => {
      const [journal] = game.journal.contents;
      await journal.pages.getName("Wounded").update({ "text.content": "<p>Ask me.</p>" });
      await journal.createEmbeddedDocuments("JournalEntryPage", [
        { name: "Snacks", text: { content: "<p>Bring some.</p>" }, sort: 1e7 },
      ]);
      await journal.sheet.close();
    });
    await only({ "crushing-blow": true, "glancing-blow": true, stress: true });
    await at.dm.run(() => grit5e.rules.setOptions("crushing-blow", { margin: 7 }));
    await at.click(window, "Update the handout");
    expect(await lastNotice(at.dm)).toContain("left as they are: Wounded.");
    const [second, ...others] = await pages();
    expect([others, second.Wounded]).toEqual([[], "<p>Ask me.</p>"]);
    expect(Object.keys(second).filter((name) => name !== "Wounded")).toEqual([
      "How we play",
      "At the table",
      "Stress and Adversity",
      "Combat",
      "Glancing blow",
      "Crushing blow",
      "Snacks",
    ]);
    expect(second["Crushing blow"]).toContain("beats AC by 7 or more");
    expect(await window.getByRole("button", { name: "Open the handout" }).count()).toBe(1);
  });

  test("a card links to the rules that bore on it, and to no others", async () => {
    const aria = await at.hero("Aria", "Ann", ["Mace"], { "house.stress": 1 });
    const ogre = await at.monster("Ogre");
    const links = () => at.ann.lastMessage().locator(".handout-links a");
    async function swing(...faces) {
      await at.ann.queueDice(...faces);
      await at.ann.run(
        async ([uuid, target]) =>
          (
            await fromUuidSync(uuid)
              .items.getName("Mace")
              .use({ targets: [fromUuidSync(target)] })
          ).id,
        [aria, ogre.actor],
      );
      return links().allInnerTexts();
    }
    // At +5, against AC 11.
    expect(await swing(10, 4)).toEqual([]);
    expect(await swing(13, 4, 2)).toEqual(["Crushing blow"]);
    expect(await swing(6, 4)).toEqual(["Glancing blow"]);
    await shot(at, at.ann.lastMessage(), "card");
    await links().click();
    await at.table.settle();
    expect(await words(at.ann.page.locator(".application.journal-sheet"))).toContain("deals half damage");

    await at.dm.run((uuid) => fromUuidSync(uuid).act("call-in"), aria);
    expect(await links().allInnerTexts()).toEqual(["Stress and Adversity"]);
  });

  test("the handout of every rule, and of each value of a choice, has all its blanks filled", async () => {
    for (const preset of ["orcon", "fiberverse", "tribute", "all"]) {
      await at.dm.run(async (name) => {
        await grit5e.rules.usePreset(name);
        await grit5e.writeHandout();
      }, preset);
      const [written] = await pages();
      expect(Object.values(written).filter((html) => /(?<!\])\{|undefined/.test(html))).toEqual([]);
    }
  });
});
