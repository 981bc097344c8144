// A script macro that fills an empty world for `npm run preview`. It runs once, as the DM.

async function fromPack(pack, name) {
  const documents = await game.packs.get(`grit5e.${pack}`).getDocuments();
  return game.actors.fromCompendium(documents.find((document) => document.name === name));
}

async function place(actor, column, row, name = actor.name) {
  const scene = game.scenes.active;
  const token = await actor.getTokenDocument({ name, x: column * scene.grid.size, y: row * scene.grid.size });
  await scene.createEmbeddedDocuments("Token", [token.toObject()]);
}

async function addHero(name, player, row) {
  const user = game.users.getName(player);
  const ownership = {
    default: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED,
    [user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER,
  };
  const hero = await Actor.implementation.create({ ...(await fromPack("heroes", name)), ownership });
  await user.update({ character: hero.id });
  await place(hero, 1, row);
  return hero;
}

const brenna = await addHero("Brenna Holt", "Ann", 3);
await addHero("Pip Tallow", "Ben", 4);
await brenna.update({ "system.house.stress": 1 });

const goblin = await Actor.implementation.create(await fromPack("monsters", "Goblin"));
for (const number of [1, 2, 3]) await place(goblin, 2 + (number % 2), 2 + number, `Goblin (${number})`);
await place(await Actor.implementation.create(await fromPack("monsters", "Ogre")), 3, 0);

await grit5e.timePool.addDie();
await grit5e.timePool.addDie();
