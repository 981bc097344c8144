import { describe, expect, test } from "vitest";
import { Library } from "../../src/core/builder/library.ts";
import { newAnswers, plan, withSuggestions } from "../../src/core/builder/plan.ts";
import { GRANT } from "../../src/core/model/initial.ts";
import { identifierOf } from "../../src/core/creature/values.ts";
import { item } from "../support/figures.ts";
import { only } from "../support/game.ts";
import { Campaign, carried, gold } from "../support/projects.ts";
import { blank, briefOf, create, library, names, optionsOf, run, snapshot } from "./builder-bench.ts";
import { readActors, readItems } from "./packs.ts";
import { hero, take } from "./shelf.ts";

const [features, items] = await Promise.all(["features", "items"].map(readItems));
const ofKind = (...kinds) => features.filter(({ system }) => kinds.includes(system.house.growthKind));
const entry = (name) => ({ ...take(name), uuid: "" });
const rules = only({
  professions: true,
  perks: true,
  tributes: true,
  archetypes: true,
  crafting: true,
  "magic-crafting": true,
});

describe("the shipped growth", () => {
  test("there are ten professions with specializations, three combinations, twelve perks, eight tributes, six formulas and each archetype", () => {
    const kinds = ["profession", "specialization", "combination", "perk partyPerk", "tribute", "formula"];
    expect([...kinds, "faction", "domain", "pact"].map((kind) => ofKind(...kind.split(" ")).length)).toEqual([
      10, 10, 3, 12, 8, 6, 1, 1, 1,
    ]);
  });

  test("each can be handed out after what it needs, and does something", () => {
    const tools = items.filter(({ type }) => type === "tool").map(identifierOf);
    for (const feature of features.filter(({ system }) => system.house.growthKind !== "none")) {
      const veteran = hero({ Fighter: 10 });
      const game = new Campaign(rules, veteran);
      veteran.system.house.soulEssence = 5;
      game.world.house.renown = 30;
      const grant = (name) => {
        for (const need of entry(name).system.house.growthNeeds) grant(need);
        game.grant(veteran, entry(name), { done: true });
      };
      grant(feature.name);
      const { bonuses, actions, house } = carried(veteran, feature.name).system;
      expect([...bonuses, ...actions, house.growthTool, house.formulaMakes].some(Boolean), feature.name).toBe(true);
      expect(["", ...tools]).toContain(house.growthTool);
    }
  });

  test.each(ofKind("formula"))("$name makes its item from its material", ({ name, system: { house } }) => {
    const maker = hero({}, name, house.formulaMaterial);
    maker.system.currency.gp = house.formulaGold;
    const game = new Campaign(rules, maker);
    const made = entry(house.formulaMakes.replace("items/", ""));
    game.plan(maker, made).approve();
    game.pass(house.formulaWeeks);
    expect([carried(maker, made.name).system.magical, gold(maker)]).toEqual([true, 0]);
  });

  test.each([
    ["Plate Armor", 750, 30, "smiths-tools"],
    ["Longbow", 25, 1, "woodcarvers-tools"],
    ["Leather Armor", 5, 0.2, "leatherworkers-tools"],
    ["Arrow", 0.5, 0.02, "woodcarvers-tools"],
    ["Potion of Healing", 25, 1, "herbalism-kit"],
  ])("%s is %d gp of materials and %d workweeks, with %s", (name, cost, weeks, check) => {
    const maker = hero({});
    expect(new Campaign(rules, maker).plan(maker, entry(name)).approve().stored()).toMatchObject({
      gold: cost,
      weeks,
      check,
    });
  });
});

describe("taking up a subclass", () => {
  const advancement = [
    { ...GRANT, kind: "feature", level: 1, values: ["Improved Critical"] },
    { ...GRANT, kind: "spell", level: 3, values: ["Misty Step"] },
    { ...GRANT, kind: "feature", level: 6, values: ["Remarkable Athlete"] },
  ];
  const roads = { ...item("subclass", { of: "cleric", advancement }), name: "Road Domain" };
  const types = ["class", "subclass", "feature", "spell", "race", "background", "weapon", "armor", "gear", "tool"];
  const both = new Library([...types.flatMap((type) => library.all(type)), roads]);
  function change(from, name) {
    const brief = { ...briefOf("subclass", from), library: both };
    return plan(brief, withSuggestions(brief, { ...newAnswers(), picks: { subclass: [name] } }));
  }
  const always = (built) => names(built, "spell", ({ level, mode }) => level > 0 && mode !== "prepared");

  test("the old one's features, spells and armor go, the new one's come up to this level, and other spells stay", () => {
    const life = create({ class: "Cleric", level: "5" });
    const road = change(life, "Road Domain");
    expect([names(road, "subclass"), always(road)]).toEqual([["Road Domain"], ["Misty Step"]]);
    expect(names(life, "feature").filter((name) => !names(road, "feature").includes(name))).toEqual([
      "Bonus Proficiency",
      "Channel Divinity: Preserve Life",
      "Disciple of Life",
      "Domain Spells",
    ]);
    expect(names(road, "feature").filter((name) => !names(life, "feature").includes(name))).toEqual([
      "Improved Critical",
    ]);
    expect([life, road].map(({ actor }) => actor.system.traits.armor.includes("heavy"))).toEqual([true, false]);
    expect(names(road, "spell")).toEqual(expect.arrayContaining([...names(life, "spell")]));
  });

  test("changing back restores it, and a later level-down takes back what the new one gave", () => {
    const life = create({ class: "Cleric", level: "3" });
    const road = change(life, "Road Domain");
    const back = change(road, "Life Domain");
    const shape = (built) => [names(built, "feature"), names(built, "spell"), always(built)];
    expect(shape(back)).toEqual(shape(life));
    expect(snapshot(back).system.traits.armor.toSorted()).toEqual(life.actor.system.traits.armor.toSorted());
    expect(always(run("down", road))).toEqual([]);
  });

  test("a ready-made hero, who has no record of levels, loses the old features by name", async () => {
    const cleric = (await readActors("heroes")).find((one) => one.items.some(({ name }) => name === "Cleric"));
    const road = change({ actor: cleric, ledger: [] }, "Road Domain");
    expect(["Disciple of Life", "Improved Critical"].map((name) => names(road, "feature").includes(name))).toEqual([
      false,
      true,
    ]);
  });
});

test("the builder offers no locked entry", () => {
  const brief = { ...briefOf("create", blank()), hides: ({ name }) => name === "Tiefling" };
  const races = optionsOf(plan(brief, newAnswers()), "race");
  expect([races.includes("Tiefling"), races.includes("Elf")]).toEqual([false, true]);
});
