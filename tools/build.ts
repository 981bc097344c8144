import path from "node:path";
import { ensureBuilt } from "./built.ts";
import { command } from "./command.ts";
import { dist } from "./paths.ts";

await command(async () => {
  await ensureBuilt({ force: true });
  console.log(`Built ${path.relative(".", dist)}/.`);
});
