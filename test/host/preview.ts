import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { ensureBuilt } from "../../tools/built.ts";
import { command } from "../../tools/command.ts";
import { GENERATION_OPTION, parseGeneration } from "./arguments.ts";
import { PROJECT_ROOT } from "./server/paths.ts";
import { startServer } from "./server/server.ts";

const USUAL_PORT = 30005;
const DEMO_WORLD = join(PROJECT_ROOT, "tools/demo-world.js");

await command(async () => {
  const { values } = parseArgs({ options: { ...GENERATION_OPTION, port: { type: "string" } } });
  const generation = parseGeneration(values.generation);
  const port = Number(values.port ?? USUAL_PORT);
  if (!Number.isInteger(port) || port < 0 || port > 65535)
    throw new Error(`--port is "${values.port}", which is not a port.`);
  await ensureBuilt();

  const options = {
    standInPictures: true,
    generation,
    seed: Date.now() % 1e6,
    setUpMacro: existsSync(DEMO_WORLD) ? await readFile(DEMO_WORLD, "utf8") : undefined,
  };
  const server = await startServer({ ...options, port }).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "EADDRINUSE" && values.port === undefined) return startServer(options);
    throw error;
  });
  console.log(`The preview is at ${new URL(server.url).origin}/ (generation ${generation}). Ctrl+C stops it.`);
});
