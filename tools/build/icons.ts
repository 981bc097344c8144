import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { icons as gameIcons } from "@iconify-json/game-icons";
import { glob } from "tinyglobby";
import { root } from "../paths.ts";

export interface IconUse {
  name: string;
  /** Where the name was found, for the error that an unknown one causes. */
  source: string;
}

const CODE = ["src/**/*.ts", "templates/**", "styles/**", "system.json", "tools/demo-world.js"];
const MENTIONS = [/\bicon(?:\(\s*| )["']([^"'\s]+)["']\s*[)}]/g, /systems\/grit5e\/icons\/([\w-]+)\.svg/g];

export function iconsNamedIn(text: string, source: string): IconUse[] {
  return MENTIONS.flatMap((pattern) => [...text.matchAll(pattern)]).map(([, name = ""]) => ({ name, source }));
}

export async function iconsInCode(): Promise<IconUse[]> {
  const files = await glob(CODE, { cwd: root });
  const uses = files.map(async (file) => iconsNamedIn(await readFile(path.join(root, file), "utf8"), file));
  return (await Promise.all(uses)).flat();
}

export async function writeIcons(uses: IconUse[], out: string): Promise<void> {
  const unknown = uses.filter(({ name }) => !Object.hasOwn(gameIcons.icons, name));
  if (unknown.length > 0) {
    const lines = new Set(unknown.map(({ name, source }) => `  "${name}" in ${source}`));
    throw new Error(["game-icons has no icon by these names:", ...lines].join("\n"));
  }

  await mkdir(path.join(out, "icons"), { recursive: true });
  for (const name of new Set(uses.map((use) => use.name))) {
    await writeFile(path.join(out, "icons", `${name}.svg`), tile(name));
  }
}

/** A light glyph on a dark tile reads on either theme. A token texture needs the explicit width and height. */
function tile(name: string): string {
  const hue = createHash("sha256").update(name).digest().readUInt16BE() % 360;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">
<radialGradient id="tint" cy=".35" r=".8"><stop stop-color="hsl(${hue},18%,27%)"/><stop offset="1" stop-color="hsl(${hue},20%,13%)"/></radialGradient>
<rect width="512" height="512" rx="64" fill="url(#tint)"/>
<g color="#f1e8d6" transform="translate(51.2 51.2) scale(.8)">${gameIcons.icons[name]?.body}</g>
</svg>
`;
}
