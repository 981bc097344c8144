// A script macro that times the opening of each tab and window, with its layout.
await game.scenes.active.createEmbeddedDocuments("Wall", [{ c: [0, 0, 100, 0], door: 1 }]);
const open = () => [...foundry.applications.instances.values()];
const standing = open();
const closeNew = () =>
  Promise.all(
    open()
      .filter((app) => !standing.includes(app))
      .map((app) => app.close({ animate: false })),
  );
const timeShown = (name, show, prepare) => time(name, () => show().then(() => document.body.offsetHeight), prepare);

const members = game.actors.contents.slice(0, 6).map(({ uuid }) => uuid);
const party = await Actor.implementation.create({ name: "Party", type: "party", system: { members } });
const sheets = { Character: hero, Monster: game.actors.contents[2], Party: party, Weapon: sword };
for (const [kind, { sheet }] of Object.entries(sheets)) {
  const tab = (page) =>
    clickFor(sheet.element.querySelector(`[data-page="${page}"]`), `render${sheet.constructor.name}`);
  await sheet.render({ force: true });
  const pages = [...sheet.element.querySelectorAll("nav [data-page]")].map(({ dataset }) => dataset.page);
  for (const page of pages)
    await timeShown(
      `${kind}: ${page}`,
      () => tab(page),
      () => tab(pages.find((other) => other !== page)),
    );
  await closeNew();
}

const panel = document.getElementById("grit5e-table");
await clickFor(panel.querySelector('[data-action="more"]'), "renderTablePanel");
await timeShown("Window: House rules", () => clickFor(named(panel, "House rules"), "renderRulesWindow"), closeNew);
for (const name of ["Project board", "Scene checks", "People", "Doors", "Unlocked material"])
  await timeShown(`Window: ${name}`, () => clickFor(named(panel, name), "renderPanelWindow"), closeNew);
await timeShown("Window: import", () => grit5e.openImport(), closeNew);
await closeNew();
return results;
