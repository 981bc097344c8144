import { execSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import project from "../../package.json" with { type: "json" };
import { fingerprint } from "../../tools/fingerprint.ts";
import { dist, root } from "../../tools/paths.ts";
import { openTable } from "../host/driver.ts";
import { stage } from "../support/table.ts";
import { scratch } from "../tools/scratch.ts";

const shell = (line, cwd, env = {}) =>
  execSync(line, { cwd, env: { ...process.env, ...env }, encoding: "utf8", stdio: "pipe" });

test("a release's zip plays on both generations, and its tarball installs from outside the checkout", async () => {
  const out = scratch();
  const home = "https://github.com/owner/grit5e";
  shell(`npm run release -- --out "${out}"`, root, { GRIT5E_RELEASE_URL: home });
  const files = unzipSync(readFileSync(path.join(out, "grit5e.zip")));
  const manifest = readFileSync(path.join(out, "system.json"), "utf8");
  expect(Buffer.from(files["system.json"]).toString()).toBe(manifest);
  expect(JSON.parse(manifest)).toMatchObject({
    version: project.version,
    manifest: `${home}/releases/latest/download/system.json`,
    download: `${home}/releases/download/v${project.version}/grit5e.zip`,
  });

  const system = scratch(files);
  for (const generation of [13, 14]) {
    const table = await openTable({ generation, system });
    onTestFinished(() => table.close());
    const dm = await table.join("DM");
    const { hero, monster, hp } = stage(dm);
    const [aria, ogre] = [await hero("Aria", "Ann", ["Mace"]), await monster("Ogre")];
    await dm.target(ogre.token);
    await dm.queueDice(10, 4);
    await (await dm.openSheet(aria)).getByRole("button", { name: /^Mace/ }).first().click();
    await dm
      .lastMessage()
      .getByRole("button", { name: /^Apply/ })
      .first()
      .click();
    await expect.poll(() => hp(ogre.actor)).toBe(59 - 7);
    await dm.run(() => grit5e.writeHandout().then(Boolean));
  }

  const data = scratch({ "Data/systems/other/system.json": "{}", "Data/worlds/mine/world.json": "{}" });
  const offline = { npm_config_cache: scratch(), npm_config_offline: "true", npm_config_update_notifier: "false" };
  shell(`npx --yes file:grit5e-${project.version}.tgz "${data}"`, out, offline);
  expect(await fingerprint(path.join(data, "Data/systems/grit5e"))).toBe(await fingerprint(dist));
  expect(readdirSync(data, { recursive: true }).filter((file) => !file.includes("grit5e"))).toHaveLength(7);
}, 300_000);
