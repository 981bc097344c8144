import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { atTableOnBoth, lastNotice, panel, words } from "../support/table.ts";

const HOUR = 3600;

atTableOnBoth("exploration, rest and vice", ["Ann", "Ben"], (at) => {
  const clock = () => at.dm.run(() => game.time.worldTime);
  const choose = async (within, label, option) => {
    await within.getByLabel(label).selectOption({ label: option });
    await at.table.settle();
  };
  async function unfold() {
    const more = panel(at.dm).locator("[data-action=more][aria-expanded=false]");
    if (await more.count()) await more.click();
    await at.table.settle();
    return panel(at.dm);
  }
  async function wait(seconds) {
    await at.dm.run((by) => game.time.advance(by), seconds);
    await at.table.settle();
  }
  async function newParty() {
    await at.clear();
    await at.dm.run(() => Actor.implementation.deleteDocuments(game.actors.map(({ id }) => id)).then(() => 0));
  }
  const tab = async (seat, uuid, name) => {
    const sheet = await seat.openSheet(uuid);
    await at.click(sheet, name);
    return sheet;
  };

  test("a rogue picks a door's lock, is smelled by a dog, and digs in her pack", async () => {
    const { dm, ann, ben, click } = at;
    await dm.macro(`await grit5e.rules.usePreset("all")`);
    const aria = await at.hero("Aria", "Ann", ["Thieves' Tools", "Burglar's Pack"], { "details.class": "Rogue" });
    await at.place(aria, 1, 6);
    const door = await dm.run(async () => {
      const walls = [{ c: [200, 600, 200, 700], door: 1, ds: 2 }];
      return (await game.scenes.active.createEmbeddedDocuments("Wall", walls))[0].uuid;
    });
    const state = () => dm.run((uuid) => fromUuidSync(uuid).ds, door);
    await click(await unfold(), "Doors");
    await choose(dm.window("Doors"), "Safety", "3");
    await dm.closeWindows();

    const sheet = await ann.openSheet(aria);
    await click(sheet, "Assess a lock");
    expect(await words(panel(ann))).toMatch(/Safety 3: 97\.5% to open/);
    expect(await words(panel(ben))).not.toContain("Safety");
    await ann.queueDice(5, 4, 1, 6, 1, 3);
    await click(sheet, "Pick it");
    expect([await state(), await words(ben.lastMessage())]).toEqual([0, expect.stringContaining("3d6: 4, 1, 6.")]);
    await click(panel(dm), "Add a die for it");
    expect(await panel(ann).locator(".pool-die.filled").count()).toBe(1);
    await click(dm.lastMessage(), "Undo");
    expect(await state()).toBe(2);
    await click(sheet, "Leave the lock");

    await at.monster("Mastiff", { x: 400, y: 600 });
    await ann.queueDice(19);
    await click(sheet, /^Hide/);
    expect(await words(panel(dm))).toMatch(/Mastiff.* smells Aria \(18 over 15\)/);
    expect(await words(panel(ann))).not.toContain("smells");
    await dm.queueDice(16, 2);
    await click(panel(dm), "Perception against 19");
    expect(await words(dm.lastMessage())).toContain("finds nobody");

    await click(sheet, "Inventory");
    await click(sheet, "Pull something out");
    await choose(ann.dialog(), "From its list", "Candle × 5");
    await click(ann.dialog(), "OK");
    await click(sheet, "Pull something out");
    await ann.dialog().getByLabel("Or something else").fill("<b>Chalk</b>");
    await click(ann.dialog(), "OK");
    await click(panel(dm), "Allow");
    expect(await at.inventory(aria)).toEqual(expect.arrayContaining(["5 Candle", "1 <b>Chalk</b>"]));
    expect([await words(sheet), await words(ben.lastMessage())]).toEqual([
      expect.stringContaining("3 of 5 charges"),
      expect.stringContaining("<b>Chalk</b>"),
    ]);

    await choose(panel(dm), "Complications", "Complications: Dungeon");
    await dm.queueDice(1, 4);
    await click(panel(dm), "Roll");
    expect(await words(dm.lastMessage())).toContain("Portcullis");
  });

  test("on the road, the scout rolls first, help is granted, and a player interrupts", async () => {
    const { dm, ann, ben, click } = at;
    await newParty();
    const aria = await at.hero("Aria", "Ann", [], { "skills.arc.value": 1 });
    const bram = await at.hero("Bram", "Ben");
    const party = await dm.run(
      async (members) => {
        const data = { name: "Company", type: "party", system: { members } };
        return (await Actor.implementation.create(data)).uuid;
      },
      [aria, bram],
    );
    const sheet = await ben.openSheet(party);
    await click(sheet, "Move Bram forward");
    await choose(sheet, "Scout", "Bram");
    expect(await words(await dm.openSheet(party))).toMatch(/1\. Bram Scout 2\. Aria/i);
    await dm.closeWindows();

    async function ask(skill, difficult) {
      await click(await unfold(), "Ask for a roll");
      await dm.dialog().locator("select").selectOption({ label: skill });
      await dm.dialog().getByLabel("DC").fill("10");
      await dm.dialog().getByLabel("Difficult").setChecked(difficult);
      await click(dm.dialog(), "Ask");
    }
    const asked = async () => (await words(dm.lastMessage())).match(/Aria|Bram/g).join();
    await click(await dm.openSheet(party), "Long rest");
    await click(await dm.openSheet(party), "Call it off");
    await dm.closeWindows();
    await ask("Perception", false);
    expect(await asked()).toBe("Bram");
    await click(panel(dm), "Ask the others");
    expect(await asked()).toBe("Aria");

    await at.place(aria, 1, 1);
    await ann.target(await at.place(bram, 2, 1));
    await click(await ann.openSheet(aria), "Help a check");
    await click(panel(dm), "+3");
    await ask("Arcana", true);
    expect(await asked()).toBe("Aria");
    await click(panel(dm), "Let them try");
    await ben.queueDice(12);
    await click(ben.lastMessage().locator(".row"), /./);
    expect(await words(ben.lastMessage())).toMatch(/15.*Grade: good/);
    expect(await at.effects(bram)).toEqual([]);

    await dm.macro(`await grit5e.rules.setOptions("agency", { pause: true })`);
    await ann.closeWindows();
    await ann.page.keyboard.press("i");
    await at.table.settle();
    expect([await lastNotice(dm), await ben.run(() => game.paused)]).toEqual(["Ann interrupts!", true]);
    await click(panel(dm).locator(".prompt", { hasText: "Ann" }), "Dismiss");
    expect(await ben.run(() => game.paused)).toBe(false);
  });

  test("five take a long rest in one message and few writes, and then go without", async () => {
    const { dm, ann, ben, click } = at;
    await newParty();
    const party = [];
    for (const name of ["Aria", "Bram", "Cora", "Dain", "Edda"])
      party.push(await at.hero(name, name === "Aria" ? "Ann" : "Ben", ["Wizard", "Arcane Recovery"]));
    await dm.run(async () => {
      for (const { items } of game.actors) {
        await items.getName("Wizard").update({ "system.hitDiceSpent": 1 });
        await items.getName("Arcane Recovery").update({ "system.uses.spent": 1 });
      }
      for (const actor of game.actors) await actor.update({ "system.spells.spell1.value": 0 });
    });
    await at.table.settle();
    const slots = () => Promise.all(party.map((uuid) => at.read(uuid, "spells.spell1.value")));
    const [start, messages, writes] = [await clock(), await at.messages(), at.table.writes];
    await click(await unfold(), "Long rest");
    await click(panel(dm), "Finish the rest");
    expect([(await clock()) - start, (await at.messages()) - messages]).toEqual([6 * HOUR, 1]);
    // Without batches: the world and the actors for the call, and then those, the clock, the note and each one's items.
    expect(at.table.writes - writes).toBeLessThanOrEqual(at.generation === 13 ? 11 : 10);
    expect(await slots()).toEqual([2, 2, 2, 2, 2]);
    await click(dm.lastMessage(), "Undo");
    expect([await clock(), await slots()]).toEqual([start, [0, 0, 0, 0, 0]]);

    await choose(await ann.openSheet(party[0]), "First half", "Hit dice");
    await ann.reload();
    await click(panel(dm), "Pass the first half");
    await click(panel(dm), "Break it off");
    expect([(await clock()) - start, await slots()]).toEqual([3 * HOUR, [0, 2, 2, 2, 2]]);

    await wait(24 * HOUR);
    expect(await words(panel(ben))).not.toContain("No long rest");
    await click(panel(dm).locator(`[data-line="${party[0]}"]`), "Exhaust");
    await click(panel(dm), "Excuse all");
    await click(panel(dm), "Fatigue save");
    await ann.queueDice(9);
    await click(ann.lastMessage().locator(`.row[data-target="${party[0]}"]`), /./);
    expect(await Promise.all(party.map((uuid) => at.read(uuid, "attributes.exhaustion")))).toEqual([2, 0, 0, 0, 0]);
  });

  test("a night of drink and drugs, and the days after", async () => {
    const { dm, ann, ben, click } = at;
    await newParty();
    const aria = await at.hero("Aria", "Ann", ["Plum Brandy (glass)", "Ox Tears"]);
    const bram = await at.hero("Bram", "Ben");
    const sheet = await tab(ann, aria, "Inventory");
    await ann.queueDice(4);
    await click(sheet, /^Plum Brandy/);
    expect([await words(ann.lastMessage()), await at.effects(aria)]).toEqual([
      expect.stringContaining("Now: Tipsy."),
      ["Tipsy"],
    ]);

    await click(await unfold(), "Drinking contest");
    for (const name of ["Aria", "Bram"]) await dm.dialog().getByLabel(name).check();
    await click(dm.dialog(), "OK");
    await ann.queueDice(6, 15);
    await ann.closeWindows();
    await click(panel(ann), "Drink (DC 7)");
    await click(panel(ann), "Feign sobriety (Deception)");
    expect(await words(panel(ben))).toMatch(/Aria 1 drink Looks steady/i);
    await click(panel(ben), "Yield");
    await click(panel(dm), "End the contest");
    expect(await words(ben.lastMessage())).toContain("Aria wins");
    await wait(HOUR);
    expect([await at.effects(aria), await at.effects(bram)]).toEqual([["Tipsy"], []]);

    await tab(ann, aria, "Inventory");
    await ann.queueDice(3, 2);
    await click(sheet, /^Ox Tears/);
    await click(sheet, "Health");
    const scores = () => Promise.all(["str", "int"].map((key) => at.read(aria, `abilities.${key}.mod`)));
    expect([await scores(), await at.effects(aria)]).toEqual([[3, -1], expect.arrayContaining(["Ox Tears"])]);
    await click(dm.lastMessage(), "Undo");
    expect([await scores(), await at.effects(aria)]).toEqual([[3, 0], ["Tipsy"]]);
    await click(sheet, "Inventory");
    await ann.queueDice(3, 2);
    await click(sheet, /^Ox Tears/);
    await wait(5 * 24 * HOUR);
    await click(sheet, "Health");
    expect(await scores()).toEqual([2, -1]);
    await ann.queueDice(...Array(6).fill(18));
    await click(sheet, "Roll 5 days");
    expect([await words(ann.lastMessage()), await scores()]).toEqual([
      expect.stringContaining("Free of Ox Tears."),
      [3, -1],
    ]);
  });

  test("the DM brews a drink on its sheet, and the documented macros run", async () => {
    const { dm } = at;
    await newParty();
    const aria = await at.hero("Aria", "Ann", ["Explorer's Pack", "Gilt", "Ale (mug)"]);
    const bram = await at.hero("Bram", "Ben", [], { "skills.arc.value": 1 });
    const ale = await at.item(aria, "Ale (mug)");
    await at.type((await tab(dm, ale, "Details")).getByLabel("Strength of drink"), "3");
    await dm.queueDice(20, 2, 1);
    const [, documented] = /```js\n(.*?)```/s.exec(readFileSync("docs/table/exploration.md", "utf8"));
    const seen = await dm.macro(`
      const [actor, helper] = ["${aria}", "${bram}"].map((uuid) => fromUuidSync(uuid));
      const [wall] = await game.scenes.active.createEmbeddedDocuments("Wall", [{ c: [0, 0, 100, 0], door: 1 }]);
      const rival = helper;
      for (const name of ["Ale (mug)", "Gilt"]) await actor.items.getName(name).use();
      const { drinks } = actor.system.house;
      await game.time.advance(24 * ${HOUR});
      ${documented}
      return [drinks, wall.flags.grit5e.safety, actor.system.house.scent, actor.system.house.habits[0].saved];
    `);
    expect(seen).toEqual([3, 4, "masked", 1]);
  });
});
