// A script macro that times the house rules by their buttons, from the click until the page last changes.
const { sheet } = hero;
const panel = document.getElementById("grit5e-table");
const card = () => document.querySelector("#chat .chat-log > .chat-message:last-child");
const board = () => document.querySelector(".grit-panels");
const row = (item) => sheet.element.querySelector(`[data-item-id="${item.id}"]`);
const QUIET_TICKS = 4;

/** Resolves to the time of the page's last change. A dialog gets these answers and its default button at once. */
async function lastChange(answers = {}) {
  let [at, quiet] = [0, 0];
  const watcher = new MutationObserver(() => ([at, quiet] = [performance.now(), 0]));
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  const hook = Hooks.on("renderDialogV2", (_dialog, element) => {
    for (const [name, value] of Object.entries(answers)) element.querySelector(`[name="${name}"]`).value = value;
    setTimeout(() => element.querySelector("[autofocus]").click());
  });
  while (quiet++ < QUIET_TICKS) await new Promise((resolve) => setTimeout(resolve, 20));
  watcher.disconnect();
  Hooks.off("renderDialogV2", hook);
  return at;
}

/** A press that is refused, or writes nothing, would be timed as a quick one. */
function timePress(name, find, prepare = () => Promise.resolve(), answers = {}) {
  let wrote;
  const hooks = ["Actor", "Item", "ChatMessage", "Setting"]
    .flatMap((kind) => [`create${kind}`, `update${kind}`])
    .map((hook) => [hook, Hooks.on(hook, () => (wrote = true))]);
  const measure = async (button, start) => {
    const over = lastChange(answers);
    wrote = false;
    button.click();
    const took = (await over) - start;
    if (!wrote) throw new Error(`${name} wrote nothing.`);
    return took;
  };
  const ready = async (run) => {
    await prepare(run);
    await lastChange();
    if (!find()) throw new Error(`${name} has no button.`);
    return find();
  };
  return sample(name, measure, ready).finally(() => hooks.forEach((hook) => Hooks.off(...hook)));
}
const onSheet = (name, words, ...rest) => timePress(`Sheet: ${name}`, () => named(sheet.element, words), ...rest);
const onCard = (name, words, ...rest) => timePress(`Card: ${name}`, () => named(card(), words), ...rest);
const onPanel = (name, words, ...rest) => timePress(`Panel: ${name}`, () => named(panel, words), ...rest);
const tab = (page) => clickFor(sheet.element.querySelector(`[data-page="${page}"]`), "renderCharacterSheet");
const house = (fields) => () => hero.update({ system: { house: fields } });
/** Whatever else sways it, this is one d20. */
const STRAIGHT = { targets: [foe], advantage: true, disadvantage: true };
const roll = (face, options) => {
  testHost.queuedFaces.push(face);
  return sword.use({ ...STRAIGHT, ...options });
};

await hero.update({ ownership: { [game.users.getName("Ann").id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
const places = [hero, foe].map(async (actor, column) => (await actor.getTokenDocument({ x: 100 * column })).toObject());
const [, target] = await game.scenes.active.createEmbeddedDocuments("Token", await Promise.all(places));
target.object.setTarget(true);
await sheet.render({ force: true });

await onSheet("give a stress token", "Stress: one more", house({ stress: 0 }));
await onSheet("call stress in", "Call in stress", house({ stress: 1, calledIn: 0 }));
await house({ stress: 0, calledIn: 0 })();
await onSheet("luck", "Luck");
await onSheet("a dirty trick", "Dirty trick");
await onSheet("a feint", "Feint");
await onSheet("drink a potion", potion.name, () => hero.applyDamage(5));
await onSheet("drink ale", ale.name, undo);
await undo(1);
await onSheet("take a dose", drug.name, undo);
await undo(1);
await tab("inventory");
await timePress("Sheet: ready a weapon", () => row(sword).querySelector("[data-button]"));
await onSheet("pull out a torch", "Pull something out", undo, { usual: "Torch" });
await onSheet("reveal an item", "Reveal all", () =>
  hero.act("hand-out-veiled", { dropped: "items/Wand of Fireballs" }),
);
await tab("health");
await onSheet("wound a leg", "Left leg", () => hero.act("set-part", { part: "leftLeg", state: "healthy" }), {
  state: "disabled",
});
await hero.act("set-part", { part: "leftLeg", state: "healthy" });
await onSheet("mask a scent", "Masked", () => hero.act("set-scent", { scent: "plain" }));
await tab("career");
await onSheet("plan a project", "Goal", house({ projects: [] }));
await onSheet("award renown", "Award renown", undefined, { by: 1 });
await sheet.close({ animate: false });

await onCard("apply a hit", "Apply", () => roll(15));
await onCard("undo it", "Undo", () => roll(15, { apply: true }));
await onCard("push a 1", "Push", () => house({ stress: 0 })().then(() => roll(1)));
await onCard("add inspiration", "Inspiration", () => house({ inspiration: 1 })().then(() => roll(15)));
await onCard("apply a called shot", "Apply", () => roll(15, { choices: ["aim:head"] }));
await onCard("apply a maneuver", "Apply", () => {
  testHost.queuedFaces.push(19);
  return hero.takeAction("dirty-trick", STRAIGHT);
});
await onCard("answer a request", "Roll", () => grit5e.request({ kind: "check", skill: "arc", dc: 20 }, [hero]));

await clickFor(panel.querySelector('[data-action="more"]'), "renderTablePanel");
await onPanel("add to the time pool", "Add a die", () => grit5e.timePool.removeDie());
await onPanel("roll the time pool", "Roll", () => grit5e.timePool.count || grit5e.timePool.addDie());
await onPanel("finish a long rest", "Finish the rest", () => grit5e.rest("long", [hero], { call: true }));
const chase = async (run) => {
  if (run) await hero.act("scene-close");
  await hero.act("scene-start", { kind: "skill-challenges", name: "Chase", dc: 12, needed: 5 });
};
await timePress(
  "Panel: roll in a scene check",
  () => named(panel.querySelector('[data-panel~="scene"]'), "Roll"),
  chase,
);
await hero.act("scene-close");

await house({ projects: [] })();
await hero.act("project-plan", { kind: "downtime", focus: "A tower", count: 100 });
await hero.act("project-approve", { id: hero.system.house.projects.at(-1).id });
await clickFor(named(panel, "Project board"), "renderPanelWindow");
await timePress("Board: a week passes", () => named(board(), "A week passes"));
return results;
