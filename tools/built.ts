import { existsSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { lock } from "proper-lockfile";
import { fingerprint } from "./fingerprint.ts";
import { cache, dist, root } from "./paths.ts";

const INPUTS = [
  "{src,templates,styles,lang,packs,tools}/**",
  "{system,package,package-lock,tsconfig,tsconfig.base}.json",
  "{vite.config.ts,LICENSE,NOTICE}",
];
const stampFile = path.join(cache, "built");

/** Builds `dist/` unless it was built from the sources as they now are. Concurrent callers take turns. */
export async function ensureBuilt({ force = false } = {}): Promise<void> {
  await mkdir(cache, { recursive: true });
  const release = await lock(stampFile, {
    realpath: false,
    stale: 30_000,
    retries: { retries: 1200, factor: 1, minTimeout: 250 },
  });
  try {
    const stamp = await fingerprint(root, INPUTS);
    if (!force && (await isBuiltFrom(stamp))) return;
    await rm(stampFile, { force: true });
    // Loaded late: vite and sass take longer to import than the check above takes to run.
    const { buildSystem } = await import("./build/system.ts");
    await buildSystem();
    await writeFile(stampFile, stamp);
  } finally {
    await release();
  }
}

async function isBuiltFrom(stamp: string): Promise<boolean> {
  if (!existsSync(stampFile) || !existsSync(path.join(dist, "system.json"))) return false;
  return (await readFile(stampFile, "utf8")) === stamp;
}
