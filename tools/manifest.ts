import { readFileSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";

const Manifest = v.looseObject({
  id: v.string(),
  version: v.optional(v.string()),
  compatibility: v.looseObject({ minimum: v.string() }),
  packs: v.array(v.looseObject({ name: v.string(), type: v.string(), path: v.optional(v.string()) })),
});
export type Manifest = v.InferOutput<typeof Manifest>;

export function readManifest(folder: string): Manifest {
  const file = path.join(folder, "system.json");
  const result = v.safeParse(Manifest, JSON.parse(readFileSync(file, "utf8")));
  if (!result.success) throw new Error(`${file}:\n${v.summarize(result.issues)}`);
  return result.output;
}

export function manifestText(manifest: Manifest): string {
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

export function packPath(pack: Manifest["packs"][number]): string {
  return pack.path ?? `packs/${pack.name}`;
}
