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

/** What 90 more openings add to the heap and the DOM after the first ten, once garbage is collected. */
export async function heapGrowth(dm) {
  const session = await dm.page.context().newCDPSession(dm.page);
  async function after(name, times) {
    await dm.run(cycle, [name, times]);
    await dm.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 200))));
    for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
    return { ...(await session.send("Runtime.getHeapUsage")), ...(await session.send("Memory.getDOMCounters")) };
  }
  const results = {};
  for (const name of WINDOWS) {
    const [ten, hundred] = [await after(name, 10), await after(name, 90)];
    const more = await after(name, 100);
    results[name] = {
      kB: Math.round((hundred.usedSize - ten.usedSize) / 1000),
      "kB in 100 more": Math.round((more.usedSize - hundred.usedSize) / 1000),
      nodes: hundred.nodes - ten.nodes,
      listeners: hundred.jsEventListeners - ten.jsEventListeners,
    };
  }
  return results;
}
