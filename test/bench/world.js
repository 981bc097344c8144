// A script macro that fills a world to `size`, from the compendiums.
const stock = await game.packs.get("grit5e.items").getDocuments();
const monsters = await game.packs.get("grit5e.monsters").getDocuments();
const cycle = (list, count) => Array.from({ length: count }, (_, index) => list[index % list.length].toObject());

const carried = [stock.find((item) => item.name === "Longsword").toObject(), ...cycle(stock, size.items - 1)];
const spells = (await game.packs.get("grit5e.spells").getDocuments()).filter(({ name }) =>
  ["Fireball", "Bless"].includes(name),
);
carried.push(...spells.map((spell) => spell.toObject()));
const system = {
  details: { level: 20, casterLevel: 20 },
  spells: { spell1: { max: 99 }, spell3: { max: 99 } },
  attributes: { hp: { value: 9000, max: 9000 } },
};
await Actor.implementation.create({
  name: "Hero",
  type: "character",
  system,
  items: carried.map(({ _id, ...item }) => item),
});
await Actor.implementation.create({
  name: "Foe",
  type: "npc",
  system: { attributes: { ...system.attributes, ac: { flat: 1 } } },
});
await Actor.implementation.createDocuments(cycle(monsters, size.actors));
const [hero, foe] = ["Hero", "Foe"].map((name) => game.actors.getName(name));
await hero.items.getName("Longsword").use({ targets: [foe] });
