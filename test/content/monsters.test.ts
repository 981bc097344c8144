import { describe, expect, test } from "vitest";
import { ABILITIES, MOVEMENTS, SENSES, SKILLS, type Skill } from "../../src/core/config.ts";
import { derive } from "../../src/core/derive.ts";
import { keysOf, recordOf } from "../../src/core/numbers.ts";
import { attackLines, named, readActors } from "./packs.ts";
import { type Monster, NEEDS_SRD, readSrd, srdAbsent } from "./srd.ts";

const monsters = await readActors("monsters");

test("there are twenty, and each token is its own numbered creature", () => {
  expect(monsters).toHaveLength(20);
  for (const monster of monsters) {
    expect(monster).toMatchObject({ type: "npc", prototypeToken: { actorLink: false, appendNumber: true } });
  }
  expect(named(monsters, "Ogre").prototypeToken).toMatchObject({ width: 2, height: 2 });
});

test.each([
  ["Goblin", 15, 7, "Scimitar", "+4, 5 ft, 1d6 + 2 slashing"],
  ["Skeleton", 13, 13, "Shortbow", "+4, 80/320 ft, 1d6 + 2 piercing"],
  ["Wolf", 13, 11, "Bite", "+4, 5 ft, 2d4 + 2 piercing"],
  ["Ogre", 11, 59, "Greatclub", "+6, 5 ft, 2d8 + 4 bludgeoning"],
])("%s has AC %i, %i hit points and its %s", (name, ac, hp, weapon, attack) => {
  const monster = named(monsters, name);
  expect(derive(monster, []).ac.total).toBe(ac);
  expect(monster.system.attributes.hp).toMatchObject({ value: hp, max: hp });
  expect(attackLines(monster, weapon)).toEqual([attack]);
});

describe.skipIf(srdAbsent)(NEEDS_SRD, () => {
  const srd = readSrd<Monster>("monsters");
  const SIZES: Record<string, string> = { Small: "sm", Medium: "med", Large: "lg" };
  const skillIds = readSrd<{ index: string }>("skills").map(({ index }) => index);
  // Both lists are in the alphabetical order of the skills' full names.
  const skillId = (skill: Skill) => skillIds[keysOf(SKILLS).indexOf(skill)];
  const feet = (text: string | number = 0) => Number.parseInt(String(text));

  /** Reads the attacks out of the prose, which is more reliable than the figures beside it. */
  function attacksIn(text: string): string[] {
    const bonus = /(\+\d+) to hit/.exec(text)?.[1];
    const [reach, range] = [/reach (\d+) ft/, /range (\d+\/\d+) ft/].map((pattern) => pattern.exec(text)?.[1]);
    const [first, second] = [...text.matchAll(/\((\d+d\d+(?: \+ \d+)?)\) (\w+) damage/g)].map(
      ([, formula, type]) => `${formula} ${type}`,
    );
    const line = (distance?: string, damage?: string) => [bonus, `${distance} ft`, damage].filter(Boolean).join(", ");
    return [
      ...(reach ? [line(reach, first)] : []),
      ...(text.includes("two hands") ? [line(reach, second)] : []),
      ...(range ? [line(range, text.includes("at range") ? second : first)] : []),
    ];
  }

  describe.each(monsters)("$name", (monster) => {
    test("statistics", () => {
      const entry = named(srd, monster.name);
      const derived = derive(monster, []);
      expect(derived.ac.total).toBe(entry.armor_class[0]?.value);
      expect(derived.speeds).toMatchObject(recordOf(MOVEMENTS, (mode) => ({ total: feet(entry.speed[mode]) })));
      expect(monster.system).toMatchObject({
        attributes: {
          hp: { value: entry.hit_points, max: entry.hit_points, formula: entry.hit_points_roll },
          senses: recordOf(SENSES, (sense) => feet(entry.senses[sense])),
        },
        details: {
          cr: entry.challenge_rating,
          alignment: entry.alignment,
          type: entry.subtype ? `${entry.type} (${entry.subtype})` : entry.type,
        },
        traits: {
          size: SIZES[entry.size],
          dr: { value: entry.damage_resistances },
          di: { value: entry.damage_immunities },
          dv: { value: entry.damage_vulnerabilities },
          ci: { value: entry.condition_immunities.map(({ index }) => index).toSorted() },
        },
      });
    });

    test("abilities, saves and skills", () => {
      const entry = named(srd, monster.name);
      const { abilities, skills } = derive(monster, []);
      const { strength, dexterity, constitution, intelligence, wisdom, charisma } = entry;
      const scores = {
        str: strength,
        dex: dexterity,
        con: constitution,
        int: intelligence,
        wis: wisdom,
        cha: charisma,
      };
      const bonus = (index: string, score: number) =>
        entry.proficiencies.find(({ proficiency }) => proficiency.index === index)?.value ?? Math.floor(score / 2) - 5;

      expect(recordOf(ABILITIES, (id) => monster.system.abilities[id].value)).toEqual(scores);
      expect(recordOf(ABILITIES, (id) => abilities[id].save.total)).toEqual(
        recordOf(ABILITIES, (id) => bonus(`saving-throw-${id}`, scores[id])),
      );
      expect(recordOf(keysOf(SKILLS), (id) => skills[id].total)).toEqual(
        recordOf(keysOf(SKILLS), (id) => bonus(`skill-${skillId(id)}`, scores[SKILLS[id]])),
      );
      expect(skills.prc.passive).toBe(entry.senses.passive_perception);
    });

    test("attacks and features", () => {
      const { special_abilities = [], actions = [], reactions = [] } = named(srd, monster.name);
      const listed = [...special_abilities, ...actions, ...reactions];
      const ours = monster.items.filter(({ type }) => type !== "armor").map(({ name, type }) => `${name} ${type}`);
      const theirs = listed.map(({ name, attack_bonus }) => `${name} ${attack_bonus ? "weapon" : "feature"}`);
      expect(ours.toSorted()).toEqual(theirs.toSorted());

      for (const { name, desc } of actions.filter((action) => action.attack_bonus)) {
        // A weapon keeps a use that the stat block leaves out, such as throwing a kobold's dagger.
        expect(attackLines(monster, name)).toEqual(expect.arrayContaining(attacksIn(desc)));
        expect(attackLines(monster, name)[0]).toBe(attacksIn(desc)[0]);
      }
    });
  });
});
