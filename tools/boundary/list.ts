import { readFileSync } from "node:fs";
import path from "node:path";
import { root } from "../paths.ts";
import { readCode } from "./code.ts";
import { readManifestKeys, readStyles, readTemplates } from "./pages.ts";
import { Reach, type Use } from "./reach.ts";

export const LIST = path.join(root, "docs/developers/foundry-api.md");
export const TYPED = /(?<=\n## Typed members\n[^]*?\n)(?:\|.*\n)+/;

const DOCUMENTS = "ActiveEffect Actor ChatMessage Combat Combatant Item RollTable Scene Setting Token Wall".split(" ");

export function readReach(): Reach {
  const reach = new Reach();
  readCode(reach);
  readTemplates(reach);
  readStyles(reach);
  readManifestKeys(reach);
  return reach;
}

const quoted = (cell = "") => [...cell.matchAll(/`([^`]+)`/g)].map(([, name = ""]) => name);
const rowsOf = (text: string) => [...text.matchAll(/^\|(.*)\|$/gm)].map(([, row = ""]) => row.split("|"));

/** The names in the first column of the tables that are written with their evidence. */
export function writtenIn(list: string): Set<string> {
  const names = rowsOf(list.replace(TYPED, "")).flatMap(([first]) => quoted(first));
  return new Set(names.flatMap((name) => DOCUMENTS.map((document) => name.replace("<Document>", document))));
}

export function unlisted({ uses }: Reach, list = readFileSync(LIST, "utf8")): Use[] {
  const typed = rowsOf(TYPED.exec(list)?.[0] ?? "").flatMap(([home = "", members]) =>
    quoted(members).map((member) => `${home.trim()}#${member}`),
  );
  const listed = new Set([...typed, ...writtenIn(list)]);
  return [...uses.values()].filter(({ name }) => !listed.has(name));
}
