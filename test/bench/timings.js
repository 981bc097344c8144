// A script macro that times what every table does.

/** A natural 1 would wait for its push, and leave nothing to apply. */
async function swing() {
  const card = await sword.use({ targets: [foe], advantage: true });
  return card.rolls[0].total > 1 ? card : swing();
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
  (run) => run % 2 === 0,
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
await time("A plain Roll#toMessage, beside the sheet", () => new Roll("1d20 + 5").toMessage());
await time("Sheet: click to card", () =>
  clickFor(sheet.element.querySelector(".usable .use"), "renderChatMessageHTML"),
);
await clickFor(sheet.element.querySelector('[data-page="inventory"]'), "renderCharacterSheet");
await time("Sheet: refresh the inventory", () => sheet.render());
await sheet.close({ animate: false });

const newcomer = await Actor.implementation.create({ name: "Newcomer", type: "character" });
await newcomer.sheet.render({ force: true });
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
const blow = await sword.use({ targets: [hero], apply: true, bonus: "30" });
for (let turn = 0; turn < 50; turn++) {
  await (turn % 2 ? hero.applyDamage(1) : sword.use({ targets: [hero], apply: true, bonus: "30" }));
  await combat.nextTurn();
}
await time(
  "Combat: overrule a hit of 50 turns before",
  (amount) => blow.press("amount", { target: hero, amount }),
  (run) => 20 + run,
);
return results;
