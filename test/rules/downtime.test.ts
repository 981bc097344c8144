import { describe, expect, test } from "vitest";
import { needsDM } from "../../src/core/commands/commands.ts";
import { actor, armor, item, weapon } from "../support/figures.ts";
import { only } from "../support/game.ts";
import { Campaign, carried, gold, growth, named, said, smith, smithsTools, tool } from "../support/projects.ts";

const priced = (name, value, thing = item("gear")) => {
  Object.assign(thing.system, { price: { value, denomination: "gp" }, material: "steel" });
  return named(name, thing);
};
const plate = () => priced("Plate Armor", 1500, armor("heavy", 18, { weight: 65 }));
const longsword = () => priced("Longsword", 15, weapon(undefined, { weight: 3, base: "longsword" }));
const WEEK = 7 * 24 * 3600;

describe("`downtime`", () => {
  const rules = only({ downtime: true });
  const wall = { focus: "Raise a wall", count: 6, price: 120 };

  test("nothing moves until the DM approves; then weeks advance it, the coin is paid once, and it ends", () => {
    const hero = actor({ "currency.gp": 200 });
    const game = new Campaign(rules, hero);
    const project = game.plan(hero, "downtime", wall);
    project.send("submit");
    game.pass(2);
    expect([project.progress().worked, gold(hero)]).toEqual([0, 200]);
    project.approve();
    expect(said(game.pass(4))).toEqual(["paid", "worked"]);
    expect([project.line().meter, gold(hero)]).toMatchObject([{ value: 4, max: 6 }, 80]);
    expect(said(game.pass(4))).toEqual(["done"]);
    expect([project.progress().done, gold(hero), game.world.clock]).toEqual([true, 80, 10 * WEEK]);
  });

  test("too little coin stops it with a message, and it goes on from there", () => {
    const hero = actor({ "currency.gp": 25 });
    const game = new Campaign(rules, hero);
    const project = game.plan(hero, "downtime", { ...wall, price: 0 }).approve({ weekly: 10 });
    expect(said(game.pass(4))).toEqual(["paid", "worked", "stopped", "coin"]);
    expect([project.progress().worked, gold(hero), project.lacks()]).toEqual([2, 5, ["coin"]]);
    hero.system.currency.pp = 4;
    game.pass(4);
    expect([project.progress().done, gold(hero)]).toEqual([true, 5]);
  });

  test("the party shares a goal, and the dead do no work", () => {
    const [hero, ...others] = [actor({ "currency.gp": 200 }), actor(), actor()];
    const game = new Campaign(rules, hero, ...others);
    const project = game.plan(hero, "downtime", { ...wall, helpers: others.map(({ uuid }) => uuid) });
    expect(project.terms().crew).toEqual({ count: 2, size: 3 });
    project.approve();
    others[0].statuses.dead = true;
    game.pass(2);
    expect(project.progress().worked).toBe(4);
  });

  test("undoing some weeks keeps those that came after, and undoing all leaves no trace", () => {
    const hero = actor({ "currency.gp": 200 });
    const game = new Campaign(rules, hero);
    const project = game.plan(hero, "downtime", { ...wall, price: 0 }).approve({ weekly: 10 });
    const before = structuredClone([hero, game.world]);
    const [first, second] = [game.pass(1), game.pass(3)];
    game.undo(first);
    expect([project.progress().worked, gold(hero), game.world.clock]).toEqual([3, 170, 3 * WEEK]);
    game.undo(second);
    expect([hero, game.world]).toEqual(before);
  });

  test("only the DM approves, advances and finishes, and a changed plan must be sent again", () => {
    const hero = actor();
    const game = new Campaign(rules, hero).playing(hero);
    const ids = ["project-plan", "project-edit", "project-submit", "project-approve", "project-finish", "weeks-pass"];
    expect(ids.filter((id) => needsDM({ rules }, { type: "rule", id }))).toEqual(ids.slice(3));
    const project = game.plan(hero, "downtime", wall);
    expect(project.send("submit").receipt.map(({ target }) => target)).toEqual([hero.uuid]);
    project.send("edit", { count: 1 });
    expect(project.stored().state).toBe("draft");
    project.approve();
    expect(() => project.send("edit", { count: 2 })).toThrow("projectApproved");
  });

  test("other players see an approved project's progress, but neither plans nor what it lacks", () => {
    const [hero, friend] = [actor(), actor()];
    const game = new Campaign(rules, hero, friend);
    game.plan(hero, "downtime", { focus: "A secret plan" });
    game.plan(hero, "downtime", wall).approve();
    const lines = game
      .playing(friend)
      .panels("window:downtime")
      .flatMap((panel) => panel.lines ?? []);
    expect(lines.map(({ label, notes, buttons }) => [label, notes, buttons])).toEqual([
      ["Raise a wall", undefined, []],
    ]);
  });

  test.each([
    ["weeks-pass", { weeks: 0 }, /input.*weeks/],
    ["weeks-pass", { weeks: 1.5 }, /input.*weeks/],
    ["project-plan", { count: -1 }, /input.*count/],
    ["project-plan", { state: "approved" }, /projectField.*state/],
    ["project-plan", { helpers: ["Actor.stranger"] }, /input.*helpers/],
    ["project-plan", { kind: "crafting" }, /ruleOff/],
    ["project-plan", { dropped: "items/Nonesuch" }, /projectDrop/],
    ["project-approve", { id: "nonesuch" }, /noProject/],
  ])("%s with %j is refused with its cause", (id, args, cause) => {
    const hero = actor();
    expect(() => new Campaign(rules, hero).act(id, hero, args)).toThrow(cause);
  });

  test("a project whose rule is switched off is kept, and neither shown nor worked on", () => {
    const hero = smith();
    const game = new Campaign(only({ crafting: true }), hero);
    const project = game.plan(hero, plate()).approve();
    game.rules = rules;
    game.pass(4);
    expect([project.line(), project.stored().name, gold(hero)]).toEqual([undefined, "Plate Armor", 1000]);
    game.rules = [];
    expect(["career", "table", "party"].flatMap((place) => game.panels(place, hero))).toEqual([]);
  });
});

describe("`crafting`", () => {
  const rules = only({ crafting: true });

  test("plate armor is 750 gp and 30 workweeks, with 4 rolls at DC 17", () => {
    const hero = smith();
    const game = new Campaign(rules, hero);
    const project = game.plan(hero, plate());
    expect(project.terms()).toMatchObject({ weeks: { count: 30 }, gold: { gold: 750 }, rolls: { count: 4, dc: 17 } });
    project.approve();
    expect(game.pass(29).draft.asks).toHaveLength(4);
    for (const face of [15, 15, 15, 15]) project.roll(face);
    expect([carried(hero, "Plate Armor"), gold(hero)]).toEqual([undefined, 250]);
    const last = game.pass(1);
    expect(carried(hero, "Plate Armor").system).toMatchObject({ ac: 18, quantity: 1, equipped: false });
    game.undo(last);
    expect([carried(hero, "Plate Armor"), project.progress().left]).toEqual([undefined, 1]);
  });

  test("three smiths take 10 weeks, and one who is no smith cannot help", () => {
    const [hero, layman, ...others] = [smith(), actor(), smith(), smith()];
    const game = new Campaign(rules, hero, layman, ...others);
    const project = game.plan(hero, plate(), { helpers: others.map(({ uuid }) => uuid) });
    expect(project.terms().crew).toEqual({ count: 10, size: 3 });
    expect(() => project.send("edit", { helpers: [layman.uuid] })).toThrow("input");
    project.approve({ rolls: 0 });
    game.pass(9);
    expect(carried(hero, "Plate Armor")).toBeUndefined();
    game.pass(1);
    expect([hero, ...others].map(gold)).toEqual([250, 1000, 1000]);
    expect(carried(hero, "Plate Armor")).toBeDefined();
  });

  test("a ring has room for two workers", () => {
    const hero = smith();
    const project = new Campaign(rules, hero).plan(hero, priced("Ring", 400), { hired: 5 });
    expect(project.terms().crew).toEqual({ count: 4, size: 2 });
  });

  test.each([
    [20, 29],
    [19, 30],
    [15, 30],
    [14, 31],
  ])("at +2 against DC 17, a %i makes it %i weeks, until the roll is taken back", (face, weeks) => {
    const hero = smith();
    const game = new Campaign(rules, hero);
    const project = game.plan(hero, plate()).approve();
    game.pass(1);
    const card = project.roll(face);
    expect([project.progress().total, project.progress().rollsDue]).toEqual([weeks, 0]);
    card.press("undo");
    expect([project.progress().total, project.progress().rollsDue]).toEqual([30, 1]);
  });

  test("a roll that is changed on its card counts once, as it ends up", () => {
    const hero = smith();
    const game = new Campaign(only({ crafting: true, stress: true }), hero);
    const project = game.plan(hero, priced("Greatsword", 50)).approve();
    game.pass(1);
    const card = project.roll(1);
    expect(carried(hero, "Greatsword")).toBeUndefined();
    card.press("push");
    expect([card.outcome.test.total, project.progress().total]).toEqual([12, 1]);
    expect(carried(hero, "Greatsword").system.quantity).toBe(1);
  });

  test("the item waits for its roll, no roll is made twice, and a week is the least", () => {
    const hero = smith();
    const game = new Campaign(rules, hero);
    const project = game.plan(hero, priced("Greatsword", 50)).approve();
    const { draft } = game.pass(1);
    expect(carried(hero, "Greatsword")).toBeUndefined();
    project.roll(20);
    expect([project.progress().total, carried(hero, "Greatsword").system.quantity]).toEqual([1, 1]);
    expect(() => game.roll(hero, draft.asks[0].roll, [20])).toThrow("noRollDue");
  });

  test("51 gp is two workweeks; three longswords share one, and a fourth waits for the next", () => {
    const hero = smith();
    const game = new Campaign(rules, hero);
    expect(game.plan(hero, priced("Lock", 51)).terms().weeks).toEqual({ count: 2 });
    for (let sword = 0; sword < 4; sword++) game.plan(hero, longsword()).approve({ rolls: 0 });
    game.pass(1);
    expect([carried(hero, "Longsword").system.quantity, gold(hero)]).toEqual([3, 977.5]);
    game.pass(1);
    expect(carried(hero, "Longsword").system.quantity).toBe(4);
  });

  test("the plan names what is missing, which stops the work unless the DM waives it", () => {
    const hero = actor({ "currency.gp": 749 });
    const game = new Campaign(rules, hero);
    const project = game.plan(hero, plate());
    expect(project.lacks()).toEqual(["thing", "training", "purse"]);
    hero.system.currency.sp = 10;
    project.approve();
    expect(said(game.pass(1))).toEqual(["stopped", "thing", "training"]);
    project.approve({ waived: true });
    game.pass(1);
    expect([project.progress().worked, gold(hero)]).toEqual([1, 0]);
  });

  test("what has no price, and a magic item, are refused", () => {
    const hero = smith();
    const game = new Campaign(rules, hero);
    expect(() => game.plan(hero, item("gear"))).toThrow("noPrice");
    expect(() => game.plan(hero, priced("Wand", 500, item("gear", { magical: true })))).toThrow("noProjectFor");
  });
});

describe("`magic-crafting`", () => {
  const rules = only({ "magic-crafting": true, crafting: true });
  const bag = named("Bag of Holding", item("gear", { magical: true, rarity: "uncommon" }));
  const terms = { formulaMakes: "items/Bag of Holding", formulaGold: 500, formulaWeeks: 4, formulaMaterial: "Silk" };
  const formula = growth("Formula", "formula", terms);

  test("the formula fixes the cost, the weeks and the material, which is used up", () => {
    const hero = smith(600);
    const game = new Campaign(rules, hero);
    expect(() => game.plan(hero, bag)).toThrow("noFormula");
    game.grant(hero, formula);
    const project = game.plan(hero, bag);
    expect([project.terms(), project.lacks()]).toMatchObject([{ weeks: { count: 4 }, gold: { gold: 500 } }, ["thing"]]);
    project.approve();
    game.pass(1);
    expect([project.progress().worked, gold(hero)]).toEqual([0, 600]);
    hero.items.push(...actor({}, [named("Silk", item("gear"))]).items);
    expect(game.pass(3).draft.asks).toEqual([]);
    expect([carried(hero, "Silk").system.quantity, gold(hero), carried(hero, bag.name)]).toEqual([0, 100, undefined]);
    game.pass(1);
    expect(carried(hero, bag.name).system.rarity).toBe("uncommon");
  });

  test("nothing shortens it", () => {
    const hero = smith(600, formula);
    const game = new Campaign(rules, hero);
    expect(() => game.plan(hero, bag, { hired: 2 })).toThrow("projectField");
    expect(() => game.plan(hero, bag).approve({ rolls: 2 })).toThrow("projectField");
  });

  test("a healing potion needs none", () => {
    const hero = actor({ tools: [{ id: "herbalism-kit", value: 1 }] }, [tool("Herbalism Kit", "herbalism-kit")]);
    const potion = priced("Potion of Healing", 50, item("consumable", { magical: true, rarity: "common" }));
    const project = new Campaign(rules, hero).plan(hero, potion);
    expect([project.stored().kind, project.terms().gold.gold, project.lacks()]).toEqual(["crafting", 25, ["purse"]]);
  });
});

describe("`training`", () => {
  const rules = only({ training: true });
  const pupil = (int = 10) =>
    actor(
      {
        "abilities.int.value": int,
        "currency.gp": 1000,
        "skills.ath.value": 1,
        "traits.languages": "Common",
        "traits.weapons": ["simple"],
      },
      [smithsTools(), longsword()],
    );

  test.each([
    [{ what: "language", focus: "Orc" }, 9, ({ system }) => system.traits.languages, "Common, Orc"],
    [{ what: "language", focus: "Draconic" }, 11, ({ system }) => system.traits.languages, "Common, Draconic"],
    [{ what: "rareLanguage", focus: "Gith" }, 11, ({ system }) => system.traits.languages, "Common, Gith"],
    [{ what: "tool" }, 12, ({ system }) => system.tools, [{ id: "smiths-tools", value: 1 }]],
    [{ what: "weapon" }, 9, ({ system }) => system.traits.weapons, ["simple", "longsword"]],
    [{ what: "skill", subject: "ste" }, 14, ({ system }) => system.skills.ste.value, 1],
    [{ what: "expertise" }, 14, ({ system }) => system.skills.ath.value, 2],
  ])("%j takes %i weeks at 50 gp, and is then known", (lesson, weeks, read, learned) => {
    const hero = pupil();
    const game = new Campaign(rules, hero);
    game.plan(hero, "training", lesson).approve();
    game.pass(weeks - 1);
    expect(read(hero)).toEqual(read(pupil()));
    const last = game.pass(5);
    expect([read(hero), gold(hero)]).toEqual([learned, 1000 - 50 * weeks]);
    game.undo(last);
    expect(read(hero)).toEqual(read(pupil()));
  });

  test.each([
    [8, 9],
    [16, 6],
    [20, 5],
  ])("with Intelligence %i a language takes %i weeks", (int, count) => {
    const hero = pupil(int);
    expect(new Campaign(rules, hero).plan(hero, "training", { focus: "Orc" }).terms()).toMatchObject({
      weeks: { count },
      weekly: { gold: 50 * count },
    });
  });

  test("it takes a tutor, and what is known is not taught again", () => {
    const hero = pupil();
    const game = new Campaign(rules, hero);
    expect(game.plan(hero, "training", { focus: "common" }).lacks()).toEqual(["known", "condition"]);
    expect(() => game.plan(hero, "training", { what: "skill", subject: "ath" })).toThrow("input");
    game.plan(hero, "training", { focus: "Orc" }).approve({ met: [] });
    expect([said(game.pass(1)), gold(hero)]).toEqual([["stopped", "condition"], 1000]);
  });

  test("a dropped tool is learned without being given", () => {
    const hero = pupil();
    const game = new Campaign(rules, hero);
    game.plan(hero, tool("Lute", "lute")).approve().send("finish");
    expect([hero.system.tools, carried(hero, "Lute"), game.world.clock]).toEqual([
      [{ id: "lute", value: 1 }],
      undefined,
      0,
    ]);
  });
});

describe("`learning`", () => {
  const rules = only({ learning: true });

  test("armor is learned at the time and price that the DM sets", () => {
    const hero = actor({ "currency.gp": 100, "traits.armor": ["light"], "traits.weapons": ["simple"] });
    const game = new Campaign(rules, hero);
    game.plan(hero, plate()).approve({ weeks: 3, gold: 80 });
    game.pass(2);
    expect(hero.system.traits.armor).toEqual(["light"]);
    game.pass(1);
    expect([hero.system.traits.armor, gold(hero)]).toEqual([["light", "heavy"], 20]);
  });

  test("a character with no list of weapons is trained with all, and does not lose that", () => {
    const hero = actor({ "currency.gp": 1000 });
    const project = new Campaign(rules, hero).plan(hero, longsword());
    expect(project.lacks()).toEqual(["known"]);
    project.approve({ waived: true }).send("finish");
    expect(hero.system.traits.weapons).toEqual([]);
  });
});

describe("`research`", () => {
  const rules = only({ research: true });
  const scholar = () => actor({ "currency.gp": 1000, "abilities.cha.value": 14 });

  test("a week and 100 gp, and 300 more for +3: d20 + Charisma + 3", () => {
    const hero = scholar();
    const game = new Campaign(rules, hero);
    const project = game.plan(hero, "research", { focus: "The lich", check: "cha", count: 3 }).approve();
    game.pass(1);
    expect([project.roll(10).outcome.test.total, gold(hero), project.progress().done]).toEqual([15, 600, true]);
  });

  test("+6 is the most, and magic items and formulas get none", () => {
    const hero = scholar();
    const game = new Campaign(rules, hero);
    expect(() => game.plan(hero, "research", { count: 7 })).toThrow("input");
    const project = game.plan(hero, "research", { count: 6 });
    expect(project.terms()).toMatchObject({ gold: { gold: 700 }, bonus: { value: 6 } });
    for (const what of ["magicItem", "science", "arcane", "occult", "technomagic"]) {
      project.send("edit", { what });
      expect([project.terms().gold.gold, project.terms().bonus]).toEqual([100, undefined]);
    }
  });

  test.each([
    [1, 15, "poor"],
    [14, 15, "near"],
    [14, 9, "good"],
    [20, 10, "great"],
  ])("a %i against the DM's DC %i cannot fail, and is graded %s", (face, dc, grade) => {
    const hero = scholar();
    const game = new Campaign(rules, hero);
    const project = game.plan(hero, "research", { focus: "The lich" }).approve({ dc });
    game.pass(1);
    expect(project.roll(face).outcome.success).toBeUndefined();
    expect(project.line().notes).toMatchObject([{ data: { grade: `GRIT.grade.${grade}` } }]);
  });
});

describe("`subclass-change`", () => {
  const rules = only({ "subclass-change": true });
  const subclass = (name, of = "fighter") => named(name, item("subclass", { of }));
  const champion = () =>
    actor({}, [named("Fighter", item("class", { levels: 10, suggests: ["str"] })), subclass("Champion")]);

  test("level 10 takes 28 weeks; a good roll saves one, a bad one adds none, and teacher and quest come at any time", () => {
    const hero = champion();
    const game = new Campaign(rules, hero);
    const project = game.plan(hero, subclass("Warden"));
    expect(project.terms().weeks).toEqual({ count: 28 });
    project.approve({ dc: 12, rolls: 2, met: ["quest"] });
    game.pass(20);
    project.roll(12);
    project.roll(11);
    expect(project.progress().total).toBe(27);
    expect([said(game.pass(7)), hero.system.house.newSubclass]).toEqual([["waits", "condition"], ""]);
    project.approve({ met: ["quest", "teacher"] });
    expect(hero.system.house.newSubclass).toBe("items/Warden");
  });

  test("the present subclass, and another class's, are refused", () => {
    const hero = champion();
    for (const entry of [subclass("Champion"), subclass("Thief", "rogue")])
      expect(() => new Campaign(rules, hero).plan(hero, entry)).toThrow("noSubclassChange");
  });
});

describe("`broken-items`, repaired", () => {
  const rules = only({ "broken-items": true, crafting: true, professions: true });
  const chipped = (paths = {}) => priced("Sword", 200, weapon(undefined, { "hp.value": 2, ...paths }));
  const condition = (hero) => carried(hero, "Sword").system.hp.value;

  test.each([
    [13, 10],
    [12, 2],
  ])("8 points take 8 hours at DC 15, and a %i at +2 leaves %i hit points", (face, left) => {
    const hero = smith(0, chipped());
    const game = new Campaign(rules, hero);
    const project = game.plan(hero, carried(hero, "Sword"));
    expect(project.terms()).toMatchObject({ hours: { count: 8 }, rolls: { count: 1, dc: 15 } });
    project.approve().send("finish");
    const card = project.roll(face);
    expect([condition(hero), game.world.clock]).toEqual([left, 8 * 3600]);
    card.press("undo");
    expect(condition(hero)).toBe(2);
  });

  test("a craftsman takes a tenth of the price, and needs no roll", () => {
    const hero = actor({ "currency.gp": 25 }, [chipped()]);
    const game = new Campaign(rules, hero);
    game.plan(hero, "broken-items", { what: "craftsman" }).approve();
    game.pass(1);
    expect([condition(hero), gold(hero)]).toEqual([10, 5]);
  });

  test("a rare weapon is DC 21, and takes a weaponsmith", () => {
    const hero = smith(0, chipped({ magical: true, rarity: "rare" }));
    const game = new Campaign(rules, hero);
    const project = game.plan(hero, "broken-items");
    game.grant(hero, growth("Armorsmith", "profession"));
    expect([project.terms().rolls.dc, project.lacks()]).toEqual([21, ["weaponsmith"]]);
    game.grant(hero, growth("Weaponsmith", "profession"));
    expect(project.lacks()).toEqual([]);
  });
});
