import { describe, expect, test } from "vitest";
import { openTable } from "../driver.ts";
import { GENERATIONS, sitDown, withFixture } from "./fixture.ts";

describe.each(GENERATIONS)("generation %i", (generation) => {
  const at = sitDown(generation);

  test("a journal shows the pages that a user may read, enriched, and its owner edits them", async () => {
    await at.ann.macro(`fixture.log.length = 0; CONFIG.TextEditor.enrichers.push({
      id: "knock",
      pattern: /\\[\\[\\/knock (\\w+)]]/g,
      enricher: ([, door], { relativeTo }) => Object.assign(document.createElement("a"), { textContent: door + " in " + relativeTo.name }),
      onRender: (element) => element.addEventListener("click", () => fixture.log.push("knock")),
    })`);
    const content = `<p>[[/knock Door]]</p><section class="secret">Trap</section><script>1</script>`;
    const pages = [
      { name: "Hall", text: { content } },
      { name: "Vault", ownership: { default: 0 } },
    ];
    const uuid = (await at.dm.macro(`await JournalEntry.create({ name: "Plans" });
      return (await JournalEntry.create({ name: "Keep", ownership: { default: 2 }, pages: ${JSON.stringify(pages)} })).uuid`)) as string;
    const entries = (await at.ann.sidebar("journal")).locator(".entry-name");
    expect(await entries.allInnerTexts()).toEqual(["Keep"]);
    await entries.click();
    await at.ann.window("Keep").getByText("Door in Hall").click();
    expect(await at.ann.macro("return fixture.log")).toEqual(["knock"]);
    expect(await at.ann.window("Keep").innerText()).not.toMatch(/Trap|Vault/);
    const hall = `game.journal.getName("Keep").pages.getName("Hall")`;
    expect(await at.ann.macro(`return ${hall}.text.content`)).not.toContain("script");
    await at.refuses(at.ann, `await ${hall}.update({ name: "Mine" })`, "lacks permission");

    const page = (await at.dm.openSheet(uuid)).locator("article", { hasText: "Trap" });
    await page.getByLabel("Edit").click();
    await page.getByRole("textbox").fill("Trap at [[/knock Gate]]");
    await page.getByLabel("Save").click();
    await at.table.settle();
    expect(await at.ann.window("Keep").innerText()).toContain("Gate in Hall");
  });

  test("an enricher's onRender needs an id", async () => {
    const script = `CONFIG.TextEditor.enrichers.push({ pattern: /x/g, enricher: () => null, onRender() {} });
      await foundry.applications.ux.TextEditor.implementation.enrichHTML("x").finally(() => CONFIG.TextEditor.enrichers.pop())`;
    await at.refuses(at.dm, script, "needs an id");
  });

  test("an index has further fields only once asked, and directories call their hooks from the start", async () => {
    const script = `Hooks.once("init", () => CONFIG.Item.compendiumIndexFields.push("system.weight"));
      for (const name of ["Actor", "Compendium"]) Hooks.on("render" + name + "Directory", (app, element) =>
        element.querySelector(".directory-footer").append(name + (game.ready ? " late " : " early ")));`;
    await withFixture(
      { script, packed: { system: { weight: 3 }, flags: { fixture: { long: true } } } },
      async (system) => {
        const table = await openTable({ generation, system });
        const dm = await table.join("DM");
        const seen =
          await dm.macro(`const pack = game.packs.get("fixture.things"); const row = () => structuredClone(pack.index.contents[0]);
        await Actor.create({ name: "Hero", type: "hero" });
        return [row().system, await pack.getIndex() && row().system, await pack.getIndex({ fields: ["flags.fixture", "system.absent"] }) && row()]`);
        expect(seen).toMatchObject([null, { weight: 3 }, { flags: { fixture: { long: true } } }]);
        const footers = await dm.page.locator(":is(#actors, #compendium) .directory-footer").allTextContents();
        expect(footers).toEqual(["Actor early Actor late ", "Compendium early "]);
        await table.close();
      },
    );
  });

  test("updateCompendium may be watched, and reading a pack does not call it", async () => {
    const calls = await at.dm.macro(`let calls = 0; Hooks.on("updateCompendium", () => calls++);
      await game.packs.get("fixture.things").getDocuments();
      return calls`);
    expect(calls).toBe(0);
  });
});
