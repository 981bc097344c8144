import { beforeAll, beforeEach, expect, test } from "vitest";
import { mapScript } from "../support/bundle.ts";
import { atTableOnBoth } from "../support/table.ts";

atTableOnBoth("the canvas", ["Ann", "Ben"], (at) => {
  let mage;
  const put = (name, x, y, more = {}) =>
    at.dm.run(async (data) => (await TokenDocument.create(data, { parent: canvas.scene })).uuid, {
      name,
      x,
      y,
      ...more,
    });
  const grid = (changes) =>
    at.dm.run(async (given) => {
      await canvas.scene.update({ grid: given });
    }, changes);
  const distance = (...args) =>
    at.ann.run(([a, b, position]) => map.tokenDistance(fromUuidSync(a), fromUuidSync(b), position), args);
  const begin = (shape, size, fromSelf = false, seat = at.ann) =>
    seat.run(
      ([area, uuid, self]) => {
        globalThis.placing = map.placeArea(area, { token: fromUuidSync(uuid), fromSelf: self, name: "Spell" });
      },
      [{ shape, size, width: 0 }, mage, fromSelf],
    );
  const caught = () => at.ann.run(async () => (await placing)?.tokens.map(({ name }) => name).join(" ") ?? null);
  const show = () => at.ann.run(async () => (await placing).show());
  const drawn = async (uuid) => {
    const { x, y, width, height } = await at.ben.area(uuid).boundingBox();
    return [x, y, width, height].map(Math.round);
  };
  const preview = () => at.ann.page.locator(".grit5e-aim");

  beforeAll(async () => {
    const content = await mapScript("canvas/areas", "canvas/measure", "canvas/movement", "canvas/targets");
    for (const seat of [at.dm, at.ann, at.ben]) await seat.page.addScriptTag({ content });
    await at.hero("Mage", "Ann");
    await at.dm.run(() => map.onTokenMoved((token, path) => moves.push(path.map(({ x, y }) => `${x},${y}`).join(" "))));
  });

  beforeEach(async () => {
    const actorId = await at.dm.run(async () => {
      globalThis.moves = [];
      await game.combat?.delete();
      await canvas.scene.deleteEmbeddedDocuments("Token", [...canvas.scene.tokens.keys()]);
      return game.actors.getName("Mage").id;
    });
    await grid({ size: 100, distance: 5, units: "ft" });
    mage = await put("Mage", 400, 400, { actorId, actorLink: true });
  });

  test("distance is in feet on any grid, and unknown across scenes", async () => {
    const [near, ogre] = [await put("Near", 500, 500), await put("Ogre", 0, 100, { width: 2, height: 2 })];
    const bat = await put("Bat", 400, 400, { elevation: 30 });
    const all = async () => [await distance(mage, near), await distance(mage, ogre), await distance(mage, bat)];
    expect(await all()).toEqual([5, 15, 30]);
    expect(await distance(mage, ogre, { x: 200, y: 200 })).toBe(5);
    await grid({ distance: 1.5, units: "m" });
    expect(await all()).toEqual([5, 15, 100]);
    await grid({ distance: 10, units: "ft" });
    expect(await all()).toEqual([5, 25, 25]);
    const far = await at.dm.run(
      async () => (await Scene.create({ name: "Far", tokens: [{}] })).tokens.contents[0].uuid,
    );
    expect(await distance(mage, far)).toBeUndefined();
  });

  test("a move is told square by square, without teleports, undo or paste", async () => {
    await at.ann.moveToken(mage, { x: 600, y: 400 }, { x: 700, y: 500 });
    await at.ann.moveToken(mage, { x: 700, y: 600 }, { x: 0, y: 0, action: "blink" }, { x: 100, y: 0 });
    await at.ann.moveToken(mage, { x: 900, y: 0, action: "displace" });
    await at.ann.run(async (uuid) => {
      await fromUuidSync(uuid).move({ x: 100 }, { method: "undo" });
      await fromUuidSync(uuid).move({ x: 300 }, { method: "paste" });
      await fromUuidSync(uuid).update({ elevation: 10 });
    }, mage);
    expect(await at.dm.run(() => moves)).toEqual(["400,400 500,400 600,400 700,500", "700,500 700,600", "0,0 100,0"]);
  });

  test("a token is measured from where it has arrived, while its move is still being shown", async () => {
    const foe = await put("Foe", 500, 400);
    await at.dm.run((uuid) => {
      Hooks.once("moveToken", (token) => (globalThis.feet = map.tokenDistance(token, fromUuidSync(uuid))));
    }, foe);
    await at.ann.moveToken(mage, { x: 100, y: 400 });
    expect(await at.dm.run(() => feet)).toBe(20);
  });

  test("movement is counted during the token's own turn", async () => {
    const moved = () => at.ann.run((uuid) => map.movedThisTurn(fromUuidSync(uuid)), mage);
    const next = () =>
      at.dm.run(async () => {
        await game.combat.nextTurn();
      });
    await put("Foe", 0, 0);
    await at.dm.run(async () => {
      const [first] = await TokenDocument.createCombatants(canvas.scene.tokens.contents);
      await first.update({ initiative: 20 });
      await game.combat.startCombat();
    });
    await grid({ distance: 1.5, units: "m" });
    await at.ann.moveToken(mage, { x: 700, y: 600 });
    await at.ann.moveToken(mage, { x: 0, y: 600, action: "blink" }, { x: 100, y: 600 });
    expect(await moved()).toBe(20);
    await next();
    await next();
    expect(await moved()).toBe(0);
  });

  test("Shift and an arrow turn a cone, by 15 degrees a press", async () => {
    await put("East", 700, 400);
    await put("South", 400, 700);
    await begin("cone", 30);
    for (let presses = 0; presses < 6; presses++) await at.ann.page.keyboard.press("Shift+ArrowRight");
    await at.ann.page.keyboard.press("Enter");
    const names = await caught();
    expect([names.includes("South"), names.includes("East")]).toEqual([true, false]);
  });

  test("one click places a sphere, and nothing is written until it is shown", async () => {
    await put("In", 900, 400);
    await put("Hidden", 1100, 300, { hidden: true });
    await put("Out", 1300, 400);
    await at.ann.select(mage);
    const { writes } = at.table;
    await begin("sphere", 20);
    await at.ann.page.mouse.move(910, 410);
    expect(await preview().innerText()).toContain("Spell: click the map");
    expect(await preview().locator("path").first().boundingBox()).toEqual({ x: 500, y: 0, width: 800, height: 800 });
    await at.ann.page.mouse.click(910, 410);
    expect(await caught()).toBe("In Hidden");
    expect(await preview().count()).toBe(0);
    expect(await at.ann.run(() => canvas.tokens.controlled.length)).toBe(1);
    expect(at.table.writes).toBe(writes);

    const uuid = await show();
    expect([await show(), at.table.writes]).toEqual([uuid, writes + 1]);
    expect(uuid).toContain(at.generation === 13 ? ".MeasuredTemplate." : ".Region.");
    expect(await drawn(uuid)).toEqual([500, 0, 800, 800]);
    await at.ben.run((area) => map.removeArea(area), uuid);
    await at.dm.run((token) => map.removeArea(token), mage);
    expect(at.table.writes).toBe(writes + 1);
    for (const seat of [at.ann, at.dm]) await seat.run((area) => map.removeArea(area), uuid);
    expect([await at.ben.area(uuid).count(), at.table.writes]).toEqual([0, writes + 2]);
  });

  test.each([
    ["cone", "A B Side", [150, 200, 600, 600]],
    ["line", "A B", [400, 500, 100, 300]],
    ["cube", "A B Side Corner", [300, 500, 300, 300]],
  ])("a %s pivots on its user, and spares them", async (shape, names, box) => {
    const others = { A: [400, 500], B: [400, 700], Side: [500, 700], Corner: [300, 500], Behind: [400, 300] };
    for (const [name, [x, y]] of Object.entries(others)) await put(name, x, y);
    await grid({ distance: 1.5, units: "m" });
    await begin(shape, 15, true);
    await at.ann.clickScene({ x: 450, y: 750 });
    expect(await caught()).toBe(names);
    expect(await drawn(await show())).toEqual(box);
  });

  test("a sphere around its user takes no click", async () => {
    await put("Diagonal", 500, 500);
    await put("Out", 600, 400);
    await begin("sphere", 5, true);
    expect(await caught()).toBe("Mage Diagonal");
    expect(await drawn(await show())).toEqual([300, 300, 300, 300]);
  });

  test("a line at a distance points away from its user, and can be turned", async () => {
    await put("Beyond", 900, 400);
    await put("Below", 700, 600);
    await begin("line", 20);
    await at.ann.clickScene({ x: 750, y: 450 });
    expect(await caught()).toBe("Beyond");
    await begin("line", 20);
    const { keyboard, mouse } = at.ann.page;
    await mouse.move(750, 450);
    await keyboard.down("Shift");
    for (let turn = 0; turn < 6; turn++) await mouse.wheel(0, 100);
    await keyboard.up("Shift");
    await mouse.click(750, 450);
    expect(await caught()).toBe("Below");
  });

  test("a right click, Escape or a new aim cancels; panning and clicks elsewhere do not", async () => {
    const { keyboard, mouse } = at.ann.page;
    const { writes } = at.table;
    await begin("cube", 20);
    await mouse.move(800, 300);
    await mouse.down({ button: "right" });
    await mouse.move(900, 350);
    await mouse.up({ button: "right" });
    await at.ann.page.click("#sidebar-tabs [data-tab=actors]");
    expect(await preview().count()).toBe(1);
    await at.ann.clickScene({ x: 800, y: 300 }, { button: "right" });
    expect(await caught()).toBeNull();

    const sheet = await at.ann.openSheet(mage);
    await begin("cone", 15, true);
    await at.ann.run(() => void (globalThis.earlier = placing));
    await begin("cone", 15, true);
    expect([await at.ann.run(() => earlier), await preview().count()]).toEqual([null, 1]);
    await keyboard.press("Escape");
    expect([await caught(), await preview().count(), await sheet.count()]).toEqual([null, 0, 1]);
    expect(at.table.writes).toBe(writes);
  });

  test("a user who may not create areas still learns who is inside, on a panned map too", async () => {
    await put("Far", 2500, 1500);
    await begin("cylinder", 10);
    await at.ann.clickScene({ x: 2500, y: 1500 });
    expect(await caught()).toBe("Far");
    await at.ann.run(() => void (game.user.can = () => false));
    expect(await show()).toBeUndefined();
    await at.ann.run(() => delete game.user.can);
  });

  test("targets are replaced", async () => {
    const foes = [await put("A", 0, 0), await put("B", 100, 0)];
    await at.ann.target(mage);
    await at.ann.run((uuids) => map.setTargets(uuids.map((uuid) => fromUuidSync(uuid))), foes);
    expect(await at.ann.run(() => [...game.user.targets].map(({ name }) => name))).toEqual(["A", "B"]);
  });

  test("leaving the scene cancels the aim, and with no scene nothing can be placed", async () => {
    await begin("sphere", 20);
    await at.dm.run(async () => {
      await canvas.scene.update({ active: false });
    });
    expect([await caught(), await at.ann.run(() => map.canPlaceAreas())]).toEqual([null, false]);
    await begin("sphere", 20);
    await at.ann.run(() => map.setTargets([]));
    expect(await caught()).toBeNull();
    await at.dm.run(async (uuid) => {
      await fromUuidSync(uuid).parent.update({ active: true });
    }, mage);
  });
});
