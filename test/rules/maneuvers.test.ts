import { describe, expect, test } from "vitest";
import { armorClass } from "../../src/core/stats/armor-class.ts";
import { conditionsOf } from "../../src/core/creature/conditions.ts";
import { speedOf } from "../../src/core/stats/derive.ts";
import { actor, armor, fighter, foe, item, weapon } from "../support/figures.ts";
import { effectsOn, Game, hp, only } from "../support/game.ts";
import { actsOf, named } from "../support/outcomes.ts";
import { eventsOf } from "../support/outcomes.ts";

const wallAt = (x) => ({ from: { x, y: 0 }, to: { x, y: 100 }, stops: { move: true } });

/** The hero has +5 and stands west of a target with +0, so equal dice win by 5. */
function arena(id, target = foe(15), hero = fighter(), ...others) {
  const game = new Game(only({ [id]: true }), hero, target, ...others).place(hero, 20, 20).place(target, 25, 20);
  game.turnOf(hero);
  const roll = (faces, request) => game.use(hero, id, faces, { targets: [target], saves: true, ...request });
  const by = (margin, request, more) => roll([margin + 5, 10], request).press("apply", more);
  return { game, hero, target, roll, by, xs: () => game.actors.map((one) => game.at(one)[0]) };
}

describe("`bull-rush`", () => {
  test.each([
    [0, 25],
    [1, 30],
    [4, 30],
    [5, 35],
    [10, 40],
  ])("a margin of %i leaves the target at %i feet", (margin, x) => {
    const { game, target, roll } = arena("bull-rush");
    const card = roll([margin + 5, 10]);
    if (margin) card.press("apply");
    expect(game.at(target)).toEqual([x, 20]);
  });

  test("it replaces an attack, provokes, may be followed, and is undone whole", () => {
    const { game, hero, by, xs } = arena("bull-rush");
    const card = by(5).press("follow");
    expect([xs(), card.facts.provokes, card.facts.activation.attack]).toEqual([[30, 35], "targets", true]);
    expect(game.spentBy(hero).feet).toBe(10);
    card.press("undo");
    expect(xs()).toEqual([20, 25]);
  });

  test("a wall stops it, and a creature behind is beaten at −4 and goes on by the lower roll", () => {
    const walled = arena("bull-rush");
    walled.game.walls = [wallAt(35)];
    walled.by(10);
    expect(walled.xs()).toEqual([20, 30]);
    const behind = (dice) => {
      const other = foe(10);
      const { game, by, xs } = arena("bull-rush", foe(15), fighter(), other);
      game.place(other, 30, 20);
      by(10, {}, dice);
      return xs();
    };
    expect([behind([10, 10]), behind([9, 10])]).toEqual([
      [20, 30, 35],
      [20, 25, 30],
    ]);
  });

  test("the target resists with the better skill, and a huge one is too large", () => {
    expect(arena("bull-rush", foe(15, { "abilities.dex.value": 20 })).roll([10, 10]).row.affected).toBe(false);
    const { game, hero, target, roll } = arena("bull-rush", foe(15, { "traits.size": "huge" }));
    expect(() => roll([])).toThrow("tooLarge");
    expect(actsOf(game, "play", hero, { targets: [target] })).toEqual([]);
  });

  test("a natural 1 is no fumble, and a 20 no sure thing", () => {
    const { game, roll } = arena("bull-rush", foe(15, { "abilities.str.value": 30 }));
    game.rules = only({ "bull-rush": true, fumbles: "luck" });
    expect([eventsOf(roll([1, 10])), roll([20, 15]).row.affected]).toEqual([[], false]);
  });
});

describe("`dirty-trick`", () => {
  test("it lasts a round, and one more for each 5 of margin", () => {
    const { game, hero, target, by } = arena("dirty-trick");
    by(5, { pick: "blinded" });
    const blinded = [hero, hero].map((next) => game.turnOf(next) && conditionsOf(target).has("blinded"));
    expect(blinded).toEqual([true, false]);
  });

  test.each([
    ["dazzled", -1, 0, 0, 30],
    ["entangled", -2, -2, 0, 15],
    ["shaken", -2, -2, 0, 30],
    ["sickened", -2, -2, -2, 30],
  ])("%s", (pick, attack, save, damage, speed) => {
    const { game, hero, target, by } = arena("dirty-trick", fighter());
    by(4, { pick });
    const blow = game.attack(target, hero, [15, 4]);
    const dodge = game.roll(target, { kind: "save", ability: "dex" }, [10]).outcome.test.total;
    expect([blow.outcome.test.total - 20, dodge - 10, blow.row.amount - 7]).toEqual([attack, save, damage]);
    expect(speedOf(target, "walk", game.rules).total).toBe(speed);
  });

  test("Dexterity counts if higher, and the turn's movement clears the trick", () => {
    const { game, target, roll } = arena("dirty-trick", foe(15), actor({ "abilities.dex.value": 18 }));
    expect(roll([10, 10], { pick: "entangled" }).press("apply").outcome.test.total).toBe(16);
    game.turnOf(target);
    game.use(target, "clear", []);
    expect([effectsOn(target), game.spentBy(target).feet]).toEqual([[], 30]);
  });
});

describe("`drag`", () => {
  test("both move back, as far as the margin, the movement and the way allow", () => {
    const [free, tired, walled] = [arena("drag"), arena("drag"), arena("drag")];
    tired.game.walked[tired.hero.uuid] = 25;
    walled.game.walls = [wallAt(10)];
    expect([free, tired, walled].map(({ by, xs }) => by(10) && xs())).toEqual([
      [5, 10],
      [15, 20],
      [10, 15],
    ]);
  });
});

describe("`overrun`", () => {
  test("the attacker passes through, and a margin of 5 knocks the target down", () => {
    const results = [4, 5].map((margin) => {
      const { by, xs, target } = arena("overrun");
      return by(margin) && [xs(), conditionsOf(target).has("prone")];
    });
    expect(results).toEqual([
      [[30, 25], false],
      [[30, 25], true],
    ]);
  });

  test("four legs are worth 4, and a target that steps aside stays on its feet", () => {
    const wolf = arena("overrun", foe(15, { "house.legs": 4 }));
    expect([9, 10].map((face) => wolf.roll([face, 10]).row.affected)).toEqual([false, true]);
    const { roll, xs, target } = arena("overrun");
    roll([20], { saves: false }).press("unopposed").press("apply");
    expect([xs(), conditionsOf(target).has("prone")]).toEqual([[30, 25], false]);
  });
});

describe("`reposition`", () => {
  test("each step is chosen, and only the last may leave the reach", () => {
    const { game, target, by } = arena("reposition");
    const card = by(5).press("step:0:n").press("step:1:n");
    expect([game.at(target), card.offers]).toEqual([[25, 10], []]);
    expect(() => arena("reposition").by(5).press("step:0:e").press("step:1:e")).toThrow("beyondReach");
    expect(() => arena("reposition").by(5).press("step:0:w")).toThrow("spaceTaken");
  });
});

describe("`steal`", () => {
  const thing = (name, paths) => named(name, item("gear", { equipped: false, ...paths }));
  const mark = () =>
    foe(15, {}, [weapon(), thing("Key"), thing("Cloak"), thing("Ring"), thing("Map", { container: "sack" })]);
  const names = ({ items }) => items.map(({ name }) => name).toSorted();

  test("the item really changes owner, and goes back on undo", () => {
    const { hero, target, by } = arena("steal", mark());
    const card = by(1, { pick: "Key" });
    expect([names(hero), names(target)]).toEqual([
      ["Key", "weapon"],
      ["Cloak", "Map", "Ring", "weapon"],
    ]);
    card.press("undo");
    expect([names(hero), names(target).includes("Key")]).toEqual([["weapon"], true]);
  });

  test("a fastened thing is worth 5 to the defender", () => {
    const { roll } = arena("steal", mark());
    expect([10, 11].map((face) => roll([face, 10], { pick: "Cloak" }).row.affected)).toEqual([false, true]);
  });

  test.each(["weapon", "Ring", "Map"])("the %s, held, closely worn or packed, cannot be taken", (pick) => {
    expect(() => arena("steal", mark()).roll([], { pick })).toThrow("maneuver.steal");
  });

  test("it takes a free hand, or a whip at −4", () => {
    const holding = (arm) => arena("steal", mark(), fighter(arm, {}, armor("shield", 2)));
    expect(() => holding(weapon()).roll([], { pick: "Key" })).toThrow("noFreeHand");
    const whip = holding(weapon(["1d4 slashing"], { base: "whip" }));
    expect(whip.roll([10, 10], { pick: "Key" }).outcome.test.total).toBe(11);
  });
});

describe("`disarm`", () => {
  test("a won contest drops one held item", () => {
    const { game, hero, target, by } = arena("disarm", foe(15, {}, [weapon()]));
    by(1);
    expect([target.items[0].system.equipped, actsOf(game, "play", hero, { targets: [target] })]).toEqual([false, []]);
  });
});

describe("`sunder`", () => {
  const bearer = () => actor({}, [armor("shield", 2, { hardness: 5 })], "npc");
  const smash = (roll, pips) => roll((sides) => (sides === 20 ? 10 : pips)).press("apply");

  test("damage past the hardness comes off the item, and none off its bearer", () => {
    const { game, target, roll } = arena("sunder", bearer());
    smash(roll, 8);
    expect([target.items[0].system.hp.value, hp(target), armorClass(target, game.rules).total]).toEqual([4, 20, 11]);
  });

  test("below 0 the attacker leaves it at 1 or destroys it", () => {
    const { target, roll } = arena("sunder", bearer());
    smash(roll, 8);
    const last = smash(roll, 8);
    expect(target.items[0].system.hp.value).toBe(1);
    last.press("destroy");
    expect(target.items[0].system.hp.value).toBe(0);
  });
});

describe("`feint`", () => {
  const mark = (paths) => actor({ "details.type": "humanoid", "abilities.dex.value": 16, ...paths }, [], "npc");
  const tried = (paths) => arena("feint", mark(paths)).roll([10]);

  test("the DC is 10 + proficiency + Wisdom, or 10 + trained Insight if higher", () => {
    const dcs = [{ "abilities.wis.value": 14 }, { "abilities.wis.value": 14, "skills.ins.value": 2 }];
    expect(dcs.map((paths) => tried(paths).facts.test.dc)).toEqual([14, 16]);
  });

  test("−4 against a non-humanoid, −8 in its place against an animal, and no mind cannot be fooled", () => {
    const beasts = [10, 2].map((wits) => tried({ "details.type": "beast", "abilities.int.value": wits }));
    expect(beasts.map(({ outcome }) => outcome.test.total)).toEqual([6, 2]);
    expect(() => tried({ "abilities.int.value": 0 })).toThrow("mindless");
  });

  test("the next melee attack ignores Dexterity, once, until the end of the next turn", () => {
    const verdicts = (turns) => {
      const { game, hero, target, roll } = arena("feint", mark());
      roll([15]);
      for (let turn = 0; turn < turns; turn++) game.turnOf(game.actors[(turn + 1) % 2]);
      return [1, 2].map(() => game.attack(hero, target, (sides) => (sides === 20 ? 6 : 1)).row.verdict);
    };
    expect([verdicts(2), verdicts(3)]).toEqual([
      ["hit", "miss"],
      ["miss", "miss"],
    ]);
  });
});
