import { existsSync, readFileSync, statSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import * as v from "valibot";

export interface Machine {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
}

const Options = v.pipe(v.string(), v.parseJson(), v.object({ dataPath: v.pipe(v.string(), v.nonEmpty()) }));

/** The `Data` folder for a path the user gave: Foundry's user data folder, `Data` or `Data/systems`. */
export function givenDataFolder(given: string): string {
  const folder = path.resolve(given);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`There is no folder ${folder}. Give Foundry's user data folder.`);
  }
  if (path.basename(folder) === "systems") return path.dirname(folder);
  const isData = path.basename(folder) === "Data" || existsSync(path.join(folder, "systems"));
  return isData ? folder : path.join(folder, "Data");
}

/** The `Data` folder of a Foundry on this machine, if there is one. */
export function findDataFolder(
  machine: Machine = { platform: process.platform, home: os.homedir(), env: process.env },
): string | undefined {
  const usual = path.join(applicationData(machine), "FoundryVTT");
  return [machine.env.FOUNDRY_VTT_DATA_PATH, movedTo(usual), usual]
    .flatMap((folder) => (folder ? path.join(folder, "Data") : []))
    .find((folder) => existsSync(folder));
}

function applicationData({ platform, home, env }: Machine): string {
  if (platform === "win32") return env.LOCALAPPDATA ?? path.join(home, "AppData", "Local");
  if (platform === "darwin") return path.join(home, "Library", "Application Support");
  return env.XDG_DATA_HOME ?? path.join(home, ".local", "share");
}

/** When the user moves their data, the options file in the usual place says where to. */
function movedTo(usual: string): string | undefined {
  const file = path.join(usual, "Config", "options.json");
  if (!existsSync(file)) return undefined;
  const options = v.safeParse(Options, readFileSync(file, "utf8"));
  return options.success ? options.output.dataPath : undefined;
}
