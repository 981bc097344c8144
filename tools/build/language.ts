import { readFileSync } from "node:fs";
import path from "node:path";
import { deepKeys, getProperty, hasProperty, setProperty } from "dot-prop";
import { globSync } from "tinyglobby";
import { parse } from "yaml";
import { within } from "../packs/source.ts";
import { root } from "../paths.ts";

/** The files of `lang/<code>/` and those beside the rules, merged. No two may give the same key. */
export function readLanguage(code: string): Record<string, unknown> {
  const merged = {};
  for (const file of globSync([`lang/${code}/*.yaml`, `src/rules/**/*.${code}.yaml`], { cwd: root }).toSorted()) {
    const strings = within(file, (): unknown => parse(readFileSync(path.join(root, file), "utf8")));
    for (const key of deepKeys(strings)) {
      if (hasProperty(merged, key)) throw new Error(`${file}: ${key} is given in another file too.`);
      setProperty(merged, key, getProperty(strings, key));
    }
  }
  return merged;
}
