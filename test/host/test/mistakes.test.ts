// Fifteen mistakes that pass the type checker and fail in Foundry. Each either throws here, or shows as it would there.
import { describe, expect, test } from "vitest";
import { openTable } from "../driver.ts";
import { GENERATIONS, MIGHTY, place, ROPE, sitDown, withFixture, type Variation } from "./fixture.ts";

function boot(variation: Variation): Promise<void> {
  return withFixture(variation, async (system) => {
    const table = await openTable({ generation: 13, system, latency: 0 });
    await table.join("DM").finally(() => table.close());
  });
}

const openSheet = (actor: string, template: string, body = "") => `
  class Careless extends foundry.applications.api.HandlebarsApplicationMixin(foundry.applications.sheets.ActorSheetV2) {
    static PARTS = { body: { template: "${template.startsWith("/") ? "" : "systems/fixture/templates/"}${template}.hbs" } };
    ${body}
  }
  const sheet = await new Careless({ document: ${actor} }).render({ force: true });
  await sheet.render();`;

const actorWith = (body: string) => `new (class extends Actor { ${body} })({ name: "Odd", type: "hero" })`;

describe("at start-up", () => {
  test.each([
    ["a model without a subtype", { Actor: {}, Item: { thing: {} } }, "not in documentTypes"],
    ["an HTML field that is not listed", { Actor: { hero: {} }, Item: { thing: {} } }, "not in htmlFields"],
  ])("1: %s", async (_, documentTypes, reason) => {
    await expect(boot({ manifest: { documentTypes } })).rejects.toThrow(reason);
  });

  test("11: a class that the bundler renamed", async () => {
    const script = `Hooks.once("init", () => CONFIG.Dice.rolls.push(class e extends Roll {}));`;
    await expect(boot({ script })).rejects.toThrow("renamed");
  });

  test.each([
    ["no _key", { _key: undefined }, "empty"],
    ["a bad id", { _id: "rope" }, "16 letters"],
    ["too new a coreVersion", { _stats: { coreVersion: "14.360" } }, "newer"],
    ["an undeclared type", { type: "spell" }, "documentTypes"],
  ])("15: a pack with %s", async (_, packed, reason) => {
    await expect(boot({ packed })).rejects.toThrow(reason);
  });
});

describe.each(GENERATIONS)("in play on generation %i", (generation) => {
  const at = sitDown(generation);

  test("1: an undeclared subtype", async () => {
    expect(await at.dm.macro(`return Actor.create({ name: "X", type: "vehicle" })`)).toBeNull();
    expect(at.table.takeErrors().join()).toContain("documentTypes");
  });

  test("2: a player writes to what is not theirs", async () => {
    const monster = await at.hero({ ownership: {} });
    await at.dm.macro(`await ChatMessage.create({ content: "Mine" }); await Combat.create({})`);
    for (const write of [
      `${monster}.update({ "system.hp.value": 1 })`,
      `${monster}.toggleStatusEffect("dead")`,
      `game.messages.contents[0].update({ content: "Hers" })`,
      `game.combat.setFlag("fixture", "seen", true)`,
      `game.settings.set("fixture", "pool", 9)`,
      `game.time.advance(60)`,
    ]) {
      await at.refuses(at.ann, `await ${write}`, "lacks permission");
    }
  });

  test("3: a write in an update hook runs once for each client", async () => {
    const hero = await at.hero();
    for (const seat of [at.dm, at.ann])
      await seat.macro(`Hooks.once("updateActor", () => ChatMessage.create({ content: "Ouch" }))`);
    const before = at.table.writes;
    await at.dm.macro(`await ${hero}.update({ "system.hp.value": 1 })`);
    expect(at.table.writes - before).toBe(3);
  });

  test("4: nothing changes before the server answers, and the last write wins", async () => {
    const hero = await at.hero();
    const raise = `${hero}.update({ "system.might": ${hero}.system.might + 1 })`;
    const seen = await at.ann.macro(`const writes = [${raise}, ${raise}]; const early = ${hero}.system.might;
      await Promise.all(writes); return [early, ${hero}.system.might]`);
    expect(seen).toEqual([1, 2]);
  });

  test("5: a path outside the schema, an array index, and removal by omission", async () => {
    const hero = await at.hero({ system: { marks: [{}], notes: { a: 1, b: 2 } } });
    await at.refuses(at.dm, `await ${hero}.update({ "system.lift": 5 })`, "not in the schema");
    await at.refuses(at.dm, `await ${hero}.update({ "system.marks.0.size": 5 })`, "replaced whole");
    const notes = await at.dm.macro(`return (await ${hero}.update({ "system.notes": { a: 3 } })).system.notes`);
    expect(notes).toEqual({ a: 3, b: 2 });
  });

  test("6: a form bound to prepared values saves an effect's bonus", async () => {
    const hero = await at.hero({ effects: [MIGHTY] });
    await at.dm.macro(openSheet(hero, "careless", "static DEFAULT_OPTIONS = { form: { submitOnChange: true } };"));
    await at.dm.page.fill("[name=name]", "Renamed");
    await at.dm.page.keyboard.press("Tab");
    await at.dm.closeWindows();
    expect(await at.dm.macro(`return [${hero}._source.system.might, ${hero}.system.might]`)).toEqual([3, 5]);
  });

  test("7: preparation that reads the actor's totals or the canvas, or writes", async () => {
    const hero = await at.hero({ items: [{ name: "Rock", type: "thing" }] });
    expect(await at.dm.macro(`return [${hero}.system.lift, ${hero}.items.contents[0].system.liftSeen]`)).toEqual([
      10,
      null,
    ]);
    await at.refuses(
      at.dm,
      actorWith("prepareBaseData() { super.prepareBaseData(); canvas.tokens; }"),
      "during data preparation",
    );
    await at.dm.macro(actorWith(`prepareBaseData() { super.prepareBaseData(); ${hero}.delete().catch(() => {}); }`));
    expect(at.table.takeErrors().join()).toContain("during data preparation");
  });

  test("8: skipping super, and work in both effect phases", async () => {
    await at.refuses(at.dm, actorWith("prepareBaseData() {}"), "does not call super");
    const twice = actorWith("applyActiveEffects(phase) { super.applyActiveEffects(phase); this.system.might++; }");
    expect(await at.dm.macro(`return ${twice}.system.might`)).toBe(generation === 14 ? 3 : 2);
    await at.refuses(at.dm, `${actorWith("")}.prepareData()`, "applied twice");
  });

  test("9: the other generation's API", async () => {
    const hero = await at.hero({ effects: [MIGHTY] });
    const calls = {
      13: [
        "_del",
        `_loc("x")`,
        `game.settings.get("core", "messageMode")`,
        "ChatMessage.applyMode({}, 'gm')",
        "CONFIG.ChatMessage.modes",
      ],
      14: [
        `${hero}.effects.contents[0].changes`,
        `${hero}.update({ "system.notes.-=a": null })`,
        `game.settings.get("core", "rollMode")`,
        `new Roll("1").toMessage({}, { rollMode: "gmroll" })`,
        "CONST.ACTIVE_EFFECT_MODES",
      ],
    };
    for (const call of [...calls[generation], "renderTemplate", "Dialog", `Hooks.on("renderChatMessage", () => {})`]) {
      await at.refuses(at.dm, `await ${call}`, /deprecated|not defined|not a registered|does not implement/);
    }
  });

  test("10: an unlinked token's actor id, and fromUuidSync on a compendium", async () => {
    const goblin = await at.hero();
    const seen = await at.dm.macro(`const [a, b] = [${place(goblin)}, ${place(goblin)}];
      await game.actors.get(a.actor.id).update({ "system.hp.value": 1 });
      await fromUuid("${ROPE}");
      return [a.actor.system.hp.value, b.actor.system.hp.value, "system" in fromUuidSync("${ROPE}")]`);
    expect(seen).toEqual([1, 1, false]);
  });

  test("11: an unregistered Roll class, and a class field that wipes data", async () => {
    await at.refuses(at.dm, `await new (class Fancy extends Roll {})("1d6").toMessage()`, "not in CONFIG.Dice.rolls");
    const wipe = `CONFIG.Item.dataModels.thing = class Wiping extends fixture.ThingData { weight; };
      try { new Item({ name: "X", type: "thing" }); } finally { CONFIG.Item.dataModels.thing = fixture.ThingData; }`;
    await at.refuses(at.dm, wipe, 'wipes "weight"');
  });

  test.each([
    ["no-root", "single HTML element"],
    ["two-roots", "single HTML element"],
    ["unknown-helper", "Missing helper"],
    ["unloaded-partial", "could not be found"],
    ["Hero-sheet", "does not exist"],
    ["/systems/fixture/templates/hero", "does not exist"],
  ])("12: the template %s", async (template, reason) => {
    await at.refuses(at.dm, openSheet(await at.hero(), template), reason);
  });

  test("13: edits that vanish, a button that submits, and listeners that pile up", async () => {
    const hero = await at.hero();
    const pile = `async _onRender(...args) { await super._onRender(...args); this.element.addEventListener("click", () => fixture.log.push("click")); }`;
    await at.dm.macro(`fixture.log.length = 0; ${openSheet(hero, "careless", pile)}`);
    await at.dm.page.fill("[name=name]", "Edited");
    await at.dm.page.keyboard.press("Tab");
    await at.table.settle();
    expect(await at.dm.macro(`return ${hero}.name`)).toBe("Hero");
    await at.dm.page.click("[data-action=wave]");
    await at.table.settle();
    expect(await at.dm.macro(`return [${hero}.name, fixture.log]`)).toEqual(["Edited", ["click", "click"]]);
    await at.dm.closeWindows();
  });

  test("14: a card that ignores the mode, shows a blind result, or keeps state in the DOM", async () => {
    await at.ann.setRollMode("blind");
    expect(await at.ann.macro(`return (await ChatMessage.create({ content: "Leak" })).whisper`)).toEqual([]);
    await at.ann
      .macro(`Hooks.on("renderChatMessageHTML", (message, html) => html.append("Total " + message.rolls[0]?.total));
      await new Roll("17").toMessage()`);
    expect(await at.ann.lastMessage().innerText()).toContain("Total 17");
    await at.ann.reload();
    expect(await at.ann.lastMessage().innerText()).toMatch(/\?\?\?\s+\?$/);
  });

  test("15: a migration that fills defaults into an update", async () => {
    const hero = await at.hero();
    const fill = `const { migrateData } = fixture.HeroData;
      fixture.HeroData.migrateData = (source) => Object.assign(source, { might: source.might ?? 1 });
      try { await ${hero}.update({ "system.motto": "Hm" }); } finally { fixture.HeroData.migrateData = migrateData; }`;
    await at.refuses(at.dm, fill, "fills in defaults");
  });
});
