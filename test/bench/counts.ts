import path from "node:path";
import { readDatabase } from "../../tools/packs/database.ts";
import { dist } from "../../tools/paths.ts";
import { stage } from "../support/stage.ts";

const clicker = (table) => async (within, name) => {
  await within.getByRole("button", { name }).first().click();
  await table.settle();
};

/** The messages and database writes of the actions that peers are compared on, played by clicks. */
export async function countWrites(dm, table) {
  const { hero, monster, place, messages } = stage(dm);
  const click = clicker(table);
  const results = {};
  async function count(name, ...inputs) {
    const [writes, posted] = [table.writes, await messages()];
    for (const input of inputs) await input();
    const bytes = await dm.run(() => JSON.stringify(game.messages.contents.at(-1).toObject()).length);
    results[name] = {
      inputs: inputs.length,
      messages: (await messages()) - posted,
      writes: table.writes - writes,
      bytes,
    };
  }
  const apply = () => click(dm.lastMessage(), /^Apply$/);
  const sturdy = { "attributes.hp.value": 200, "attributes.hp.max": 200 };
  const mage = await hero("Mage", "Ann", ["Longsword", "Fireball"], { "spells.spell3.max": 2 });
  await dm.run(
    (uuid) => fromUuidSync(uuid).items.getName("Fireball").update({ "system.mode": "known" }).then(Boolean),
    mage,
  );
  await place(mage, 0, 0);
  const squares = [1, 2, 3, 4, 5].map((column) => [column, 6]);

  const sheet = await dm.openSheet(mage);
  const { token } = await monster("Ogre", { x: 100, y: 0 });
  await dm.queueDice(15, 4);
  await count(
    "A weapon hit, applied",
    () => dm.target(token),
    () => click(sheet, /^Longsword/),
    apply,
  );

  await click(sheet.locator(".pages"), "Spells");
  const fireball = [() => click(sheet, /^Fireball/), () => dm.clickScene({ x: 350, y: 650 }), apply];
  const tokens = [];
  for (const [column, row] of squares)
    tokens.push((await monster("Gladiator", { x: column * 100, y: row * 100 })).token);
  await count("Fireball on five unlinked tokens, applied", ...fireball);
  await dm.run(async (uuids) => {
    for (const uuid of uuids) await fromUuidSync(uuid).delete();
  }, tokens);
  const five = [];
  for (const [column, row] of squares) {
    five.push(await hero(`Hero ${column}`, "Ben", [], sturdy));
    await place(five.at(-1), column, row);
  }
  await count(
    "Fireball on five linked actors, applied",
    ...fireball.toSpliced(2, 0, () => click(dm.lastMessage(), "Roll for the rest")),
  );
  const resting = (uuids) =>
    grit5e
      .rest(
        "long",
        uuids.map((uuid) => fromUuidSync(uuid)),
      )
      .then(Boolean);
  await count("A long rest for five", () => dm.run(resting, five));
  return results;
}

/** Bytes of JSON as the world stores them. The heroes are what the builder suggests for each class. */
export async function storedSizes(dm, table) {
  const monster = await dm.run(async () => {
    const all = await game.packs.get("grit5e.monsters").getDocuments();
    return Math.round(all.reduce((sum, one) => sum + JSON.stringify(one.toObject()).length, 0) / all.length);
  });
  await dm.run(() => grit5e.rules.set({ "starting-level": false }).then(Boolean));
  const packed = async (pack) => {
    const entries = (await readDatabase(path.join(dist, "packs", pack))).filter(({ _key }) =>
      _key.startsWith("!actors!"),
    );
    return { bytes: Math.round(JSON.stringify(entries).length / entries.length) };
  };
  const results = {
    "The mean monster, in its pack": await packed("monsters"),
    "The mean level-3 hero, in its pack": await packed("heroes"),
    "The mean monster": { bytes: monster },
  };
  const click = clicker(table);
  const classes = await dm.run(() =>
    game.packs
      .get("grit5e.classes")
      .index.filter(({ type }) => type === "class")
      .map(({ name }) => name),
  );
  let all = 0;
  for (const name of classes) {
    const uuid = await dm.run(async () => (await Actor.implementation.create({ name: "New", type: "character" })).uuid);
    await click(await dm.openSheet(uuid), "Build character");
    const builder = dm.page.locator(".grit-builder");
    for (const button of [/^Class/, new RegExp(`^${name}`), /^Review/, /^Choose for me/, /^Finish/])
      await click(builder, button);
    const bytes = await dm.run((id) => JSON.stringify(fromUuidSync(id).toObject()).length, uuid);
    results[`A level-1 ${name.toLowerCase()}`] = { bytes };
    all += bytes;
    await dm.closeWindows();
  }
  return { ...results, "The mean level-1 hero": { bytes: Math.round(all / classes.length) } };
}
