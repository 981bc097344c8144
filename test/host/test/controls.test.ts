import { describe, expect, test } from "vitest";
import { openTable } from "../driver.ts";
import { GENERATIONS, sitDown, withFixture } from "./fixture.ts";

describe.each(GENERATIONS)("generation %i", (generation) => {
  const at = sitDown(generation);

  test("a GM makes and unlocks a door, and a player cannot unlock it", async () => {
    const uuid = (await at.dm.macro(
      `return (await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [0, 0, 100, 0], door: 1, ds: 2 }]))[0].uuid`,
    )) as string;
    const door = `fromUuidSync("${uuid}")`;
    await at.refuses(at.ann, `await ${door}.update({ ds: 0 })`, /permission/i);
    await at.dm.macro(`await ${door}.update({ ds: CONST.WALL_DOOR_STATES.CLOSED })`);
    expect(await at.ann.macro(`return canvas.scene.walls.map(({ c, ds }) => [c[2], ds])`)).toEqual([[100, 0]]);
  });

  test("only a GM's broadcast pauses the others, and a reload keeps that", async () => {
    await at.refuses(at.ann, "game.togglePause(true, { broadcast: true })", "Only a GM");
    await at.dm.macro("game.togglePause(true, { broadcast: true })");
    expect(await at.ann.macro("return game.paused")).toBe(true);
    await at.ann.reload();
    expect(await at.ann.macro("return game.paused")).toBe(true);
  });

  test("Tab and Space are Foundry's, unless the focus is on a form's button or on what claims it", async () => {
    const { page } = at.dm;
    await at.dm.macro("game.togglePause(false, { broadcast: true })");
    await page.evaluate(() =>
      document.body.insertAdjacentHTML(
        "beforeend",
        `<button id="loose"></button><button id="claims" data-keyboard-focus="true"></button>
         <form><button type="button" id="formed"></button><button type="button" id="yields" data-keyboard-focus="false"></button></form>`,
      ),
    );
    const after = async (id: string) => {
      await page.locator(`#${id}`).focus();
      for (const key of ["Space", "Tab"]) await page.keyboard.press(key);
      return at.dm.macro("return [document.activeElement.id, game.paused]");
    };
    expect(await after("claims")).toEqual(["formed", false]);
    expect(await after("formed")).toEqual(["yields", false]);
    expect(await after("loose")).toEqual(["loose", true]);
    expect(await after("yields")).toEqual(["yields", false]);
  });

  test("a key is bound during init, and is heard with exactly its modifiers", async () => {
    await at.refuses(at.dm, `game.keybindings.register("fixture", "late", { name: "Late" })`, "after the init hook");
    const script = `Hooks.once("init", () => game.keybindings.register("fixture", "shout", {
      name: "TYPES.Actor.hero", editable: [{ key: "KeyP" }], onDown: () => fixture.log.push("shout") > 0 }));`;
    await withFixture({ script }, async (system) => {
      const table = await openTable({ generation, system });
      const ann = await table.join("Ann");
      for (const key of ["p", "Shift+P", "o"]) await ann.page.keyboard.press(key);
      expect(await ann.macro(`return fixture.log.filter((line) => line === "shout").length`)).toBe(1);
      await table.close();
    });
  });
});
