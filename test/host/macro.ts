import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { command } from "../../tools/command.ts";
import { GENERATION_OPTION, parseGeneration } from "./arguments.ts";
import { openTable } from "./driver.ts";

await command(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { ...GENERATION_OPTION, seed: { type: "string" } },
  });
  const [file, ...extra] = positionals;
  if (!file || extra.length > 0) throw new Error("Usage: npm run macro -- FILE [--generation 13|14] [--seed N]");
  const generation = parseGeneration(values.generation);
  const seed = Number(values.seed ?? Date.now() % 1e6);
  if (!Number.isInteger(seed)) throw new Error(`--seed is "${values.seed}", which is not a whole number.`);
  // npm runs scripts in the project's root, and keeps the folder the user typed in as INIT_CWD.
  const script = await readFile(resolve(process.env.INIT_CWD ?? ".", file), "utf8");

  const table = await openTable({ generation, seed, latency: 0, standInPictures: true });
  let result: unknown;
  try {
    const dm = await table.join("DM");
    dm.page.on("console", (message) => message.type() !== "error" && console.log(message.text()));
    result = await dm.macro(script);
    for (const notice of await dm.notices()) console.error(`Notice: ${notice}`);
  } catch (error) {
    await table.close().catch((further: Error) => console.error(further.message));
    throw error;
  }
  await table.close();
  console.log(JSON.stringify(result));
});
