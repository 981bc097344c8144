import { expect, test } from "vitest";
import { actor, foe } from "../support/figures.ts";
import { death, Game, hp } from "../support/game.ts";

function downed() {
  const hero = actor();
  const game = new Game([], hero);
  const fall = game.damage(hero, 20);
  return { hero, game, fall, save: (face, how) => game.roll(hero, { kind: "death" }, [face], how) };
}

test("temporary hit points go first and do not stack", () => {
  const hero = actor({ "attributes.hp.temp": 3 });
  const game = new Game([], hero);
  game.run({ type: "temporary", actor: hero.uuid, amount: 5 });
  game.damage(hero, 7);
  expect(hero.system.attributes.hp).toMatchObject({ value: 18, temp: 0 });
});

test("the SRD's cleric dies outright at 18 damage, and not at 17", () => {
  const after = (amount) => {
    const cleric = actor({ "attributes.hp.value": 6, "attributes.hp.max": 12 });
    new Game([], cleric).damage(cleric, amount);
    return cleric.statuses;
  };
  expect([after(18), after(17)]).toEqual([{ dead: true }, { unconscious: true }]);
});

test("a monster dies at 0, and healing does not raise it", () => {
  const goblin = foe(10);
  const game = new Game([], goblin);
  game.damage(goblin, 100);
  game.heal(goblin, 5);
  expect([hp(goblin), goblin.statuses]).toEqual([0, { dead: true }]);
});

test("three successes make one stable, and damage starts the saves again", () => {
  const { hero, game, save } = downed();
  for (const face of [10, 9, 15, 19]) save(face);
  expect(death(hero)).toMatchObject({ success: 0, failure: 0, stable: true });
  expect(() => save(10)).toThrow("notDying");
  game.damage(hero, 1, "", true);
  expect(death(hero)).toMatchObject({ failure: 2, stable: false });
});

test("a 1 is two failures, and a 20 is a hit point", () => {
  const { hero, save } = downed();
  save(1);
  expect(death(hero).failure).toBe(2);
  save(20);
  expect([hp(hero), death(hero).failure, hero.statuses]).toEqual([1, 0, {}]);
});

test("a blind third failure leaves no mark until the DM reveals it", () => {
  const { hero, game, save } = downed();
  for (const face of [2, 3, 4]) save(face, { blind: true });
  expect(hero.statuses).toEqual({ unconscious: true });
  game.run({ type: "reveal", actor: hero.uuid });
  expect(hero.statuses).toEqual({ dead: true });
});

test("undo goes by the difference when more has happened since", () => {
  const goblin = foe(10, { "attributes.hp.value": 7 });
  const game = new Game([], goblin);
  const first = game.damage(goblin, 5);
  game.damage(goblin, 2);
  game.undo(first);
  expect([hp(goblin), goblin.statuses]).toEqual([5, {}]);
});

test("undoing a fall takes the later death saves with it", () => {
  const { hero, game, fall, save } = downed();
  save(12);
  save(5);
  game.undo(fall);
  expect([hp(hero), death(hero).success, death(hero).failure, hero.statuses]).toEqual([20, 0, 0, {}]);
});

test("a hit die heals with Constitution, and a long rest gives back half of them, one at least", () => {
  const hero = actor({ "attributes.hp.value": 2, "abilities.con.value": 14 });
  const veteran = actor({ "details.level": 8, "attributes.hd.spent": 7, "attributes.exhaustion": 2 });
  const game = new Game([], hero, veteran);
  game.roll(hero, { kind: "hitDie" }, [5]);
  expect(hp(hero)).toBe(9);
  expect(() => game.roll(hero, { kind: "hitDie" }, [5])).toThrow("noHitDice");
  game.rest("long", [hero, veteran]);
  expect([hp(hero), hero.system.attributes.hd.spent]).toEqual([20, 0]);
  expect(veteran.system.attributes).toMatchObject({ hd: { spent: 3 }, exhaustion: 1 });
});

test("a long rest takes at least 1 hit point", () => {
  const { hero, game } = downed();
  expect(() => game.rest("long", [hero])).toThrow("cannotRest");
});
