import { describe, expect, test } from "vitest";
import { derive } from "../../src/core/stats/derive.ts";
import { scrollOf } from "../../src/core/magic/scrolls.ts";
import { action, actor, foe, item, trait } from "../support/figures.ts";
import { effectsOn, Game, hp, only } from "../support/game.ts";
import { hero, monster, slots, take } from "./shelf.ts";

const dice = (count, face) => Array.from({ length: count }, () => face);

describe("slots", () => {
  test.each([
    [{ Wizard: 1 }, "2"],
    [{ Wizard: 5 }, "432"],
    [{ Wizard: 11 }, "433321"],
    [{ Wizard: 20 }, "433332211"],
    [{ Paladin: 1 }, ""],
    [{ Paladin: 2 }, "2"],
    [{ Paladin: 5 }, "42"],
    [{ Paladin: 17 }, "43331"],
    [{ Paladin: 3, Wizard: 1 }, "3"],
    [{ Ranger: 4, Wizard: 3 }, "432"],
    [{ Fighter: 5 }, ""],
    [{ Warlock: 11 }, "0000000003"],
    [{ Warlock: 2, Sorcerer: 1 }, "2000000002"],
  ])("%j has %j", (classes, expected) => {
    expect(slots(hero(classes))).toBe(expected);
  });

  test("a pact slot casts at its own level, and comes back on a short rest", () => {
    const [warlock, target] = [hero({ Warlock: 5, Wizard: 1 }, "Burning Hands"), foe(10)];
    const game = new Game([], warlock, target);
    game.use(warlock, "Burning Hands", dice(5, 1), { slot: "pact" });
    game.use(warlock, "Burning Hands", dice(3, 1));
    expect(slots(warlock)).toBe("1000000001");
    game.rest("short", [warlock]);
    expect(slots(warlock)).toBe("1000000002");
  });

  test("a spell needs a slot and preparing, unless it is a ritual or the DM allows it", () => {
    const wizard = hero({ Wizard: 1 }, "Fireball", take("Detect Magic", { mode: "prepared" }), "Magic Missile");
    const game = new Game([], wizard);
    expect(() => game.use(wizard, "Fireball", [])).toThrow("noSlot");
    expect(() => game.use(wizard, "Fireball", [], { slot: 1 })).toThrow("slotTooLow");
    expect(() => game.use(wizard, "Detect Magic", [])).toThrow("notPrepared");
    expect(() => game.use(wizard, "Magic Missile", [], { ritual: true })).toThrow("noRitual");
    game.use(wizard, "Detect Magic", [], { ritual: true });
    game.use(wizard, "Fireball", dice(8, 1), { free: true });
    expect(slots(wizard)).toBe("2");
  });

  test("an innate spell takes its own uses", () => {
    const fiend = actor({}, [take("Burning Hands", { mode: "innate", "uses.max": 1 })], "npc");
    const game = new Game([], fiend);
    game.use(fiend, "Burning Hands", dice(3, 1));
    expect(() => game.use(fiend, "Burning Hands", [])).toThrow("noUses");
  });
});

describe("scaling", () => {
  test("+2d8 a level in a 5th-level slot is +8d8", () => {
    const blast = action(["1d8 force"], { kind: "damage" });
    blast.parts[0].scaling = "2d8";
    const wizard = hero({ Wizard: 9 }, item("spell", { actions: [blast] }));
    expect(new Game([], wizard).use(wizard, "spell", dice(9, 2), { slot: 5 }).row.amount).toBe(18);
  });

  test.each([
    [4, 1],
    [5, 2],
    [11, 3],
    [17, 4],
  ])("at level %i Fire Bolt has %i dice and Eldritch Blast as many beams", (level, count) => {
    const [caster, target] = [hero({ Wizard: level }, "Fire Bolt", "Eldritch Blast"), foe(10)];
    const game = new Game([], caster, target);
    game.use(caster, "Fire Bolt", [15, ...dice(count, 3)], { targets: [target] }).press("apply");
    game.use(caster, "Eldritch Blast", dice(count, [15, 2]).flat(), { targets: [target] }).press("apply");
    expect(hp(target)).toBe(100 - 5 * count);
  });

  test("each ray has its own roll and target, and each dart its own die", () => {
    const [wizard, one, two] = [hero({ Wizard: 5 }, "Scorching Ray", "Magic Missile"), foe(15), foe(15)];
    const game = new Game([], wizard, one, two);
    const rays = game
      .use(wizard, "Scorching Ray", [15, 3, 3, 2, 20, 1, 1, 1, 1], { targets: [one, two] })
      .press("apply");
    game.use(wizard, "Magic Missile", [1, 2, 3, 4], { targets: [two], slot: 2 }).press("apply");
    expect([hp(one), hp(two), slots(wizard)]).toEqual([90, 86, "412"]);
    rays.press("undo");
    expect([hp(one), slots(wizard)]).toEqual([100, "412"]);
  });

  test("a scroll casts with its own DC and is used up; a wand takes more charges for more", () => {
    const missile = {
      ...take("Magic Missile").system.actions[0],
      spell: true,
      level: 1,
      pay: { with: "uses", pool: "", amount: 1, most: 7 },
    };
    const reader = actor({}, [
      item("consumable", scrollOf(take("Fireball"))),
      item("gear", { "uses.max": 7, actions: [missile] }),
    ]);
    const game = new Game([], reader);
    expect(game.use(reader, "consumable", dice(8, 1)).facts.save).toMatchObject({ ability: "dex", dc: 15 });
    expect(game.use(reader, "gear", dice(5, 1), { charges: 3 }).facts.level).toBe(3);
    expect([reader.items[0].system.quantity, reader.items[1].system.uses.spent]).toEqual([0, 3]);
  });
});

describe("saves", () => {
  test("Fireball: half on a save, Evasion, resistance, and a player's own roll", () => {
    const wizard = hero({ Wizard: 5 }, "Fireball");
    const targets = [
      foe(10),
      foe(10),
      foe(10, { "traits.dr.value": ["fire"] }),
      foe(10, {}, [trait("evasion")]),
      hero({ Rogue: 7 }, trait("evasion")),
    ];
    const card = new Game([], wizard, ...targets).use(wizard, "Fireball", [3, 3, 3, 3, 3, 4, 4, 4], { targets });
    card.press("saves", [13, 14, 14, 2]).press("apply");
    expect([targets.map(hp), card.asks]).toEqual([[73, 87, 94, 87, 40], ["save"]]);
    card.press("roll", [11], { target: targets[4].uuid });
    expect([hp(targets[4]), card.asks]).toEqual([40, []]);
    card.press("failure", [], { path: [`save:${targets[4].uuid}`] });
    expect(hp(targets[4])).toBe(27);
  });

  test("a natural 1 on a save holds its row until it is pushed", () => {
    const [cleric, target] = [hero({ Cleric: 1 }, "Sacred Flame"), hero({ Fighter: 1 })];
    const card = new Game(only({ stress: true }), cleric, target)
      .use(cleric, "Sacred Flame", [1, 6], { targets: [target], saves: true })
      .press("apply");
    expect(hp(target)).toBe(40);
    card.press("push", [], { path: [`save:${target.uuid}`] });
    expect([hp(target), target.system.house.stress]).toEqual([40, 1]);
  });

  test("cover helps a Dexterity save, and a legendary resistance turns a failure", () => {
    const [wizard, dragon] = [hero({ Wizard: 5 }, "Fireball"), foe(10, { "resources.legres.max": 3 })];
    const card = new Game([], wizard, dragon)
      .use(wizard, "Fireball", [12, ...dice(8, 2)], { targets: [dragon], saves: true })
      .press("apply");
    expect([hp(dragon), hp(card.press("cover", [], { cover: 2 }) && dragon)]).toEqual([84, 92]);
    card.press("cover").press("legendary", [], { path: [`save:${dragon.uuid}`] });
    expect([hp(dragon), dragon.system.resources.legres.spent]).toEqual([92, 1]);
  });

  test("a wolf's bite knocks prone only on a hit and a failed save", () => {
    const [wolf, target] = [monster("Wolf"), hero({ Fighter: 1 })];
    const game = new Game([], wolf, target);
    expect(game.use(wolf, "Bite", [2], { targets: [target] }).asks).toEqual([]);
    const card = game.use(wolf, "Bite", [15, 2, 2], { targets: [target] }).press("apply");
    expect([hp(target), target.effects]).toEqual([34, {}]);
    card.press("roll", [7], { target: target.uuid });
    expect(Object.values(target.effects)).toMatchObject([{ conditions: ["prone"] }]);
  });
});

describe("concentration", () => {
  function blessed() {
    const [cleric, friend, ogre] = [hero({ Cleric: 3 }, "Bless", "Hold Person"), hero({ Fighter: 1 }), monster("Ogre")];
    const game = new Game([], cleric, friend, ogre);
    game.use(cleric, "Bless", [], { targets: [cleric, friend] }).press("apply");
    return { game, cleric, friend, ogre };
  }

  test("Bless adds its die, and a second spell ends it everywhere", () => {
    const { game, cleric, friend, ogre } = blessed();
    expect(game.roll(friend, { kind: "save", ability: "wis" }, [10, 4]).outcome.test.total).toBe(17);
    expect(game.roll(friend, { kind: "check", ability: "wis" }, [10]).outcome.test.total).toBe(13);
    const second = game.use(cleric, "Hold Person", [], { targets: [ogre] });
    expect([effectsOn(cleric), effectsOn(friend)]).toEqual([["(Hold Person)"], []]);
    second.press("refund");
    expect([effectsOn(cleric).toSorted((a, b) => a.localeCompare(b)), effectsOn(friend)]).toEqual([
      ["(Bless)", "Bless"],
      ["Bless"],
    ]);
  });

  test("damage asks for a save at half the damage or 10, and undoing it brings the spell back", () => {
    const { game, cleric, friend, ogre } = blessed();
    expect(game.damage(cleric, 23).draft.asks[0].roll).toMatchObject({ ability: "con", dc: 11 });
    const hit = game.use(ogre, "Greatclub", [15, 2, 2], { targets: [cleric] }).press("apply");
    expect(hit.asks).toEqual(["focus"]);
    hit.press("roll", [5, 1], { target: cleric.uuid });
    expect(effectsOn(friend)).toEqual([]);
    hit.press("undo");
    expect([hp(cleric), effectsOn(friend)]).toEqual([17, ["Bless"]]);
  });

  test.each([
    ["dropping to 0", ({ game, cleric }) => game.damage(cleric, 40)],
    [
      "being stunned",
      ({ game, cleric }) => game.run({ type: "condition", actor: cleric.uuid, condition: "stunned", active: true }),
    ],
    ["a minute passing", ({ game }) => game.wait(60)],
    ["a short rest", ({ game, cleric }) => game.rest("short", [cleric])],
  ])("%s ends it", (_how, end) => {
    const table = blessed();
    table.game.wait(0);
    end(table);
    expect([effectsOn(table.cleric), effectsOn(table.friend)]).toEqual([[], []]);
  });

  test("Hold Person paralyzes, and is saved against at the end of each turn", () => {
    const [cleric, thug] = [hero({ Cleric: 3 }, "Hold Person", "Mace"), foe(10)];
    const game = new Game([], cleric, thug);
    game.turnOf(cleric);
    game.use(cleric, "Hold Person", [5], { targets: [thug], saves: true }).press("apply");
    expect(game.use(cleric, "Mace", [2, 9, 3, 3], { targets: [thug] }).row).toMatchObject({
      verdict: "critical",
      amount: 9,
    });
    expect(game.turnOf(thug)).toEqual([]);
    const [{ roll }] = game.turnOf(cleric);
    game.roll(thug, roll, [12]);
    expect(effectsOn(thug)).toEqual(["Hold Person"]);
    game.turnOf(thug);
    game.roll(thug, game.turnOf(cleric)[0].roll, [13]);
    expect(effectsOn(thug)).toEqual([]);
  });

  test("a minute cast in round 1 ends as the caster's turn starts in round 11", () => {
    const [first, cleric] = [hero({ Fighter: 1 }), hero({ Cleric: 1 }, "Bless")];
    const game = new Game([], first, cleric);
    game.turnOf(cleric);
    game.use(cleric, "Bless", [], { targets: [first] }).press("apply");
    for (let round = 2; round <= 10; round++) game.turnOf(cleric);
    game.turnOf(first);
    expect([game.now.turn.round, effectsOn(first)]).toEqual([11, ["Bless"]]);
    game.turnOf(cleric);
    expect(effectsOn(first)).toEqual([]);
  });
});

describe("effects", () => {
  test("Mage Armor uses its bearer's Dexterity, and Guidance is gone after one check", () => {
    const [caster, friend] = [hero({ Wizard: 1 }, "Mage Armor", "Guidance"), actor({ "abilities.dex.value": 12 })];
    const game = new Game([], caster, friend);
    for (const name of ["Mage Armor", "Guidance"]) game.use(caster, name, [], { targets: [friend] }).press("apply");
    expect(game.roll(friend, { kind: "check", ability: "str" }, [10, 3]).outcome.test.total).toBe(13);
    expect([derive(friend, []).ac.total, effectsOn(friend)]).toEqual([14, ["Mage Armor"]]);
  });

  test("Stoneskin halves a plain sword and not a magic one", () => {
    const [caster, foeman] = [hero({ Wizard: 7 }, "Stoneskin"), hero({ Fighter: 1 }, "Longsword", "Longsword +1")];
    const game = new Game([], caster, foeman);
    game.use(caster, "Stoneskin", [], { targets: [caster] }).press("apply");
    expect(
      ["Longsword", "Longsword +1"].map((name) => game.use(foeman, name, [15, 5], { targets: [caster] }).row.amount),
    ).toEqual([4, 9]);
  });

  test("a monster's magic meets Magic Resistance, though it is no spell", () => {
    const [golem, imp] = [monster("Stone Golem"), monster("Imp")];
    const card = new Game([], golem, imp).use(golem, "Slow", [2, 19], { targets: [imp], saves: true });
    expect([card.row.save.success, card.facts.level]).toEqual([true, undefined]);
  });

  test("Invisibility gives one attack advantage, and ends with it", () => {
    const [caster, target] = [hero({ Wizard: 3 }, "Invisibility", "Dagger"), foe(30)];
    const game = new Game([], caster, target);
    game.use(caster, "Invisibility", [], { targets: [caster] }).press("apply");
    expect(game.use(caster, "Dagger", [2, 3], { targets: [target] }).outcome.test.mode).toBe("advantage");
    expect(effectsOn(caster)).not.toContain("Invisibility");
  });

  test("Hunter's Mark adds its die for the hunter alone", () => {
    const [ranger, other, quarry] = [
      hero({ Ranger: 2 }, "Hunter's Mark", "Mace"),
      hero({ Fighter: 1 }, "Mace"),
      foe(10),
    ];
    const game = new Game([], ranger, other, quarry);
    game.use(ranger, "Hunter's Mark", [], { targets: [quarry] }).press("apply");
    expect(game.use(ranger, "Mace", [12, 2, 5], { targets: [quarry] }).row.amount).toBe(10);
    expect(game.use(other, "Mace", [12, 2], { targets: [quarry] }).row.amount).toBe(5);
  });
});

describe("reactions", () => {
  test("Shield is offered when it would matter, turns an applied hit, and lasts until the next turn", () => {
    const [ogre, wizard] = [monster("Ogre"), hero({ Wizard: 1 }, "Shield")];
    const game = new Game([], ogre, wizard);
    game.turnOf(ogre);
    expect(game.use(ogre, "Greatclub", [19, 1, 1], { targets: [wizard] }).asks).toEqual([]);
    const hit = game.use(ogre, "Greatclub", [10, 4, 4], { targets: [wizard] }).press("apply");
    expect([hp(wizard), hit.asks]).toEqual([28, ["react"]]);
    hit.press("react", [], { target: wizard.uuid });
    expect([hp(wizard), slots(wizard), derive(wizard, []).ac.total, game.spentBy(wizard).reaction]).toEqual([
      40,
      "1",
      18,
      1,
    ]);
    game.turnOf(wizard);
    expect([derive(wizard, []).ac.total, game.spentBy(wizard).reaction]).toEqual([13, 0]);
  });

  test("a total that meets the AC after Shield glances", () => {
    const [ogre, wizard] = [monster("Ogre"), hero({ Wizard: 1 }, "Shield")];
    const hit = new Game(only({ "glancing-blow": true }), ogre, wizard).use(ogre, "Greatclub", [12, 4, 4], {
      targets: [wizard],
    });
    expect(hit.press("react", [], { target: wizard.uuid }).row.amount).toBe(6);
  });

  test.each([
    ["stops a spell of its level", 3, [], 100],
    ["stops a higher one on DC 10 + its level", 4, [11], 100],
    ["fails below that", 4, [10], 91],
  ])("Counterspell %s", (_name, slot, check, left) => {
    const [mage, foil, target] = [hero({ Wizard: 7 }, "Fireball"), hero({ Wizard: 5 }, "Counterspell"), foe(10)];
    const game = new Game([], mage, foil, target);
    const card = game.use(mage, "Fireball", [1, ...dice(5 + slot, 1)], {
      targets: [target],
      foes: [{ actor: foil, distance: 60 }],
      slot,
      saves: true,
    });
    card.press("apply").press("react", check, { target: foil.uuid });
    expect([hp(target), slots(foil), slots(mage)]).toEqual([left, "431", slot === 3 ? "4321" : "433"]);
    expect(game.use(mage, "Fireball", dice(8, 1), { foes: [{ actor: foil, distance: 65 }] }).asks).toEqual([]);
  });
});
