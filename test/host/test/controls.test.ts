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
