// A script macro that returns the milliseconds that the compendium browser takes over at least 2,000 entries.
const ENTRIES = 2000;
const RUNS = 5;
const QUERIES = ["fireball", "potion of healing", "lightnign bolt", "adult red dragon", "sword", "evocation"];
const results = {};

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
const record = (name, time) => (results[name] = Math.round(time * 10) / 10);
const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** Includes the style and layout that the work causes. */
async function time(work) {
  await frame();
  const start = performance.now();
  await work();
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

// What the real packs lack of 2,000 comes from a stand-in pack of renamed copies, on this client only.
const packs = game.packs.filter((pack) => ["Item", "Actor"].includes(pack.documentName));
const stock = packs.filter((pack) => pack.documentName === "Item").flatMap((pack) => pack.index.contents);
const missing = ENTRIES - packs.reduce((total, pack) => total + pack.index.size, 0);
const copy = (index) => {
  const row = stock[index % stock.length];
  const name = `${row.name} of ${stock[(index * 7 + 3) % stock.length].name}`;
  return [String(index), { ...row, name, uuid: `Compendium.world.bench.Item.${index}` }];
};
const getIndex = async ({ fields }) => {
  await Promise.all(packs.filter((pack) => pack.documentName === "Item").map((pack) => pack.getIndex({ fields })));
  return new foundry.utils.Collection(Array.from({ length: Math.max(0, missing) }, (_, index) => copy(index)));
};
game.packs.set("world.bench", {
  collection: "world.bench",
  title: "Bench",
  documentName: "Item",
  visible: true,
  getIndex,
});

let browser;
record("Browser: first open", await time(async () => (browser = await grit5e.browse())));
const opens = [];
for (let run = 0; run < RUNS; run++) {
  await browser.close({ animate: false });
  opens.push(await time(() => grit5e.browse()));
}
record("Browser: open again", median(opens));

const find = (selector) => browser.element.querySelector(selector);
if (parseInt(find(".count").textContent) < ENTRIES) throw new Error(`Only ${find(".count").textContent} are listed.`);

const typed = QUERIES.flatMap((query) => Array.from({ length: query.length + 1 }, (_, end) => query.slice(0, end)));
const byKey = typed.map(() => []);
for (let run = 0; run < RUNS; run++) {
  for (const [key, text] of typed.entries()) {
    find(".search input").value = text;
    byKey[key].push(await time(() => find(".search input").dispatchEvent(new Event("input"))));
  }
}
const keystrokes = byKey.flat().toSorted((a, b) => a - b);
record("Browser: keystroke", median(keystrokes));
record("Browser: keystroke, the costliest", Math.max(...byKey.map(median)));
record("Browser: keystroke, 95th percentile", keystrokes[Math.floor(keystrokes.length * 0.95)]);
record("Browser: keystroke, slowest single", keystrokes.at(-1));

await grit5e.browse({});
const scrolls = [];
const filters = [];
for (let run = 1; run <= 21; run++) {
  scrolls.push(
    await time(() => {
      find(".scroller").scrollTop = run * 2000;
      find(".scroller").dispatchEvent(new Event("scroll"));
    }),
  );
}
for (let run = 0; run < 21; run++) {
  const kind = find('[data-filter="kind"]');
  kind.value = ["spell", "npc", ""][run % 3];
  const drawn = new Promise((resolve) => Hooks.once("renderCompendiumBrowser", resolve));
  filters.push(await time(() => kind.dispatchEvent(new Event("change", { bubbles: true })) && drawn));
}
record("Browser: scroll to other rows", median(scrolls));
record("Browser: change a filter", median(filters));

await browser.close({ animate: false });
game.packs.delete("world.bench");
return results;
