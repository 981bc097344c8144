import { expect, test } from "vitest";
import { atTableOnBoth, words } from "../support/table.ts";

atTableOnBoth("the self-check", ["Ann"], (at) => {
  const window = () => at.dm.page.locator("#grit5e-self-check");
  const everything = () =>
    at.dm.run(() => [
      [...game.collections.values()].map((all) => all.map((one) => one.toObject())),
      game.settings.get("grit5e", "world"),
      game.time.worldTime,
    ]);

  async function check() {
    await at.click(await at.dm.sidebar("settings"), /settings/i);
    await at.click(at.dm.page, "Check this installation");
    await at.click(window(), "Run the check");
    const report = window().getByLabel("Report");
    await report.waitFor({ timeout: 90_000 });
    await at.table.settle();
    if (process.env.SHOTS) await window().screenshot({ path: `${process.env.SHOTS}/check-${Date.now()}.png` });
    return report.inputValue();
  }

  test("is loaded on demand, passes through a player's client, and leaves the world as it was", async () => {
    const loaded = await at.dm.run(() => performance.getEntriesByType("resource").map(({ name }) => name));
    expect(loaded.filter((name) => name.includes("self-check"))).toEqual([]);
    await at.dm.run((uuid) => fromUuidSync(uuid).rollLuck().then(Boolean), await at.hero("Aria", "Ann"));
    const before = await everything();
    // A 1 is what most house rules wait for.
    await at.dm.queueDice(1);
    const report = await check();
    expect(report).toContain(`Foundry ${at.generation}.`);
    expect(report.match(/^(Passed|Failed|Skipped)/gm), report).toEqual(Array(9).fill("Passed"));
    expect(await words(window().getByRole("status"))).toBe("Nothing failed.");
    expect(await everything()).toEqual(before);
  });

  test("names what a module breaks, skips the relay when the DM is alone, and still cleans up", async () => {
    await at.ann.leave();
    const before = await everything();
    await at.dm.run(() => void Hooks.on("preCreateToken", () => false));
    const report = await check();
    expect(report).toMatch(/^Failed: Tokens and areas\n +This could not be created: Token\./m);
    expect(report).toContain("Skipped: A player's command");
    expect(report).not.toContain(new URL(at.dm.page.url()).host);
    expect(await words(window().getByRole("status"))).toBe("One step failed.");
    expect(await everything()).toEqual(before);
  });
});
