import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cleric, creature, effect, oldWolf, sword, thing, WARDEN } from "../content/import/files.ts";
import { atTable, words } from "../support/table.ts";

const file = (name, content) => ({
  name,
  mimeType: "application/json",
  buffer: Buffer.from(content.type || Array.isArray(content) ? JSON.stringify(content) : content),
});

atTable("importing", ["Ann"], (at) => {
  const names = () => at.dm.run(() => [...game.actors, ...game.items].map(({ name }) => name));
  const uuidOf = (name) => at.dm.run((wanted) => game.actors.getName(wanted).uuid, name);
  const finished = (window, summary) => expect.poll(() => words(window.getByRole("status"))).toBe(summary);

  async function open() {
    await at.click(await at.dm.sidebar("actors"), "Import");
    const window = at.dm.window("Import");
    await window.waitFor();
    return window;
  }

  /** As a file manager drops them. */
  function drop(window, files) {
    return window.locator(".zone").evaluate(
      (zone, given) => {
        const dataTransfer = new DataTransfer();
        for (const [name, text] of given) dataTransfer.items.add(new File([text], name));
        for (const type of ["dragover", "drop"])
          zone.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
      },
      files.map(({ name, buffer }) => [name, buffer.toString()]),
    );
  }

  test("files are chosen, reported on, rolled and undone", async () => {
    const loaded = () =>
      at.dm.run(() => performance.getEntriesByType("resource").filter(({ name }) => /import/.test(name)).length);
    expect(await loaded()).toBe(0);
    const window = await open();
    const masterly = cleric();
    masterly.items[1].system.mastery = "sap";
    const chooser = at.dm.page.waitForEvent("filechooser");
    await at.click(window, "Choose files");
    await (
      await chooser
    ).setFiles([
      file("tamsin.json", `\ufeff${JSON.stringify(masterly, null, 2).replaceAll("\n", "\r\n")}`),
      file("broken.json", '{"name": "Half'),
      file("list.json", [oldWolf(), sword()]),
      file("other.json", { ...oldWolf(), flags: { exportSource: { system: "pf2e" } } }),
      file("huge.json", " ".repeat(20 * 1024 ** 2 + 1)),
      file("latin.json", Buffer.from(JSON.stringify(cleric()), "latin1")),
    ]);
    await finished(window, "3 documents imported. 4 files left out.");
    expect(await window.locator(".refused").allInnerTexts()).toEqual([
      expect.stringMatching(/^broken.json The file is not valid JSON: /),
      "other.json The file is from the system “pf2e”, not from dnd5e.",
      expect.stringMatching(/^huge.json The file is larger than 20 MB/),
      expect.stringMatching(/^latin.json The file is not UTF-8 text/),
    ]);
    expect(await names()).toEqual(["Tamsin", "Moor Wolf", "Old Blade"]);
    await window.locator("summary").first().click();
    expect(await words(window)).toContain("Weapon masteries, which these rules do not have.");

    const download = at.dm.page.waitForEvent("download");
    await at.click(window, "Save report");
    expect(readFileSync(await (await download).path(), "utf8")).toContain(
      "tamsin.json\n  Tamsin (not carried): Weapon masteries",
    );

    await at.click(window, "Tamsin");
    const uuid = await uuidOf("Tamsin");
    const paths = ["attributes.ac.value", "attributes.hp.max", "attributes.spelldc", "spells.spell2.value"];
    expect(await Promise.all(paths.map((path) => at.read(uuid, path)))).toEqual([19, 33, 15, 1]);
    const holder = await at.dm.run(() => {
      const { items } = game.actors.getName("Tamsin");
      return items.get(items.getName("Candle Stub").system.container).name;
    });
    expect(holder).toBe("Backpack");
    const sheet = at.dm.window("Tamsin");
    await at.dm.queueDice(10, 5);
    await at.click(sheet, /^Old Blade/);
    expect(await at.dm.run(() => game.messages.contents.at(-1).rolls[0].total)).toBe(17);

    await at.dm.closeWindows();
    await at.click(await open(), "Undo last import");
    await at.click(at.dm.dialog(), "Yes");
    await expect.poll(names).toEqual([]);
  });

  test("many dropped files show their progress, and can be stopped", async () => {
    const window = await open();
    await drop(
      window,
      Array.from({ length: 300 }, (_none, index) => file(`wolf-${index}.json`, oldWolf())),
    );
    await expect.poll(() => window.getByRole("progressbar").evaluate(({ value }) => value)).toBeGreaterThan(0);
    expect(await words(window)).toMatch(/\d+ of 300: wolf-\d+\.json/);
    await window.getByRole("button", { name: "Stop" }).click();
    await window.getByRole("status").waitFor();
    const { length } = await names();
    await finished(window, `${length} documents imported. ${300 - length} files left out.`);
    await at.click(window, "Undo last import");
    await at.click(at.dm.dialog(), "Yes");
    await expect.poll(names).toEqual([]);
  });

  test("a pasted stat block is previewed with its marks, and rolls", async () => {
    const window = await open();
    await at.click(window, "Stat block");
    const [text, create] = [window.getByRole("textbox"), window.getByRole("button", { name: "Create NPC" })];
    await text.fill("Dear diary");
    await expect.poll(() => words(window.getByRole("alert"))).toMatch(/^This is not a stat block/);
    expect(await create.isDisabled()).toBe(true);
    await text.fill(WARDEN);
    await expect.poll(() => window.locator("mark").allInnerTexts()).toEqual(["bog lantern", "1d4"]);
    expect(await words(window.getByRole("region"))).toContain("+7 to hit, 2d6 + 4 piercing, 1d6 cold");
    await create.dblclick();
    const sheet = at.dm.window("Marsh Warden");
    await sheet.waitFor();
    expect(await names()).toEqual(["Marsh Warden"]);
    await at.dm.queueDice(12, 1, 2, 3);
    await at.click(sheet, /^Spear/);
    expect(await at.dm.run(() => game.messages.contents.at(-1).rolls[0].total)).toBe(19);
  });

  test("markup and inline rolls in names stay text", async () => {
    const odd = (word) => `${word} <img src=x onerror="window.hit=1"><b>[[1d6]] [[/r 2d6]] @UUID[Actor.x] {name}`;
    const window = await open();
    await at.click(window, "From dnd5e");
    const blade = sword({ unknown: odd("Field") }, { name: odd("Blade") });
    const data = creature("npc", {}, [blade], { name: odd("Imp"), effects: [effect(odd("Hex"), [["odd", "1"]])] });
    await drop(window, [file(odd("File"), data)]);
    await finished(window, "1 document imported.");
    await window.locator("summary").click();
    expect(await words(window)).toContain(odd("Blade"));
    await at.click(window, /^Imp </);
    await at.dm.queueDice(10, 5);
    await at.click(at.dm.window(/^Imp|: Imp/).last(), /^Blade </);
    expect(await words(at.ann.lastMessage())).toContain(odd("Blade"));

    const block = WARDEN.replace("Marsh Warden", odd("Hag")).replace("Mud and", odd("Mud"));
    const { uuid } = await at.dm.run(
      async (text) => ({ uuid: (await grit5e.importStatBlock(text)).documents[0].uuid }),
      block,
    );
    await at.dm.openSheet(uuid);
    for (const seat of [at.dm, at.ann]) {
      expect(await seat.page.locator('img[src="x"], .inline-roll, .content-link').count()).toBe(0);
      expect(await seat.run(() => window.hit)).toBeUndefined();
    }
  });

  test("the macro imports all of a file or nothing, and only for a DM", async () => {
    const attempt = (seat, data) =>
      seat.run(
        (given) =>
          grit5e.importDnd5e(given).then(
            ({ documents, report }) => ({ names: documents.map(({ name }) => name), report }),
            ({ message }) => message,
          ),
        data,
      );
    expect(await attempt(at.dm, JSON.stringify([thing("loot", "Pebble", { luster: 3 }), oldWolf()]))).toEqual({
      names: ["Pebble", "Moor Wolf"],
      report: ["Pebble (not carried): Fields: luster = 3."],
    });
    const before = await names();
    expect(await attempt(at.dm, [oldWolf(), { name: "Scene" }])).toMatch(/^This is not an exported actor or item/);
    await at.dm.run(() => void Hooks.once("preCreateItem", () => false));
    expect(await attempt(at.dm, [oldWolf(), sword(), sword()])).toMatch(/so nothing was created/);
    expect(await attempt(at.ann, oldWolf())).toBe("Only a DM can do that.");
    expect(await names()).toEqual(before);
    expect(await (await at.ann.sidebar("actors")).getByRole("button", { name: "Import" }).count()).toBe(0);
  });
});
