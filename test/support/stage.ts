/** Ways to set a scene and to read it back, through a DM's seat. */
export function stage(dm) {
  return {
    /** A character with Strength 16 and 20 hit points, owned by `player` and carrying these compendium items. */
    hero: (name, player, items = [], system = {}) =>
      dm.run(
        async (given) => {
          const packs = ["spells", "items", "classes", "features"].map((pack) => game.packs.get(`grit5e.${pack}`));
          const find = (wanted) => packs.flatMap((pack) => pack.index.find((entry) => entry.name === wanted) ?? [])[0];
          const stock = await Promise.all(given.items.map((wanted) => fromUuid(find(wanted).uuid)));
          const actor = await Actor.implementation.create({
            name: given.name,
            type: "character",
            ownership: { default: 1, [game.users.getName(given.player).id]: 3 },
            system: foundry.utils.expandObject({
              "abilities.str.value": 16,
              "attributes.hp.value": 20,
              "attributes.hp.max": 20,
              ...given.system,
            }),
            items: stock.map((item) => game.items.fromCompendium(item)),
          });
          return actor.uuid;
        },
        { name, player, items, system },
      ),

    /** An unlinked token of a compendium monster: the uuids of the token and of its own actor. */
    monster: (name, data = {}) =>
      dm.run(
        async (given) => {
          const entry = game.packs.get("grit5e.monsters").index.find(({ name: listed }) => listed === given.name);
          const base =
            game.actors.getName(given.name) ??
            (await Actor.implementation.create(game.actors.fromCompendium(await fromUuid(entry.uuid))));
          const source = await base.getTokenDocument({
            x: 100 * (game.scenes.active.tokens.size % 10),
            y: 200,
            ...given.data,
          });
          const [token] = await game.scenes.active.createEmbeddedDocuments("Token", [source.toObject()]);
          return { token: token.uuid, actor: token.actor.uuid };
        },
        { name, data },
      ),

    /** Puts a world actor's token on the scene, at a square. */
    place: (uuid, column, row) =>
      dm.run(
        async ([target, x, y]) => {
          const source = await fromUuidSync(target).getTokenDocument({ x, y });
          return (await game.scenes.active.createEmbeddedDocuments("Token", [source.toObject()]))[0].uuid;
        },
        [uuid, column * 100, row * 100],
      ),

    /** Starts a combat of these tokens, in this order. */
    fight: (...tokens) =>
      dm.run(async (uuids) => {
        const combat = await Combat.implementation.create({ scene: game.scenes.active.id, active: true });
        const rows = uuids
          .map((uuid) => fromUuidSync(uuid))
          .map(({ actorId, id, parent }, index) => ({
            actorId,
            tokenId: id,
            sceneId: parent.id,
            initiative: 30 - index,
          }));
        await combat.createEmbeddedDocuments("Combatant", rows);
        await combat.startCombat();
      }, tokens),
    nextTurn: () => dm.run(() => game.combat.nextTurn().then(() => 0)),

    /** Ends any combat and empties the scene. */
    async clear() {
      await dm.run(async () => {
        for (const combat of game.combats.contents) await combat.delete();
      });
      await dm.run(async () => {
        const scene = game.scenes.active;
        await scene.deleteEmbeddedDocuments(
          "Token",
          scene.tokens.map(({ id }) => id),
        );
      });
    },

    effects: (uuid) => dm.run((target) => fromUuidSync(target).effects.map(({ name }) => name), uuid),
    read: (uuid, path) =>
      dm.run(([target, key]) => foundry.utils.getProperty(fromUuidSync(target).system, key), [uuid, path]),
    hp: (uuid) => dm.run((target) => fromUuidSync(target).system.attributes.hp.value, uuid),
    statuses: (uuid) => dm.run((target) => [...fromUuidSync(target).statuses], uuid),
    item: (uuid, name) => dm.run(([target, wanted]) => fromUuidSync(target).items.getName(wanted)?.uuid, [uuid, name]),
    inventory: (uuid) =>
      dm.run(
        (target) =>
          fromUuidSync(target)
            .items.map((item) => `${item.system.quantity} ${item.name}`)
            .toSorted((a, b) => a.localeCompare(b)),
        uuid,
      ),
    messages: () => dm.run(() => game.messages.size),
  };
}
