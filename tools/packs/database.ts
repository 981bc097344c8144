import { cp, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import type { PackDocument } from "./documents.ts";

/** Compiles a pack, then reads it back, since the compiler drops what it cannot key without saying so. */
export async function writeDatabase(documents: PackDocument[], database: string): Promise<void> {
  await inScratch(async (scratch) => {
    for (const document of documents) {
      await writeFile(path.join(scratch, `${document._id}.json`), JSON.stringify(document));
    }
    await compilePack(scratch, database);
  });
  const [written, read] = [count(documents), count(await readDatabase(database))];
  if (read !== written) throw new Error(`${database}: ${written} documents went in, but ${read} came back.`);
}

/** Opening a LevelDB locks and rewrites it, so this reads a copy. */
export function readDatabase(database: string): Promise<PackDocument[]> {
  return inScratch(async (scratch) => {
    const [copy, out] = [path.join(scratch, "pack"), path.join(scratch, "out")];
    await cp(database, copy, { recursive: true });
    await extractPack(copy, out);
    const texts = await Promise.all((await readdir(out)).map((file) => readFile(path.join(out, file), "utf8")));
    return texts.map((text) => JSON.parse(text) as PackDocument);
  });
}

function count(documents: PackDocument[]): number {
  return documents.flatMap((document) => [
    document,
    ...(document.items ?? []),
    ...(document.results ?? []),
    ...(document.pages ?? []),
  ]).length;
}

async function inScratch<T>(body: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(path.join(os.tmpdir(), "grit5e-pack-"));
  try {
    return await body(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
