import { openTable } from "../host/driver.ts";
import { stage } from "../support/stage.ts";

const LATENCY = 150;
const ROUND_TRIP = 2 * LATENCY;

/** The time and writes of commands that are sent from a seat that does not write. Each is set up with no latency. */
async function timesAt(generation, latency) {
  const table = await openTable({ generation, latency: 0 });
  const dm = await table.join("DM");
  const [assistant, ann, ben] = [await table.join("Assistant"), await table.join("Ann"), await table.join("Ben")];
  const at = stage(dm);
  const results = {};

  const timeIn = (seat, body) =>
    seat.page.evaluate(`(async () => {
      const get = fromUuidSync, start = performance.now();
      ${body};
      return performance.now() - start;
    })()`);
  async function measure(name, ...jobs) {
    await table.settle();
    table.fixLatency(latency);
    const writes = table.writes;
    const time = Math.max(...(await Promise.all(jobs.map(([seat, body]) => timeIn(seat, body)))));
    table.fixLatency(undefined);
    await table.settle();
    results[name] = { ms: Math.round(time), writes: table.writes - writes };
  }
  const monsters = (name, count) =>
    dm.macro(`
      const entry = game.packs.get("grit5e.monsters").index.find((one) => one.name === "${name}");
      const base = game.actors.getName("${name}") ?? (await Actor.implementation.create(game.actors.fromCompendium(await fromUuid(entry.uuid))));
      const token = (await base.getTokenDocument({})).toObject();
      const data = Array.from({ length: ${count} }, (_, index) => ({ ...token, x: 100 * (index % 20), y: 100 * (2 + Math.floor(index / 20)) }));
      return (await game.scenes.active.createEmbeddedDocuments("Token", data)).map(({ actor }) => actor.uuid);`);
  const cast = async (user, name, targets) =>
    String(
      await dm.macro(`
      const item = fromUuidSync("${user}").items.getName("${name}");
      if (item.type === "spell") await item.update({ "system.mode": "known" });
      const targets = ${JSON.stringify(targets)}.map((uuid) => fromUuidSync(uuid));
      return (await item.use({ targets, saves: false, apply: false, bonus: "30" })).id;`),
    );
  const pressing = (card, id, details = "{}") => [
    assistant,
    `await game.messages.get("${card}").press("${id}", ${details})`,
  ];

  const sturdy = {
    "attributes.hp.value": 200,
    "attributes.hp.max": 200,
    "spells.spell3.max": 9,
    "spells.spell9.max": 9,
  };
  const aria = await at.hero("Aria", "Ann", ["Longsword", "Fireball", "Meteor Swarm", "Torch"], sturdy);
  const others = [];
  for (const name of ["Bram", "Cade", "Dara", "Eli"]) others.push(await at.hero(name, "Ben", [], sturdy));
  const token = await at.place(aria, 0, 0);

  const hurting = (seat, uuid) => [seat, `await get("${uuid}").applyDamage(3)`];
  await measure("Damage, one player", hurting(ann, aria));
  const five = [ann, ben, await table.join("Ben"), await table.join("Ben"), await table.join("Ben")];
  await measure("Damage, five players at once", ...[aria, ...others].map((uuid, index) => hurting(five[index], uuid)));
  for (const seat of five.slice(2)) await seat.leave();
  await measure("Handing over", [ann, `await get("${aria}").items.getName("Torch").giveTo(get("${others[0]}"))`]);
  await measure("A long rest", [ann, `await get("${aria}").rest("long")`]);
  await measure("A long rest for five", [assistant, `await grit5e.rest("long")`]);

  for (const [name, foe] of [
    ["A hit", "Ogre"],
    ["A hit that kills an unlinked token", "Rat"],
  ]) {
    const targets = await monsters(foe, 1);
    const card = await cast(aria, "Longsword", targets);
    await dm.macro(`await game.messages.get("${card}").press("verdict", { verdict: "hit" }); return 0;`);
    await measure(`${name}: Apply`, pressing(card, "apply"));
    await measure(`${name}: Undo`, pressing(card, "undo"));
  }
  await at.fight(token);
  await measure("A roll that takes an action", [ann, `await get("${aria}").takeAction("dodge")`]);

  for (const [spell, foe, count] of [
    ["Fireball", "Ogre", 20],
    ["Meteor Swarm", "Goblin", 20],
    ["Meteor Swarm", "Goblin", 200],
  ]) {
    await at.clear();
    const card = await cast(aria, spell, await monsters(foe, count));
    await measure(`${spell} on ${count}: Apply`, pressing(card, "apply"));
    await measure(`${spell} on ${count}: Undo`, pressing(card, "undo"));
  }
  await table.close();
  return results;
}

/** All is played twice. What the latency adds to a command's time is its round trips. */
export async function remoteTable(generation) {
  const [near, far] = [await timesAt(generation, 0), await timesAt(generation, LATENCY)];
  const rowOf = (name) => ({
    "ms, no latency": near[name].ms,
    [`ms at ${LATENCY} each way`]: far[name].ms,
    "round trips": Math.round((10 * (far[name].ms - near[name].ms)) / ROUND_TRIP) / 10,
    writes: far[name].writes,
  });
  return Object.fromEntries(Object.keys(far).map((name) => [name, rowOf(name)]));
}
