import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { asText, isNewerVersion } from "../shared/data.ts";
import { CORE_SUBTYPES } from "../shared/hierarchy.ts";
import { BUILDS, type Generation, type Manifest } from "../shared/protocol.ts";

export const coreVersion = (generation: Generation): string => `${generation}.${BUILDS[generation]}`;

/** Reads a system's manifest, and throws on what would stop Foundry from loading the system. */
export async function readManifest(directory: string, generation: Generation): Promise<Manifest> {
  const manifest = JSON.parse(await readFile(join(directory, "system.json"), "utf8")) as Manifest;
  const { minimum = "0", maximum = "999" } = manifest.compatibility ?? {};
  if (!/^[a-z0-9_-]+$/.test(manifest.id)) throw new Error(`system.json: "${manifest.id}" is not a valid id.`);
  if (isNewerVersion(minimum, coreVersion(generation)) || generation > Number.parseInt(maximum)) {
    throw new Error(`system.json: "compatibility" rules out Foundry ${coreVersion(generation)}.`);
  }
  if (existsSync(join(directory, "template.json"))) throw new Error("template.json is deprecated.");
  const files = [
    ...(manifest.esmodules ?? []),
    ...(manifest.styles ?? []).map((style) => (typeof style === "string" ? style : style.src)),
    ...(manifest.languages ?? []).map((language) => language.path),
  ];
  const missing = files.find((file) => !existsSync(join(directory, file)));
  if (missing) throw new Error(`system.json names "${missing}", which does not exist.`);
  return manifest;
}

export function checkSubtype(manifest: Manifest, type: string, subtype: unknown): void {
  const core = CORE_SUBTYPES[type];
  if (!core) return;
  const name = asText(subtype ?? core[0]);
  if (core.includes(name) || name in (manifest.documentTypes?.[type] ?? {})) return;
  throw new Error(`"${name}" is not a valid ${type} type: system.json does not declare it in documentTypes.`);
}
