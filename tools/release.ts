import { execSync } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { parseArgs } from "node:util";
import project from "../package.json" with { type: "json" };
import { addressesFor, ZIP } from "./build/addresses.ts";
import { zipOf } from "./build/zip.ts";
import { ensureBuilt } from "./built.ts";
import { command } from "./command.ts";
import { manifestText, readManifest } from "./manifest.ts";
import { dist, releases, root } from "./paths.ts";

await command(async () => {
  const { name, version } = project;
  const text = { type: "string" } as const;
  const {
    url = process.env.GRIT5E_RELEASE_URL,
    tag,
    out,
  } = parseArgs({ options: { url: text, tag: text, out: text } }).values;
  if (tag !== undefined && tag !== `v${version}`) {
    throw new Error(`The tag is "${tag}", but package.json has the version ${version}. The tag must be v${version}.`);
  }
  const addresses: Record<string, string> = url ? addressesFor(url, version) : {};
  const folder = out ? path.resolve(process.env.INIT_CWD ?? ".", out) : releases;
  await ensureBuilt();

  const manifest = Buffer.from(manifestText({ ...readManifest(dist), ...addresses }));
  await mkdir(folder, { recursive: true });
  await writeFile(path.join(folder, "system.json"), manifest);
  await writeFile(path.join(folder, ZIP), await zipOf(dist, { "system.json": manifest }));
  // Through a shell, because npm is a .cmd file on Windows; so the folder goes in the environment.
  execSync("npm pack --offline --no-update-notifier --loglevel error", {
    cwd: root,
    env: { ...process.env, npm_config_pack_destination: folder },
    stdio: ["ignore", "ignore", "inherit"],
  });

  console.log(`Wrote ${ZIP}, system.json and ${name}-${version}.tgz in ${folder}. Nothing was published.`);
  console.log(
    url
      ? `Once they are uploaded, Foundry installs from ${addresses.manifest}`
      : "The manifest has no URLs, so Foundry cannot update it. To add them: npm run release -- --url URL",
  );
});
