import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { openTable } from "../host/driver.ts";
import { countWrites, storedSizes } from "./counts.ts";
import { heapGrowth } from "./heap.ts";
import { remoteTable } from "./remote.ts";

const WORLDS = {
  small: { items: 30, actors: 10, messages: 0 },
  "long log": { items: 30, actors: 10, messages: 5000 },
  large: { items: 300, actors: 100, messages: 0 },
};
const script = (name) => readFileSync(new URL(`${name}.js`, import.meta.url), "utf8");

/** The log is one attack card, stored over and over. */
async function worldOf(size, generation) {
  const table = await openTable({ generation, latency: 0 });
  await (await table.join("DM")).macro(`const size = ${JSON.stringify(size)};\n${script("world")}`);
  const { documents, ...rest } = table.stored;
  await table.close();
  const copy = (_nothing, index) => ({ ...documents.ChatMessage.at(-1), _id: `log${String(index).padStart(13, "0")}` });
  return { ...rest, documents: { ...documents, ChatMessage: Array.from({ length: size.messages }, copy) } };
}

async function inWorld(size, work, generation = 14) {
  const table = await openTable({ generation, latency: 0, world: await worldOf(size, generation) });
  const dm = await table.join("DM");
  const result = await work(dm, table);
  await table.close();
  return result;
}

const timed =
  (...macros) =>
  async () => {
    const results = {};
    for (const [name, size] of Object.entries(WORLDS)) {
      const times = await inWorld(size, (dm) => dm.macro(["clock", ...macros].map(script).join("")));
      for (const [measure, value] of Object.entries(times)) (results[measure] ??= {})[name] = value;
    }
    return results;
  };

const PARTS = {
  timings: timed("timings"),
  house: timed("stock", "house"),
  clicks: timed("stock", "clicks"),
  windows: timed("windows"),
  browser: () => inWorld(WORLDS.small, (dm) => dm.macro(script("browser"))),
  writes: () => inWorld(WORLDS.small, countWrites),
  "writes-13": () => inWorld(WORLDS.small, countWrites, 13),
  remote: () => remoteTable(14),
  "remote-13": () => remoteTable(13),
  sizes: () => inWorld(WORLDS.small, storedSizes),
  heap: () => inWorld(WORLDS.small, heapGrowth),
};

console.log(`The test host, generation 14, every rule on; ${cpus().length} × ${cpus()[0].model}`);
const asked = process.argv.slice(2);
for (const [name, measure] of Object.entries(PARTS)) {
  if (asked.length && !asked.includes(name)) continue;
  console.log(name);
  console.table(await measure());
}
if (!asked.length || asked.includes("import")) await import("./import.ts");
