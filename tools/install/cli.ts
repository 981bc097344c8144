// The package's command. `tools/build/installer.ts` bundles it as release/install.js, beside the package's dist/.
import { parseArgs } from "node:util";
import { command } from "../command.ts";
import { dist } from "../paths.ts";
import { findDataFolder, givenDataFolder } from "./data-folder.ts";
import { installSystem, reportOf } from "./install.ts";

const USAGE = `Usage: npx <tarball or git URL> [DATA_DIR]
Installs Grit5e into Foundry VTT. DATA_DIR is Foundry's user data folder, which is looked for if left out.`;

await command(async () => {
  const options = { data: { type: "string" }, help: { type: "boolean", short: "h" } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (values.help) return console.log(USAGE);
  const [given, ...more] = values.data === undefined ? positionals : [values.data, ...positionals];
  if (more.length > 0) throw new Error(`Give one folder, in quotes if its path has spaces.\n${USAGE}`);
  if (given === "") throw new Error(`DATA_DIR is empty.\n${USAGE}`);
  const dataFolder = given ? givenDataFolder(given) : findDataFolder();
  if (!dataFolder) throw new Error(`No Foundry data folder was found. Name it.\n${USAGE}`);
  console.log(reportOf(await installSystem(dist, dataFolder)));
});
