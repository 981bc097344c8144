import { describe, expect, onTestFinished, test } from "vitest";
import { SCHEMA_VERSION } from "../../src/core/model/config.ts";
import { readWorld } from "../fixtures/worlds.ts";
import { openTable } from "../host/driver.ts";
import { stage, words } from "../support/table.ts";
import { USUAL } from "../support/generations.ts";

const old = (id, name, type, system) => ({
  _id: id.padEnd(16, "0"),
  name,
  type,
  system: { schemaVersion: 1, ...system },
});

/** A world of 0.2.0 with a built barbarian of level 20, the ready-made sorcerer, and a token with tools of its own. */
function oldWorld() {
  const { Actor, Scene, Setting, User } = readWorld("0.2.0").documents;
  const [brenna, ogre, keeper] = ["Brenna Holt", "Ogre", "Keeper"].map((name) =>
    Actor.find((one) => one.name === name),
  );
  const picks = old("picks", "Thieves' Tools", "tool", { proficient: 2 });
  const primal = old("primal", "Primal Champion", "feature", {
    bonuses: [{ kind: "score", value: "4", when: ["con"] }],
  });
  const level = (levels, items, edits) => ({
    kind: "level",
    class: "barbarian",
    levels,
    die: 7,
    items,
    edits,
    traded: [],
  });
  brenna.items = [picks, primal, old("barbarian", "Barbarian", "class", { levels: 20 })];
  brenna.effects = [];
  brenna.system.attributes.hp.max = 225;
  brenna.system.details.xp = 0;
  brenna.flags.grit5e.ledger = [
    level(19, [picks._id], []),
    level(20, [primal._id], [{ item: picks._id, path: "proficient", from: 1, to: 2 }]),
  ];
  const bonuses = [{ kind: "hitPointMaximum", value: "@classes.sorcerer.levels - 3" }];
  keeper.items = [
    old("scales", "Draconic Resilience", "feature", { bonuses }),
    old("sorcerer", "Sorcerer", "class", { levels: 3 }),
  ];
  ogre.items = [old("drum", "Drum", "tool", { proficient: 1 })];
  Scene[0].tokens[1].delta = { items: [old("lute", "Lute", "tool", { proficient: 1 })] };
  return { documents: { Actor: [brenna, ogre, keeper], Scene, Setting, User } };
}

describe.each(USUAL)("generation %i", (generation) => {
  async function open(world?) {
    const table = await openTable({ generation, world });
    onTestFinished(() => table.close());
    return table;
  }
  const formatOf = ({ stored }) =>
    JSON.parse(stored.documents.Setting.find(({ key }) => key === "grit5e.stamp")?.value ?? "{}").format;

  test("training moves to its owner and no hit point counts twice, however often the upgrade is broken off", async () => {
    const table = await open(oldWorld());
    table.allowWrites(0);
    const dm = await table.join("DM");
    while (formatOf(table) !== SCHEMA_VERSION) {
      const { writes } = table;
      table.allowWrites(1);
      await dm.reload();
      await expect.poll(() => table.writes).toBe(writes + 1);
      await table.settle();
    }
    expect(table.takeErrors().filter((error) => !error.includes("The server is down"))).toEqual([]);
    await dm.reload();
    const seen = await dm.run(() =>
      [
        game.actors.getName("Brenna Holt"),
        game.actors.getName("Keeper"),
        game.scenes.active.tokens.contents[1].actor,
      ].map(({ system }) => [system.tools.map(({ id, value }) => `${id} ${value}`), system.attributes.hp.max]),
    );
    expect(seen).toEqual([
      [["thieves-tools 2"], 225],
      [[], 10],
      [["drum 1", "lute 1"], 59],
    ]);
    const { system, flags, items } = table.stored.documents.Actor[0];
    expect([system.details.xp, items[0].system.proficient]).toEqual([355_000, undefined]);
    expect(flags.grit5e.ledger.map(({ edits }) => edits)).toMatchObject([
      [{ item: "", path: "tools.thieves-tools", from: 0, to: 1 }],
      [{ item: "", path: "tools.thieves-tools", from: 1, to: 2 }],
    ]);
  });

  test("a new world is open at once; tools, Constitution, the party and Stabilize on its sheets", async () => {
    const table = await open();
    const ann = await table.join("Ann");
    const dm = await table.join("DM");
    const { hero, read, hp } = stage(dm);
    const pip = await hero("Pip", "Ann", ["Thieves' Tools", "Amulet of Health"], {
      "abilities.con.value": 15,
      "details.level": 5,
    });
    const odo = await hero("Odo", "Ben");
    expect([await ann.notices(), await dm.notices(), formatOf(table)]).toEqual([[], [], SCHEMA_VERSION]);

    const sheet = await ann.openSheet(pip);
    await sheet.getByLabel("Constitution", { exact: true }).fill("13");
    await ann.page.keyboard.press("Enter");
    const health = async () => [await hp(pip), await read(pip, "attributes.hp.max")];
    await expect.poll(health).toEqual([15, 15]);
    const wear = (on) =>
      ann.run(
        ([uuid, equipped]) =>
          fromUuidSync(uuid)
            .items.getName("Amulet of Health")
            .update({ system: { equipped, attuned: true } })
            .then(Boolean),
        [pip, on],
      );
    await wear(true);
    await dm.run((uuid) => fromUuidSync(uuid).applyHealing(50), pip);
    await expect.poll(health).toEqual([30, 30]);
    await wear(false);
    await expect.poll(health).toEqual([15, 15]);
    await dm.run(async (uuid) => {
      const changes = [{ key: "system.abilities.con.value", mode: 2, value: "-2" }];
      await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [{ name: "Fever", changes }]);
    }, pip);
    await expect.poll(health).toEqual([10, 10]);

    await sheet.getByText("Details", { exact: true }).click();
    await sheet.getByRole("button", { name: "Add a tool" }).click();
    await sheet.getByLabel("Tool", { exact: true }).selectOption({ label: "Thieves' Tools" });
    await table.settle();
    await ann.run(
      ([from, to]) => fromUuidSync(from).items.getName("Thieves' Tools").giveTo(fromUuidSync(to)),
      [pip, odo],
    );
    expect([await read(pip, "tools"), await read(odo, "tools")]).toEqual([[{ id: "thieves-tools", value: 1 }], []]);

    const copy = await dm.run(async (member) => {
      const first = await Actor.implementation.create({ name: "Band", type: "party", system: { members: [member] } });
      const second = await Actor.implementation.create({ ...first.toObject(), name: "A copy" });
      for (const actor of game.actors.filter(({ type }) => type === "character")) await actor.applyDamage(1);
      await grit5e.rest("full");
      return second.uuid;
    }, pip);
    expect([await hp(pip), await hp(odo)]).toEqual([10, 19]);
    expect(await words(await dm.openSheet(copy))).toContain("the older party, Band");

    await dm.run((uuid) => fromUuidSync(uuid).applyDamage(10 + fromUuidSync(uuid).system.attributes.hp.temp), pip);
    const buttons = async (seat) => (await seat.openSheet(pip)).locator('[data-action="stabilize"]').count();
    await table.settle();
    expect([await buttons(ann), await buttons(dm)]).toEqual([0, 1]);
  });
});
