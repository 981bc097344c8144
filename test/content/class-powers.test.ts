import { describe, expect, test } from "vitest";
import { abilityScore } from "../../src/core/creature/abilities.ts";
import { isImmuneTo } from "../../src/core/creature/bonuses.ts";
import { derive } from "../../src/core/stats/derive.ts";
import { foe } from "../support/figures.ts";
import { Game, hp } from "../support/game.ts";
import { named } from "./packs.ts";
import { hero, monster, slots, take } from "./shelf.ts";

const held = (name) => take(name, { equipped: true, attuned: true });
const known = (name) => take(name, { mode: "known" });
const uses = (one, name) => named(one.items, name).system.uses;
const low = (faces) => (faces === 20 ? 15 : 1);

describe("a bought reroll", () => {
  const save = { kind: "save", ability: "wis", dc: 15 };

  test("Indomitable is offered on a failed save alone, and the second roll stands", () => {
    const one = hero({ Fighter: 9 }, "Indomitable");
    const game = new Game([], one);
    const check = { kind: "check", ability: "wis", dc: 15 };
    expect([game.roll(one, save, [12]).offers, game.roll(one, check, [5]).offers]).toEqual([[], []]);
    const card = game.roll(one, save, [5]);
    card.press(card.offers[0], [2]);
    expect([card.outcome.test.total, uses(one, "Indomitable").spent]).toEqual([5, 1]);
    expect(game.roll(one, save, [5]).offers).toEqual([]);
    card.press("undo");
    expect(uses(one, "Indomitable").spent).toBe(0);
  });

  test("Diamond Soul costs a ki point", () => {
    const one = hero({ Monk: 14 }, "Ki", "Diamond Soul");
    const card = new Game([], one).roll(one, save, [2]);
    expect([card.press(card.offers[0], [7]).outcome.success, uses(one, "Ki").spent]).toEqual([true, 1]);
  });

  test("a Luck Blade's luck returns at dawn, and its wish does not", () => {
    const one = hero({ Fighter: 1 }, held("Luck Blade"));
    const game = new Game([], one);
    const card = game.roll(one, save, [2]);
    card.press(card.offers[0], [7]);
    game.use(one, "Luck Blade", [], { action: "wish" });
    expect(uses(one, "Luck Blade")).toMatchObject({ powers: ["luck"], spent: 1 });
    game.rest("long", [one]);
    expect(uses(one, "Luck Blade")).toMatchObject({ powers: [], spent: 1 });
  });
});

describe("getting slots and uses back", () => {
  test.each([
    ["Wizard", "Arcane Recovery"],
    ["Druid", "Natural Recovery"],
  ])("a 5th-level %s has three levels of %s, for spent slots only", (job, name) => {
    const one = hero({ [job]: 5 }, name);
    const game = new Game([], one);
    game.rest("long", [one]);
    const regain = (level) => game.use(one, name, [], { action: `regain-a-level-${level}-slot` });
    expect(() => regain(1)).toThrow("slotsFull");
    one.system.spells.spell2.value = 0;
    const card = regain(2);
    expect(() => regain(2)).toThrow("noUses");
    expect([slots(one), uses(one, name).spent]).toEqual(["412", 2]);
    card.press("undo");
    expect([slots(one), uses(one, name).spent]).toEqual(["402", 0]);
  });

  test("Eldritch Master restores all four pact slots", () => {
    const one = hero({ Warlock: 20 }, "Eldritch Master");
    one.system.spells.pact.value = 0;
    const card = new Game([], one).use(one, "Eldritch Master", []);
    expect(one.system.spells.pact.value).toBe(4);
    card.press("undo");
    expect(one.system.spells.pact.value).toBe(0);
  });

  test("Bardic Inspiration returns on a short rest only with Font of Inspiration", () => {
    const spent = (...more) => {
      const one = hero({ Bard: 5 }, take("Bardic Inspiration", { "uses.spent": 2 }), ...more);
      new Game([], one).rest("short", [one]);
      return uses(one, "Bardic Inspiration").spent;
    };
    expect([spent(), spent("Font of Inspiration")]).toEqual([2, 0]);
  });
});

test("Blessed Healer heals 2 + the slot's level, for healing someone else", () => {
  const [cleric, friend] = [hero({ Cleric: 6 }, "Blessed Healer", known("Cure Wounds")), foe(10)];
  cleric.system.attributes.hp.value = 10;
  const game = new Game([], cleric, friend);
  game.use(cleric, "Cure Wounds", [1], { targets: [cleric] });
  expect(hp(cleric)).toBe(10);
  const card = game.use(cleric, "Cure Wounds", [1, 1, 1], { slot: 3, targets: [friend] });
  expect(hp(cleric)).toBe(15);
  card.press("refund");
  expect(hp(cleric)).toBe(10);
});

test("Remarkable Athlete rounds half of +3 up, for bodily checks only", () => {
  const { skills, abilities } = derive(hero({ Fighter: 7 }, "Remarkable Athlete"), []);
  expect([skills.ath.total, skills.his.total, abilities.dex.save.total]).toEqual([5, 3, 3]);
});

test("with Indomitable Might a Strength check totals at least the score", () => {
  const one = hero({ Barbarian: 18 }, "Indomitable Might");
  const total = (kind, ability, face) => new Game([], one).roll(one, { kind, ability }, [face]).outcome.test.total;
  expect([
    total("check", "str", 2),
    total("check", "str", 18),
    total("check", "dex", 2),
    total("save", "str", 2),
  ]).toEqual([16, 21, 5, 5]);
});

test("Potent Cantrip leaves half of a cantrip's damage on a save", () => {
  const dealt = (...more) => {
    const [one, target] = [hero({ Wizard: 6 }, "Acid Splash", ...more), foe(10)];
    return new Game([], one, target).use(one, "Acid Splash", [19, 4, 3], { targets: [target], saves: true }).row.amount;
  };
  expect([dealt(), dealt("Potent Cantrip")]).toEqual([0, 3]);
});

test("Empowered Evocation adds Intelligence to one Fireball, and is then used up", () => {
  const [one, target] = [hero({ Wizard: 10 }, "Empowered Evocation", known("Fireball")), foe(10)];
  const game = new Game([], one, target);
  const cast = () => game.use(one, "Fireball", () => 1, { targets: [target], saves: true }).row.amount;
  game.use(one, "Empowered Evocation", []);
  expect([cast(), cast()]).toEqual([11, 8]);
});

test("Action Surge gives one more action, for that turn", () => {
  const [one, other] = [hero({ Fighter: 2 }, "Action Surge"), foe(10)];
  const game = new Game([], one, other);
  const dash = () => (game.use(one, "dash", []), game.spentBy(one).action);
  game.turnOf(one);
  dash();
  game.use(one, "Action Surge", []);
  expect([game.spentBy(one).action, dash()]).toEqual([0, 1]);
  game.turnOf(other);
  game.turnOf(one);
  expect(dash()).toBe(1);
});

function attackOn(target, name, attack) {
  const attacker = monster(name);
  return new Game([], attacker, target).use(attacker, attack, low, { targets: [target] });
}

test("Purity of Spirit hinders the undead and not a beast", () => {
  const paladin = hero({ Paladin: 15 }, "Purity of Spirit");
  expect(
    [attackOn(paladin, "Zombie", "Slam"), attackOn(paladin, "Boar", "Tusk")].map(({ row }) => row.test.mode),
  ).toEqual(["disadvantage", "normal"]);
});

test("Blood Frenzy has advantage on the hurt, unless they are Elusive", () => {
  const mode = (value, ...more) => {
    const one = hero({ Rogue: 18 }, ...more);
    one.system.attributes.hp.value = value;
    return attackOn(one, "Hunter Shark", "Bite").row.test.mode;
  };
  expect([mode(40), mode(39), mode(39, "Elusive")]).toEqual(["normal", "advantage", "normal"]);
});

test("Parry is for melee hits, and Deflect Missiles for ranged ones", () => {
  const offered = (target, attack) => attackOn(target, "Scout", attack).row.target.reactions?.length ?? 0;
  const [knight, monk] = [monster("Knight"), hero({ Monk: 3 }, "Deflect Missiles")];
  expect([knight, monk].flatMap((one) => [offered(one, "Shortsword"), offered(one, "Longbow")])).toEqual([1, 0, 0, 1]);
});

test.each([
  [16, 18],
  [19, 20],
  [22, 22],
])("an Ioun Stone of Strength takes a score of %i to %i", (score, raised) => {
  const one = hero({ Fighter: 1 }, held("Ioun Stone of Strength"));
  one.system.abilities.str.value = score;
  expect(abilityScore(one, "str")).toBe(raised);
});

test.each(["Divine Health", "Purity of Body", "Nature's Ward", "Periapt of Health"])("%s wards off disease", (name) => {
  expect(isImmuneTo(hero({ Fighter: 1 }, held(name)), "disease")).toBe(true);
});

test("the Blink Dog's passive Perception follows from its +3, where the source data says 10", () => {
  expect(derive(monster("Blink Dog"), []).skills.prc.passive).toBe(13);
});
