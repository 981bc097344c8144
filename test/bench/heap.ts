/** Runs in the page: opens and closes one window, so many times. */
async function cycle([name, times]) {
  const hero = game.actors.getName("Hero");
  const menu = (key) => () => new (game.settings.menus.get(`grit5e.${key}`).type)().render({ force: true });
  const pressing = (selector) => async () => {
    await hero.sheet.render({ force: true });
    const drawn = new Promise((resolve) => Hooks.once("renderGritApp", resolve));
    hero.sheet.element.querySelector(selector).click();
    await drawn;
  };
  const open = {
    "Character sheet": () => hero.sheet.render({ force: true }),
    "Monster sheet": () => game.actors.contents[2].sheet.render({ force: true }),
    "Item sheet": () => hero.items.contents[0].sheet.render({ force: true }),
    "Compendium browser": () => grit5e.browse(),
    Builder: pressing('[data-action="levelUp"]'),
    "Rules window": menu("rulesWindow"),
  }[name];
  for (let round = 0; round < times; round++) {
    const before = new Set(foundry.applications.instances.values());
    await open();
    for (const app of foundry.applications.instances.values())
      if (!before.has(app)) await app.close({ animate: false });
  }
}

const WINDOWS = ["Character sheet", "Monster sheet", "Item sheet", "Compendium browser", "Builder", "Rules window"];

const DATA = /^(object|array|closure|regexp|number|.*string)$/;

/** The bytes of scripts' own data, and of the code that the browser has compiled, once garbage is collected. */
async function weigh(session) {
  const chunks = [];
  const take = ({ chunk }) => chunks.push(chunk);
  session.on("HeapProfiler.addHeapSnapshotChunk", take);
  await session.send("HeapProfiler.collectGarbage");
  await session.send("HeapProfiler.takeHeapSnapshot");
  session.off("HeapProfiler.addHeapSnapshotChunk", take);
  const { snapshot, nodes } = JSON.parse(chunks.join(""));
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const bytes = { data: 0, code: 0 };
  for (let at = 0; at < nodes.length; at += fields.length) {
    const [type, size] = [types[nodes[at]], nodes[at + fields.indexOf("self_size")]];
    if (type === "code") bytes.code += size;
    else if (DATA.test(type)) bytes.data += size;
  }
  return bytes;
}

/** What 90 more openings add to the heap and the DOM after the first ten, and what a further 100 add. */
export async function heapGrowth(dm) {
  const session = await dm.page.context().newCDPSession(dm.page);
  async function after(name, times) {
    await dm.run(cycle, [name, times]);
    await dm.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 200))));
    return { ...(await weigh(session)), ...(await session.send("Memory.getDOMCounters")) };
  }
  const results = {};
  for (const name of WINDOWS) {
    const [ten, hundred, more] = [await after(name, 10), await after(name, 90), await after(name, 100)];
    results[name] = {
      data: hundred.data - ten.data,
      "data in 100 more": more.data - hundred.data,
      "compiled code": hundred.code - ten.code,
      nodes: hundred.nodes - ten.nodes,
      listeners: hundred.jsEventListeners - ten.jsEventListeners,
    };
  }
  return results;
}
