import { afterEach, expect, test } from "vitest";
import { atTable, lastNotice, panel, words } from "../support/table.ts";

const tracker = (seat) => panel(seat).locator('[data-panel~="scene"]');
const line = (within, name) => within.locator("[data-line]").filter({ hasText: name });
const shot = (seat, name) => process.env.SHOTS && seat.page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });

atTable("scene checks", ["Ann", "Ben"], (at) => {
  afterEach(() =>
    at.dm.macro(`for (const { id } of grit5e.house.sceneChecks) await grit5e.act("scene-close", { scene: id });`),
  );
  const clock = () => at.dm.run(() => game.time.worldTime);

  async function health(seat, uuid) {
    const sheet = await seat.openSheet(uuid);
    await at.click(sheet.locator(".pages"), "Health");
    return sheet;
  }

  async function starts() {
    const button = panel(at.dm).getByRole("button", { name: "Scene checks" });
    if (!(await button.count())) await panel(at.dm).locator('[data-action="more"]').click();
    await button.click();
    return at.dm.window("Scene checks");
  }

  /** A switch or a tick takes true, a list its option's label, and any other field the text to type. */
  async function answer(seat, fields = {}, name) {
    const dialog = seat.dialog();
    await dialog.waitFor();
    for (const [label, value] of Object.entries(fields)) {
      const control = dialog.getByLabel(new RegExp(`^\\s*${label}`)).first();
      if (value === true) await control.check();
      else if (await control.evaluate(({ tagName }) => tagName === "SELECT"))
        await control.selectOption({ label: value });
      else await control.fill(value);
    }
    if (name) await shot(seat, name);
    await at.click(dialog, "OK");
  }

  async function roll(seat, faces, button = "Roll") {
    await seat.queueDice(...faces);
    await at.click(tracker(seat), button);
  }

  test("two players operate, through a cleared chat and a reload, and the DM undoes the end", async () => {
    const { dm, ann, ben } = at;
    await dm.macro(`await grit5e.rules.usePreset("all")`);
    const ida = await at.hero("Ida", "Ann", ["Surgery Tools"], { "abilities.wis.value": 16, "skills.med.value": 1 });
    const pim = await at.hero("<b>Pim</b>", "Ben");
    await at.hero("Nell", "Ben", [], { "skills.med.value": 1 });
    const sheet = await health(ben, pim);
    await at.click(sheet, /^Left leg/);
    await answer(ben, { State: "Disabled" });
    await shot(ben, "health");
    await at.click(sheet, "Surgery");
    await answer(ben, { Lead: "Nell" });
    expect(await lastNotice(ben)).toContain("no usable Surgery Tools");
    await at.click(sheet, "Surgery");
    await answer(ben, {}, "start");
    await ben.closeWindows();
    expect(await words(tracker(ann))).toMatch(/Surgery: <b>Pim<\/b>.*1d4\+1 piercing.*30% to meet DC 20/i);

    await at.click(tracker(ann), "Anesthetize");
    expect(await at.statuses(pim)).toContain("unconscious");
    await roll(ann, [5]);
    await shot(ben, "owed");
    await roll(ben, [3, 2], "Constitution save");
    expect([await at.hp(pim), await at.hp(ida)]).toEqual([17, 20]);
    await at.click(tracker(ben), "Help");
    await roll(ann, [2, 15]);
    await shot(ann, "surgery");
    await shot(dm, "surgery-dm");

    await dm.run(() => Promise.all(game.messages.map((message) => message.delete())).then(() => 0));
    await ann.reload();
    expect(await words(tracker(ann))).toMatch(/1 of 3 successes, 1 failed.*51% to meet DC 20/);
    const before = await clock();
    await roll(ann, [20, 3]);
    const state = async () => [(await at.read(pim, "house.bodyParts"))[0].state, (await clock()) - before];
    expect([...(await state()), await at.statuses(pim)]).toEqual(["wounded", 3600, []]);
    await shot(ann, "done");
    await at.click(dm.lastMessage(), "Undo");
    expect(await state()).toEqual(["disabled", 0]);

    await dm.run(
      (uuid) =>
        fromUuidSync(uuid)
          .delete()
          .then(() => 0),
      ida,
    );
    expect(await words(tracker(ben))).toContain("Ida has been deleted");
    await at.click(tracker(ben), "Give up");
    await at.click(ben.dialog(), "No");
    expect(await tracker(dm).count()).toBe(1);
    await at.click(tracker(ben), "Give up");
    await at.click(ben.dialog(), "Yes");
    expect([await tracker(dm).count(), await at.statuses(pim)]).toEqual([0, []]);
  });

  test("a graft changes hands and works, and a rite takes a Bardic die", async () => {
    const { dm, ann, ben } = at;
    const vex = await at.hero("Vex", "Ann", ["Surgery Tools", "Third Arm", "Cleric", "Cure Wounds"], {
      "abilities.wis.value": 16,
    });
    const tam = await at.hero("Tam", "Ben", ["Bard", "Bardic Inspiration"]);
    await at.click(await health(ann, vex), "Scene checks");
    await at.click(line(ann.window("Scene checks"), "Tam"), "Grafting");
    await answer(ann, {}, "graft-form");
    await shot(ann, "window");
    await ann.closeWindows();
    await at.click(tracker(ben), "Agree");
    await roll(ann, [20]);
    await roll(ann, [20]);
    await at.click(tracker(ann), "Close");
    expect(await at.inventory(tam)).toContain("1 Third Arm");
    expect(await at.inventory(vex)).not.toContain("1 Third Arm");
    expect(await words(await ben.openSheet(tam))).toMatch(/Third Arm.*\+5/);

    await dm.macro(`
      const [vex, tam] = ["Vex", "Tam"].map((name) => game.actors.getName(name));
      await vex.items.getName("Cure Wounds").update({ "system.prepared": true });
      await tam.act("set-part", { part: "leftLeg", state: "disabled" });
      await tam.items.getName("Bardic Inspiration").use({ targets: [vex], apply: true });
      await vex.act("scene-start", { kind: "regeneration-rite", target: tam.uuid });
    `);
    await roll(ann, [8, 4, 5]);
    const card = ann.lastMessage();
    expect(await words(card)).toMatch(/25.*Failure/);
    await shot(ann, "rite");
    await ann.queueDice(5);
    await at.click(card, "Add the inspiration die");
    expect(await words(tracker(ben))).toContain("1 of 3 successes, 0 failed");
    expect(await at.read(vex, "spells.spell1.value")).toBe(1);
    await at.click(tracker(dm), "Interrupt");
  });

  test("a player tames a wolf on the map, and owns it", async () => {
    const { dm, ann } = at;
    const rae = await at.hero("Rae", "Ann", [], { "skills.ani.value": 1 });
    const wolf = await at.monster("Wolf", { name: "Gray shape" });
    await at.click(await health(ann, rae), "Scene checks");
    await ann.target(wolf.token);
    await at.click(line(ann.window("Scene checks"), "Gray shape"), "Domestication");
    await answer(ann);
    await ann.closeWindows();
    await at.click(tracker(dm), "Agree");
    await roll(ann, [20]);
    await roll(ann, [3, 9]);
    expect(await words(tracker(ann))).toMatch(/DC 11.*No more tries today/);
    await shot(dm, "wolf");
    await at.click(tracker(dm), "A day passes");
    await roll(ann, [20]);
    await roll(ann, [8]);
    const pet = () =>
      ann.run(
        ({ token }) => [fromUuidSync(token).actor.ownership[game.user.id], fromUuidSync(token).disposition],
        wolf,
      );
    expect(await pet()).toEqual([3, 1]);
    await at.click(dm.lastMessage(), "Undo");
    expect(await pet()).toEqual([0, -1]);
    await dm.run(({ token }) => fromUuidSync(token).actor.delete().then(Boolean), wolf);
    await at.clear();
    expect(await words(tracker(ann))).toContain("Gray shape has been deleted");
    await at.click(tracker(dm), "Interrupt");
  });

  test("the dead rise by a cast from the sheet, with a friend's plea", async () => {
    const { dm, ann, ben } = at;
    await dm.macro(`for (const actor of game.actors.contents) await actor.delete();`);
    const ora = await at.hero("Ora", "Ann", ["Revivify"], { "details.casterLevel": 5, "currency.gp": 1000 });
    const dain = await at.hero("Dain", "Ben");
    await at.hero("Finn", "Ben");
    await ann.target(await at.place(dain, 3, 3));
    await dm.macro(`
      const ora = game.actors.getName("Ora");
      await ora.items.getName("Revivify").update({ "system.prepared": true });
      await ora.createEmbeddedDocuments("Item", [{ name: "Diamond", type: "gear", system: { price: { value: 300 } } }]);
      await game.actors.getName("Dain").applyDamage([{ amount: 100 }]);
    `);
    const sheet = await ann.openSheet(ora);
    await at.click(sheet.locator(".pages"), "Spells");
    await at.click(sheet, /Revivify/);
    await ann.closeWindows();
    await at.click(tracker(ben), "Agree");
    await at.click(tracker(ben), "Help");
    await tracker(ben).getByRole("combobox").selectOption("per");
    await at.table.settle();
    await roll(ben, [15]);
    await shot(ann, "raise");
    await roll(ann, [12]);
    expect([await at.hp(dain), await at.read(ora, "currency.gp"), await at.read(ora, "spells.spell3.value")]).toEqual([
      1, 500, 1,
    ]);
    expect(await at.inventory(ora)).toContain("0 Diamond");
    expect(await at.statuses(dain)).not.toContain("dead");
    await at.click(tracker(ann), "Close");
    await health(dm, dain);
    await shot(dm, "deaths");
  });

  test("the DM defines a scene check and runs a skill challenge, and none shows with the rules off", async () => {
    const { dm, ann, ben } = at;
    const window = await starts();
    await at.click(window, "New scene check");
    await answer(dm, { Name: "Hold the gate", Athletics: true, DC: "12", "A failure costs": "Gold" }, "design");
    await at.click(line(window, "Hold the gate"), "Start");
    await answer(dm, { Lead: "Ora", "Secret DC": true });
    expect(await words(tracker(ann))).not.toMatch(/12|%/);
    await roll(ann, [8, 4]);
    expect(await dm.macro(`return game.actors.getName("Ora").system.currency.gp`)).toBe(496);
    await shot(dm, "dm-window");
    await at.click(window, "Interrupt");

    await at.click(line(window, "Skill challenge"), "Start");
    await answer(dm, { Name: "Rooftop chase", DC: "10", Successes: "7" });
    await dm.closeWindows();
    await roll(ann, [15]);
    await roll(ben, [3]);
    expect(await words(tracker(ann))).toContain("Successes: 1. Failures: 1 of 3");
    expect(await words(tracker(ann))).not.toContain("7");
    await shot(ben, "challenge");
    await shot(dm, "challenge-dm");
    await dm.macro(`
      await grit5e.act("scene-round");
      await game.actors.getName("Ora").act("scene-roll", { pick: "save.con" });
    `);
    expect(await dm.macro(`return grit5e.house.sceneRolls.length`)).toBe(3);
    await dm.macro(`await grit5e.rules.usePreset("srd")`);
    const off = [await tracker(ann).count(), await words(panel(dm))];
    await dm.macro(`await grit5e.rules.usePreset("all")`);
    expect(off).toEqual([0, expect.not.stringContaining("Scene checks")]);
  });
});
