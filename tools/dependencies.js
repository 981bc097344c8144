// Runs before anything is installed, so it is plain JavaScript and imports only Node.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const root = new URL("..", import.meta.url);

/** @param {string} file */
function readJson(file) {
  const url = new URL(file, root);
  return existsSync(url) ? JSON.parse(readFileSync(url, "utf8")) : undefined;
}

const { packages } = readJson("package-lock.json");
const upToDate = Object.keys({ ...packages[""].dependencies, ...packages[""].devDependencies })
  .map((name) => `node_modules/${name}`)
  .every((folder) => readJson(`${folder}/package.json`)?.version === packages[folder].version);

if (!upToDate) {
  console.log("Installing dependencies.");
  // A shell, because npm is a .cmd file on Windows.
  const { status } = spawnSync("npm ci --include=dev --no-audit --no-fund", {
    cwd: root,
    shell: true,
    stdio: "inherit",
  });
  process.exitCode = status ?? 1;
}
