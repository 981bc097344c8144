import { describe, expect, test } from "vitest";
import { derive } from "../../src/core/stats/derive.ts";
import { actor, foe, trait } from "../support/figures.ts";
import { effectsOn, Game, hp } from "../support/game.ts";
import { hero, monster, slots, take } from "./shelf.ts";

const mode = (card) => card.outcome.test.mode;
const held = (name, paths) => take(name, { equipped: true, ...paths });

describe("weapons", () => {
  test("the last +1 arrow keeps its bonus, and then the quiver is empty", () => {
    const [archer, target] = [
      hero({ Fighter: 1 }, "Shortbow", take("Arrow", { quantity: 1, magicalBonus: 1 })),
      foe(16),
    ];
    const game = new Game([], archer, target);
    expect(game.use(archer, "Shortbow", [10, 3], { targets: [target] }).row.amount).toBe(7);
    expect(() => game.use(archer, "Shortbow", [])).toThrow("noAmmunition");
  });

  test("long range and an adjacent foe give disadvantage, and beyond range is a warning", () => {
    const [archer, target] = [hero({ Fighter: 1 }, "Shortbow", "Arrow"), foe(30)];
    const shoot = (faces, distance, more) =>
      new Game([], archer, target).use(archer, "Shortbow", faces, { targets: [{ actor: target, distance }], ...more });
    expect([mode(shoot([5], 80)), mode(shoot([5, 6], 85)), mode(shoot([5, 6], 30, { foeNear: true }))]).toEqual([
      "normal",
      "disadvantage",
      "disadvantage",
    ]);
    expect(shoot([5, 6], 325).facts.warnings).toEqual([{ key: "warning.range" }]);
  });

  test("cover raises AC, and total cover stops even a 20", () => {
    const [fighter, target] = [hero({ Fighter: 1 }, "Mace"), foe(14)];
    const verdict = (faces, cover) =>
      new Game([], fighter, target).use(fighter, "Mace", faces, { targets: [target], cover }).row.verdict;
    expect([verdict([10], 2), verdict([11, 1], 2), verdict([13], 5), verdict([20], 99)]).toEqual([
      "miss",
      "hit",
      "miss",
      "miss",
    ]);
  });

  test("an off-hand attack is a bonus action with no modifier, unless the style gives it", () => {
    const swing = (...more) => {
      const rogue = hero({ Rogue: 1 }, "Dagger", ...more);
      return new Game([], rogue).use(rogue, "Dagger", [12, 2], { offHand: true });
    };
    expect([
      swing().row.amount,
      swing().facts.activation.type,
      swing("Fighting Style: Two-Weapon Fighting").row.amount,
    ]).toEqual([2, "bonus", 5]);
  });

  test("training decides proficiency, and untrained armor hampers", () => {
    const mage = actor({ "traits.weapons": ["dagger"] }, [take("Dagger"), take("Longsword")]);
    const total = (name) => new Game([], mage).use(mage, name, [10, 1]).outcome.test.total;
    expect([total("Dagger"), total("Longsword")]).toEqual([12, 10]);
    const clad = actor({ "traits.weapons": ["dagger"] }, [held("Leather Armor")]);
    expect(mode(new Game([], clad).roll(clad, { kind: "save", ability: "dex" }, [4, 9]))).toBe("disadvantage");
  });

  test("plate that is too heavy slows anyone but a dwarf", () => {
    const speed = (...more) => derive(actor({}, [held("Plate Armor"), ...more]), []).speeds.walk.total;
    expect([speed(), speed(take("Dwarf"))]).toEqual([20, 30]);
  });

  test("a magic weapon that needs attunement is plain without it", () => {
    const total = (attuned) => {
      const fighter = hero({ Fighter: 1 }, take("Mace", { magicalBonus: 2, attunement: true, attuned }));
      return new Game([], fighter).use(fighter, "Mace", [10, 1]).outcome.test.total;
    };
    expect([total(false), total(true)]).toEqual([15, 17]);
  });

  test("an unarmed strike deals 1 + Strength, or a monk's die", () => {
    const strike = (one, faces) => new Game([], one).use(one, "unarmed", faces).row.amount;
    expect([strike(hero({ Fighter: 1 }), [10]), strike(hero({ Monk: 5 }, "Martial Arts"), [10, 6])]).toEqual([4, 9]);
  });

  test("a champion's 19 is critical, and Great Weapon Fighting rerolls 1s and 2s once", () => {
    const champion = hero({ Fighter: 3 }, "Greatsword", "Improved Critical", "Fighting Style: Great Weapon Fighting");
    expect(new Game([], champion).use(champion, "Greatsword", [19, 2, 5, 1, 3, 4]).row).toMatchObject({
      verdict: "critical",
      amount: 16,
    });
  });
});

describe("riders", () => {
  test("Sneak Attack needs an opening and a deft weapon, doubles on a critical, and comes once a turn", () => {
    const [rogue, target] = [hero({ Rogue: 3 }, "Rapier", "Mace", "Sneak Attack"), foe(10)];
    const game = new Game([], rogue, target);
    game.turnOf(rogue);
    const flanked = { targets: [{ actor: target, allyNear: true }] };
    expect(game.use(rogue, "Rapier", [12, 4], { targets: [target] }).offers).toEqual([]);
    expect(game.use(rogue, "Mace", [12, 4], flanked).offers).toEqual([]);
    expect(game.use(rogue, "Rapier", [12, 12, 4], { ...flanked, disadvantage: true }).offers).toEqual([]);
    const card = game.use(rogue, "Rapier", [20, 4, 4], flanked);
    expect(card.press(card.offers[0], [1, 2, 3, 4]).row.amount).toBe(21);
    expect(game.use(rogue, "Rapier", [12, 4], flanked).offers).toEqual([]);
    game.turnOf(target);
    expect(game.use(rogue, "Rapier", [12, 12, 4], { targets: [target], advantage: true }).offers).toHaveLength(1);
  });

  test("Divine Smite offers each slot level, and one more die against the undead", () => {
    const [paladin, zombie] = [hero({ Paladin: 5 }, "Mace", "Divine Smite"), foe(10, { "details.type": "undead" })];
    const card = new Game([], paladin, zombie).use(paladin, "Mace", [12, 2], { targets: [zombie] }).press("apply");
    expect(card.offers).toHaveLength(2);
    card.press(card.offers[1], [2, 2, 2, 8]);
    expect([hp(zombie), slots(paladin), card.offers]).toEqual([81, "41", []]);
  });

  test("a Bardic Inspiration die is added after the roll, once", () => {
    const [bard, friend] = [hero({ Bard: 5 }, "Bardic Inspiration"), actor()];
    const game = new Game([], bard, friend);
    game.use(bard, "Bardic Inspiration", [], { targets: [friend] }).press("apply");
    const card = game.roll(friend, { kind: "save", ability: "wis", dc: 15 }, [7]).press("inspiration", [8]);
    expect([card.outcome.success, effectsOn(friend)]).toEqual([true, []]);
  });

  test("Uncanny Dodge halves the hit", () => {
    const [ogre, rogue] = [monster("Ogre"), hero({ Rogue: 5 }, "Uncanny Dodge")];
    new Game([], ogre, rogue)
      .use(ogre, "Greatclub", [15, 4, 5], { targets: [rogue] })
      .press("react", [], { target: rogue.uuid })
      .press("apply");
    expect([hp(rogue), effectsOn(rogue)]).toEqual([34, []]);
  });

  test("an item's reaction is offered only while it is worn and attuned", () => {
    const asks = (paths) => {
      const [scout, target] = [monster("Scout"), hero({ Fighter: 1 }, take("Gloves of Missile Snaring", paths))];
      return new Game([], scout, target).use(scout, "Longbow", [15, 2], { targets: [target] }).asks;
    };
    expect([asks({ equipped: true }), asks({ attuned: true }), asks({ equipped: true, attuned: true })]).toEqual([
      [],
      [],
      ["react"],
    ]);
  });

  test("Rage adds damage and resists weapons", () => {
    const barbarian = hero({ Barbarian: 9 }, "Rage", "Mace");
    const game = new Game([], barbarian);
    game.use(barbarian, "Rage", []);
    game.damage(barbarian, 9, "slashing");
    expect([game.use(barbarian, "Mace", [12, 2]).row.amount, hp(barbarian)]).toEqual([8, 36]);
  });
});

describe("conditions", () => {
  const under = (condition) => Object.assign(hero({ Fighter: 1 }, "Mace"), { statuses: { [condition]: true } });
  const anyDie = () => 4;

  test.each([
    ["blinded", "disadvantage", "advantage", 30],
    ["charmed", "normal", "normal", 30],
    ["deafened", "normal", "normal", 30],
    ["frightened", "disadvantage", "normal", 30],
    ["grappled", "normal", "normal", 0],
    ["incapacitated", "normal", "normal", 30],
    ["invisible", "advantage", "disadvantage", 30],
    ["paralyzed", "normal", "advantage", 0],
    ["petrified", "normal", "advantage", 0],
    ["poisoned", "disadvantage", "normal", 30],
    ["prone", "disadvantage", "advantage", 30],
    ["restrained", "disadvantage", "advantage", 0],
    ["stunned", "normal", "advantage", 0],
    ["unconscious", "disadvantage", "advantage", 0],
  ])("%s: attacks with %s, is attacked with %s, speed %i", (condition, attacks, attacked, speed) => {
    const [one, other] = [under(condition), hero({ Fighter: 1 }, "Mace")];
    const game = new Game([], one, other);
    const swing = (from, at) => mode(game.use(from, "Mace", anyDie, { targets: [at] }));
    expect([swing(one, other), swing(other, one), derive(one, []).speeds.walk.total]).toEqual([
      attacks,
      attacked,
      speed,
    ]);
  });

  test("a prone target is harder to shoot, and a stunned one fails Dexterity saves", () => {
    const [archer, prone, stunned] = [hero({ Fighter: 1 }, "Shortbow", "Arrow"), under("prone"), under("stunned")];
    const game = new Game([], archer, prone, stunned);
    expect(mode(game.use(archer, "Shortbow", anyDie, { targets: [{ actor: prone, distance: 30 }] }))).toBe(
      "disadvantage",
    );
    expect(
      ["dex", "con"].map((ability) => game.roll(stunned, { kind: "save", ability, dc: 5 }, [20]).outcome.success),
    ).toEqual([false, true]);
  });

  test("each level of exhaustion adds its burden", () => {
    const one = hero({ Fighter: 1 });
    const game = new Game([], one);
    const levels = Array.from({ length: 6 }, () => {
      game.run({ type: "exhaustion", actor: one.uuid, amount: 1 });
      const rolls = ["check", "save"].map((kind) => mode(game.roll(one, { kind, ability: "int" }, anyDie))[0]);
      return [...rolls, derive(one, []).speeds.walk.total, hp(one), one.statuses.dead ?? false].join();
    });
    expect(levels).toEqual([
      "d,n,30,40,false",
      "d,n,15,40,false",
      "d,d,15,40,false",
      "d,d,15,20,false",
      "d,d,0,20,false",
      "d,d,0,20,true",
    ]);
  });

  test("an immune creature does not take the condition", () => {
    const skeleton = monster("Skeleton");
    expect(() =>
      new Game([], skeleton).run({ type: "condition", actor: skeleton.uuid, condition: "poisoned", active: true }),
    ).toThrow("immune");
  });
});

describe("turns", () => {
  test("attacks share an action, and spending too much only warns", () => {
    const fighter = hero({ Fighter: 5 }, "Mace", trait("attacks", "2"));
    const game = new Game([], fighter);
    game.turnOf(fighter);
    const warned = () => game.use(fighter, "Mace", [2, 2]).facts.warnings?.[0].key;
    expect([warned(), warned(), warned()]).toEqual([undefined, undefined, "warning.action"]);
    game.turnOf(fighter);
    game.use(fighter, "dash", []);
    expect(game.spentBy(fighter)).toMatchObject({ action: 1, bonus: 0, dashes: 1 });
  });

  test("Dodge lasts until the next turn, and Help for one roll", () => {
    const [one, two, ogre] = [hero({ Fighter: 1 }, "Mace"), hero({ Fighter: 1 }), monster("Ogre")];
    const game = new Game([], one, two, ogre);
    game.turnOf(one);
    game.use(one, "dodge", []);
    game.turnOf(two);
    game.use(two, "help", [], { targets: [one] }).press("apply");
    game.turnOf(ogre);
    expect(mode(game.use(ogre, "Greatclub", [2, 3], { targets: [one] }))).toBe("disadvantage");
    game.turnOf(one);
    expect([mode(game.use(one, "Mace", [2, 3], { targets: [ogre] })), effectsOn(one)]).toEqual(["advantage", []]);
  });

  test("a grapple is a contest that a tie loses", () => {
    const [one, goblin] = [hero({ Fighter: 1 }), monster("Goblin")];
    const game = new Game([], one, goblin);
    game.use(one, "grapple", [10], { targets: [goblin] }).press("apply", [11]);
    expect(derive(goblin, []).speeds.walk.total).toBe(30);
    game.use(one, "grapple", [10], { targets: [goblin] }).press("apply", [10]);
    expect(derive(goblin, []).speeds.walk.total).toBe(0);
  });

  test("a grapple ends on a won escape, or when the grappler drops", () => {
    const [ogre, one] = [monster("Ogre"), hero({ Fighter: 1 })];
    const game = new Game([], ogre, one);
    const grab = () => game.use(ogre, "grapple", [15, 2], { targets: [one], saves: true }).press("apply");
    const escape = (faces) => game.use(one, "escape", faces, { targets: [ogre], saves: true }) && effectsOn(one).length;
    grab();
    expect([escape([11, 10]), escape([12, 10])]).toEqual([1, 0]);
    grab();
    game.damage(ogre, 59);
    expect(effectsOn(one)).toEqual([]);
  });

  test("a troll regenerates, except after fire", () => {
    const troll = monster("Troll");
    const game = new Game([], troll);
    game.damage(troll, 30, "fire");
    game.turnOf(troll);
    expect(hp(troll)).toBe(54);
    game.turnOf(troll);
    expect(hp(troll)).toBe(64);
  });

  test("a dragon's breath recharges on a 5 or 6, and legendary actions are counted", () => {
    const [dragon, other] = [monster("Adult Red Dragon"), foe(30)];
    const game = new Game([], dragon, other);
    const breathe = () => game.use(dragon, "Fire Breath", () => 1);
    breathe();
    game.turnOf(dragon, [4]);
    expect(breathe).toThrow("noUses");
    game.turnOf(dragon, [5]);
    expect(breathe().row.amount).toBe(18);
    game.turnOf(other);
    const wings = () => game.use(dragon, "Wing Attack", () => 1).facts.warnings?.[0].key;
    expect([wings(), wings()]).toEqual([undefined, "warning.legendary"]);
  });

  test("damage each turn meets defences and asks for concentration", () => {
    const cleric = hero({ Cleric: 1 }, "Bless");
    const game = new Game([], cleric);
    game.use(cleric, "Bless", []);
    const effect = {
      name: "Burning",
      img: "",
      maker: "",
      conditions: [],
      bonuses: [{ kind: "ongoing", value: "1d6", type: "fire", when: [] }],
      ends: {},
    };
    game.run({ type: "effect", actor: cleric.uuid, id: "burning", effect });
    expect([game.turnOf(cleric, [5]).length, hp(cleric)]).toEqual([1, 35]);
  });

  test("a multiclass character spends and regains each class's hit dice", () => {
    const one = hero({ Fighter: 2, Wizard: 2 });
    const game = new Game([], one);
    for (const faces of [6, undefined, undefined]) game.roll(one, { kind: "hitDie", faces }, [6]);
    expect(() => game.roll(one, { kind: "hitDie", faces: 10 }, [])).toThrow("noHitDice");
    game.rest("long", [one]);
    expect(one.items.map(({ system }) => system.hitDiceSpent)).toEqual([0, 1]);
  });
});
