import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { zipSync } from "fflate";
import { glob } from "tinyglobby";

/** Zips the contents of a folder, without the folder itself: Foundry wants `system.json` at the root. */
export async function writeZip(folder: string, zipFile: string): Promise<void> {
  const files: Record<string, Uint8Array> = {};
  for (const file of (await glob("**", { cwd: folder })).toSorted()) {
    files[file] = await readFile(path.join(folder, file));
  }
  await mkdir(path.dirname(zipFile), { recursive: true });
  await writeFile(zipFile, zipSync(files));
}
