import { readFile } from "node:fs/promises";
import path from "node:path";
import { zipSync } from "fflate";
import { glob } from "tinyglobby";

/** Zips the contents of a folder, without the folder itself: Foundry wants `system.json` at the root. */
export async function zipOf(folder: string, replaced: Record<string, Uint8Array>): Promise<Uint8Array> {
  const files: Record<string, Uint8Array> = {};
  for (const file of (await glob("**", { cwd: folder })).toSorted()) {
    files[file] = replaced[file] ?? (await readFile(path.join(folder, file)));
  }
  return zipSync(files);
}
