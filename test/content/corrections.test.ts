import { describe, expect, test } from "vitest";
import { HasDependents } from "../../src/core/model/dependents.ts";
import { owedRolls } from "../../src/core/cards/owed.ts";
import { actor, foe, weapon } from "../support/figures.ts";
import { death, effectsOn, Game, hp, only } from "../support/game.ts";
import { eventsOf } from "../support/outcomes.ts";
import { Campaign, carried, gold, growth, smith } from "../support/projects.ts";
import { hero, monster, slots, take, wounded } from "./shelf.ts";

/** Its die is its damage. */
const striker = () => actor({}, [weapon(["1d100 slashing"])]);
const spell = (name) => take(name, { mode: "known" });
const names = ({ items }) => items.map(({ name }) => name).toSorted();

function duel(target, rules = {}) {
  const attacker = striker();
  const game = new Game(only(rules), attacker, target);
  const hit = (amount) => game.attack(attacker, target, [19, amount]).press("apply");
  return { game, attacker, hit, ruling: { target: target.uuid } };
}

describe("hit points", () => {
  test.each([
    ["undo", {}],
    ["verdict", { verdict: "miss" }],
  ])("a goblin at 7 that takes 4 and then 11 is dead without the 4 (%s)", (id, details) => {
    const goblin = monster("Goblin");
    const { hit, ruling } = duel(goblin);
    const [first, second] = [hit(4), hit(11)];
    first.press(id, [], { ...ruling, ...details });
    expect([hp(goblin), goblin.statuses.dead, eventsOf(second)]).toEqual([0, true, ["event.dies"]]);
  });

  test("a goblin that takes 11 and then 5 has 2 left without the 11, and dies of the second once the first is 3", () => {
    const goblin = monster("Goblin");
    const { game, attacker, ruling } = duel(goblin);
    const [first, second] = [11, 5].map((amount) => game.attack(attacker, goblin, [19, amount]));
    for (const card of [first, second]) card.press("apply");
    first.press("amount", [], { ...ruling, amount: 3 });
    expect([hp(goblin), eventsOf(first), eventsOf(second)]).toEqual([0, [], ["event.dies"]]);
    first.press("undo");
    expect([hp(goblin), goblin.statuses.dead, eventsOf(second)]).toEqual([2, undefined, []]);
  });

  test("under `wounded`, a fall that is ruled away was no first fall", () => {
    const victim = wounded(actor(), 6);
    const { game, hit, ruling } = duel(victim, { wounded: true });
    const first = hit(6);
    game.heal(victim, 6);
    hit(8);
    expect([hp(victim), victim.system.house.wounded]).toEqual([0, 1]);
    first.press("verdict", [], { ...ruling, verdict: "miss" });
    expect([hp(victim), victim.system.house.wounded, victim.statuses.unconscious]).toEqual([4, 0, undefined]);
  });

  test("a death save stands when the hit before it grows, and counts for nothing once that misses", () => {
    const victim = actor();
    const { game, hit, ruling } = duel(victim);
    const blow = hit(20);
    game.roll(victim, { kind: "death" }, [1]);
    blow.press("amount", [], { ...ruling, amount: 22 });
    expect(death(victim).failure).toBe(2);
    blow.press("verdict", [], { ...ruling, verdict: "miss" });
    expect([hp(victim), death(victim).failure]).toEqual([20, 0]);
    blow.press("verdict", [], ruling);
    expect([hp(victim), death(victim).failure]).toEqual([0, 2]);
  });

  test("a miss that is ruled a hit lands when it was rolled, before the healing that came after", () => {
    const victim = wounded(actor(), 15);
    const { game, attacker, ruling } = duel(victim);
    const blow = game.attack(attacker, victim, [2]);
    game.heal(victim, 12);
    blow.press("verdict", [6], { ...ruling, verdict: "hit" }).press("apply");
    expect(hp(victim)).toBe(20);
  });

  test("a hit that is undone and applied again lands in its old place", () => {
    const victim = wounded(actor(), 6);
    const { game, hit } = duel(victim);
    const blow = hit(20);
    game.heal(victim, 8);
    expect([blow.press("undo") && hp(victim), blow.press("apply") && hp(victim)]).toEqual([14, 8]);
  });

  test("an edit on the sheet stays, and healing stops at the maximum of its time", () => {
    const victim = actor();
    const { game, hit } = duel(victim);
    const first = hit(4);
    hit(6);
    game.heal(victim, 15);
    hit(8);
    // A level adds 7 to both.
    Object.assign(victim.system.attributes.hp, { value: 19, max: 27 });
    first.press("undo");
    expect(victim.system.attributes.hp).toMatchObject({ value: 19, max: 27 });
  });

  test("what was done is done again under the rules of its time", () => {
    const victim = actor();
    const { game, hit } = duel(victim, { wounded: true });
    const small = hit(3);
    hit(20);
    game.heal(victim, 5);
    hit(5);
    game.rules = only();
    small.press("undo");
    expect([victim.system.house.wounded, death(victim).failure]).toEqual([1, 1]);
  });
});

describe("concentration", () => {
  function blessed() {
    const [cleric, ally, attacker] = [hero({ Cleric: 3 }, spell("Bless")), actor(), striker()];
    const game = new Game(only(), cleric, ally, attacker);
    game.use(cleric, "Bless", [], { targets: [ally] }).press("apply");
    const hit = (amount) => game.attack(attacker, cleric, [19, amount]).press("apply");
    return { game, cleric, ally, hit, save: { target: cleric.uuid } };
  }

  test("with the hit that broke it, all that it held returns, and a later hit now calls for a save", () => {
    const { cleric, ally, hit, save } = blessed();
    const first = hit(4).press("roll", [2], save);
    const second = hit(24);
    expect([effectsOn(ally), second.asks]).toEqual([[], []]);
    first.press("undo");
    expect([effectsOn(ally), second.asks, owedRolls(cleric).map(({ request }) => request.dc)]).toEqual([
      ["Bless"],
      ["focus"],
      [12],
    ]);
  });

  test("what returns has run out if its minute is over", () => {
    const { game, cleric, ally, hit, save } = blessed();
    const blow = hit(4).press("roll", [2], save);
    game.wait(60);
    blow.press("undo");
    expect([effectsOn(cleric), effectsOn(ally)]).toEqual([[], []]);
  });

  test("a save on a card of its own counts for nothing once the damage that called for it is undone", () => {
    const { game, cleric, ally } = blessed();
    const damage = game.damage(cleric, 5);
    const save = game.roll(cleric, owedRolls(cleric)[0].request, [2]);
    game.undo(damage);
    expect([effectsOn(ally), eventsOf(save), owedRolls(cleric)]).toEqual([["Bless"], ["event.notOwed"], []]);
  });
});

describe("later rolls", () => {
  test("a blow on one who was down is a plain one, with its first die, once they had not fallen", () => {
    const victim = actor();
    const { game, attacker, hit } = duel(victim);
    const first = hit(20);
    const second = game.attack(attacker, victim, [12, 19, 5, 4]).press("apply");
    expect([second.row.verdict, death(victim).failure]).toEqual(["critical", 2]);
    first.press("undo");
    expect([second.row.verdict, second.outcome.test.face, hp(victim)]).toEqual(["hit", 12, 15]);
  });

  test("an attack that hit by Bless misses without it, and hits with the same die once Bless is back", () => {
    const [cleric, attacker, target] = [hero({ Cleric: 3 }, spell("Bless")), striker(), foe(15)];
    const game = new Game(only(), cleric, attacker, target);
    const bless = game.use(cleric, "Bless", [], { targets: [attacker] }).press("apply");
    const before = hp(target);
    // 10, with 2 for proficiency and 3 for Bless.
    const blow = game.attack(attacker, target, [10, 3, 6]).press("apply");
    bless.press("undo");
    expect([blow.row.verdict, hp(target)]).toEqual(["miss", before]);
    bless.press("apply");
    expect([blow.outcome.test.total, hp(target)]).toEqual([15, before - 6]);
  });

  test("Sleep takes the goblin once the knight had not been hurt", () => {
    const [wizard, knight, goblin] = [hero({ Wizard: 1 }, spell("Sleep")), monster("Knight"), monster("Goblin")];
    const game = new Game(only(), wizard, knight, goblin);
    const wound = game.damage(knight, 47);
    game.use(wizard, "Sleep", () => 2, { targets: [knight, goblin] }).press("apply");
    expect([knight, goblin].map(effectsOn)).toEqual([["Sleep"], []]);
    game.undo(wound);
    expect([knight, goblin].map(effectsOn)).toEqual([[], ["Sleep"]]);
  });

  test("a second drink is a first one, against DC 5, once the first is taken back", () => {
    const drinker = actor();
    const game = new Game(only({ alcohol: true }), drinker);
    const drink = (face) => game.roll(drinker, game.panels("health", drinker)[0].buttons[0].roll, [face]);
    const [first, second] = [drink(10), drink(5)];
    expect([second.facts.test.dc, effectsOn(drinker).length]).toEqual([6, 1]);
    first.press("undo");
    expect([second.facts.test.dc, effectsOn(drinker)]).toEqual([5, []]);
  });

  test("a blow with a sword that was never handed over depends on the handing over", () => {
    const [giver, friend, target] = [hero({}, "Longsword"), hero({}), foe(10)];
    const game = new Game(only(), giver, friend, target);
    const before = hp(target);
    const gift = game.run({ type: "give", item: giver.items[0].uuid, to: friend.uuid });
    game.attack(friend, target, [19, 3]).press("apply");
    expect(() => game.undo(gift)).toThrow(HasDependents);
    game.undo(gift, { later: true });
    expect(hp(target)).toBe(before);
  });

  test("a Bless that returns counts for its caster, and so does another's while they concentrate on their own", () => {
    const [cleric, priest, target] = [
      hero({ Cleric: 1 }, "Mace", spell("Bless")),
      hero({ Cleric: 1 }, spell("Bless")),
      foe(10),
    ];
    const game = new Game(only(), cleric, priest, target);
    const bless = (caster, blessed) => game.use(caster, "Bless", [], { targets: [blessed] }).press("apply");
    const bonusDice = () => game.use(cleric, "Mace", () => 1, { targets: [target] }).facts.test.dice.length;
    bless(cleric, cleric);
    game.undo(game.rest("long", [cleric]));
    expect(bonusDice()).toBe(1);
    bless(priest, cleric);
    bless(cleric, priest);
    expect(bonusDice()).toBe(1);
  });

  test.each([true, false])("a goblin's blow goes with the ruling that kills it earlier (in a combat: %s)", (fight) => {
    const goblin = monster("Goblin");
    const { game, attacker, hit, ruling } = duel(goblin);
    const before = hp(attacker);
    if (fight) game.turnOf(attacker);
    const first = hit(4);
    if (fight) game.turnOf(goblin);
    game.attack(goblin, attacker, [19, 3]).press("apply");
    expect(hp(attacker)).toBe(before - 5);
    expect(() => first.press("amount", [], { ...ruling, amount: 7 })).toThrow(HasDependents);
    expect([hp(goblin), hp(attacker)]).toEqual([3, before - 5]);
    first.press("amount", [], { ...ruling, amount: 7, later: true });
    expect([goblin.statuses.dead, hp(attacker)]).toEqual([true, before]);
  });

  test("a goblin's blow that has not been applied is in nobody's way, and warns once the goblin had fallen", () => {
    const goblin = monster("Goblin");
    const { game, attacker, hit, ruling } = duel(goblin);
    const first = hit(4);
    const blow = game.attack(goblin, attacker, [19, 3]);
    first.press("amount", () => 19, { ...ruling, amount: 7 });
    expect(blow.facts.warnings).toEqual([{ key: "warning.incapacitated" }]);
  });

  test("a blow that the table allowed a fallen goblin stays, and loses its warning once the goblin had not fallen", () => {
    const goblin = monster("Goblin");
    const { game, attacker, hit, ruling } = duel(goblin);
    const before = hp(attacker);
    const first = hit(7);
    const blow = game.attack(goblin, attacker, [19, 19, 3]).press("apply");
    first.press("amount", [], { ...ruling, amount: 9 });
    expect([hp(attacker), blow.facts.warnings?.length]).toEqual([before - 5, 1]);
    first.press("undo");
    expect([hp(attacker), blow.facts.warnings?.length ?? 0]).toEqual([before - 5, 0]);
  });
});

describe("late reactions", () => {
  test("Shield that is cast a round late turns the hit, and has ended by then", () => {
    const mage = wounded(hero({ Wizard: 1 }, spell("Shield")), 5);
    const { game, attacker, ruling } = duel(mage);
    game.turnOf(attacker);
    // 13 with 2 for proficiency, against AC 13.
    const blow = game.attack(attacker, mage, [13, 9]).press("apply");
    game.turnOf(mage);
    game.turnOf(attacker);
    blow.press("react", [], ruling);
    expect([hp(mage), effectsOn(mage), slots(mage), game.spentBy(mage).reaction]).toEqual([5, [], "1", 0]);
    expect(blow.facts.children[0].card.warnings).toBeUndefined();
  });

  test("Shield against the first ray holds against the others", () => {
    const [caster, mage] = [hero({ Wizard: 3 }, spell("Scorching Ray")), hero({ Wizard: 1 }, spell("Shield"))];
    const game = new Game(only(), caster, mage);
    // Each is 10 + 5 against AC 13.
    const rays = game.use(caster, "Scorching Ray", (sides) => sides / 2, { targets: [mage] }).press("apply");
    rays.press("react", [], { target: mage.uuid, path: ["ray:0"] });
    expect([hp(mage), slots(mage)]).toEqual([40, "1"]);
  });

  test("Uncanny Dodge halves an amount that the DM has typed", () => {
    const rogue = hero({ Rogue: 5 }, "Uncanny Dodge");
    const { hit, ruling } = duel(rogue);
    hit(20)
      .press("amount", [], { ...ruling, amount: 30 })
      .press("react", [], ruling);
    expect(hp(rogue)).toBe(25);
  });
});

describe("counters and turns", () => {
  function stressed(stress) {
    const [attacker, target] = [striker(), foe(10)];
    attacker.system.house.stress = stress;
    const { house } = attacker.system;
    return { game: new Game(only({ stress: true }), attacker, target), attacker, target, house };
  }

  test("Adversity that was earned on one attack and spent on the next goes with both", () => {
    const { game, attacker, target, house } = stressed(1);
    game.act("call-in", attacker);
    const earning = game.attack(attacker, target, [15, 15, 1]);
    const spending = game.attack(attacker, target, [15, 15, 1], { choices: ["adversity"] });
    expect(() => earning.press("refund")).toThrow(HasDependents);
    earning.press("refund", [], { later: true });
    expect([house.adversity, spending.facts.void]).toEqual([0, true]);
  });

  test("a token that came of a pushed 1 takes its call-in with it", () => {
    const { game, attacker, target, house } = stressed(0);
    const pushed = game.attack(attacker, target, [1]).press("push", [1]);
    game.act("call-in", attacker);
    pushed.press("refund", [], { later: true });
    expect([house.stress, house.calledIn]).toEqual([0, 0]);
  });

  test("Undo gives a plain attack's action back, and Apply takes it again", () => {
    const { game, attacker, hit } = duel(foe(10));
    game.turnOf(attacker);
    const blow = hit(3).press("undo");
    expect(game.spentBy(attacker).action).toBe(0);
    blow.press("apply");
    expect(game.spentBy(attacker).action).toBe(1);
  });

  test("a Fireball has one button that takes back its damage, its slot and its action", () => {
    const [wizard, ogre] = [hero({ Wizard: 5 }, spell("Fireball")), monster("Ogre")];
    const game = new Game(only(), wizard, ogre);
    game.turnOf(wizard);
    const card = game.use(wizard, "Fireball", () => 2, { targets: [ogre] }).press("apply", () => 2);
    expect([hp(ogre), card.buttons]).toEqual([43, ["undo", "refund"]]);
    card.press("refund");
    expect([hp(ogre), slots(wizard), game.spentBy(wizard).action]).toEqual([59, "432", 0]);
  });
});

describe("the clock", () => {
  test("dice that were added after a full pool's roll is undone roll the pool again", () => {
    const game = new Game(only({ "time-pool": true }));
    game.poolDice = 6;
    const roll = game.act("pool-roll", undefined, {}, () => 3);
    for (let die = 0; die < 3; die++) game.act("pool-add");
    game.undo(roll, { faces: () => 3 });
    expect([game.poolDice, game.world.clock]).toEqual([2, 3600]);
  });

  test("a rest says whose effects its time has ended, and they return with it, as do later ones to their time", () => {
    const [sleeper, mage] = [actor(), hero({ Wizard: 3 }, spell("Mage Armor"), spell("False Life"))];
    const game = new Game(only({ "three-rests": true }), sleeper, mage);
    game.use(mage, "Mage Armor", [], { targets: [mage] }).press("apply");
    const rest = game.rest("full", [sleeper], [4]);
    expect([effectsOn(mage), rest.draft.events.at(-1)]).toMatchObject([
      [],
      { key: "event.runsOut", data: { effect: "Mage Armor" } },
    ]);
    game.use(mage, "Mage Armor", [], { targets: [sleeper] }).press("apply");
    game.undo(rest);
    const ends = (one) => Object.values(one.effects).map((effect) => effect.ends.time / 3600);
    expect([game.world.clock, ends(mage), ends(sleeper)]).toEqual([0, [8], [8]]);
  });
});

describe("what depends on a change", () => {
  test("research that was rolled goes with its week", () => {
    const scholar = actor({ "currency.gp": 100 });
    const game = new Campaign(only({ research: true }), scholar);
    const project = game.plan(scholar, "research", { focus: "The old road" }).approve();
    const week = game.pass(1);
    const roll = project.roll(15);
    expect(() => game.undo(week)).toThrow(HasDependents);
    expect([project.progress().done, gold(scholar)]).toEqual([true, 0]);
    game.undo(week, { later: true });
    expect([project.progress().done, gold(scholar), roll.facts.void]).toEqual([false, 100, true]);
  });

  test("training lacks a week again when an earlier one is undone", () => {
    const pupil = actor({ "currency.gp": 1000 });
    const game = new Campaign(only({ training: true }), pupil);
    const project = game.plan(pupil, "training", { what: "language", focus: "Elvish" }).approve();
    const { weeks } = project.stored();
    const first = game.pass(1);
    game.pass(weeks - 1);
    expect(pupil.system.traits.languages).toContain("Elvish");
    game.undo(first);
    expect([pupil.system.traits.languages, project.progress().left, gold(pupil)]).toEqual([
      "",
      1,
      1000 - 50 * (weeks - 1),
    ]);
  });

  test("a dagger that was made and handed on is made once when its week is undone and passed again", () => {
    const [maker, friend] = [smith(), actor()];
    const game = new Campaign(only({ crafting: true }), maker, friend);
    const project = game.plan(maker, { ...take("Dagger"), uuid: "" }).approve({ rolls: 0 });
    const week = game.pass(1);
    game.run({ type: "give", item: carried(maker, "Dagger").uuid, to: friend.uuid });
    game.undo(week, { later: true });
    game.pass(1);
    expect([project.progress().done, carried(maker, "Dagger").system.quantity, names(friend)]).toEqual([true, 1, []]);
  });

  test("a perk goes with the soul essence that paid for it", () => {
    const taker = actor();
    const game = new Campaign(only({ archetypes: true }), taker);
    game.grant(taker, growth("The Pact", "pact"));
    const award = game.act("soul-essence", taker, { by: 4 });
    game.grant(taker, growth("Dark Gift", "archetypePerk", { growthEssence: 3 }));
    game.undo(award, { later: true });
    expect([taker.system.house.soulEssence, names(taker)]).toEqual([0, ["The Pact"]]);
  });

  test("plate that was handed over is worn again, unless its giver now wears another suit", () => {
    const [giver, friend] = [hero({}, take("Plate Armor", { equipped: true }), "Leather Armor"), actor()];
    const game = new Game(only(), giver, friend);
    const worn = () => giver.items.filter(({ system }) => system.equipped).map(({ name }) => name);
    const handOver = () => game.run({ type: "give", item: carried(giver, "Plate Armor").uuid, to: friend.uuid });
    game.undo(handOver());
    expect(worn()).toEqual(["Plate Armor"]);
    const gift = handOver();
    carried(giver, "Leather Armor").system.equipped = true;
    game.undo(gift);
    expect(worn()).toEqual(["Leather Armor"]);
  });

  test("a thing goes back with the name that it has got and the charges that it has lost", () => {
    const [giver, friend] = [hero({}, "Wand of Magic Missiles"), actor()];
    const game = new Game(only(), giver, friend);
    const gift = game.run({ type: "give", item: giver.items[0].uuid, to: friend.uuid });
    friend.items[0].name = "Stinger";
    friend.items[0].system.uses.spent = 6;
    game.undo(gift);
    expect(giver.items).toMatchObject([{ name: "Stinger", system: { uses: { spent: 6 } } }]);
  });

  test("what the receiver has packed into a backpack stays when the backpack goes back", () => {
    const [giver, friend] = [hero({}, "Backpack"), hero({}, "Rapier")];
    const game = new Game(only(), giver, friend);
    const gift = game.run({ type: "give", item: giver.items[0].uuid, to: friend.uuid });
    carried(friend, "Rapier").system.container = carried(friend, "Backpack").id;
    game.undo(gift);
    expect([names(giver), names(friend), friend.items[0].system.container]).toEqual([["Backpack"], ["Rapier"], ""]);
  });
});

describe("how far a correction reaches", () => {
  function battered(count, inCombat) {
    const target = foe(10, { "attributes.hp.value": 1000, "attributes.hp.max": 1000 });
    const { game, attacker, hit } = duel(target);
    if (inCombat) game.turnOf(attacker);
    const first = hit(50);
    for (let done = 0; done < count; done++) game.damage(target, 1);
    return { first, target };
  }

  test.each([
    [59, false],
    [300, true],
  ])("it reaches past %i later changes (in a combat: %s)", (count, inCombat) => {
    const { first, target } = battered(count, inCombat);
    first.press("undo");
    expect(hp(target)).toBe(1000 - count);
  });

  test("past that it is refused", () => {
    const { first, target } = battered(60, false);
    expect(() => first.press("undo")).toThrow("tooOld");
    expect(hp(target)).toBe(890);
  });
});

test("an amount that the DM has typed is not dealt by a miss", () => {
  const target = foe(10);
  const { hit, ruling } = duel(target);
  hit(3)
    .press("amount", [], { ...ruling, amount: 9 })
    .press("verdict", [], { ...ruling, verdict: "miss" });
  expect(hp(target)).toBe(target.system.attributes.hp.max);
});
