import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { buildNextRelease, NEXT } from "../fixtures/next-release.ts";
import { readWorld } from "../fixtures/worlds.ts";
import { openTable } from "../host/driver.ts";
import { lastNotice, stage } from "../support/table.ts";
import { USUAL } from "../support/generations.ts";

let next;
beforeAll(async () => void (next = await buildNextRelease()));
afterAll(() => next?.remove());

/** The first release's world, cut down to one of each thing that an upgrade writes. */
function oldWorld() {
  const { Actor, Item, ChatMessage, Scene, Setting, User } = readWorld("0.1.0").documents;
  const [brenna, ogre] = ["Brenna Holt", "Ogre"].map((name) => Actor.find((actor) => actor.name === name));
  const { stress, ...house } = brenna.system.house;
  brenna.system.house = { ...house, strain: stress };
  brenna.items = brenna.items.filter(({ name }) => name === "Mace");
  brenna.effects = brenna.effects.slice(0, 1);
  ogre.items = [];
  const pack = (name, locked) => {
    const documents = [{ ...structuredClone(Item[0]), _id: name.padEnd(16, "0") }];
    return { name, label: name, type: "Item", locked, documents };
  };
  return {
    documents: { Actor: [brenna, ogre], Item: [Item[0]], ChatMessage: [ChatMessage[0]], Scene, Setting, User },
    packs: [pack("open", false), pack("locked", true)],
  };
}

/** What the test's migration changes, as the server holds it. */
function figures({ documents: { Actor, Item, ChatMessage, Scene, Setting }, packs }) {
  const setting = (name) => JSON.parse(Setting.find(({ key }) => key === `grit5e.${name}`)?.value ?? "{}");
  const { delta } = Scene[0].tokens[1];
  const { currency, house } = Actor[0].system;
  return {
    actor: [currency.gp, house.stress, house.strain],
    items: [Actor[0].items[0], Item[0], delta.items[0]].map(({ system }) => system.quantity),
    token: [delta.system.currency.gp, delta.system.abilities],
    effect: Actor[0].effects[0].flags.grit5e.turns,
    card: Math.floor(ChatMessage[0].system.revision / 100),
    settings: [setting("rules").options["time-pool"].size, setting("world").ruleState?.["time-pool"].count],
    packs: packs.map(({ documents }) => documents[0].system.quantity),
    format: setting("stamp").format,
  };
}

const UPGRADED = {
  actor: [120, 1, undefined],
  items: [101, 101, 101],
  token: [30, undefined],
  effect: 1,
  card: 1,
  settings: [9, 3],
  packs: [101, 1],
  format: NEXT.format,
};

describe.each(USUAL)("upgrading, generation %i", (generation) => {
  async function open(world, system?) {
    const table = await openTable({ generation, world, system, latency: 1 });
    onTestFinished(() => table.close());
    return table;
  }
  const heal = (seat) => seat.run(() => game.actors.getName("Brenna Holt").applyTempHP(3));

  test("one DM converts everything once, players wait for it, and the older release then leaves it alone", async () => {
    const table = await open(oldWorld(), next.folder);
    const ann = await table.join("Ann");
    await expect(heal(ann)).rejects.toThrow(/until this world's data is upgraded/);
    expect(table.writes).toBe(0);
    const [dm] = await Promise.all([table.join("DM"), table.join("Assistant")]);
    await expect.poll(() => figures(table.stored)).toEqual(UPGRADED);
    await heal(ann);
    const locked = async () => (await game.packs.get("world.locked").getDocuments())[0].system.quantity;
    expect(await dm.run(locked)).toBe(101);
    const { writes } = table;
    await dm.reload();
    expect(table.writes).toBe(writes);

    const world = table.stored;
    const older = await open(world);
    const back = await older.join("DM");
    expect(await back.notices("error")).toEqual([expect.stringContaining(`last opened with Grit5e ${NEXT.version}`)]);
    await expect(heal(back)).rejects.toThrow(/Nothing in it can be changed/);
    await expect(back.run(() => grit5e.rules.usePreset("all"))).rejects.toThrow(/Nothing in it can be changed/);
    await back.run(async () => {
      await game.actors.contents[0].update({ name: "Changed" });
      await game.items.contents[0].delete();
      await game.scenes.active.tokens.contents[1].actor.update({ "system.currency.gp": 1 });
    });
    expect([older.writes, older.stored]).toEqual([0, world]);

    world.packs[1].locked = false;
    const unlocked = await open(world, next.folder);
    await unlocked.join("DM");
    await expect.poll(() => figures(unlocked.stored)).toEqual({ ...UPGRADED, packs: [101, 101] });
  });

  test("broken off after every single write, it ends as one clean run does, and is stamped last", async () => {
    const table = await open(oldWorld(), next.folder);
    table.allowWrites(0);
    const dm = await table.join("DM");
    for (let before = -1; !figures(table.stored).format;) {
      expect(table.writes).toBe(++before);
      table.allowWrites(1);
      await dm.reload();
      await expect.poll(() => table.writes).toBe(before + 1);
      await table.settle();
    }
    expect(figures(table.stored)).toEqual(UPGRADED);
    expect(table.takeErrors().filter((error) => !error.includes("The server is down"))).toEqual([]);
  });

  test("what cannot be converted is named, and nothing is stamped until it is gone", async () => {
    const world = oldWorld();
    const [, ogre] = world.documents.Actor;
    world.documents.Actor.push({ ...ogre, _id: "cursed0000000000", name: "Cursed" });
    const table = await open(world, next.folder);
    const dm = await table.join("DM");
    await expect.poll(() => lastNotice(dm)).toMatch(/could not save this: Cursed/);
    expect(figures(table.stored)).toEqual({ ...UPGRADED, format: undefined });
    await dm.run(() => game.actors.getName("Cursed").delete().then(Boolean));
    await dm.reload();
    await expect.poll(() => figures(table.stored)).toEqual(UPGRADED);
    expect(await stage(dm).read(`Actor.${world.documents.Actor[0]._id}`, "house.stress")).toBe(1);
  });
});
