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

atTable("weight", ["Ann"], (at) => {
  test("an empty world with every rule on costs a DM and a player 1,280,000 bytes at most", async ({ annotate }) => {
    await at.table.settle();
    expect(await at.dm.run(() => game.settings.get("grit5e", "rules").preset)).toBe("all");
    for (const [name, seat] of Object.entries({ DM: at.dm, player: at.ann })) {
      await panel(seat).waitFor();
      const { paths, bytes } = await fetched(seat);
      await annotate(`${name} at start: ${bytes} bytes`);
      for (const kind of [/start-.*\.js/, /\.css/, /en\.json/, /table-panel\.hbs/]) expect(paths.join()).toMatch(kind);
      expect(bytes).toBeGreaterThan(0);
      expect(bytes).toBeLessThanOrEqual(MOST_BYTES);
    }
  });

  test("a player who attacks from a sheet fetches no more script for it", async ({ annotate }) => {
    const sheet = await at.ann.openSheet(await at.hero("Aria", "Ann", ["Longsword"]));
    await at.table.settle();
    const before = await fetched(at.ann);
    await annotate(`player with a sheet's first tab: ${before.bytes} bytes`);
    await at.ann.queueDice(15, 4);
    await at.click(sheet, /^Longsword/);
    expect(await at.messages()).toBe(1);
    const added = (await fetched(at.ann)).paths.filter((path) => !before.paths.includes(path));
    expect(added.filter((path) => path.endsWith(".js"))).toEqual([]);
  });
});
