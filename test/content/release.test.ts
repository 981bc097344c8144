import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import project from "../../package.json" with { type: "json" };
import { packPath, readManifest } from "../../tools/manifest.ts";
import { readDatabase } from "../../tools/packs/database.ts";
import { dist } from "../../tools/paths.ts";

const manifest = readManifest(dist);
const read = (file: string) => readFileSync(path.join(dist, file), "utf8");

function missing(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, file = ""]) => file).filter((file) => !existsSync(path.join(dist, file)));
}

test("the built system has the package's version, its licenses and a source map", () => {
  expect(manifest.version).toBe(project.version);
  const chunks = globSync("code/start-*.js", { cwd: dist }).map((file) => `${file}.map`);
  expect(chunks).toHaveLength(1);
  expect(globSync("**", { cwd: dist })).toEqual(
    expect.arrayContaining([...chunks, "lang/en.json", "LICENSE", "NOTICE"]),
  );
});

test("every file that the styles, script and templates name is shipped", () => {
  expect(missing(read("grit5e.css"), /url\("?([\w./-]+)"?\)/g)).toEqual([]);
  const code = globSync(["code/*.js", "templates/**"], { cwd: dist }).map(read).join("\n");
  expect(missing(code, /systems\/grit5e\/([\w/-]+\.\w+)/g)).toEqual([]);
});

test.each(manifest.packs)("pack $name has valid ids, stamps, folders and images", async (pack) => {
  const top = await readDatabase(path.join(dist, packPath(pack)));
  const all = top.flatMap((document) => [document, ...(document.items ?? []), ...(document.results ?? [])]);
  for (const document of all) {
    expect(document._id).toMatch(/^[a-zA-Z0-9]{16}$/);
    expect(document).toMatchObject({ _stats: { coreVersion: "13.347", systemId: "grit5e" } });
  }
  const folders = top.filter(({ _key }) => _key.startsWith("!folders!")).map(({ _id }) => _id);
  for (const { folder } of top) expect([null, ...folders]).toContain(folder);
  expect(missing(JSON.stringify(top), /"(?:img|src)":"(?:systems\/grit5e\/)?([^"]*)"/g)).toEqual([]);
});
