import { spawnSync } from "node:child_process";
import path from "node:path";
import { chromium } from "playwright-core";
import which from "which";
import { root } from "./paths.ts";

/** The headless shell comes first, as the tests take a fifth less time in it. */
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "google-chrome-stable",
  "google-chrome",
  "chrome",
  "chromium-browser",
];
const MAC_APPS = ["Google Chrome", "Chromium"].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);
const WINDOWS_APPS = ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"]
  .flatMap((variable) => process.env[variable] ?? [])
  .map((folder) => path.join(folder, "Google", "Chrome", "Application", "chrome.exe"));

/** The path of a Chrome or Chromium: the one in `CHROME_PATH`, else one on this machine, else a newly installed one. */
export async function findBrowser(): Promise<string> {
  const given = process.env.CHROME_PATH;
  if (given) {
    const executable = await which(given, { nothrow: true });
    if (!executable) throw new Error(`CHROME_PATH is "${given}", which is not a program that can be run.`);
    return executable;
  }

  const browser = (await findInstalled()) ?? (await install());
  if (browser) return browser;
  throw new Error(
    "No Chrome or Chromium was found, and installing one failed. Install either, or set CHROME_PATH to its executable.",
  );
}

async function findInstalled(): Promise<string | null> {
  for (const candidate of [...COMMANDS, ...MAC_APPS, ...WINDOWS_APPS, chromium.executablePath()]) {
    const executable = await which(candidate, { nothrow: true });
    if (executable) return executable;
  }
  return null;
}

async function install(): Promise<string | null> {
  if (process.getuid?.() === 0 && (await which("apt-get", { nothrow: true }))) {
    console.error("No Chrome or Chromium found. Installing Debian's chromium-headless-shell package.");
    run("apt-get", ["update"]);
    run("apt-get", ["install", "--yes", "--no-install-recommends", "chromium-headless-shell", "fonts-liberation"]);
    const installed = await findInstalled();
    if (installed) return installed;
  }
  console.error("No Chrome or Chromium found. Installing Playwright's Chromium.");
  run(process.execPath, [path.join(root, "node_modules/playwright-core/cli.js"), "install", "--no-shell", "chromium"]);
  return findInstalled();
}

/** Output goes to stderr, since `npm run macro` keeps stdout for its result. */
function run(command: string, args: string[]): void {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  spawnSync(command, args, { env, stdio: ["ignore", process.stderr, process.stderr] });
}
