import { describe, expect, test } from "vitest";
import { GENERATIONS, MIGHTY, place, ROPE, sitDown } from "./fixture.ts";

describe.each(GENERATIONS)("generation %i", (generation) => {
  const at = sitDown(generation);

  test("boots in Foundry's order", async () => {
    const later = ["setup", "canvasReady", "ready"].map((hook) => `${hook} with documents`);
    expect(await at.dm.macro("return fixture.log")).toEqual(["init", "i18nInit", ...later, "Ann came"]);
  });

  test("throws on what it lacks, and logs it so that a catch cannot hide it", async () => {
    for (const call of [
      "game.playlists",
      "foundry.utils.throttle",
      "Actor.createDialog",
      `Hooks.on("refreshToken", () => {})`,
    ]) {
      await at.refuses(at.dm, call, "does not implement");
    }
    await at.dm.macro(`try { game.i18n.localize("FIXTURE.absent"); } catch {}`);
    expect(at.table.takeErrors().join()).toContain("Missing translation");
    await at.refuses(at.dm, `game.i18n.format("FIXTURE.greeting", {})`, "given no {name}");
    await at.refuses(at.dm, `game.user.getFlag("other", "x")`, "flag scope");
  });

  test("migrates, cleans and validates", async () => {
    const hero = await at.hero({
      system: { strength: "2.6", hp: { value: -4 }, motto: " Hi ", junk: 1, marks: [{}], tags: ["shy"] },
    });
    const system = {
      might: 3,
      hp: { value: 0, max: 10 },
      motto: "Hi",
      story: "",
      marks: [{ size: 1 }],
      tags: ["shy"],
      notes: {},
    };
    expect(await at.ann.macro(`return ${hero}.toObject().system`)).toEqual(system);
    expect(
      await at.ann.macro(
        `await ${hero}.update({ "system.strength": 5 }); return [${hero}.system.lift, ${hero}.system.tags.has("shy")]`,
      ),
    ).toEqual([50, true]);
    expect(await at.ann.macro(`return ${hero}.update({ "system.tags": ["rude"] })`)).toBeNull();
    expect(at.table.takeErrors().join()).toContain("not a valid choice");
    await at.refuses(at.ann, `await ${hero}.update({ "system.might": null })`, "may not be null");
  });

  test("sends only differences, with custom options, and nothing when there are none or on a veto", async () => {
    const hero = await at.hero();
    await at.dm.macro(
      `Hooks.once("updateActor", (_, changed, options, id) => (fixture.seen = [changed.system, options.why, game.users.get(id).name]))`,
    );
    await at.ann.macro(`await ${hero}.update({ system: { might: 1, motto: "Go" } }, { why: "test" })`);
    expect(await at.dm.macro("return fixture.seen")).toEqual([{ motto: "Go" }, "test", "Ann"]);
    const before = at.table.writes;
    expect(await at.ann.macro(`return ${hero}.update({ "system.motto": "Go" })`)).toBeNull();
    expect(
      await at.ann.macro(`Hooks.once("preUpdateActor", () => false); return ${hero}.update({ name: "No" })`),
    ).toBeNull();
    expect(at.table.writes).toBe(before);
    await at.ann.macro(`await ${hero}.update({ "system.motto": "Go" }, { diff: false })`);
    expect(at.table.writes).toBe(before + 1);
  });

  test("deletes and replaces with this generation's operators", async () => {
    const hero = await at.hero({ system: { notes: { a: 1, b: { c: 1 } } } });
    const changes = generation === 13 ? `{ "-=a": null, "==b": { d: 2 } }` : "{ a: _del, b: _replace({ d: 2 }) }";
    await at.dm.macro(
      `await ${hero}.update({ "system.notes": ${changes} }); await ${hero}.setFlag("fixture", "x", 1); await ${hero}.unsetFlag("fixture", "x")`,
    );
    expect(await at.ann.macro(`return [${hero}.system.notes, ${hero}.flags]`)).toEqual([
      { b: { d: 2 } },
      { fixture: {} },
    ]);
  });

  test("sanitises declared HTML fields, and no other strings", async () => {
    const html = `<p onclick="x()">Hi</p><svg></svg>`;
    const hero = await at.hero({ system: { story: html, motto: html } });
    expect(await at.dm.macro(`return [${hero}.system.story, ${hero}.system.motto]`)).toEqual(["<p>Hi</p>", html]);
  });

  test("applies effects and statuses to prepared data only", async () => {
    const hero = await at.hero({ items: [{ name: "Belt", type: "thing", effects: [MIGHTY] }] });
    const seen = await at.ann
      .macro(`const hero = ${hero}; const toggle = (options) => hero.toggleStatusEffect("dead", options);
      const results = [(await toggle()).name, await toggle({ active: true }), hero.statuses.has("dead"), await toggle()];
      return [...results, hero.system.lift, hero.toObject().system.might, hero.toObject(false).system.might]`);
    expect(seen).toEqual(["Dead", true, true, false, 30, 1, 3]);
  });

  test("lets a new document replace one of its id at the top, and refuses that within a parent", async () => {
    const make = (name: string) =>
      `await Actor.create({ _id: "takenTakenTaken0", name: "${name}", type: "hero" }, { keepId: true })`;
    await at.dm.macro(`${make("First")}; ${make("Second")}`);
    const stored = at.table.stored.documents.Actor!.filter(({ _id }) => _id === "takenTakenTaken0");
    expect(stored.map(({ name }) => name)).toEqual(["Second"]);
    const item = `await game.actors.getName("Second")
      .createEmbeddedDocuments("Item", [{ _id: "takenTakenTaken1", name: "Club", type: "thing" }], { keepId: true });`;
    await at.refuses(at.dm, item + item, "already exists");
  });

  test("lets an unlinked token's delta make a player its owner on clients, but not to the server", async () => {
    const base = await at.hero({ ownership: {} });
    const uuids = await at.dm.macro(`const [a, b] = [${place(base)}, ${place(base)}];
      await a.actor.update({ ["ownership." + game.users.getName("Ann").id]: 3 });
      return [a.actor.uuid, b.actor.uuid]`);
    const actors = `${JSON.stringify(uuids)}.map((uuid) => fromUuidSync(uuid))`;
    expect(await at.ann.macro(`return ${actors}.map((actor) => actor.isOwner)`)).toEqual([true, false]);
    await at.refuses(at.ann, `await ${actors}[0].update({ "system.hp.value": 1 })`, "permission");
  });

  test("has batches on 14 alone, each one write that a veto cancels whole", async () => {
    const base = await at.hero();
    const uuids = await at.dm.macro(`return [${place(base)}.actor.uuid, ${place(base)}.actor.uuid]`);
    const actors = `${JSON.stringify(uuids)}.map((uuid) => fromUuidSync(uuid))`;
    const batch = `await foundry.documents.modifyBatch(${actors}.map(({ id, parent }) =>
      ({ action: "update", documentName: "Actor", parent, updates: [{ _id: id, "system.might": 7 }] })))`;
    if (generation === 13) return at.refuses(at.dm, batch, "does not implement");
    const mights = () => at.ann.macro(`return ${actors}.map(({ system }) => system.might)`);
    const before = at.table.writes;
    await at.dm.macro(`Hooks.once("preUpdateActor", () => false); ${batch}`);
    expect(await mights()).toEqual([1, 1]);
    await at.dm.macro(batch);
    expect([await mights(), at.table.writes - before]).toEqual([[7, 7], 1]);
  });

  test("keeps an unlinked token's changes in its delta, over a reload", async () => {
    const base = await at.hero({ items: [{ name: "Club", type: "thing" }], prototypeToken: { appendNumber: true } });
    const uuids = await at.dm.macro(`const [a, b] = [${place(base)}, ${place(base)}];
      await a.actor.modifyTokenAttribute("hp", -4, true);
      await a.actor.items.getName("Club").update({ "system.weight": 7 });
      await b.actor.items.getName("Club").delete();
      await ${base}.update({ "system.hp.value": 9, "system.might": 4 });
      return [a.actor.uuid, b.actor.uuid, ${base}.uuid]`);
    const read = `return ${JSON.stringify(uuids)}.map((uuid) => fromUuidSync(uuid)).map(({ token, system, items }) =>
      [token?.name, system.hp.value, system.lift, items.map((item) => item.system.weight)])`;
    const expected = [
      ["Hero (1)", 6, 40, [7]],
      ["Hero (2)", 9, 40, []],
      [null, 9, 40, [1]],
    ];
    expect(await at.ann.macro(read)).toEqual(expected);
    await at.ann.reload();
    expect(await at.ann.macro(read)).toEqual(expected);
  });

  test("serves a locked pack", async () => {
    const copy = await at.ann.macro(`return game.items.fromCompendium(await fromUuid("${ROPE}"))`);
    expect(copy).toMatchObject({ name: "Rope", system: { weight: 1 }, _stats: { compendiumSource: ROPE } });
    expect(copy).not.toHaveProperty("_id");
    await at.refuses(at.dm, `await (await fromUuid("${ROPE}")).update({ name: "Cord" })`, "locked");
  });

  test("runs turn events on one GM, and moves the clock each round", async () => {
    const assistant = await at.table.join("Assistant");
    const [fast, slow] = [await at.hero({ name: "Fast" }), await at.hero({ name: "Slow" })];
    await at.dm.queueDice(3, 15);
    await at.dm.macro(`fixture.log.length = 0; await TokenDocument.createCombatants([${place(slow)}, ${place(fast)}]);
      await game.combat.rollAll(); await game.combat.startCombat(); await game.combat.nextRound()`);
    await at.ann.macro("await game.combat.nextTurn()");
    const starts = [
      "Fast starts in round 1",
      "Slow starts in round 1, skipped",
      "Fast starts in round 2",
      "Slow starts in round 2",
    ];
    expect(await at.dm.macro("return fixture.log")).toEqual(starts);
    expect(
      await assistant.macro(
        `return [fixture.log.join().includes("starts"), game.time.worldTime, game.combat.turns[0].initiative]`,
      ),
    ).toEqual([false, 6, 16]);
    await assistant.leave();
  });

  test("relays the socket to every other connection, and tells who is there", async () => {
    const secondTab = await at.table.join("DM");
    for (const seat of [at.dm, at.ann, secondTab]) await seat.macro("fixture.log.length = 0");
    await at.dm.macro(`game.socket.emit("system.fixture", "hi"); await game.settings.set("fixture", "pool", 2)`);
    expect(await at.dm.macro("return fixture.log")).toEqual(["pool 2"]);
    expect(await secondTab.macro("return fixture.log")).toEqual(["DM says hi", "pool 2"]);
    await secondTab.leave();
    expect(await at.ann.macro("return game.users.activeGM.name")).toBe("DM");
    await at.dm.leave();
    expect(await at.ann.macro("return [game.users.activeGM, fixture.log]")).toEqual([
      null,
      ["DM says hi", "pool 2", "DM left"],
    ]);
  });
});
