import { readFileSync } from "node:fs";
import { openTable } from "../host/driver.ts";
import { panel, stage } from "./table.ts";

// Plays an evening in the demo world, and saves the pictures of the README and the guides.
const table = await openTable({ generation: 14 });
const dm = await table.join("DM", { viewport: { width: 1600, height: 920 } });

async function click(within, name) {
  await within
    .getByRole("button", { name, exact: typeof name === "string" })
    .first()
    .click();
  await table.settle();
}

/** Saves a page or one element of it, down to `height` if that is given. */
async function save(name, shown, height?) {
  const page = shown.page?.() ?? shown;
  await page.mouse.move(0, 0);
  const box = await shown.boundingBox?.();
  await page.screenshot({ path: `docs/images/${name}.png`, clip: box && { ...box, height: height ?? box.height } });
}

await save("welcome", dm.page.locator("#grit5e-welcome"));
await click(dm.page, /^All books/);
await dm.macro(readFileSync("tools/demo-world.js", "utf8"));
const ann = await table.join("Ann", { theme: "light" });
const { brenna, fighter, goblin } = await dm.macro(`
  const token = (name) => game.scenes.active.tokens.getName(name).uuid;
  return { brenna: game.actors.getName("Brenna Holt").uuid, fighter: token("Brenna Holt"), goblin: token("Goblin (2)") };
`);

await dm.queueDice(4, 1, 6, 3);
await click(panel(dm), "Add a die");
await click(panel(dm), "Roll");
await stage(dm).fight(fighter, goblin);
await ann.target(goblin);
const sheet = await ann.openSheet(brenna);
await save("sheet", sheet);
await ann.queueDice(1, 5);
await click(sheet, /^Battleaxe/);
await save("card", ann.lastMessage());
await click(ann.lastMessage(), "Push to 10");
await ann.closeWindows();

await dm.openSheet(brenna);
await dm.run((uuid) => void fromUuidSync(uuid).sheet.setPosition({ left: 480, top: 80 }), brenna);
await save("table", dm.page);
await dm.closeWindows();
await dm.lastMessage().getByText("Overrule").click();
await save("overrule", dm.lastMessage());
await click(panel(dm), "DM tools");
await save("panel", panel(dm));

await dm.macro(`
  await game.combat.delete();
  const brenna = game.actors.getName("Brenna Holt");
  await brenna.update({ "system.currency.gp": 500 });
  await brenna.act("project-plan", { kind: "training", focus: "Giant" });
`);
await click(panel(dm), /^Project board/);
const board = dm.window("Downtime");
await click(board, "Approve");
await click(dm.dialog(), "OK");
await click(board, "A week passes");
await save("board", board, 200);

await click(await ann.openSheet(await stage(dm).hero("Ysolde", "Ann")), "Build character");
const builder = ann.page.locator(".grit-builder");
await click(builder, "Class");
await click(builder, "Ranger");
await save("builder", builder, 344);
await table.close();
