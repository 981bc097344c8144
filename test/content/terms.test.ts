import { describe, expect, test } from "vitest";
import { conditionsOf } from "../../src/core/creature/conditions.ts";
import { speedOf } from "../../src/core/stats/derive.ts";
import { maxHitPoints } from "../../src/core/creature/hit-points.ts";
import { effectsOn, Game, hp } from "../support/game.ts";
import { hero, monster, take, wounded } from "./shelf.ts";

const caster = (...spells) => hero({ Wizard: 20 }, ...spells.map((name) => take(name, { mode: "innate" }, "spell")));
const is = (condition) => (one) => conditionsOf(one).has(condition);
const dead = (one) => one.statuses.dead === true;
const all = (face) => (faces) => Math.min(face, faces);
const saves = (card) => card.outcome.rows.map(({ save }) => save?.test?.mode);

/** Uses a thing with every die on `face`, rolls the saves, and applies it. */
function play(game, user, name, targets, face = 1, request = {}) {
  return game.use(user, name, all(face), { targets, saves: true, ...request }).press("apply", all(face));
}

describe("pools and thresholds", () => {
  test("Sleep covers the weakest first, and skips the undead, the unconscious and elves", () => {
    const wizard = caster("Sleep");
    const elf = wounded(hero({ Fighter: 1 }, "Fey Ancestry"), 1);
    const down = wounded(hero({ Fighter: 1 }), 0);
    const targets = [...["Orc", "Goblin", "Kobold"].map(monster), wounded(monster("Skeleton"), 1), elf, down];
    const game = new Game([], wizard, ...targets);
    const before = structuredClone(targets);
    // 26 covers the kobold's 5 and the goblin's 7, and leaves 14 for the orc's 15.
    const card = game.use(wizard, "Sleep", [8, 8, 4, 4, 2], { targets }).press("apply");
    expect(targets.map(effectsOn)).toEqual([[], ["Sleep"], ["Sleep"], [], [], []]);
    expect(targets.map(hp)).toEqual(before.map(hp));
    card.press("undo");
    expect(targets).toEqual(before);
    game.use(wizard, "Sleep", [8, 8, 4, 4, 3], { targets }).press("apply");
    expect(effectsOn(targets[0])).toEqual(["Sleep"]);
  });

  test("Color Spray from a 2nd-level slot rolls 8d10", () => {
    const [wizard, ogre] = [hero({ Wizard: 3 }, take("Color Spray", { mode: "known" })), monster("Ogre")];
    const dice = [10, 10, 10, 10, 10, 5, 3, 1];
    new Game([], wizard, ogre)
      .use(wizard, "Color Spray", dice, { targets: [ogre], slot: 2, free: true })
      .press("apply");
    expect([hp(ogre), is("blinded")(ogre)]).toEqual([59, true]);
  });

  test.each([
    ["Power Word Kill", 100, dead],
    ["Power Word Stun", 150, is("stunned")],
  ])("%s takes a creature of %i hit points, and none above", (spell, limit, taken) => {
    const wizard = caster(spell);
    const targets = [limit, limit + 1].map((left) => wounded(monster("Storm Giant"), left));
    const before = structuredClone(targets);
    const card = play(new Game([], wizard, ...targets), wizard, spell, targets);
    expect(targets.map(taken)).toEqual([true, false]);
    card.press("undo");
    expect(targets).toEqual(before);
  });

  test("Divine Word goes by hit points", () => {
    const cleric = caster("Divine Word");
    const targets = [51, 50, 40, 30, 20].map((left) => wounded(monster("Ogre"), left));
    play(new Game([], cleric, ...targets), cleric, "Divine Word", targets);
    const counts = [is("deafened"), is("blinded"), is("stunned"), dead].map((has) => targets.findIndex(has));
    expect(counts).toEqual([1, 2, 3, 4]);
  });

  test("a 5th-level cleric destroys a skeleton, turns a ghoul, and asks no save of the living", () => {
    const cleric = hero({ Cleric: 5 }, "Channel Divinity (Cleric)", "Destroy Undead");
    const targets = ["Skeleton", "Ghoul", "Orc"].map(monster);
    const card = play(new Game([], cleric, ...targets), cleric, "Destroy Undead", targets);
    expect(targets.map(dead)).toEqual([true, false, false]);
    expect(targets.slice(1).map(effectsOn)).toEqual([["Turned"], []]);
    expect(saves(card)).toEqual(["normal", "normal", undefined]);
  });
});

describe("the hit point maximum", () => {
  test("Harm lowers it for an hour by the damage, and leaves 1 hit point", () => {
    const [cleric, giant, orc] = [caster("Harm"), monster("Hill Giant"), monster("Orc")];
    const game = new Game([], cleric, giant, orc);
    play(game, cleric, "Harm", [giant, orc], 2);
    const state = () => [giant, orc].flatMap((one) => [hp(one), maxHitPoints(one).total]);
    expect(state()).toEqual([77, 77, 1, 1]);
    game.wait(3600);
    expect(state()).toEqual([77, 105, 1, 15]);
  });

  test("Heroes' Feast adds its 2d10 to both, and a second feast does not add up", () => {
    const [cleric, diner] = [caster("Heroes' Feast"), hero({ Fighter: 1 })];
    const game = new Game([], cleric, diner);
    const feast = (dice) => game.use(cleric, "Heroes' Feast", dice, { targets: [diner] }).press("apply");
    feast([4, 9]);
    expect([hp(diner), maxHitPoints(diner).total]).toEqual([53, 53]);
    feast([5, 9]);
    expect(maxHitPoints(diner).total).toBe(54);
    game.wait(86_400);
    expect([hp(diner), maxHitPoints(diner).total]).toEqual([40, 40]);
  });
});

describe("limited immunities", () => {
  test("Freedom of Movement stops Hold Person and Slow's halving, but not a ghoul's claws", () => {
    const [mage, ghoul, one] = [
      caster("Freedom of Movement", "Hold Person", "Slow"),
      monster("Ghoul"),
      hero({ Fighter: 1 }),
    ];
    const game = new Game([], mage, ghoul, one);
    for (const spell of ["Freedom of Movement", "Hold Person"]) play(game, mage, spell, [one]);
    expect(is("paralyzed")(one)).toBe(false);
    play(game, mage, "Slow", [one]);
    expect([effectsOn(one).includes("Slow"), speedOf(one, "walk", []).total]).toEqual([true, 30]);
    game.use(ghoul, "Claws", [19, 1, 1, 1], { targets: [one], saves: true }).press("apply");
    expect(is("paralyzed")(one)).toBe(true);
  });

  test("Protection from Evil and Good stops a quasit's fear, but not a dragon's", () => {
    const [one, quasit, dragon] = [
      caster("Protection from Evil and Good"),
      monster("Quasit"),
      monster("Adult Red Dragon"),
    ];
    const game = new Game([], one, quasit, dragon);
    play(game, one, "Protection from Evil and Good", [one]);
    play(game, quasit, "Scare", [one]);
    expect(is("frightened")(one)).toBe(false);
    play(game, dragon, "Frightful Presence", [one]);
    expect(is("frightened")(one)).toBe(true);
  });

  test("a swarm gains no temporary hit points", () => {
    const swarm = monster("Swarm of Rats");
    new Game([], swarm).run({ type: "temporary", actor: swarm.uuid, amount: 5 });
    expect(swarm.system.attributes.hp.temp).toBe(0);
  });
});

describe("limits", () => {
  test("one dragon's Frightful Presence tries a creature once in 24 hours", () => {
    const [one, red, other] = [hero({ Fighter: 1 }), monster("Adult Red Dragon"), monster("Adult Red Dragon")];
    const game = new Game([], one, red, other);
    const asked = (dragon) => play(game, dragon, "Frightful Presence", [one], 20).row.save !== undefined;
    expect([asked(red), asked(red), asked(other), asked(red)]).toEqual([true, false, true, false]);
    game.wait(86_400);
    expect(asked(red)).toBe(true);
  });

  test("only a success is proof against a ghast's stench", () => {
    const [one, ghast] = [hero({ Fighter: 1 }), monster("Ghast")];
    const game = new Game([], one, ghast);
    play(game, ghast, "Stench", [one]);
    expect(effectsOn(one)).toEqual(["Stench"]);
    game.wait(6);
    play(game, ghast, "Stench", [one], 20);
    play(game, ghast, "Stench", [one]);
    expect(effectsOn(one)).toEqual(["Proof against Stench"]);
  });

  test("Chains of Carceri holds only the otherworldly, each once, and its ward outlasts the spell", () => {
    const name = "Eldritch Invocation: Chains of Carceri";
    const [warlock, imp, orc] = [hero({ Warlock: 15 }, name), monster("Imp"), monster("Orc")];
    const game = new Game([], warlock, imp, orc);
    play(game, warlock, name, [imp, orc]);
    expect([imp, orc].map(is("paralyzed"))).toEqual([true, false]);
    game.wait(60);
    expect([effectsOn(warlock), play(game, warlock, name, [imp]).row.save]).toEqual([[], undefined]);
  });

  test("Relentless Rage's DC rises by 5 until a rest", () => {
    const one = hero({ Barbarian: 11 }, "Relentless Rage");
    const game = new Game([], one);
    const dc = () => game.use(one, "Relentless Rage", []).facts.save.dc;
    expect([dc(), dc(), dc()]).toEqual([10, 15, 20]);
    game.rest("short", [one]);
    expect(dc()).toBe(10);
  });
});

describe("circumstances", () => {
  test("Blight spares a zombie, and a plant saves with disadvantage against the most", () => {
    const druid = caster("Blight");
    const targets = ["Zombie", "Treant", "Ogre"].map(monster);
    const card = play(new Game([], druid, ...targets), druid, "Blight", targets);
    expect(saves(card)).toEqual([undefined, "disadvantage", "normal"]);
    expect(card.amounts).toEqual([0, 64, 8]);
  });

  test("Charm Person is saved against with advantage in a fight", () => {
    const bard = caster("Charm Person");
    const targets = [{ ...monster("Orc"), fighting: true }, monster("Orc")];
    const card = play(new Game([], bard, ...targets), bard, "Charm Person", targets);
    expect(saves(card)).toEqual(["advantage", "normal"]);
  });

  test("Shocking Grasp can claim metal armour for one attack", () => {
    const [mage, knight] = [caster("Shocking Grasp"), monster("Knight")];
    const game = new Game([], mage, knight);
    game.use(mage, "Shocking Grasp", [], { action: "aim-at-metal-armour" });
    const mode = () => game.use(mage, "Shocking Grasp", all(2), { targets: [knight] }).row.test.mode;
    expect([mode(), mode()]).toEqual(["advantage", "normal"]);
  });
});

describe("mundane equipment", () => {
  test("a ram adds 4 to one Strength check, and a crowbar gives advantage", () => {
    const one = hero({ Fighter: 1 }, "Portable Ram", "Crowbar");
    const game = new Game([], one);
    const force = (dice) => game.roll(one, { kind: "check", ability: "str" }, dice).outcome.test.total;
    game.use(one, "Portable Ram", []);
    expect([force([10]), force([10])]).toEqual([17, 13]);
    game.use(one, "Crowbar", []);
    expect(force([2, 12])).toBe(15);
  });

  test("a net restrains, and holy water burns only the unholy", () => {
    const [one, orc, ghoul] = [
      hero({ Fighter: 1 }, "Net", take("Holy Water (flask)", { quantity: 2 })),
      monster("Orc"),
      monster("Ghoul"),
    ];
    const game = new Game([], one, orc, ghoul);
    for (const target of [orc, ghoul]) play(game, one, "Holy Water (flask)", [target], 15);
    expect([hp(orc), hp(ghoul) < 22]).toEqual([15, true]);
    play(game, one, "Net", [orc], 15);
    expect(is("restrained")(orc)).toBe(true);
  });
});

describe("Metamagic", () => {
  function table(option, ...spells) {
    const known = spells.map((name) => take(name, { mode: "innate" }, "spell"));
    const one = hero({ Sorcerer: 5 }, "Font of Magic", `Metamagic: ${option} Spell`, ...known);
    const foes = [monster("Ogre"), monster("Ogre")];
    const game = new Game([], one, ...foes);
    return {
      one,
      foes,
      game,
      shape: (request) => game.use(one, `Metamagic: ${option} Spell`, [], request),
      cast: (name, request) => game.use(one, name, all(2), { targets: [foes[0]], ...request }),
      spent: () => one.items.find(({ name }) => name === "Font of Magic").system.uses.spent,
    };
  }

  test("Quickened Spell makes one casting a bonus action, for 2 points", () => {
    const { shape, cast, spent } = table("Quickened", "Fire Bolt");
    shape();
    const takes = () => cast("Fire Bolt").facts.activation.type;
    expect([takes(), takes(), spent()]).toEqual(["bonus", "action", 2]);
  });

  test("Empowered Spell rerolls as many low dice as the Charisma modifier, for 1 point", () => {
    const { one, foes, game, spent } = table("Empowered", "Fireball");
    const card = game.use(one, "Fireball", [1, 6, 2, 1, 3, 5, 4, 6], { targets: foes });
    const totals = () => card.outcome.rows.map(({ damage }) => damage.parts[0].total);
    expect([totals(), spent()]).toEqual([[28, 28], 0]);
    card.press(card.offers[0], [6, 5, 1]);
    expect([totals(), spent(), card.offers]).toEqual([[36, 36], 1, []]);
  });

  test("Empowered Spell leaves good dice alone, and is not offered on a weapon", () => {
    const { one, foes, game } = table("Empowered", "Fire Bolt");
    const card = game.use(one, "Fire Bolt", [15, 9, 2], { targets: [foes[0]] });
    expect(card.press(card.offers[0], [7]).amounts).toEqual([16]);
    expect(game.use(one, "unarmed", [15], { targets: [foes[0]] }).offers).toEqual([]);
  });

  test("Careful Spell passes the save of the one picked", () => {
    const { foes, shape, cast } = table("Careful", "Fireball");
    shape({ targets: [foes[0]] }).press("apply");
    expect(cast("Fireball", { targets: foes, saves: true }).amounts).toEqual([8, 16]);
    expect(effectsOn(foes[0])).toEqual([]);
  });

  test("Twinned Spell attacks each target by itself", () => {
    const { foes, game, one, shape } = table("Twinned", "Fire Bolt");
    shape();
    game.use(one, "Fire Bolt", [15, 3, 4, 15, 5, 6], { targets: foes }).press("apply");
    expect(foes.map(hp)).toEqual([52, 48]);
  });

  test.each([
    ["Haste", 120],
    ["Mage Armor", 16 * 3600],
    ["Water Breathing", 24 * 3600],
  ])("Extended Spell makes %s last %i seconds", (spell, seconds) => {
    const { one, shape, cast } = table("Extended", spell);
    shape();
    cast(spell, { targets: [one] }).press("apply");
    expect(new Set(Object.values(one.effects).map(({ ends }) => ends.time))).toEqual(new Set([seconds]));
  });

  test.each([
    ["Fire Bolt", 240],
    ["Shocking Grasp", 30],
  ])("Distant Spell takes %s to %i feet", (spell, reach) => {
    const { foes, shape, cast } = table("Distant", spell);
    const warned = (distance) => (shape(), cast(spell, { targets: [{ actor: foes[0], distance }] }).facts.warnings);
    expect([warned(reach), warned(reach + 5)]).toEqual([undefined, [{ key: "warning.range" }]]);
  });

  test("Subtle Spell gives nobody a counter", () => {
    const { game, shape, cast } = table("Subtle", "Fire Bolt");
    const mage = monster("Mage");
    game.actors.push(mage);
    shape();
    const asks = () => cast("Fire Bolt", { foes: [mage] }).asks;
    expect([asks(), asks()]).toEqual([[], ["counter"]]);
  });

  test("Sculpt Spells spares the one picked all damage", () => {
    const wizard = hero({ Wizard: 5 }, "Sculpt Spells", take("Fireball", { mode: "innate" }));
    const targets = [hero({ Fighter: 1 }), monster("Ogre")];
    const game = new Game([], wizard, ...targets);
    play(game, wizard, "Sculpt Spells", [targets[0]]);
    expect(play(game, wizard, "Fireball", targets, 2).amounts).toEqual([0, 16]);
  });
});
