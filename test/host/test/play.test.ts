import { describe, expect, test } from "vitest";
import { GENERATIONS, place, sitDown } from "./fixture.ts";

describe.each(GENERATIONS)("generation %i", (generation) => {
  const at = sitDown(generation);
  const listen = (hooks: string, line: string) =>
    `fixture.log.length = 0; for (const id of fixture.hooks ?? []) Hooks.off(...id);
    fixture.hooks = ${JSON.stringify(hooks.split(" "))}.map((hook) => [hook, Hooks.on(hook, (...args) => void fixture.log.push(${line}))]);`;
  const heard = (seat = at.ann) => seat.macro("return fixture.log.splice(0)");
  const token = async (data = {}) => (await at.dm.macro(`return ${place(await at.hero(data))}.uuid`)) as string;
  const found = (uuid: string) => `fromUuidSync("${uuid}")`;
  const fight = async () => {
    const uuids = [await token({ name: "A", system: { might: 60 } }), await token({ name: "B" })];
    await at.dm.macro(`await game.combat?.delete(); await TokenDocument.createCombatants([${uuids.map(found).join()}]);
      await game.combat.rollAll(); await game.combat.startCombat()`);
    return uuids as [string, string];
  };

  test.each([true, false])("effects are created, changed and deleted, with actorLink %s", async (actorLink) => {
    const uuid = await token({ prototypeToken: { actorLink } });
    const actor = `${found(uuid)}.actor`;
    const icons = at.ann.token(uuid).locator(".effects img");
    const effect = { _id: "blessed000000000", name: "Blessed", img: "icons/svg/skull.svg", statuses: ["blind"] };
    const data = JSON.stringify({ ...effect, flags: { fixture: { a: 1 } }, ...(generation === 14 && { showIcon: 2 }) });
    const create = `await ${actor}.createEmbeddedDocuments("ActiveEffect", [${data}], { keepId: true })`;
    const state = () =>
      at.ann.macro(`const { appliedEffects, statuses } = ${actor};
        return [appliedEffects.map(({ id, flags }) => [id, flags.fixture]), [...statuses], ${found(uuid)}.baseActor.effects.size]`);
    await at.ann.macro(
      listen("createActiveEffect updateActiveEffect deleteActiveEffect", `[hook, args[0].parent === ${actor}]`),
    );

    await at.dm.macro(create);
    expect(await state()).toEqual([[[effect._id, { a: 1 }]], ["blind"], Number(actorLink)]);
    expect(await icons.count()).toBe(1);
    await at.refuses(at.dm, create, "already exists");
    await at.ann.macro(
      `await ${actor}.updateEmbeddedDocuments("ActiveEffect", [{ _id: "${effect._id}", disabled: true, "flags.fixture.b": 2 }])`,
    );
    expect(await state()).toEqual([[], [], Number(actorLink)]);
    expect(await icons.count()).toBe(0);
    expect(await at.dm.macro(`return ${actor}.effects.contents[0].flags.fixture`)).toEqual({ a: 1, b: 2 });
    await at.dm.macro(`await ${actor}.deleteEmbeddedDocuments("ActiveEffect", ["${effect._id}"])`);
    expect(await heard()).toEqual(["create", "update", "delete"].map((stage) => [`${stage}ActiveEffect`, true]));
    await at.dm.macro(create);
    await at.ann.reload();
    expect(await state()).toEqual([[[effect._id, { a: 1 }]], ["blind"], Number(actorLink)]);
  });

  test("a combat calls its overrides on one DM, its hooks everywhere, and moves the clock each round", async () => {
    await at.dm.macro(`fixture.calls = [];
      fixture.classes = [CONFIG.Combat.documentClass, CONFIG.Combatant.documentClass];
      CONFIG.Combatant.documentClass = class extends Combatant {
        getInitiativeRoll() { return new Roll("@might", this.actor.getRollData()); }
      };
      CONFIG.Combat.documentClass = class extends Combat {};
      for (const name of ["_onEnter", "_onExit", "_onEndTurn", "_onStartRound", "_onDelete", "rollInitiative"]) {
        CONFIG.Combat.documentClass.prototype[name] = function (...args) {
          fixture.calls.push(name);
          return Combat.prototype[name].apply(this, args);
        };
      }`);
    await fight();
    await at.ann.macro(listen("combatTurnChange updateWorldTime", `[hook, args[2].turn ?? args[1]]`));
    await at.ann.macro("await game.combat.nextTurn()");
    await at.ann.macro("await game.combat.nextTurn()");
    expect(await heard()).toEqual([
      ["combatTurnChange", 1],
      ["updateWorldTime", 6],
      ["combatTurnChange", 0],
    ]);
    expect(await at.ann.macro("return game.combat.turns.map(({ initiative }) => initiative)")).toEqual([60, 1]);
    await at.dm.macro("await game.combat.turns[1].delete()");
    await at.dm.macro(
      "await game.combat.delete(); [CONFIG.Combat.documentClass, CONFIG.Combatant.documentClass] = fixture.classes",
    );
    expect(await at.dm.macro("return fixture.calls.sort().join(' ')")).toBe(
      "_onDelete _onEndTurn _onEndTurn _onEnter _onEnter _onExit _onStartRound _onStartRound rollInitiative",
    );
  });

  test("the tracker's hook sees its rows, which a render of other parts leaves in place", async () => {
    await fight();
    await at.ann.macro(`fixture.tracker = Hooks.on("renderCombatTracker", (app, element) => {
      for (const row of element.querySelectorAll(".combatant[data-combatant-id] .token-name")) row.append(document.createElement("mark"));
    })`);
    const marks = (await at.ann.sidebar("combat")).locator("mark");
    await at.ann.macro("await ui.combat.render(); await ui.combat.render()");
    expect(await marks.count()).toBe(2);
    await at.ann.macro(
      `await ui.combat.render({ parts: ["footer"] }); Hooks.off("renderCombatTracker", fixture.tracker)`,
    );
    expect(await marks.count()).toBe(4);
    await at.refuses(at.ann, `Hooks.on("renderHotbar", () => {})`, "does not implement");
  });

  test("targets are replaced, acquired and released from code, and others see them", async () => {
    const [a, b] = [await token({ name: "A" }), await token({ name: "B" })];
    const after = async (uuid: string, mode: string) => {
      await at.ann.macro(`canvas.tokens.setTargets([${found(uuid)}.id], { mode: "${mode}" })`);
      return at.dm.macro(`return [...game.users.getName("Ann").targets].map(({ name }) => name).join("")`);
    };
    expect([await after(a, "replace"), await after(b, "acquire"), await after(a, "release")]).toEqual(["A", "AB", "B"]);
    expect(await after(a, "replace")).toBe("A");
  });

  test("a move calls its hook everywhere, while the prepared position still trails", async () => {
    const uuid = await token();
    const line = `[args[1].method, args[1].passed.waypoints.map(({ x }) => x), args[0].x, args[0]._source.x, args[3].name]`;
    await at.dm.macro(listen("moveToken", line));
    await at.ann.moveToken(uuid, { x: 300, y: 0 }, { x: 500, y: 300 });
    await at.ann.token(uuid).hover();
    await at.ann.page.mouse.down();
    await at.ann.page.mouse.move(650, 350);
    await at.ann.page.mouse.up();
    await at.table.settle();
    await at.dm.macro(`await ${found(uuid)}.update({ x: 900 }); await ${found(uuid)}.update({ name: "Still" })`);
    expect(await heard(at.dm)).toEqual([
      ["dragging", [300, 500], 0, 500, "Ann"],
      ["dragging", [600], 500, 600, "Ann"],
      ["api", [900], 600, 900, "DM"],
    ]);
    const vetoed = `Hooks.once("preMoveToken", () => false); const token = ${found(uuid)};
      return [await token.move({ x: 0 }), token.x, token.movementHistory]`;
    expect(await at.dm.macro(vetoed)).toEqual([false, 900, []]);
    await at.dm.macro(listen("ready", ""));
  });

  test("history is kept in a started combat, and cleared as the generation does", async () => {
    const [a] = await fight();
    const costs = () => at.dm.macro(`return ${found(a)}.movementHistory.map(({ cost }) => cost)`);
    await at.ann.moveToken(a, { x: 300, y: 200 });
    await at.ann.moveToken(a, { x: 400, y: 200 }, { x: 900, y: 200, action: "displace" });
    expect(await costs()).toEqual([0, 15, 5, 0]);
    await at.ann.macro("await game.combat.nextTurn()");
    expect(await costs()).toEqual(generation === 13 ? [0, 15, 5, 0] : []);
    await at.ann.macro("await game.combat.nextTurn()");
    expect(await costs()).toEqual([]);
  });

  test("each generation has its own kind of area, which only its maker and the DM may delete", async () => {
    const create = (type: string, data: string) =>
      `return (await canvas.scene.createEmbeddedDocuments("${type}", [${data}]))[0].uuid`;
    const template = create("MeasuredTemplate", "{ x: 500, y: 400, distance: 10 }");
    const circle = `name: "Area", visibility: 2, shapes: [{ type: "circle", x: 500, y: 400, radius: 200 }]`;
    const region = create("Region", `{ ${circle}, ownership: { [game.user.id]: 3 } }`);
    const [native, foreign] = generation === 13 ? [template, region] : [region, template];
    const [hers, his] = [(await at.ann.macro(native)) as string, (await at.dm.macro(native)) as string];
    expect(await at.dm.area(hers).boundingBox()).toEqual({ x: 300, y: 200, width: 400, height: 400 });
    await at.refuses(at.dm, foreign, /does not implement|deprecated/);
    await at.refuses(at.ann, `await ${found(his)}.delete()`, "lacks permission");
    if (generation === 14) await at.refuses(at.ann, create("Region", `{ ${circle} }`), "lacks permission");
    await at.ann.macro(`await ${found(hers)}.delete()`);
    expect(await at.dm.area(hers).count()).toBe(0);
  });

  test("a click on the scene reaches the canvas's element, at the right place after a pan", async () => {
    await at.ann.macro(`${listen("ready", "")} addEventListener("pointerdown", (event) => fixture.log.push(
      canvas.app.view.contains(event.target), canvas.canvasCoordinatesFromClient(event), event.x < 1600), { once: true })`);
    await at.ann.clickScene({ x: 2500, y: 1500 });
    expect(await heard()).toEqual([true, { x: 2500, y: 1500 }, true]);
  });
});
