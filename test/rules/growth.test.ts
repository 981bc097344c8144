import { describe, expect, test } from "vitest";
import { needsDM } from "../../src/core/commands/commands.ts";
import { derive } from "../../src/core/stats/derive.ts";
import { actor, foe, item, trait } from "../support/figures.ts";
import { only } from "../support/game.ts";
import { Campaign, carried, growth, named, smith, smithsTools } from "../support/projects.ts";
import { emit } from "../../src/core/extension/events.ts";

const ofLevel = (levels, ...things) => actor({}, [item("class", { levels }), ...things]);
const features = ({ items }) => items.filter(({ type }) => type === "feature").map(({ name }) => name);
const armoring = (value) => ({ bonuses: trait("ac", String(value)).system.bonuses });
const ac = (hero) => derive(hero, hero.rules).ac.total;
const revoke = (game, hero, name) => game.act("growth-revoke", hero, { item: carried(hero, name).id });

describe("`professions`", () => {
  const rules = only({ professions: true, crafting: true });
  const trade = (name, house) => growth(name, "profession", house);
  const special = (name, base, house) => growth(name, "specialization", { growthNeeds: [base], ...house });

  test("three at most, two of them specialized, and those two in one combination", () => {
    const hero = ofLevel(10);
    const game = new Campaign(rules, hero);
    const both = growth("AB", "combination", { growthNeeds: ["A+", "B+"], growthTask: "Unlock it." });
    for (const name of ["A", "B", "C"]) game.grant(hero, trade(name));
    expect(() => game.grant(hero, trade("D"))).toThrow("most.profession");
    expect(() => game.grant(hero, special("D+", "D"))).toThrow(/growthNeeds.*"D"/);
    game.grant(hero, special("A+", "A"));
    expect(() => game.grant(hero, both, { done: true })).toThrow(/growthNeeds.*B\+/);
    game.grant(hero, special("B+", "B"));
    expect(() => game.grant(hero, special("C+", "C"))).toThrow("most.specialization");
    expect(() => game.grant(hero, both)).toThrow("growthTask");
    game.grant(hero, both, { done: true });
    expect(features(hero)).toEqual(["A", "B", "C", "A+", "B+", "AB"]);
    expect(() => revoke(game, hero, "A")).toThrow("growthNeeded");
  });

  test("at level 5 a profession adds 3 to its tool and a specialization 6, and neither stacks with proficiency", () => {
    const totals = [0, 1].map((proficient) => {
      const hero = ofLevel(5, smithsTools());
      hero.system.tools = [{ id: "smiths-tools", value: proficient }];
      const game = new Campaign(rules, hero);
      const total = () => game.roll(hero, { kind: "check", tool: "smiths-tools" }, [10]).outcome.test.total;
      const house = { growthTool: "smiths-tools" };
      const steps = [trade("Smith", house), special("Bladesmith", "Smith", house)];
      const grown = steps.map((feature) => (game.grant(hero, feature), total()));
      game.rules = [];
      return [...grown, total()];
    });
    expect(totals).toEqual([
      [13, 16, 10],
      [13, 16, 13],
    ]);
  });

  test("it counts as proficiency for crafting", () => {
    const hero = actor({ "currency.gp": 50 }, [smithsTools()]);
    const game = new Campaign(rules, hero);
    const project = game.plan(hero, item("gear", { "price.value": 10, material: "steel" }));
    expect(project.lacks()).toEqual(["training"]);
    game.grant(hero, trade("Smith", { growthTool: "smiths-tools" }));
    expect(project.lacks()).toEqual([]);
  });

  test("only the DM hands one out, only to a character, and only once", () => {
    const [hero, goblin] = [actor(), foe(10)];
    const game = new Campaign(rules, hero, goblin);
    expect(needsDM({ rules }, { type: "rule", id: "growth-grant" })).toBe(true);
    expect(() => emit(rules, "drop", { item: trade("A"), actor: hero, dm: false })).toThrow("dmGrants");
    expect(() => game.grant(goblin, trade("A"))).toThrow("onlyCharacters");
    expect(() => game.grant(hero, growth("P", "perk"))).toThrow("notGranted");
    game.grant(hero, trade("A"));
    expect(() => game.grant(hero, trade("A"))).toThrow("hasAlready");
  });
});

describe("`perks`", () => {
  const rules = only({ perks: true });

  test("a perk can need a level, another perk and a task; it works while the rule is on, and can be undone", () => {
    const hero = ofLevel(4);
    const game = new Campaign(rules, hero);
    const house = { growthLevel: 5, growthNeeds: ["Combo Move"], growthTask: "Spar." };
    const tandem = growth("Tandem Attack", "perk", house, armoring(1));
    expect(() => game.grant(hero, tandem)).toThrow("growthLevel");
    hero.items[0].system.levels = 5;
    expect(() => game.grant(hero, tandem)).toThrow("growthNeeds");
    game.grant(hero, growth("Combo Move", "perk"));
    expect(() => game.grant(hero, tandem)).toThrow("growthTask");
    const granted = game.grant(hero, tandem, { done: true });
    expect(ac(hero)).toBe(11);
    game.rules = [];
    expect([ac(hero), game.panels("career", hero)]).toEqual([10, []]);
    game.undo(granted);
    expect(features(hero)).toEqual(["Combo Move"]);
  });

  test("renown raises the party's level; its perks go to all, to a newcomer on a second drop, and leave all", () => {
    const party = [actor(), actor()];
    const game = new Campaign(rules, ...party);
    const banner = growth("Banner", "partyPerk", { growthLevel: 2 });
    game.act("renown", undefined, { by: 9 });
    expect(() => game.grant(party[0], banner)).toThrow("partyLevel");
    game.act("renown", undefined, { by: 1 });
    game.grant(party[0], banner);
    game.actors.push(actor());
    game.grant(party[0], banner);
    expect(game.actors.map(features)).toEqual([["Banner"], ["Banner"], ["Banner"]]);
    revoke(game, party[1], "Banner");
    expect(game.actors.flatMap(features)).toEqual([]);
  });
});

describe("`tributes`", () => {
  function blessed(options) {
    const hero = actor();
    const game = new Campaign(only({ tributes: true }, options), hero);
    for (const value of [1, 2, 4]) game.grant(hero, growth(`+${value}`, "tribute", {}, armoring(value)));
    return { hero, game, attune: (name) => game.act("tribute-attune", hero, { item: carried(hero, name).id }) };
  }

  test("one works at a time, and is swapped only in a long rest, which can be undone", () => {
    const { hero, game, attune } = blessed();
    expect(ac(hero)).toBe(10);
    attune("+1");
    attune("+2");
    game.rest("short", [hero]);
    expect(ac(hero)).toBe(11);
    const night = game.rest("long", [hero]);
    expect(ac(hero)).toBe(12);
    game.undo(night);
    expect(ac(hero)).toBe(11);
  });

  test("a second press calls the swap off", () => {
    const { hero, game, attune } = blessed();
    for (const name of ["+1", "+2", "+2"]) attune(name);
    game.rest("long", [hero]);
    expect(ac(hero)).toBe(11);
  });

  test("with two slots, the player says which one stays", () => {
    const { hero, game, attune } = blessed({ tributes: { slots: 2 } });
    for (const name of ["+1", "+2", "+4", "+2"]) attune(name);
    expect(ac(hero)).toBe(13);
    game.rest("long", [hero]);
    expect(ac(hero)).toBe(16);
  });

  test("weeks of downtime hold a long rest", () => {
    const { hero, game, attune } = blessed();
    game.rules = only({ tributes: true, downtime: true });
    for (const name of ["+1", "+2"]) attune(name);
    game.pass(1);
    expect(ac(hero)).toBe(12);
  });
});

describe("`archetypes`", () => {
  test("a character has one, and its perks cost the soul essence that the DM hands out", () => {
    const hero = actor();
    const game = new Campaign(only({ archetypes: true }), hero);
    const wings = growth("Wings", "archetypePerk", { growthEssence: 5 });
    expect(() => game.grant(hero, wings)).toThrow("noArchetype");
    game.grant(hero, growth("Vigil", "domain"));
    for (const kind of ["faction", "domain", "pact"])
      expect(() => game.grant(hero, growth("Other", kind))).toThrow("oneArchetype");
    game.act("soul-essence", hero, { by: 4 });
    expect(() => game.grant(hero, wings)).toThrow("noEssence");
    game.act("soul-essence", hero, { by: 2 });
    const bought = game.grant(hero, wings);
    expect([features(hero), hero.system.house.soulEssence]).toEqual([["Vigil", "Wings"], 1]);
    game.undo(bought);
    expect([features(hero), hero.system.house.soulEssence]).toEqual([["Vigil"], 6]);
  });
});

describe("`unlocked-material`", () => {
  const rules = only({ "unlocked-material": true, crafting: true });
  const musket = named("Musket", item("weapon", { "price.value": 500 }));
  const hides = (game, entry) => emit(game.rules, "entry", { entry, world: game.world, hidden: false }).hidden;
  const exported = (game) => game.panels("window:material")[0].buttons[0].form[0].value;

  test("a locked entry is kept from players until it is unlocked, which is for good", () => {
    const game = new Campaign(rules);
    game.act("material-lock", undefined, { dropped: game.shelve(musket) });
    expect([hides(game, musket), hides(game, { type: "spell", name: "Musket" })]).toEqual([true, false]);
    game.act("material-unlock", undefined, { id: "weapon/Musket" });
    expect(hides(game, musket)).toBe(false);
    expect(() => game.act("material-lock", undefined, { id: "weapon/Musket" })).toThrow("unlockedForGood");
  });

  test("a player can neither plan to make it nor read the list, and is told nothing", () => {
    const hero = smith();
    const game = new Campaign(rules, hero);
    expect(game.act("material-lock", undefined, { id: "weapon/Musket" }).draft.announcement.only).toEqual([]);
    expect(() => game.playing(hero).plan(hero, musket)).toThrow("locked");
    expect(game.panels("window:material")).toEqual([]);
  });

  test("the list goes to the next world, where whatever either has unlocked stays so", () => {
    const [old, next] = [new Campaign(rules), new Campaign(rules)];
    for (const game of [old, next])
      for (const id of ["race/Elf", "spell/Wish"]) game.act("material-lock", undefined, { id });
    old.act("material-lock", undefined, { id: "class/Monk" });
    old.act("material-unlock", undefined, { id: "race/Elf" });
    next.act("material-unlock", undefined, { id: "spell/Wish" });
    next.act("material-import", undefined, { list: exported(old) });
    expect(JSON.parse(exported(next))).toEqual({ locked: ["class/Monk"], unlocked: ["race/Elf", "spell/Wish"] });
    for (const list of ["", "[]", '{"locked":["Elf"],"unlocked":[]}'])
      expect(() => next.act("material-import", undefined, { list })).toThrow("materialList");
  });
});
