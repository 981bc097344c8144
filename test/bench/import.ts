import { cpus } from "node:os";
import { cleric, DRAKE, oldWolf, sword } from "../content/import/files.ts";
import { openTable } from "../host/driver.ts";

const RUNS = 5;
const many = (count, make) => Array.from({ length: count }, () => make());
const laden = { ...cleric(), items: [...cleric().items, ...many(300, sword)] };
/** As dnd5e's own files are, it is mostly description. */
const wordy = () => sword({ "description.value": "<p>A long tale of [[/damage 2d6 fire]].</p>".repeat(100) });

const CASES = [
  ["One item", "importDnd5e", sword(), RUNS],
  ["A monster", "importDnd5e", oldWolf(), RUNS],
  ["A character with 9 items", "importDnd5e", cleric(), RUNS],
  ["A character with 309 items", "importDnd5e", laden, RUNS],
  ["A list of 200 characters", "importDnd5e", many(200, cleric), 1],
  ["A list of 1,000 items with long texts", "importDnd5e", many(1000, wordy), 1],
  ["Refusing a file over 20 MB", "importDnd5e", " ".repeat(20 * 1024 ** 2 + 1), 1],
  ["A stat block", "importStatBlock", DRAKE, RUNS],
];

/** Runs in the page. Each run starts from an empty world. */
async function time([method, text, runs]) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    const { documents } = await grit5e[method](text).catch((error) => {
      if (text.trim()) throw error;
      return { documents: [] };
    });
    times.push(performance.now() - start);
    await documents[0]?.constructor.deleteDocuments(documents.map(({ id }) => id));
  }
  return Math.round(times.toSorted((a, b) => a - b)[runs >> 1] * 10) / 10;
}

const table = await openTable({ generation: 14, latency: 0 });
const dm = await table.join("DM");
const results = {};
for (const [name, method, data, runs] of [["The first import", "importDnd5e", sword(), 1], ...CASES]) {
  const text = typeof data === "string" ? data : JSON.stringify(data);
  results[name] = { kB: Math.ceil(text.length / 1000), ms: await dm.run(time, [method, text, runs]) };
}
await table.close();

console.log(`Importing on the test host, generation 14; ${cpus().length} × ${cpus()[0].model}`);
console.table(results);
