import { readFileSync, statSync } from "node:fs";
import { cpus } from "node:os";
import { globSync } from "tinyglobby";
import { openTable } from "../host/driver.ts";

const WORLDS = { small: { items: 30, actors: 10, messages: 0 }, large: { items: 300, actors: 100, messages: 2000 } };
const script = (name) => readFileSync(new URL(`${name}.js`, import.meta.url), "utf8");

const results = {};
for (const [name, size] of Object.entries(WORLDS)) {
  const table = await openTable({ generation: 14, latency: 0 });
  const dm = await table.join("DM");
  await dm.macro(`const size = ${JSON.stringify(size)};\n${script("world")}`);
  await dm.reload();
  for (const [measure, value] of Object.entries(await dm.macro(script("timings"))))
    (results[measure] ??= {})[name] = value;
  if (name === "small") console.table(await dm.macro(script("browser")));
  await table.close();
}

console.log(`Median milliseconds on the test host, generation 14; ${cpus().length} × ${cpus()[0].model}`);
console.table(results);
const loaded = globSync([
  "dist/grit5e.{js,css}",
  "dist/code/start-*.js",
  "dist/lang/en.json",
  "dist/templates/**/*.hbs",
]);
console.log(
  `Script, styles, language and every template: ${loaded.reduce((total, file) => total + statSync(file).size, 0)} bytes`,
);
await import("./import.ts");
