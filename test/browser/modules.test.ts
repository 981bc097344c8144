import { beforeAll, beforeEach, expect, test } from "vitest";
import { atTable } from "../support/table.ts";

/** Notes the dice that Dice So Nice would throw: those of a readable message, those added to one, and those it is handed. */
function standInForDiceSoNice() {
  Object.assign(globalThis, { thrown: [], handed: [], heard: [] });
  const facesOf = (rolls) =>
    rolls
      .flatMap(({ dice }) => dice.flatMap(({ results }) => results.filter(({ hidden }) => !hidden)))
      .map(({ result }) => result);
  const show = (message, from) => message.isContentVisible && thrown.push(...facesOf(message.rolls.slice(from)));
  Hooks.on("createChatMessage", (message) => show(message, 0));
  Hooks.on("preUpdateChatMessage", (message, changes, options) => {
    if ("rolls" in changes) options.firstAdded = message.toObject().rolls.length;
  });
  Hooks.on("updateChatMessage", (message, changes, options) => "rolls" in changes && show(message, options.firstAdded));
  game.dice3d = {
    showForRoll(roll, _user, synchronize, users, blind) {
      if (!blind) thrown.push(...facesOf([roll]));
      if (synchronize) handed.push({ faces: facesOf([roll]), users: users.map((id) => game.users.get(id).name) });
    },
  };
}

atTable("modules", ["Ann", "Ben"], (at) => {
  let aria, ogre;
  const seats = () => ({ DM: at.dm, Ann: at.ann, Ben: at.ben });

  /** The faces that each user has seen since the last look. */
  async function seen() {
    const all = {};
    for (const [name, seat] of Object.entries(seats())) all[name] = await seat.run(() => thrown.splice(0));
    for (const [from, seat] of Object.entries(seats()))
      for (const { faces, users } of await seat.run(() => handed.splice(0)))
        for (const name of users) if (name !== from) all[name]?.push(...faces);
    return all;
  }
  const macro = (seat, body) =>
    seat.macro(`const aria = fromUuidSync("${aria}"), ogre = fromUuidSync("${ogre.actor}"); ${body}; return null;`);
  const heard = (seat) => seat.run(() => globalThis.heard.splice(0));
  const veto = (seat, hook) => seat.run((name) => void Hooks.once(name, () => false), hook);

  beforeAll(async () => {
    await at.dm.run(() => grit5e.importRules({ kind: "grit5e-rules", rules: { "time-pool": true } }));
    aria = await at.hero("Aria", "Ann", ["Mace"]);
    ogre = await at.monster("Ogre");
    for (const seat of Object.values(seats())) {
      await seat.run(standInForDiceSoNice);
      await seat.run(() => {
        const named = (_key, value) => (value?._id ? (value.name ?? "message") : value);
        for (const hook of ["preRoll", "roll", "preDamage", "damage", "preRest", "rest"])
          Hooks.on(
            `grit5e.${hook}`,
            (...given) => void heard.push([hook, ...JSON.parse(JSON.stringify(given, named))]),
          );
      });
    }
  });
  beforeEach(async () => {
    await seen();
    for (const seat of Object.values(seats())) await heard(seat);
  });

  test("Dice So Nice sees a card's dice, and one that is added later, once", async () => {
    await at.ann.queueDice(7);
    await macro(at.ann, `await aria.rollCheck({ ability: "str" })`);
    await at.dm.queueDice(16);
    await macro(at.dm, `await game.messages.contents.at(-1).press("advantage")`);
    expect(await seen()).toEqual({ DM: [7, 16], Ann: [7, 16], Ben: [7, 16] });
  });

  test.each([
    ["gm", { DM: [9], Ann: [9], Ben: [] }],
    ["blind", { DM: [9], Ann: [], Ben: [] }],
    ["self", { DM: [], Ann: [9], Ben: [] }],
  ])("a roll in the mode %s is thrown only for those who may read it", async (mode, expected) => {
    await at.ann.setRollMode(mode);
    await at.ann.queueDice(9);
    await macro(at.ann, `await aria.rollSave({ ability: "wis" })`);
    await at.ann.setRollMode("public");
    expect(await seen()).toEqual(expected);
  });

  test("a hidden token's save on a public card is thrown for the DM alone", async () => {
    const lurker = await at.monster("Goblin", { hidden: true });
    await at.dm.queueDice(12, 5);
    await macro(
      at.dm,
      `const card = await grit5e.request({ kind: "save", ability: "dex", dc: 10 }, [ogre, fromUuidSync("${lurker.actor}")]);
       await card.press("everyone")`,
    );
    const { DM, ...players } = await seen();
    expect([DM.toSorted((a, b) => a - b), players]).toEqual([[5, 12], { Ann: [12], Ben: [12] }]);
  });

  test("the time pool is thrown for all, and the complication table's die for the DM", async () => {
    await at.dm.queueDice(1, 3);
    await macro(at.dm, `await grit5e.timePool.addDie(); await grit5e.timePool.roll()`);
    expect(await seen()).toEqual({ DM: [3, 1], Ann: [1], Ben: [1] });
  });

  test("a recharge that fails is thrown for the DM", async () => {
    const hound = await at.monster("Hell Hound");
    await at.dm.run(async (uuid) => {
      await fromUuidSync(uuid)
        .items.find(({ name }) => name.startsWith("Fire Breath"))
        .update({ "system.uses.spent": 1 });
    }, hound.actor);
    await at.dm.queueDice(2);
    await at.fight(hound.token);
    expect(await seen()).toEqual({ DM: [2], Ann: [], Ben: [] });
    await at.dm.run(() => game.combat.delete().then(() => 0));
  });

  test("an attack is heard of before and after by its roller, and its damage by the DM's client", async () => {
    await at.ann.queueDice(15, 4);
    await macro(at.ann, `await aria.items.getName("Mace").use({ targets: [ogre] })`);
    const about = { kind: "attack", item: "Mace", targets: ["Ogre"], blind: false };
    expect(await heard(at.ann)).toMatchObject([
      ["preRoll", "Aria", about],
      [
        "roll",
        "Aria",
        {
          ...about,
          natural: 15,
          success: true,
          message: "message",
          results: [{ target: "Ogre", verdict: "hit", amount: 7 }],
        },
      ],
    ]);
    await macro(at.dm, `await game.messages.contents.at(-1).press("apply")`);
    const harm = { amount: 7, critical: false, types: ["bludgeoning"] };
    expect([await heard(at.dm), await heard(at.ben)]).toEqual([
      [
        ["preDamage", "Ogre", harm],
        ["damage", "Ogre", harm],
      ],
      [],
    ]);
  });

  test("a rest is heard of before and after", async () => {
    await macro(at.ann, `await aria.rest("full")`);
    expect(await heard(at.ann)).toEqual([
      ["preRest", ["Aria"], { kind: "full" }],
      ["rest", ["Aria"], { kind: "full" }],
    ]);
  });

  test("a called rest is heard of once it is taken", async () => {
    await macro(at.dm, `await grit5e.rules.set({ "three-rests": true })`);
    await macro(at.ann, `await aria.rest("long", { call: true }); await grit5e.act("rest-stop")`);
    await macro(at.ann, `await aria.rest("long", { call: true }); await grit5e.act("rest-finish")`);
    expect((await heard(at.ann)).map(([name]) => name)).toEqual(["preRest", "preRest", "rest"]);
    await macro(at.dm, `await grit5e.rules.set({ "three-rests": false })`);
  });

  test.each([
    ["preRoll", "ann", `await aria.rollSave({ ability: "con" })`],
    ["preDamage", "dm", "await aria.applyDamage(3)"],
    ["preRest", "ann", `await aria.rest("full")`],
  ])("a veto in %s writes nothing, and no hook follows", async (hook, where, call) => {
    await veto(at[where], `grit5e.${hook}`);
    const { writes } = at.table;
    await expect(macro(at.ann, call)).rejects.toThrow("A module has stopped this.");
    expect([at.table.writes, (await heard(at[where])).map(([name]) => name)]).toEqual([writes, [hook]]);
  });
});
