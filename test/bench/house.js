// A script macro that times each mechanism of the house rules. What cannot be repeated is undone between the runs.
const [, , rival] = game.actors.contents;

await time(
  "Stress: give a token",
  (by) => hero.changeCounter("stress", by),
  (run) => (run % 2 ? -1 : 1),
);
await time(
  "Stress: call it in",
  () => hero.act("call-in"),
  async () => {
    await hero.update({ "system.house.calledIn": 0, "system.house.stress": 1 });
  },
);
await hero.update({ "system.house.calledIn": 0, "system.house.stress": 0 });
await time(
  "Time pool: roll",
  () => grit5e.timePool.roll(),
  () => grit5e.timePool.addDie(),
);
await time(
  "Broken items: damage a sword",
  () => sword.applyDamage(1),
  () => sword.update({ "system.hp": { value: 9, max: 9 } }),
);
const restore = () =>
  hero.update({ system: { attributes: { exhaustion: 0, hp: { value: 9000 } }, house: { wounded: 0 } } });
const aimed = { targets: [foe], choices: ["declared-critical", "aim:head"] };
await time("Called shot, declared critical", () => sword.use(aimed), restore);
for (const id of ["dirty-trick", "feint"])
  await time(`Maneuver: ${id}, applied`, () => hero.takeAction(id, { targets: [foe], apply: true }), restore);
await time(
  "Wounded: fall, and come round",
  async () => {
    await hero.applyDamage(hero.system.attributes.hp.value);
    await hero.applyHealing(5);
  },
  restore,
);
await restore();
await time(
  "Potion: drink",
  () => potion.use({ targets: [hero] }),
  () => hero.applyDamage(5),
);
await time(
  "Body parts: wound a leg",
  (state) => hero.act("set-part", { part: "leftLeg", state }),
  (run) => (run % 2 ? "disabled" : "healthy"),
);
await time("Scene check: start and close", async () => {
  await hero.act("scene-start", { kind: "skill-challenges", name: "Chase", dc: 12, needed: 5 });
  await hero.act("scene-close");
});
// A skill challenge is for the party.
await hero.update({ ownership: { [game.users.getName("Ann").id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
await time(
  "Scene check: roll",
  () => hero.act("scene-roll", { pick: "ath" }),
  async (run) => {
    if (run) await hero.act("scene-close");
    await hero.act("scene-start", { kind: "skill-challenges", name: "Chase", dc: 12, needed: 5 });
  },
);
await hero.act("scene-close");
await time(
  "Scent: mask it",
  (scent) => hero.act("set-scent", { scent }),
  (run) => (run % 2 ? "plain" : "masked"),
);
await time("Pack: pull out a torch", () => hero.act("pack-pull", { pack: "Explorer's Pack", usual: "Torch" }), undo);
await time("Ask for a tiered check", () =>
  grit5e.request({ kind: "check", skill: "arc", dc: 20, choices: ["difficult"] }, [hero]),
);
await time("Rest: call it, and finish it", async () => {
  await grit5e.rest("long", [hero], { call: true });
  await grit5e.act("rest-finish");
});
await time("Alcohol: drink", () => ale.use(), undo);
await time("Narcotics: take a dose", () => drug.use(), undo);
await time("Project: plan and remove", async () => {
  await hero.act("project-plan", { dropped: "items/Plate Armor" });
  await hero.act("project-remove", { id: hero.system.house.projects.at(-1).id });
});
await hero.act("project-plan", { kind: "downtime", focus: "A tower", count: 100 });
await hero.act("project-approve", { id: hero.system.house.projects.at(-1).id });
await time("Project: a week passes", () => grit5e.act("weeks-pass", { weeks: 1 }));
const wands = () => hero.items.filter(({ system }) => system.unidentified);
await time("Treasure: hand out unidentified", () =>
  hero.act("hand-out-veiled", { dropped: "items/Wand of Fireballs" }),
);
await time("Treasure: reveal", () => grit5e.act("reveal-item", { item: wands()[0].uuid }));
await time("Trade: give a potion", () => potion.giveTo(rival, 1));
await time("Coin: add", () => hero.addCoins(5));
await time("Growth: renown", () => grit5e.act("renown", { by: 1 }));
const spells = game.packs.get("grit5e.spells").index.contents;
await time(
  "Material: lock a spell",
  (id) => grit5e.act("material-lock", { id }),
  (run) => `spell/${spells[run].name}`,
);
await time("Handout: write again, unchanged", () => grit5e.writeHandout());
return results;
