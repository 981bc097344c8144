// Gives the hero what the house rules are timed on.
/* oxlint-disable no-unused-vars -- the macros that follow use these. */
const last = () => game.messages.contents.at(-1);
const undo = (run) => run > 0 && last().press("undo");

async function give(name, system = {}) {
  const { uuid } = game.packs.get("grit5e.items").index.find((entry) => entry.name === name);
  const data = foundry.utils.mergeObject(game.items.fromCompendium(await fromUuid(uuid)), { system });
  return (await hero.createEmbeddedDocuments("Item", [data]))[0];
}
const [ale, drug, potion] = [
  await give("Ale (mug)", { quantity: 99 }),
  await give("Ox Tears", { quantity: 99 }),
  await give("Potion of Healing", { quantity: 99 }),
];
await give("Explorer's Pack");
await hero.update({ "system.currency.gp": 1_000_000, "system.skills.arc.value": 1 });
