import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { glob } from "tinyglobby";

/** A hash of the names and contents of the matching files in a folder. */
export async function fingerprint(folder: string, patterns = ["**"]): Promise<string> {
  const hash = createHash("sha256");
  for (const file of (await glob(patterns, { cwd: folder })).toSorted()) {
    hash.update(`${file}\0`).update(await readFile(path.join(folder, file)));
  }
  return hash.digest("hex");
}
