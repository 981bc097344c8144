import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, readdir, readFile, realpath, rename } from "node:fs/promises";
import path from "node:path";
import * as v from "valibot";
import { fingerprint } from "../fingerprint.ts";
import { packPath, readManifest } from "../manifest.ts";

export interface Installed {
  target: string;
  /** Where the earlier packs went, if any differed from the new ones. */
  backup?: string;
}

/**
 * Copies a built system into Foundry's `Data` folder. An earlier copy is overwritten file by file, so whatever the user
 * keeps beside it stays, and nothing is deleted.
 */
export async function installSystem(built: string, dataFolder: string): Promise<Installed> {
  if (!existsSync(path.join(built, "system.json"))) throw new Error(`${built} holds no system. Run: npm run build`);
  const { id, packs } = readManifest(built);
  const target = path.join(dataFolder, "systems", id);
  await mkdir(target, { recursive: true });

  const destination = await realpath(target);
  if (destination === (await realpath(built))) return { target };
  await assertReplaceable(target, id);

  const backup = await setAside(packs.map(packPath), built, destination);
  // The manifest goes first, so that the next run recognises an interrupted install as ours.
  await cp(path.join(built, "system.json"), path.join(destination, "system.json"));
  await cp(built, destination, { recursive: true });
  return { target, backup };
}

/** Two databases cannot be merged file by file, and the user may have edited the old one, so it is moved away. */
async function setAside(packs: string[], built: string, destination: string): Promise<string | undefined> {
  let backup: string | undefined;
  for (const pack of packs) {
    const old = path.join(destination, pack);
    if (!existsSync(old) || (await fingerprint(old)) === (await fingerprint(path.join(built, pack)))) continue;
    const day = new Date().toISOString().slice(0, 10);
    backup ??= await mkdtemp(path.join(destination, `old-packs-${day}-`));
    await rename(old, path.join(backup, path.basename(pack)));
  }
  return backup;
}

async function assertReplaceable(target: string, id: string): Promise<void> {
  const entries = await readdir(target);
  if (entries.length === 0) return;
  if (entries.includes("package.json") || entries.includes(".git")) {
    throw new Error(`${target} is a source checkout. Move it out of Foundry's data folder, then install again.`);
  }
  const manifest = entries.includes("system.json") && (await readFile(path.join(target, "system.json"), "utf8"));
  if (!v.is(v.pipe(v.string(), v.parseJson(), v.object({ id: v.literal(id) })), manifest)) {
    throw new Error(`${target} holds something other than ${id}. Move it away, then install again.`);
  }
}
