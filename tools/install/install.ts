import { existsSync } from "node:fs";
import { cp, mkdir, readdir, readFile, realpath, rm } from "node:fs/promises";
import path from "node:path";
import * as v from "valibot";
import { packPath, readManifest } from "../manifest.ts";

/**
 * Copies a built system into Foundry's `Data` folder and returns where it went. An earlier copy is overwritten file by
 * file, so whatever the user keeps beside it stays. Only its packs are deleted: two databases cannot be merged.
 */
export async function installSystem(built: string, dataFolder: string): Promise<string> {
  if (!existsSync(path.join(built, "system.json"))) throw new Error(`${built} holds no system. Run: npm run build`);
  const { id, packs } = readManifest(built);
  const target = path.join(dataFolder, "systems", id);
  await mkdir(target, { recursive: true });

  const destination = await realpath(target);
  if (destination === (await realpath(built))) return target;
  await assertReplaceable(target, id);

  for (const pack of packs) await rm(path.join(destination, packPath(pack)), { recursive: true, force: true });
  await cp(built, destination, { recursive: true });
  return target;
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
