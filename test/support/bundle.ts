import { fileURLToPath } from "node:url";
import { build } from "vite";

/** Files of `src/foundry` as a script that defines the global `map`, so that their exports can be called one by one. */
export async function mapScript(...files) {
  const entry = fileURLToPath(new URL("../../src/foundry/all.js", import.meta.url));
  const source = files.map((name) => `export * from "./${name}.ts";`).join("");
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    plugins: [
      { name: "entry", resolveId: (id) => (id === entry ? id : null), load: (id) => (id === entry ? source : null) },
    ],
    build: { write: false, lib: { entry, name: "map", formats: ["iife"] } },
  });
  return output[0].code;
}
