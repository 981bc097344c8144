import { build } from "vite";
import { releases, root } from "../paths.ts";

/** One plain script with its libraries inside, so that the package needs nothing from a registry. */
export async function buildInstaller(): Promise<void> {
  await build({
    root,
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    ssr: { noExternal: true },
    build: {
      ssr: "tools/install/cli.ts",
      target: "node20",
      outDir: releases,
      emptyOutDir: false,
      rolldownOptions: { output: { entryFileNames: "install.js", banner: "#!/usr/bin/env node" } },
    },
  });
}
