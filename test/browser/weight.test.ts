import { expect, test } from "vitest";
import { atTable, panel } from "../support/table.ts";

const MOST_BYTES = 1_280_000;

/** The script, styles, language and templates that a client has fetched, and their uncompressed size. */
async function fetched(seat) {
  const files = await seat.run(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name, decodedBodySize }) => ({ path: new URL(name).pathname, bytes: decodedBodySize }))
      .filter(({ path }) => /\/systems\/grit5e\/.*\.(js|css|json|hbs)$/.test(path)),
  );
  return { paths: files.map(({ path }) => path), bytes: files.reduce((total, { bytes }) => total + bytes, 0) };
}

atTable("weight", ["Ann", "Ben"], (at) => {
  test("all that a player loads in an evening, with every rule on, is 1,280,000 bytes at most", async ({
    annotate,
  }) => {
    expect(await at.dm.run(() => game.settings.get("grit5e", "rules").preset)).toBe("all");
    await panel(at.ben).waitFor();
    await annotate(`at start: ${(await fetched(at.ben)).bytes} bytes`);
    const bram = await at.hero("Bram", "Ben", ["Longsword"]);
    const sheet = await at.ben.openSheet(bram);
    await at.ben.queueDice(15, 4);
    await at.click(sheet, /^Longsword/, { modifiers: ["Shift"] });
    await at.click(at.ben.dialog(), "Roll");
    for (const tab of await sheet.locator(".pages a").all()) await tab.click();
    await at.click(sheet, "Build character");
    await at.ben.openSheet(await at.item(bram, "Longsword"));
    await at.ben.run(() => grit5e.browse().then(Boolean));
    const { paths, bytes } = await fetched(at.ben);
    await annotate(`in an evening: ${bytes} bytes`);
    for (const kind of [/start-.*\.js/, /\.css/, /en\.json/, /table-panel\.hbs/, /builder.body\.hbs/, /browser-window/])
      expect(paths.join()).toMatch(kind);
    expect(bytes).toBeLessThanOrEqual(MOST_BYTES);
  });

  test("a player who attacks from a sheet fetches no more script for it", async ({ annotate }) => {
    const sheet = await at.ann.openSheet(await at.hero("Aria", "Ann", ["Longsword"]));
    await at.table.settle();
    const before = await fetched(at.ann);
    await annotate(`player with a sheet's first tab: ${before.bytes} bytes`);
    const messages = await at.messages();
    await at.ann.queueDice(15, 4);
    await at.click(sheet, /^Longsword/);
    expect(await at.messages()).toBe(messages + 1);
    const added = (await fetched(at.ann)).paths.filter((path) => !before.paths.includes(path));
    expect(added.filter((path) => path.endsWith(".js"))).toEqual([]);
  });
});
