import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { HOST_ROOT, PROJECT_ROOT } from "./paths.ts";
import { realMembers } from "./real-members.ts";

async function fingerprint(): Promise<string> {
  const hash = createHash("sha1").update(await readFile(join(PROJECT_ROOT, "package-lock.json")));
  for (const folder of ["client", "server", "shared"].map((name) => join(HOST_ROOT, name))) {
    const files = (await readdir(folder, { recursive: true })).filter((file) => /\.(ts|peggy)$/.test(file));
    for (const file of files.sort()) hash.update(file).update(await readFile(join(folder, file)));
  }
  return hash.digest("hex").slice(0, 16);
}

async function compile(): Promise<string> {
  const [{ build }, { default: peggy }] = await Promise.all([import("vite"), import("peggy")]);
  const result = await build({
    configFile: false,
    logLevel: "error",
    root: HOST_ROOT,
    define: { REAL_MEMBERS: JSON.stringify(await realMembers()) },
    plugins: [
      {
        name: "peggy",
        transform: (text, id) =>
          id.endsWith(".peggy") ? peggy.generate(text, { output: "source", format: "es" }) : null,
      },
    ],
    build: {
      write: false,
      minify: false,
      target: "es2023",
      lib: { entry: join(HOST_ROOT, "client/main.ts"), formats: ["es"] },
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  const [first] = [result].flat();
  if (!first || !("output" in first)) throw new Error("The test host's client did not build.");
  return first.output[0].code;
}

/** The path of the client's bundle, which is built when its sources have changed. */
export async function clientBundle(): Promise<string> {
  const folder = join(PROJECT_ROOT, ".cache/test-host");
  const path = join(folder, `client-${await fingerprint()}.js`);
  if (existsSync(path)) return path;
  await mkdir(folder, { recursive: true });
  // Test workers may build at the same moment, and none may read half a file.
  const draft = join(folder, randomUUID());
  await writeFile(draft, await compile());
  await rename(draft, path);
  return path;
}
