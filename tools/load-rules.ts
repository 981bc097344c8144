import { pathToFileURL } from "node:url";
import { globSync } from "tinyglobby";
import { root } from "./paths.ts";

// Registers the built-in rules for code that runs unbundled, as `src/foundry/built-in-rules.ts` does for the system.
const files = globSync("src/rules/*/**/*.ts", { cwd: root, absolute: true });
for (const file of files.toSorted()) await import(pathToFileURL(file).href);
