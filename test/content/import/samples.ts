import { readFileSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import { root } from "../../../tools/paths.ts";

const cwd = path.join(root, "../shared/dnd5e-samples");

/** Documents from dnd5e's own packs, where that folder is at hand. */
export const samples = globSync("*/*.json", { cwd })
  .toSorted()
  .map((file) => ({ file, text: readFileSync(path.join(cwd, file), "utf8") }));
