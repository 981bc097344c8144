import { describe, expect, test } from "vitest";
import { Library } from "../../src/core/builder/library.ts";
import { newAnswers, plan, withSuggestions } from "../../src/core/builder/plan.ts";
import { maxHitPoints } from "../../src/core/creature/hit-points.ts";
import { ITEMS } from "../../src/core/model/initial.ts";
import { actor as figure } from "../support/figures.ts";
import { death, Game, only } from "../support/game.ts";
import { blank, briefOf, create, library, names, run, snapshot } from "./builder-bench.ts";
import { creature, thing } from "./import/files.ts";
import { imported } from "./import/support.ts";
import { named, readActors } from "./packs.ts";

const heroes = await readActors("heroes");
const ready = (name) => ({ actor: structuredClone(named(heroes, name)), ledger: [] });
const entries = Object.keys(ITEMS).flatMap((type) => library.all(type));

/** Changes to a subclass that gives nothing. */
function change(from, of, picks = {}) {
  const plain = { id: "plain", uuid: "", name: "Plain", img: "", type: "subclass", system: { ...ITEMS.subclass, of } };
  const brief = { ...briefOf("subclass", from), library: new Library([...entries, plain]) };
  return plan(brief, withSuggestions(brief, { ...newAnswers(), picks: { subclass: ["Plain"], ...picks } }));
}
const skills = ({ actor }) => Object.entries(actor.system.skills).flatMap(([id, { value }]) => (value ? id : []));
const cantrips = (built) => names(built, "spell", ({ level }) => !level);
const spell = ({ actor }, name) => named(actor.items, name).system;

function gifted(wishes) {
  const start = blank();
  for (const ability of Object.values(start.actor.system.abilities)) ability.value = 14;
  return run("create", start, { race: "Human", ...wishes }, { scores: { ...newAnswers().scores, method: "keep" } });
}

describe("a ready-made hero who changes subclass", () => {
  test("loses Draconic and a hit point for each level", () => {
    expect(maxHitPoints(ready("Tansy Brightcoal").actor).total).toBe(20);
    const { actor } = change(ready("Tansy Brightcoal"), "sorcerer");
    expect([actor.system.traits.languages, maxHitPoints(actor).total, actor.system.attributes.hp.value]).toEqual([
      "Common, Halfling",
      17,
      17,
    ]);
  });

  test("loses the three skills that the player names, also after a later level", () => {
    const lio = ready("Lio Farrow");
    const { key } = change(lio, "bard").questions.find(({ label }) => label.key.endsWith("giveUp"));
    for (const from of [lio, run("up", lio)]) {
      expect(skills(change(from, "bard"))).toHaveLength(7);
      const left = skills(change(from, "bard", { [key]: ["arc", "his", "ins"] }));
      expect(skills(lio).filter((id) => !left.includes(id))).toEqual(["arc", "his", "ins"]);
    }
  });

  test("loses the land, its spells and the bonus cantrip", () => {
    const changed = change(ready("Wren Mossback"), "druid");
    expect(cantrips(changed)).toHaveLength(2);
    expect(names(changed, "feature")).toEqual(["Druidic", "Spellcasting (Druid)", "Wild Shape"]);
    // Barkskin is on the druid's own list, and Spider Climb is not.
    expect([spell(changed, "Barkskin").mode, names(changed, "spell").includes("Spider Climb")]).toEqual([
      "prepared",
      false,
    ]);
  });

  test("trades the patron's spells for others, and still knows four", () => {
    const known = names(change(ready("Mordai Vesper"), "warlock"), "spell", ({ level }) => level > 0);
    expect([known.length, known.includes("Burning Hands"), known.includes("Scorching Ray")]).toEqual([4, false, false]);
  });

  test("loses heavy armor, and must prepare the domain's spells", () => {
    const changed = change(ready("Dagna Emberlode"), "cleric");
    expect([changed.actor.system.traits.armor, spell(changed, "Bless").mode]).toEqual([
      ["light", "medium", "shield"],
      "prepared",
    ]);
  });
});

test("a spell that a warlock trades away stays the cleric's, and a level-down gives it back", () => {
  const both = run("up", gifted({ class: "Warlock", spell: ["Command", "Charm Person"] }), { gainClass: "Cleric" });
  expect(spell(both, "Command")).toMatchObject({ mode: "known", classes: ["warlock"] });
  const traded = run("up", both, { gainClass: "Warlock", tradeSpell: "Command" });
  expect(spell(traded, "Command")).toMatchObject({ mode: "prepared", ability: "wis", classes: ["cleric"] });
  expect(names(traded, "spell", ({ level, classes }) => level && classes.includes("warlock"))).toHaveLength(3);
  expect(snapshot(run("down", traded))).toEqual(snapshot(both));
});

test("levels by milestones bring the experience points at which they begin", () => {
  const rules = only({ milestones: true });
  const fourth = create({ class: "Fighter", level: "4" }, { rules });
  const fifth = run("up", fourth, {}, { rules });
  const all = [fourth, fifth, run("down", fifth, {}, { rules })];
  expect(all.map(({ actor }) => actor.system.details.xp)).toEqual([2700, 6500, 2700]);
});

test("the builder trains a tool without giving it, and takes the training back with the level", () => {
  const fighter = gifted({ class: "Fighter", background: "Acolyte" });
  const both = run("up", fighter, { gainClass: "Rogue", expertise: ["Thieves' Tools", "ins"] });
  expect([both.actor.system.tools, names(both, "tool")]).toEqual([[{ id: "thieves-tools", value: 2 }], []]);
  expect(run("down", both).actor.system.tools).toEqual([]);
});

test("an imported character keeps its training in tools, carried or not", () => {
  const picks = thing("tool", "Lucky Picks", { "type.baseItem": "thief" });
  const { actor, report } = imported(
    creature("character", { "tools.thief.value": 2, "tools.mason.value": 1 }, [picks]),
  );
  expect(actor.system.tools).toEqual([
    { id: "masons-tools", value: 1 },
    { id: "thieves-tools", value: 2 },
  ]);
  expect([named(actor.items, "Lucky Picks").system.identifier, report.join()]).toEqual([
    "thieves-tools",
    expect.not.stringMatching(/tool/i),
  ]);
});

test("a healer's kit stabilizes with no roll, but not in the hands of the dying", () => {
  const kit = library.goods("Healer's Kit");
  const [medic, hero] = [figure({}, [kit]), figure({}, [kit])];
  const game = new Game(only(), medic, hero);
  game.damage(hero, 20);
  expect(() => game.use(hero, kit.name, [], { targets: [hero] })).toThrow("cannotStabilize");
  game.use(medic, kit.name, [], { targets: [hero] }).press("apply");
  expect([death(hero).stable, medic.items[0].system.uses.spent]).toEqual([true, 1]);
});
