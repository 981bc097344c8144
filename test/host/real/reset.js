// A script macro that empties the world, and gives it the test host's users and scene. USERS is put before it.

for (const name of "ChatMessage Combat Scene Actor Item JournalEntry RollTable Macro Folder".split(" ")) {
  const ids = game.collections.get(name).map(({ id }) => id);
  await getDocumentClass(name).deleteDocuments(ids);
}

for (const { namespace, key, scope, default: initial } of game.settings.settings.values()) {
  if (namespace === game.system.id && scope === "world") await game.settings.set(namespace, key, initial);
}
if (game.time.worldTime) await game.time.advance(-game.time.worldTime);
game.togglePause(false, { broadcast: true });

const wanted = USERS.filter(({ name }) => name !== game.user.name);
await User.implementation.deleteDocuments(wanted.flatMap(({ name }) => game.users.getName(name)?.id ?? []));
await User.implementation.createDocuments(wanted);

await Scene.implementation.create({
  name: "Scene",
  active: true,
  width: 3000,
  height: 2000,
  padding: 0,
  tokenVision: false,
  grid: { size: 100, distance: 5, units: "ft" },
});
