// A script macro that returns the median time of each thing that users do.
const RUNS = 21;
const [hero, foe] = ["Hero", "Foe"].map((name) => game.actors.getName(name));
const sword = hero.items.getName("Longsword");
const results = {};

async function time(name, work, prepare = () => Promise.resolve()) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const prepared = await prepare(run);
    const start = performance.now();
    await work(prepared);
    times.push(performance.now() - start);
  }
  results[name] = Math.round(times.toSorted((a, b) => a - b)[RUNS >> 1] * 10) / 10;
}

/** A natural 1 would wait for its push, and leave nothing to apply. */
async function swing() {
  const card = await sword.use({ targets: [foe], advantage: true });
  return card.rolls[0].total > 1 ? card : swing();
}

function clickFor(button, hook) {
  const done = new Promise((resolve) => Hooks.once(hook, resolve));
  button.click();
  return done;
}

await time("A plain Roll#toMessage", () => new Roll("1d20 + 5").toMessage());
await time("Macro: check", () => hero.rollCheck({ skill: "ath" }));
await time("Macro: attack", () => sword.use({ targets: [foe] }));
await time("Card: apply", (card) => card.press("apply"), swing);
await time("Macro: damage the hero", () => hero.applyDamage(1));
await time(
  "Macro: long rest",
  () => hero.rest("long"),
  () => hero.applyDamage(1),
);
await time(
  "Macro: add to the time pool",
  () => grit5e.timePool.addDie(),
  () => grit5e.timePool.removeDie(),
);
await time(
  "Macro: switch a rule",
  (on) => grit5e.rules.set({ wounded: on }),
  (run) => run % 2 === 1,
);

const five = game.actors.contents.slice(2, 7);
const [fireball, bless] = ["Fireball", "Bless"].map((name) => hero.items.getName(name));
await time(
  "Macro: Fireball on five, applied",
  () => fireball.use({ targets: five, apply: true }),
  () => Promise.all(five.map((actor) => actor.update({ "system.attributes.hp": { value: 900, max: 900 } }))),
);
await time(
  "Macro: end Bless on five",
  () => hero.endConcentration(),
  () => bless.use({ targets: five, apply: true }),
);

await time("Macro: dirty trick, applied", () => hero.takeAction("dirty-trick", { targets: [foe], apply: true }));
await time("Macro: start a scene check, and close it", async () => {
  await hero.act("scene-start", { kind: "skill-challenges", name: "Chase", dc: 12, needed: 5 });
  await hero.act("scene-close");
});
await hero.act("project-plan", { kind: "downtime", focus: "A tower", count: 100 });
await hero.act("project-approve", { id: hero.system.house.projects.at(-1).id });
await time("Macro: a week of downtime", () => grit5e.act("weeks-pass", { weeks: 1 }));

const { sheet } = hero;
await time(
  "Sheet: open",
  () => sheet.render({ force: true }),
  () => sheet.close({ animate: false }),
);
await time("Sheet: redraw all", () => sheet.render());
await time("Sheet: refresh after a hit", () =>
  sheet.render({ renderContext: "updateActor", renderData: { system: { attributes: { hp: { value: 1 } } } } }),
);
await time("Sheet: click to card", () =>
  clickFor(sheet.element.querySelector(".usable .use"), "renderChatMessageHTML"),
);
await clickFor(sheet.element.querySelector('[data-page="inventory"]'), "renderCharacterSheet");
await time("Sheet: refresh the inventory", () => sheet.render());
await sheet.close({ animate: false });

const newcomer = await Actor.implementation.create({ name: "Newcomer", type: "character" });
await newcomer.sheet.render({ force: true });
const named = (within, words) =>
  [...within.querySelectorAll("button, a")].find((button) => button.textContent.trim().startsWith(words));
const builder = () =>
  [...foundry.applications.instances.values()].find((app) => app.options.classes.includes("grit-builder"));
await time(
  "Builder: open",
  () => clickFor(named(newcomer.sheet.element, "Build character"), "renderBuilderWindow"),
  () => builder()?.close({ animate: false }),
);
await clickFor(named(builder().element, "Class"), "renderBuilderWindow");
await time(
  "Builder: pick a class",
  (name) => clickFor(named(builder().element, name), "renderBuilderWindow"),
  (run) => (run % 2 ? "Wizard" : "Cleric"),
);
for (const app of [builder(), newcomer.sheet]) await app.close({ animate: false });

await hero.rest("full");
const combat = await Combat.implementation.create({ scene: game.scenes.active.id, active: true });
await combat.createEmbeddedDocuments(
  "Combatant",
  game.actors.contents.slice(0, game.actors.size / 3).map(({ id }, initiative) => ({ actorId: id, initiative })),
);
await combat.startCombat();
await time("Combat: next turn", () => combat.nextTurn());
await time("Combat: attack", () => sword.use({ targets: [foe] }));
return results;
