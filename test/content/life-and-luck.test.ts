import { describe, expect, test } from "vitest";
import { abilityScore } from "../../src/core/creature/abilities.ts";
import { derive } from "../../src/core/stats/derive.ts";
import { maxHitPoints } from "../../src/core/creature/hit-points.ts";
import { foe } from "../support/figures.ts";
import { death, effectsOn, Game, hp, only } from "../support/game.ts";
import { hero, monster, take, wounded } from "./shelf.ts";

const held = (name) => take(name, { equipped: true, attuned: true });
const known = (name) => take(name, { mode: "known" });

test.each([
  [{ Fighter: 1 }, 2],
  [{ Fighter: 5 }, 2],
  [{ Fighter: 3, Wizard: 3 }, 3],
  [{ Fighter: 10 }, 3],
  [{ Fighter: 11 }, 4],
  [{ Fighter: 16 }, 5],
  [{ Fighter: 20 }, 5],
])("a dragonborn %o breathes %id6", (classes, dice) => {
  const [one, target] = [hero(classes, "Breath Weapon", "Draconic Ancestry (Red)"), foe(10)];
  const card = new Game([], one, target).use(one, "Draconic Ancestry (Red)", () => 2, {
    targets: [target],
    saves: true,
  });
  expect(card.row.amount).toBe(2 * dice);
});

describe("stolen life", () => {
  test("Vampiric Touch heals half of what gets through, on Apply and until Undo", () => {
    const one = wounded(hero({ Wizard: 5 }, known("Vampiric Touch")), 10);
    const target = foe(10, { "traits.dr.value": ["necrotic"] });
    const card = new Game([], one, target).use(one, "Vampiric Touch", [15, 6, 5, 4], { targets: [target] });
    expect(hp(one)).toBe(10);
    card.press("apply");
    expect([hp(one), hp(target), effectsOn(target)]).toEqual([13, 93, []]);
    card.press("undo");
    expect([hp(one), hp(target)]).toEqual([10, 100]);
  });

  test.each([
    [15, 17],
    [2, 10],
  ])("a vampire spawn whose bite rolls %i is left on %i hit points", (face, left) => {
    const [vampire, target] = [wounded(monster("Vampire Spawn"), 10), foe(15)];
    const faces = face > 10 ? [face, 2, 3, 4] : [face];
    new Game([], vampire, target).use(vampire, "Bite", faces, { targets: [target] }).press("apply");
    expect(hp(vampire)).toBe(left);
  });

  test("a Sword of Life Stealing gives its necrotic damage as temporary hit points", () => {
    const [one, target] = [hero({ Fighter: 1 }, held("Sword of Life Stealing")), foe(10)];
    const card = new Game([], one, target).use(one, "Sword of Life Stealing", [20, 1, 1], { targets: [target] });
    card.press(card.offers[0], [2, 3, 4]).press("apply");
    expect(one.system.attributes.hp.temp).toBe(9);
  });
});

test.each([
  [2, 60],
  [20, 55],
])("an iron golem that saves with a %i heals by the fire that it would have taken", (save, left) => {
  const [one, golem] = [hero({ Wizard: 1 }, known("Burning Hands")), wounded(monster("Iron Golem"), 50)];
  const pips = [2, 3, 5];
  const dice = (faces) => (faces === 20 ? save : pips.shift());
  const card = new Game([], one, golem).use(one, "Burning Hands", dice, { targets: [golem], saves: true });
  card.press("apply");
  expect(hp(golem)).toBe(left);
  card.press("undo");
  expect(hp(golem)).toBe(50);
});

describe("sapping", () => {
  test("a shadow's 1d4s of Strength add up until a short rest, and Strength 0 is death", () => {
    const [shadow, one] = [monster("Shadow"), hero({ Fighter: 1 })];
    const game = new Game([], shadow, one);
    const touch = (d4) => game.use(shadow, "Strength Drain", [15, 1, 1], { targets: [one] }).press("apply", [d4]);
    touch(3);
    touch(4);
    expect(abilityScore(one, "str")).toBe(9);
    game.rest("short", [one]);
    expect(abilityScore(one, "str")).toBe(16);
    one.system.abilities.str.value = 4;
    const before = structuredClone(one);
    const last = touch(4);
    expect(one.statuses.dead).toBe(true);
    last.press("undo");
    expect(one).toEqual(before);
  });

  test("a day of mummy rot takes 3d6 off the maximum", () => {
    const [mummy, one] = [monster("Mummy"), hero({ Fighter: 1 })];
    const game = new Game([], mummy, one);
    game.use(mummy, "Rotting Fist", [], { action: "a-day-of-rot", targets: [one] }).press("apply", [2, 3, 4]);
    expect([hp(one), maxHitPoints(one).total]).toEqual([31, 31]);
  });
});

describe("dice at their highest", () => {
  const cure = (cleric, friend, faces) =>
    new Game([], cleric, friend).use(cleric, "Cure Wounds", faces, { slot: 2, targets: [friend] }).row.amount;

  test("Supreme Healing makes 2d8 + 3 heal 19, and leaves damage alone", () => {
    const [cleric, other] = [hero({ Cleric: 17 }, "Supreme Healing", known("Cure Wounds"), "Sacred Flame"), foe(10)];
    expect(cure(cleric, other, [])).toBe(19);
    const flame = new Game([], cleric, other).use(cleric, "Sacred Flame", () => 1, { targets: [other], saves: true });
    expect(flame.row.amount).toBe(4);
  });

  test("so does Beacon of Hope, for the one who is under it", () => {
    const [cleric, friend] = [hero({ Cleric: 5 }, known("Beacon of Hope"), known("Cure Wounds")), foe(10)];
    new Game([], cleric, friend).use(cleric, "Beacon of Hope", [], { targets: [friend] }).press("apply");
    expect([cure(cleric, friend, []), cure(cleric, foe(10), [1, 2])]).toEqual([19, 6]);
  });

  test("Overchannel makes one Fireball deal 48", () => {
    const [one, target] = [hero({ Wizard: 14 }, "Overchannel", known("Fireball")), foe(10)];
    const game = new Game([], one, target);
    const cast = () => game.use(one, "Fireball", () => 1, { targets: [target], saves: true }).row.amount;
    game.use(one, "Overchannel", []);
    expect([cast(), cast()]).toEqual([48, 8]);
  });
});

test.each([
  ["Overchannel", "backlash-for-one-spell-level", [4, 6]],
  ["Wish", "stress-for-one-spell-level", [10]],
])("the damage of %s's %s is pure, where that rule is on", (name, action, faces) => {
  const taken = (rules) => {
    const one = hero({ Wizard: 17 }, name === "Wish" ? known(name) : name);
    one.system.traits.dr.value = ["necrotic"];
    return new Game(rules, one).use(one, name, [...faces], { action }).row.amount;
  };
  expect([taken([]), taken(only({ "pure-damage": true }))]).toEqual([5, 10]);
});

test("Spare the Dying makes the dying stable, and does nothing for the well", () => {
  const [cleric, friend] = [hero({ Cleric: 1 }, "Spare the Dying"), hero({ Fighter: 1 })];
  const game = new Game([], cleric, friend);
  const spare = () => game.use(cleric, "Spare the Dying", [], { targets: [friend] }).press("apply");
  spare();
  expect(death(friend).stable).toBe(false);
  game.damage(friend, 40);
  const card = spare();
  expect([death(friend).stable, hp(friend), effectsOn(friend)]).toEqual([true, 0, []]);
  card.press("undo");
  expect(death(friend).stable).toBe(false);
});

describe("a bought success", () => {
  test("a Ring of Evasion turns a failed Dexterity save, and no other, for a charge", () => {
    const [dragon, one] = [monster("Red Dragon Wyrmling"), hero({ Fighter: 1 }, held("Ring of Evasion"))];
    const game = new Game([], dragon, one);
    expect(game.roll(one, { kind: "save", ability: "con", dc: 15 }, [2]).offers).toEqual([]);
    const card = game.use(dragon, "Fire Breath", () => 2, { targets: [one], saves: true }).press("apply");
    expect(hp(one)).toBe(26);
    const ring = () => one.items.at(-1);
    card.press(`retry:${ring().id}.evade`, [], { path: [card.facts.children[0].key] });
    expect([hp(one), ring().system.uses.spent]).toEqual([33, 1]);
  });

  test("Stroke of Luck makes a miss hit, or a check's die 20", () => {
    const rogue = () => hero({ Rogue: 20 }, "Stroke of Luck", held("Dagger"));
    const [one, other, target] = [rogue(), rogue(), foe(30)];
    const game = new Game([], one, other, target);
    const stab = game.use(one, "Dagger", [1], { targets: [target] });
    expect(stab.press(stab.offers[0], [2]).row).toMatchObject({ verdict: "hit", amount: 5 });
    const check = game.roll(other, { kind: "check", ability: "int", dc: 22 }, [4]);
    expect(check.press(check.offers[0]).outcome).toMatchObject({ success: true, test: { total: 23 } });
  });
});

test("Glibness makes the die of an untrained Charisma check 15", () => {
  const one = hero({ Bard: 15 }, known("Glibness"));
  const game = new Game([], one);
  game.use(one, "Glibness", []);
  const total = (kind, ability) => game.roll(one, { kind, ability }, [2]).outcome.test.total;
  expect([total("check", "cha"), total("check", "wis"), total("save", "cha")]).toEqual([18, 5, 5]);
});

test("adamantine armor makes a natural 20 a plain hit", () => {
  const blow = (equipped, faces) => {
    const [wolf, one] = [monster("Wolf"), hero({ Fighter: 1 }, take("Adamantine Plate Armor", { equipped }))];
    const { verdict, amount } = new Game([], wolf, one).use(wolf, "Bite", faces, { targets: [one] }).row;
    return `${verdict} ${amount}`;
  };
  expect([blow(true, [20, 1, 1]), blow(false, [20, 1, 1, 1, 1])]).toEqual(["hit 4", "critical 6"]);
});

test("a lance has disadvantage within 5 feet, which a sword beside it does not", () => {
  const [one, actor] = [hero({ Fighter: 1 }, held("Lance"), held("Longsword")), foe(10)];
  const mode = (name, distance) =>
    new Game([], one, actor).use(one, name, () => 2, { targets: [{ actor, distance }] }).row.test.mode;
  expect([mode("Lance", 5), mode("Lance", 10), mode("Longsword", 5)]).toEqual(["disadvantage", "normal", "normal"]);
});

test("an Ioun Stone of Mastery raises proficient saves alone", () => {
  const one = hero({ Fighter: 1 }, held("Ioun Stone of Mastery"));
  one.system.abilities.str.proficient = 1;
  const { prof, abilities } = derive(one, []);
  expect([prof, abilities.str.save.total, abilities.dex.save.total]).toEqual([3, 6, 3]);
});
