import { spawnSync } from "node:child_process";
import path from "node:path";
import { glob } from "tinyglobby";
import { root } from "./paths.ts";

const tsc = path.join(root, "node_modules/typescript/bin/tsc");
const projects = await glob(["tsconfig.json", "{src,tools,test/host}/**/tsconfig*.json"], {
  cwd: root,
  ignore: ["test/host/test/**", "**/tsconfig.base.json"],
});

for (const project of projects.toSorted()) {
  console.log(`tsc ${project}`);
  const { status } = spawnSync(process.execPath, [tsc, "--project", project], { cwd: root, stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}
