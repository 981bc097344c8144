import { icons } from "@iconify-json/game-icons";
import { iconsNamedIn } from "../build/icons.ts";
import { command } from "../command.ts";
import { readManifest } from "../manifest.ts";
import { packSources, root } from "../paths.ts";
import { packDocuments } from "./documents.ts";

// Checks the sources of the packs named on the command line, or of all, without building anything.
await command(async () => {
  const manifest = readManifest(root);
  const names = process.argv.length > 2 ? process.argv.slice(2) : manifest.packs.map(({ name }) => name);
  for (const name of names) {
    const pack = manifest.packs.find((candidate) => candidate.name === name);
    if (!pack) throw new Error(`system.json has no pack "${name}".`);
    const entries = packDocuments(manifest, pack, packSources).filter(({ _key }) => !_key.startsWith("!folders!"));
    const unknown = entries
      .flatMap((entry) => iconsNamedIn(JSON.stringify(entry), entry.name))
      .filter((use) => !Object.hasOwn(icons.icons, use.name))
      .map((use) => `${use.source}: game-icons has no "${use.name}".`);
    if (unknown.length > 0) throw new Error([...new Set(unknown)].join("\n"));
    console.log(`${name}: ${entries.length} entries`);
  }
});
