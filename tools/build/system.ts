import { cp, mkdir, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { compile } from "sass";
import { build } from "vite";
import project from "../../package.json" with { type: "json" };
import { manifestText, readManifest } from "../manifest.ts";
import { cache, dist, root } from "../paths.ts";
import { copyFonts } from "./fonts.ts";
import { iconsInCode, iconsNamedIn, writeIcons } from "./icons.ts";
import { readLanguage } from "./language.ts";
import { buildPacks } from "./packs.ts";

/** Builds aside and swaps the result in, so a failed build leaves the last good `dist/` in place. */
export async function buildSystem(): Promise<void> {
  const out = path.join(cache, "stage");
  await rm(out, { recursive: true, force: true });
  await mkdir(out, { recursive: true });

  const manifest = { ...readManifest(root), version: project.version };
  await writeFile(path.join(out, "system.json"), manifestText(manifest));
  await build({ root, logLevel: "warn", build: { outDir: out } });
  await writeStyles(out);
  await writeLanguages(out);
  await copyFonts(out);
  for (const name of ["templates", "LICENSE", "NOTICE"]) {
    await cp(path.join(root, name), path.join(out, name), { recursive: true });
  }
  const documents = await buildPacks(manifest, out);
  await writeIcons([...iconsNamedIn(JSON.stringify(documents), "packs/"), ...(await iconsInCode())], out);

  await rm(dist, { recursive: true, force: true });
  await rename(out, dist);
}

async function writeStyles(out: string): Promise<void> {
  const { css } = compile(path.join(root, "styles/grit5e.scss"), { style: "compressed" });
  await writeFile(path.join(out, "grit5e.css"), css);
}

async function writeLanguages(out: string): Promise<void> {
  await mkdir(path.join(out, "lang"));
  await writeFile(path.join(out, "lang/en.json"), JSON.stringify(readLanguage("en")));
}
