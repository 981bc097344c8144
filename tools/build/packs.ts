import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import project from "../../package.json" with { type: "json" };
import { type Manifest, packPath } from "../manifest.ts";
import { writeDatabase } from "../packs/database.ts";
import { type PackDocument, packDocuments } from "../packs/documents.ts";
import { cache, packSources } from "../paths.ts";

/** Writes every pack of the manifest under `out`, and returns their documents. */
export async function buildPacks(manifest: Manifest, out: string): Promise<PackDocument[]> {
  const all: PackDocument[] = [];
  for (const pack of manifest.packs) {
    const documents = packDocuments(manifest, pack, packSources);
    const database = path.join(cache, "packs", pack.name);
    await compileIfChanged(documents, database);
    await cp(database, path.join(out, packPath(pack)), { recursive: true });
    all.push(...documents);
  }
  return all;
}

async function compileIfChanged(documents: PackDocument[], database: string): Promise<void> {
  const compiler = project.devDependencies["@foundryvtt/foundryvtt-cli"];
  const stamp = createHash("sha256").update(compiler).update(JSON.stringify(documents)).digest("hex");
  const stampFile = `${database}.stamp`;
  if (existsSync(database) && existsSync(stampFile) && (await readFile(stampFile, "utf8")) === stamp) return;

  await rm(stampFile, { force: true });
  await rm(database, { recursive: true, force: true });
  await writeDatabase(documents, database);
  await writeFile(stampFile, stamp);
}
