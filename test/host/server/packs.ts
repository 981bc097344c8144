import { existsSync } from "node:fs";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { asData, isId, isNewerVersion, type Stored } from "../shared/data.ts";
import { withDescendants } from "../shared/hierarchy.ts";
import type { Generation, Manifest, PackEntry } from "../shared/protocol.ts";
import { checkSubtype, coreVersion } from "./manifest.ts";

/** Opening a LevelDB locks and rewrites it, so this reads a copy. */
async function readDatabase(path: string): Promise<Stored[]> {
  const scratch = await mkdtemp(join(tmpdir(), "test-host-pack-"));
  const documents: Stored[] = [];
  try {
    await cp(path, join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), join(scratch, "out"), {
      transformEntry: (entry: Stored) => {
        if (!String(entry._key).startsWith("!folders!")) documents.push(entry);
        return Promise.resolve(false);
      },
    });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  return documents;
}

async function readPack(directory: string, manifest: Manifest, pack: PackEntry, generation: Generation) {
  const path = join(directory, pack.path ?? `packs/${pack.name}`);
  if (pack.name.includes(".")) throw new Error("a pack's name may not contain a dot.");
  if (["Actor", "Item"].includes(pack.type) && pack.system !== manifest.id) throw new Error('"system" is not set.');
  if (!existsSync(path)) throw new Error(`${path} does not exist.`);
  const documents = await readDatabase(path);
  if (documents.length === 0) throw new Error("it is empty. The compiler skips a document without a _key.");
  for (const [type, data] of documents.flatMap((document) => [...withDescendants(pack.type, document)])) {
    const name = `${type} "${String(data.name)}"`;
    const stamp = asData(data._stats).coreVersion;
    if (!isId(data._id)) throw new Error(`the _id of ${name} is not 16 letters or digits.`);
    if (typeof stamp === "string" && isNewerVersion(stamp, coreVersion(generation))) {
      throw new Error(`the coreVersion of ${name}, ${stamp}, is newer than ${coreVersion(generation)}.`);
    }
    checkSubtype(manifest, type, data.type);
    delete data._key;
  }
  return documents;
}

/** The documents of every pack in the manifest, by pack name. */
export async function readPacks(directory: string, manifest: Manifest, generation: Generation) {
  const packs = (manifest.packs ?? []).map(async (pack): Promise<[string, Stored[]]> => {
    try {
      return [pack.name, await readPack(directory, manifest, pack, generation)];
    } catch (cause) {
      throw new Error(`Pack "${pack.name}": ${(cause as Error).message}`, { cause });
    }
  });
  return new Map(await Promise.all(packs));
}

export function indexEntry({ _id, name, img, type, folder = null, sort = 0 }: Stored): Stored {
  return { _id, name, img, type, folder, sort };
}
