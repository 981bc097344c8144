import { spawnSync } from "node:child_process";
import path from "node:path";
import project from "../../../package.json" with { type: "json" };
import { command } from "../../../tools/command.ts";
import { root } from "../../../tools/paths.ts";
import { RealTable } from "./real-table.ts";
import { readTarget } from "./target.ts";

await command(async () => {
  const [address, ...files] = process.argv.slice(2);
  const target = readTarget(address, process.env);
  const table = await RealTable.open(target, (what) => {
    throw new Error(`Only the test host has ${what}.`);
  });
  const { world } = await table
    .inspect()
    .finally(() => table.close().catch((error: Error) => console.error(error.message)));
  if (world.systemVersion !== project.version)
    throw new Error(
      `Foundry has version ${world.systemVersion} of the system, and this is ${project.version}. Install it with npm start, and restart Foundry.`,
    );

  console.log(`Testing in "${world.title}", on Foundry ${world.version}. All that is in that world will be deleted.`);
  const vitest = path.join(root, "node_modules/vitest/vitest.mjs");
  // Suites that are named for another generation are left out.
  const names = `^(?!.*generation (?!${world.generation})\\d)`;
  const args = [vitest, "run", "--config", "test/host/real/vitest.config.ts", "--testNamePattern", names, ...files];
  const env = { ...process.env, FOUNDRY_URL: target.url, TEST_MODE: "all" };
  process.exitCode = spawnSync(process.execPath, args, { cwd: root, env, stdio: "inherit" }).status ?? 1;
});
