import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { newAnswers, plan } from "../../src/core/builder/plan.ts";
import { buy, pointsLeft } from "../../src/core/builder/scores.ts";
import { derive } from "../../src/core/stats/derive.ts";
import { mostPrepared, slotLevel, slotsOf } from "../../src/core/magic/slots.ts";
import { asked, blank, briefOf, create, library, names, optionsOf, preset, run, snapshot } from "./builder-bench.ts";
import { readActors } from "./packs.ts";

const SRD = "../shared/srd";
const srd = (name) => JSON.parse(readFileSync(`${SRD}/${name}.json`, "utf8"));
const CLASSES = library.all("class").map(({ name }) => name);
const scores = ({ actor }) => Object.values(derive(actor, []).abilities).map(({ score }) => score);
const hp = ({ actor }) => derive(actor, []).hp.total;
const trained = ({ actor }) => Object.keys(actor.system.skills).filter((id) => actor.system.skills[id].value);

/** One spelling for the SRD's names and ours, which drop figures and add the class. */
const plain = (name) =>
  name
    .toLowerCase()
    .replace(/ \(.*\)$/, "")
    .replace(/^(spellcasting|flexible casting):.*/, "$1")
    .replace(" improvement", "")
    .replace("-", " ")
    .replace(/s$/, "");
/** Features that the SRD's JSON does not list at any level: picks, and headings for a subclass's spells. */
const UNLISTED =
  /^(Fighting Style|Metamagic|Eldritch Invocation|Hunter's Prey|Defensive Tactics|Multiattack|Circle of the Land|Superior Hunter's Defense): |^Pact of|^Circle Spells|^Expanded Spell List/;

describe.skipIf(!existsSync(SRD))("against the SRD", () => {
  test.each(CLASSES)("a %s has the table's slots, proficiency, features and spells at all 20 levels", (name) => {
    const rows = srd("levels").filter((row) => row.class.name === name);
    const { hit_die: die, saving_throws: saves } = srd("classes").find((entry) => entry.name === name);
    let built = create({ class: name });
    expect(
      Object.keys(built.actor.system.abilities)
        .filter((id) => built.actor.system.abilities[id].proficient)
        .toSorted(),
    ).toEqual(saves.map(({ index }) => index).toSorted());
    let increases = 0;
    for (let level = 1; level <= 20; level++) {
      if (level > 1)
        built = run("up", built, { "Superior Hunter's Defense": "Superior Hunter's Defense: Stand Against the Tide" });
      const { actor, questions, open, notes } = built;
      const row = rows.find((one) => one.level === level && !one.subclass);
      const derived = derive(actor, []);
      expect([open, notes.filter(({ key }) => !key.includes("early"))]).toEqual([[], []]);
      expect([derived.level, derived.prof]).toEqual([level, row.prof_bonus]);
      expect(derived.hp.total).toBe(
        die + (level - 1) * (die / 2 + 1) + level * (derived.abilities.con.mod + Number(name === "Sorcerer")),
      );
      expect(actor.system.attributes.hp.value).toBe(derived.hp.total);

      const slots = slotsOf(actor);
      const held = (at) => slots[`spell${at}`].max + (slotLevel(actor, "pact") === at ? slots.pact.max : 0);
      const levels = [1, 2, 3, 4, 5, 6, 7, 8, 9];
      expect(levels.map(held)).toEqual(levels.map((at) => row.spellcasting?.[`spell_slots_level_${at}`] ?? 0));

      const listed = rows
        .filter((one) => one.level <= level)
        .flatMap(({ features }) => features.map((feature) => feature.name));
      const expected = listed.filter((feature) => !/ feature$|^Ability Score/.test(feature)).map(plain);
      expect(
        new Set(
          names(built, "feature")
            .filter((feature) => !UNLISTED.test(feature))
            .map(plain),
        ),
      ).toEqual(new Set(expected));
      increases += questions.filter(({ key }) => key.endsWith("firstPoint")).length;
      expect(increases).toBe(listed.filter((feature) => feature.startsWith("Ability Score")).length);

      const bonus = (feature, count) => (names(built, "feature").includes(feature) ? count : 0);
      const spells = names(built, "spell", ({ mode }) => mode === "known").length;
      const extra = bonus("Pact of the Tome", 3) + bonus("Additional Magical Secrets", 2);
      const { cantrips_known: cantrips = 0, spells_known: known } = row.spellcasting ?? {};
      if (known === undefined)
        expect(names(built, "spell", (spell) => !spell.level)).toHaveLength(cantrips + bonus("Bonus Cantrip", 1));
      else expect(spells).toBe(cantrips + known + extra);
      const ready = names(built, "spell", ({ mode, prepared }) => mode === "prepared" && prepared);
      expect(ready).toHaveLength(name === "Paladin" && level === 1 ? 0 : mostPrepared(actor));
    }
  });

  test("each race, with its subrace, has the SRD's scores, speed, size and traits", () => {
    for (const race of srd("races")) {
      const parts = [race, ...srd("subraces").filter((sub) => sub.race.index === race.index)];
      const built = create(
        { race: race.name, class: "Fighter" },
        { scores: { ...newAnswers().scores, method: "keep" } },
      );
      const gain = (id) =>
        parts.flatMap((part) => part.ability_bonuses).find((one) => one.ability_score.index === id)?.bonus ?? 0;
      const free = race.ability_bonus_options ? ["str", "con"] : [];
      expect(scores(built)).toEqual(
        ["str", "dex", "con", "int", "wis", "cha"].map((id) => 10 + gain(id) + Number(free.includes(id))),
      );
      const { attributes, traits } = built.actor.system;
      expect([attributes.movement.walk, traits.size]).toEqual([race.speed, race.size === "Small" ? "sm" : "med"]);
      expect(traits.languages.split(", ")).toEqual(expect.arrayContaining(race.languages.map(({ name }) => name)));
      const listed = parts.flatMap((part) => part.traits ?? part.racial_traits).map(({ name }) => name);
      expect(names(built, "feature")).toEqual(expect.arrayContaining(listed));
    }
  });
});

test.each(CLASSES)("each level-down of a %s takes back exactly that level", (name) => {
  const rules = preset("all");
  let built = create({ class: name, race: "Tiefling" }, { rules });
  const history = [];
  for (let level = 4; level <= 20; level++) {
    history.push(snapshot(built));
    built = run("up", built, level % 8 ? {} : { improvement: "feat" }, { rules });
  }
  for (const before of history.toReversed())
    expect(snapshot((built = run("down", built, {}, { rules })))).toEqual(before);
});

test("there are 9 races, 4 subraces, 9 backgrounds, 12 subclasses and 25 feats, and each can be taken", () => {
  const feats = library.all("feature").filter(({ system }) => system.category === "feat");
  expect(
    [library.all("race"), library.all("background"), library.all("subclass"), feats].map(({ length }) => length),
  ).toEqual([13, 9, 12, 25]);
  for (const { name } of library.all("background")) {
    const built = create({ class: "Rogue", background: name });
    expect([built.open, built.notes, trained(built).length, built.actor.system.currency.gp > 0]).toEqual([
      [],
      [],
      6,
      true,
    ]);
  }
  const strong = blank();
  for (const ability of Object.values(strong.actor.system.abilities)) ability.value = 14;
  const rules = preset("orcon");
  const third = run(
    "create",
    strong,
    { class: "Wizard", level: "3" },
    { rules, scores: { ...newAnswers().scores, method: "keep" } },
  );
  for (const { name } of feats.filter((feat) => !names(third, "feature").includes(feat.name))) {
    const fourth = run("up", third, { improvement: "feat", feat: name }, { rules });
    expect(names(fourth, "feature")).toContain(name);
    expect(snapshot(run("down", fourth))).toEqual(snapshot(third));
  }
});

test("a level-3 high elf wizard", () => {
  const built = create({ class: "Wizard", race: "Elf", background: "Acolyte", level: "3" });
  const { system } = built.actor;
  expect([scores(built), hp(built), system.details.xp, system.currency.gp]).toEqual([
    [8, 15, 14, 16, 12, 10],
    20,
    900,
    15,
  ]);
  expect([system.details.race, trained(built)]).toEqual(["High Elf", ["arc", "ins", "inv", "rel"]]);
  expect(
    [(spell) => !spell.level, (spell) => spell.level, (spell) => spell.prepared].map(
      (kind) => names(built, "spell", kind).length,
    ),
  ).toEqual([4, 10, 6]);
  expect(names(built, "weapon", ({ equipped }) => equipped)).toEqual(["Quarterstaff"]);
  expect(names(built, "gear")).toEqual(
    expect.arrayContaining(["Spellbook", "Component Pouch", "Scholar's Pack", "Vestments"]),
  );
  const second = run("down", built);
  expect([
    hp(second),
    names(second, "spell", (spell) => spell.level).length,
    names(second, "spell", (spell) => spell.prepared).length,
  ]).toEqual([14, 8, 4]);
  const first = run("down", second);
  expect([names(first, "subclass"), snapshot(run("down", first))]).toEqual([[], snapshot(first)]);
});

test("equipment is worn, stacked, and limited to what the character is trained in", () => {
  const fighter = create({ class: "Fighter" });
  expect(derive(fighter.actor, []).ac.total).toBe(16 + 2 + 1);
  expect(fighter.actor.items.find(({ name }) => name === "Crossbow Bolt").system.quantity).toBe(20);
  const rogue = create({ class: "Rogue", expertise: ["Thieves' Tools", "ste"] });
  expect(
    rogue.actor.items.filter(({ name }) => name === "Thieves' Tools").map(({ system }) => system.quantity),
  ).toEqual([1]);
  expect(rogue.actor.system.tools).toContainEqual({ id: "thieves-tools", value: 2 });
  const offered = (race) =>
    create({ class: "Cleric", race }).questions.flatMap(({ options }) => options.map(({ id }) => id));
  expect(offered("Human")).toContain("Chain Mail");
  expect([offered("Human").includes("Warhammer"), offered("Dwarf").includes("Warhammer")]).toEqual([false, true]);
});

test("multiclassing needs both classes' scores, and gives less training", () => {
  const wizard = create({ class: "Wizard" });
  expect(scores(wizard)).toEqual([9, 14, 15, 16, 13, 11]);
  expect(optionsOf(run("up", wizard), "gainClass")).toEqual([
    "Wizard",
    "Cleric",
    "Druid",
    "Fighter",
    "Monk",
    "Ranger",
    "Rogue",
  ]);
  const both = run("up", wizard, { class: "Fighter" });
  const { traits, abilities } = both.actor.system;
  expect([traits.armor, abilities.str.proficient, trained(both), hp(both)]).toEqual([
    ["light", "medium", "shield"],
    0,
    trained(wizard),
    8 + 8,
  ]);
  expect(names(both, "armor")).toEqual([]);
  expect(snapshot(run("down", both))).toEqual(snapshot(wizard));
  const rogue = run("up", wizard, { class: "Rogue" });
  expect(trained(rogue)).toHaveLength(trained(wizard).length + 1);
  expect(snapshot(run("down", rogue))).toEqual(snapshot(wizard));
  const cleric = run("up", run("up", wizard), { class: "Cleric" });
  expect([slotsOf(cleric.actor).spell2.max, names(cleric, "spell", ({ level }) => level > 1)]).toEqual([2, []]);
  wizard.actor.system.abilities.int.value = 12;
  expect(optionsOf(run("up", wizard), "gainClass")).toEqual(["Wizard"]);
});

test("a rise in Constitution counts for every level, and no score passes 20", () => {
  const third = create({ class: "Fighter", level: "3" });
  expect(hp(run("up", third, { firstPoint: "con", secondPoint: "con" })) - hp(third)).toBe(6 + 3 + 3);
  third.actor.system.abilities.str.value = 19;
  expect(scores(run("up", third, { firstPoint: "str", secondPoint: "str" }))[0]).toBe(20);
});

test("invocations wait for their level, pact and cantrip, and a trade is taken back with its level", () => {
  const has = (built, name) => optionsOf(built, "Eldritch Invocations").includes(`Eldritch Invocation: ${name}`);
  const meek = run("up", create({ class: "Warlock", cantrip: ["Mage Hand", "Chill Touch"] }));
  expect(has(meek, "Agonizing Blast")).toBe(false);
  const fourth = create({ class: "Warlock", level: "4", "Pact Boon": "Pact of the Blade" });
  const fifth = run("up", fourth, {
    tradeSpell: "Hellish Rebuke",
    "class:warlock:Eldritch Invocations:5": "Eldritch Invocation: Devil's Sight",
  });
  expect(["Thirsting Blade", "Lifedrinker", "Book of Ancient Secrets"].map((name) => has(fifth, name))).toEqual([
    true,
    false,
    false,
  ]);
  expect(asked(fifth, "spell").count).toBe(2);
  expect([...names(fifth, "spell"), ...names(fifth, "feature")].filter((name) => /Hellish|Devil/.test(name))).toEqual(
    [],
  );
  expect(snapshot(run("down", fifth))).toEqual(snapshot(fourth));
});

test("answers outlast a change of class", () => {
  const brief = briefOf("create", blank());
  const answers = { ...newAnswers(), picks: { class: ["Wizard"] } };
  answers.picks[asked(plan(brief, answers), "skill").key] = ["med", "rel"];
  answers.picks.class = ["Fighter"];
  expect(trained(plan(brief, answers))).toEqual([]);
  answers.picks.class = ["Wizard"];
  expect(trained(plan(brief, answers))).toEqual(["med", "rel"]);
  expect(brief.actor).toEqual(blank().actor);
});

test("a new race takes the old one's place", () => {
  const tiefling = create({ class: "Fighter", race: "Tiefling", level: "3" });
  const dwarf = run("race", tiefling, { race: "Dwarf" });
  expect([scores(dwarf), hp(dwarf)]).toEqual([[15, 13, 16, 8, 13, 10], hp(tiefling) + 3 + 3]);
  expect(names(dwarf, "feature").filter((name) => /Infernal|Hellish/.test(name))).toEqual([]);
  expect(dwarf.actor.system.traits.languages).not.toContain("Infernal");
});

test("training that two sources gave outlasts either", () => {
  const druid = create({ class: "Druid", race: "Elf" });
  const rogue = run("race", create({ class: "Rogue", race: "Elf" }), { race: "Human" });
  expect(run("race", druid, { race: "Human" }).actor.system.traits.weapons).not.toContain("longsword");
  expect(rogue.actor.system.traits.weapons).toContain("longsword");
  expect(rogue.actor.system.traits.languages).toContain("Common");
});

test("a feat that is given between levels raises its score, and hit points with it", () => {
  const third = create({ class: "Wizard", level: "3" });
  const hardy = run("feat", third, { feat: "Iron Stomach" });
  expect([scores(hardy)[2], hp(hardy), hardy.ledger]).toEqual([16, hp(third) + 3, third.ledger]);
});

test("a level that was typed in is lost before any on record", () => {
  const second = create({ class: "Fighter", level: "2" });
  second.actor.items.find(({ type }) => type === "class").system.levels = 3;
  const down = run("down", second);
  expect([down.ledger, down.notes]).toEqual([second.ledger, [{ key: "builder.note.unrecorded" }]]);
  expect(names(down, "feature")).toContain("Action Surge");
});

test("spent slots stay spent, and one who is down stays down", () => {
  const second = create({ class: "Cleric", level: "2" });
  second.actor.system.spells.spell1.value = 1;
  second.actor.system.attributes.hp.value = 0;
  const { actor } = run("up", second);
  expect([slotsOf(actor).spell1, slotsOf(actor).spell2.value, actor.system.attributes.hp.value]).toEqual([
    { value: 2, max: 4 },
    2,
    0,
  ]);
});

test("every ready-made hero can gain a level and lose two", async () => {
  for (const actor of await readActors("heroes")) {
    const hero = { actor, ledger: [] };
    const up = run("up", hero);
    const back = run("down", up);
    expect([up.open, snapshot(back)]).toEqual([[], snapshot(hero)]);
    expect(derive(run("down", back).actor, []).level).toBe(derive(actor, []).level - 1);
  }
});

test("point buy has 27 points, and stays between 8 and 15", () => {
  const bought = { str: 15, dex: 15, con: 14, int: 8, wis: 8, cha: 8 };
  expect([pointsLeft(bought), pointsLeft(buy(bought, "con", 1))]).toEqual([2, 0]);
  expect([buy(bought, "str", 1), buy(bought, "int", -1), buy({ ...bought, con: 15 }, "int", 1)]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
