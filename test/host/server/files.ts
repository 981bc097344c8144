import { readFile } from "node:fs/promises";
import { extname, join, sep } from "node:path";
import { FONT_AWESOME } from "./paths.ts";

export interface Content {
  type: string;
  body: string | Buffer;
}

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/** Font Awesome pictures that stand in for Foundry's default artwork. */
const CORE_ICONS: Record<string, string> = {
  aura: "sun",
  blind: "eye-slash",
  "d20-black": "dice-d20",
  "d20-grey": "dice-d20",
  "dice-target": "bullseye",
  invisible: "ghost",
  "item-bag": "sack-xmark",
  "mystery-man": "user",
  skull: "skull",
};

export async function fileIn(folder: string, relative: string): Promise<Content | undefined> {
  const path = join(folder, relative);
  if (!path.startsWith(join(folder, sep))) return undefined;
  const body = await readFile(path).catch(() => undefined);
  return body && { type: TYPES[extname(path)] ?? "text/plain; charset=utf-8", body };
}

export async function coreIcon(file: string): Promise<Content | undefined> {
  const icon = await fileIn(FONT_AWESOME, `svgs/solid/${CORE_ICONS[file.replace(/\.svg$/, "")]}.svg`);
  return icon && { ...icon, body: icon.body.toString().replace("<svg ", '<svg color="#a9a49a" fill="#a9a49a" ') };
}
