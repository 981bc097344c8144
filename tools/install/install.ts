import { existsSync, readdirSync } from "node:fs";
import { cp, mkdir, readdir, readFile, realpath, rm, rmdir } from "node:fs/promises";
import path from "node:path";
import { glob } from "tinyglobby";
import * as v from "valibot";
import { fingerprint } from "../fingerprint.ts";
import { packPath, readManifest } from "../manifest.ts";
import { moveAll, type Move } from "./move.ts";

export interface Installed {
  target: string;
  /** Where the earlier packs went, if any differed from the new ones. */
  backup?: string;
}

/** Within the system's own folder, so that it is on the same disk and nothing else is touched. */
const STAGE = ".installing";

/**
 * Puts a built system into Foundry's `Data` folder. All of it is copied aside first and then moved into place, so a
 * failure leaves an earlier install whole. Whatever the user keeps in the system's folder stays.
 */
export async function installSystem(built: string, dataFolder: string): Promise<Installed> {
  if (!existsSync(path.join(built, "system.json"))) throw new Error(`${built} holds no system. Run: npm run build`);
  const { id, packs } = readManifest(built);
  const target = path.join(dataFolder, "systems", id);
  const isNew = (await mkdir(target, { recursive: true })) !== undefined;
  if ((await realpath(target)) === (await realpath(built))) return { target };
  await assertReplaceable(target, id);

  const stage = path.join(target, STAGE);
  try {
    await rm(stage, { recursive: true, force: true });
    await cp(built, path.join(stage, "new"), { recursive: true });
    const backup = freeName(path.join(target, `old-packs-${new Date().toISOString().slice(0, 10)}`));
    moveAll(await movesFor(target, packs.map(packPath), backup));
    return { target, backup: existsSync(backup) ? backup : undefined };
  } catch (cause) {
    const advice = `${cause instanceof AggregateError ? "It is half done." : "Nothing was changed."} If Foundry is running, close it and try again.`;
    throw new Error(`Could not install in ${target}: ${(cause as Error).message}\n${advice}`, { cause });
  } finally {
    await rm(stage, { recursive: true, force: true });
    if (isNew && readdirSync(target).length === 0) await rmdir(target);
  }
}

export function reportOf({ target, backup }: Installed): string {
  return [
    `Installed Grit5e in ${target}.`,
    ...(backup ? [`The compendium packs that were there before are now in ${backup}.`] : []),
    "Restart Foundry, then choose Grit5e as a world's game system.",
  ].join("\n");
}

function freeName(name: string, count = 1): string {
  const candidate = count > 1 ? `${name}-${count}` : name;
  return existsSync(candidate) ? freeName(name, count + 1) : candidate;
}

/** Two databases cannot be merged file by file, and the user may have edited the old one, so it is moved whole and kept. */
async function movesFor(target: string, packs: string[], backup: string): Promise<Move[]> {
  const [fresh, old] = [path.join(target, STAGE, "new"), path.join(target, STAGE, "old")];
  const replace = (name: string, aside: string): Move[] => [
    ...(existsSync(path.join(target, name)) ? [{ from: path.join(target, name), to: aside }] : []),
    { from: path.join(fresh, name), to: path.join(target, name) },
  ];
  const moves: Move[] = [];
  for (const pack of packs) {
    const differs = (await fingerprint(path.join(target, pack))) !== (await fingerprint(path.join(fresh, pack)));
    if (differs) moves.push(...replace(pack, path.join(backup, path.basename(pack))));
  }
  const files = await glob("**", { cwd: fresh, ignore: [...packs.map((pack) => `${pack}/**`), "system.json"] });
  return [...moves, ...[...files.toSorted(), "system.json"].flatMap((file) => replace(file, path.join(old, file)))];
}

async function assertReplaceable(target: string, id: string): Promise<void> {
  const entries = await readdir(target);
  // An install that was killed has left its stage, and perhaps no manifest.
  if (entries.length === 0 || entries.includes(STAGE)) return;
  if (entries.includes("package.json") || entries.includes(".git")) {
    throw new Error(`${target} is a source checkout. Move it out of Foundry's data folder, then install again.`);
  }
  const manifest = entries.includes("system.json") && (await readFile(path.join(target, "system.json"), "utf8"));
  if (!v.is(v.pipe(v.string(), v.parseJson(), v.object({ id: v.literal(id) })), manifest)) {
    throw new Error(`${target} holds something other than ${id}. Move it away, then install again.`);
  }
}
