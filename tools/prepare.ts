// npm runs this before it packs the project, and so also when it installs it from a git URL.
import { buildInstaller } from "./build/installer.ts";
import { ensureBuilt } from "./built.ts";
import { command } from "./command.ts";

await command(async () => {
  await ensureBuilt();
  await buildInstaller();
});
