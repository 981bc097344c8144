import { existsSync } from "node:fs";
import { cp, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { parseArgs } from "node:util";
import { format, resolveConfig } from "prettier";
import { command } from "../command.ts";
import { cache, root } from "../paths.ts";
import { readCode } from "./code.ts";
import { LIST, readReach, TYPED, unlisted } from "./list.ts";
import { Reach } from "./reach.ts";

/** What the code reaches when it is compiled with another generation's types. They are copied to find their imports. */
async function reachWith(types: string): Promise<Reach> {
  const entry = "src/index-lenient.d.mts";
  if (!existsSync(path.join(types, entry))) throw new Error(`${types} is not a copy of foundry-vtt-types.`);
  const folder = path.join(cache, "boundary");
  await rm(folder, { recursive: true, force: true });
  for (const name of ["src", "package.json"])
    await cp(path.join(types, name), path.join(folder, "fvtt-types", name), { recursive: true });
  const config = path.join(folder, "tsconfig.json");
  const paths = { "fvtt-types/configuration": ["./fvtt-types/src/configuration/index.d.mts"] };
  const compilerOptions = { types: ["vite/client"], paths };
  const include = [path.join(root, "src"), `fvtt-types/${entry}`];
  await writeFile(config, JSON.stringify({ extends: path.join(root, "tsconfig.json"), compilerOptions, include }));
  const reach = new Reach();
  readCode(reach, config);
  return reach;
}

/** A member may have moved to another file, so it is looked for by its name and the place of its use. */
function typedTable(ours: Reach, other: Reach): string {
  const confirmed = new Set([...other.uses.values()].flatMap(({ at, deprecated }) => (deprecated ? [] : at)));
  const homes = new Map<string, string[]>();
  for (const { name, at, deprecated } of ours.uses.values()) {
    const [home = "", member] = name.split("#");
    if (member && !deprecated && at.some((place) => confirmed.has(place)))
      homes.set(home, [...(homes.get(home) ?? []), `\`${member}\``]);
  }
  const rows = [...homes].map(([home, members]) => `| ${home} | ${members.toSorted().join(" ")} |\n`).toSorted();
  return ["| Declared in | Members |\n| - | - |\n", ...rows].join("");
}

await command(async () => {
  const { types } = parseArgs({ options: { types: { type: "string" } } }).values;
  const reach = readReach();
  if (types) {
    const table = typedTable(reach, await reachWith(path.resolve(process.env.INIT_CWD ?? ".", types)));
    const list = (await readFile(LIST, "utf8")).replace(TYPED, () => table);
    await writeFile(LIST, await format(list, { ...(await resolveConfig(LIST)), filepath: LIST }));
  }
  const missing = unlisted(reach).map(({ name, at }) => `  ${name}, in ${at[0]?.split(":")[0]}`);
  if (missing.length)
    throw new Error(["These need a row with evidence in docs/developers/foundry-api.md:", ...missing].join("\n"));
  console.log(`All ${reach.uses.size} uses of Foundry are listed.`);
});
