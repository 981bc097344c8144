import { spawnSync } from "node:child_process";
import path from "node:path";
import { parseArgs } from "node:util";
import { ensureBuilt } from "./built.ts";
import { command } from "./command.ts";
import { findDataFolder, givenDataFolder } from "./install/data-folder.ts";
import { installSystem, reportOf } from "./install/install.ts";
import { dist, root } from "./paths.ts";

await command(async () => {
  const { data } = parseArgs({ options: { data: { type: "string" } } }).values;
  if (data === "") throw new Error("--data is empty. Give it Foundry's user data folder.");
  // npm runs scripts in the project's root, and keeps the folder the user typed in as INIT_CWD.
  const dataFolder = data ? givenDataFolder(path.resolve(process.env.INIT_CWD ?? ".", data)) : findDataFolder();
  await ensureBuilt();

  if (dataFolder) {
    console.log(reportOf(await installSystem(dist, dataFolder)));
  } else {
    console.log("No Foundry data folder found (name one with: npm start -- --data DIR). Starting the preview.");
    process.exitCode = spawnSync("npm run preview", { cwd: root, shell: true, stdio: "inherit" }).status ?? 1;
  }
});
