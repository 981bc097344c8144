import { readFileSync } from "node:fs";
import { openTable } from "../host/driver.ts";

// Plays a moment of the demo world and saves the README's picture.
const table = await openTable({ generation: 14 });
const dm = await table.join("DM", { viewport: { width: 1600, height: 920 } });
await dm.macro(readFileSync("tools/demo-world.js", "utf8"));
await dm.queueDice(4, 1, 6, 3, 1, 5);
const brenna = await dm.macro(`
  const brenna = game.actors.getName("Brenna Holt");
  await grit5e.timePool.addDie();
  await grit5e.timePool.roll();
  await (await brenna.items.getName("Battleaxe").use({ targets: [game.scenes.active.tokens.getName("Goblin (2)")] })).press("push");
  await brenna.items.getName("Handaxe").applyDamage(3);
  return brenna.uuid;
`);
await dm.openSheet(brenna);
await dm.run((uuid) => void fromUuidSync(uuid).sheet.setPosition({ left: 550, top: 80 }), brenna);
await dm.page.screenshot({ path: "docs/images/table.png" });
await table.close();
