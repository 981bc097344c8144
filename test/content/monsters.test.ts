import { describe, expect, test } from "vitest";
import {
  ABILITIES,
  DAMAGE_TYPES,
  MOVEMENTS,
  SENSES,
  SKILLS,
  type Skill,
  SLOT_KEYS,
} from "../../src/core/model/config.ts";
import { derive } from "../../src/core/stats/derive.ts";
import type { ActorState, ItemState } from "../../src/core/model/state.ts";
import { keysOf, recordOf } from "../../src/core/base/numbers.ts";
import { attackLines, named, readActors } from "./packs.ts";
import { attacksIn, conesAndLinesIn, damageIn, entriesOf, type Entry, savesIn, statBlocks } from "./srd-monsters.ts";
import { NEEDS_SRD, readSrd, srdAbsent } from "./srd.ts";

const monsters = await readActors("monsters");

/** Without spells, whose names can clash with a feature's. */
const withoutSpells = (actor: ActorState) => ({ ...actor, items: actor.items.filter(({ type }) => type !== "spell") });
const systemOf = (monster: string, item: string) => named(withoutSpells(named(monsters, monster)).items, item).system;

test("there are 334, and each token is its own numbered creature", () => {
  expect(monsters).toHaveLength(334);
  for (const monster of monsters) {
    expect(monster).toMatchObject({ type: "npc", prototypeToken: { actorLink: false, appendNumber: true } });
  }
  expect(named(monsters, "Ogre").prototypeToken).toMatchObject({ width: 2, height: 2 });
});

test("each has a description of its own, as has all that it can use", () => {
  expect(new Set(monsters.map(({ system }) => system.details.biography)).size).toBe(monsters.length);
  const blank = monsters.flatMap(({ name, system, items }) => [
    ...(system.details.biography ? [] : [name]),
    ...items.filter((item) => !item.system.description).map((item) => `${name}: ${item.name}`),
  ]);
  expect(blank).toEqual([]);
});

test.each([
  ["Goblin", 15, 7, "Scimitar", "+4, 5 ft, 1d6 + 2 slashing"],
  ["Skeleton", 13, 13, "Shortbow", "+4, 80/320 ft, 1d6 + 2 piercing"],
  ["Wolf", 13, 11, "Bite", "+4, 5 ft, 2d4 + 2 piercing"],
  ["Ogre", 11, 59, "Greatclub", "+6, 5 ft, 2d8 + 4 bludgeoning"],
  ["Adult Red Dragon", 19, 256, "Bite", "+14, 10 ft, 2d10 + 8 piercing, 2d6 fire"],
])("%s has AC %i, %i hit points and its %s", (name, ac, hp, weapon, attack) => {
  const monster = named(monsters, name);
  expect(derive(monster, []).ac.total).toBe(ac);
  expect(monster.system.attributes.hp).toMatchObject({ value: hp, max: hp });
  expect(attackLines(monster, weapon)).toEqual([attack]);
});

test.each([
  ["Wolf", "Pack Tactics", [{ kind: "advantage", when: ["attack", "allyNear"] }]],
  ["Troll", "Keen Smell", [{ kind: "advantage", when: ["prc", "smell"] }]],
  ["Imp", "Magic Resistance", [{ kind: "advantage", when: ["save", "magic"] }]],
  ["Troll", "Regeneration", [{ value: "10" }, { type: "acid" }, { type: "fire" }, { kind: "undying" }]],
])("%s's %s is a bonus", (monster, feature, bonuses) => {
  expect(systemOf(monster, feature).bonuses).toMatchObject(bonuses);
});

test.each([
  ["Giant Spider", "Bite", { save: { ability: "con", dc: "11", half: true }, parts: [{}, { saved: true }] }],
  ["Ghoul", "Claws", { effects: [{ conditions: ["paralyzed"], lasts: { unit: "minute" }, repeatSave: true }] }],
  ["Knight", "Parry", { trigger: "hit", effects: [{ bonuses: [{ kind: "ac", value: "2" }] }] }],
  ["Adult Red Dragon", "Wing Attack", { legendaryCost: 2, area: { size: 10 }, effects: [{ conditions: ["prone"] }] }],
])("%s's %s carries its rules", (monster, item, action) => {
  expect(systemOf(monster, item).actions[0]).toMatchObject(action);
});

test.each([
  ["Giant Shark", 0],
  ["Ogre", 2],
  ["Wyvern", 2],
  ["Xorn", 3],
  ["Warhorse", 4],
  ["Young Red Dragon", 4],
  ["Giant Spider", 8],
])("a %s has %i legs", (name, legs) => {
  expect(named(monsters, name).system.house.legs).toBe(legs);
});

describe.skipIf(srdAbsent)(NEEDS_SRD, () => {
  const SIZES = { tiny: "Tiny", sm: "Small", med: "Medium", lg: "Large", huge: "Huge", grg: "Gargantuan" };
  const NUMBERS = ["none", "one", "two", "three", "four", "five", "six", "seven"];
  const levels = readSrd<{ index: string; spellcasting: Record<string, number> }>("levels");
  const skillIds = readSrd<{ index: string }>("skills").map(({ index }) => index);
  // Both lists are in the alphabetical order of the skills' full names.
  const skillId = (skill: Skill) => skillIds[keysOf(SKILLS).indexOf(skill)];
  const feet = (text: string | number = 0) => Number.parseInt(String(text));
  const unique = (list: string[]) => [...new Set(list)].toSorted();

  /** What rests on a spell or on the attacker's alignment is left to the description. */
  function defence(phrases: string[]) {
    const text = phrases.filter((phrase) => !/stoneskin|good creatures/.test(phrase)).join(" ");
    return DAMAGE_TYPES.filter((type) => text.includes(type));
  }

  /** A legendary action drops its cost from its name, and is marked where another item has that name. */
  function pairs(monster: ActorState): { entry: Entry; item: ItemState }[] {
    const block = named(statBlocks, monster.name);
    const { items } = withoutSpells(monster);
    const legendary = (block.legendary_actions ?? []).map((entry) => {
      const name = entry.name.replace(/ \(Costs.*/, "");
      return { entry, item: items.find((item) => item.name === `${name} (Legendary)`) ?? named(items, name) };
    });
    return [...entriesOf(block).map((entry) => ({ entry, item: named(items, entry.name) })), ...legendary];
  }

  /** Runs a check on each entry of a stat block, with the item that stands for it. */
  function forEntries(monster: ActorState, check: (entry: Entry, item: ItemState) => void) {
    for (const { entry, item } of pairs(monster)) check(entry, item);
  }

  test("the names are the SRD's", () => {
    expect(unique(monsters.map(({ name }) => name))).toEqual(unique(statBlocks.map(({ name }) => name)));
  });

  describe.each(monsters)("$name", (monster) => {
    test("statistics", () => {
      const entry = named(statBlocks, monster.name);
      const derived = derive(monster, []);
      const { size, dr, di, dv } = monster.system.traits;
      const worn = entry.armor_class.find(({ type }) => type === "armor") ?? entry.armor_class[0];
      expect(derived.ac.total).toBe(worn?.value);
      expect(derived.speeds).toMatchObject(recordOf(MOVEMENTS, (mode) => ({ total: feet(entry.speed[mode]) })));
      expect(SIZES[size]).toBe(entry.size);
      const squares = { Large: 2, Huge: 3, Gargantuan: 4 }[entry.size] ?? (entry.size === "Tiny" ? 0.5 : 1);
      const range = Math.max(...["darkvision", "blindsight", "truesight"].map((sense) => feet(entry.senses[sense])));
      expect(monster.prototypeToken).toMatchObject({ width: squares, height: squares, sight: { range } });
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
        traits: { ci: { value: unique(entry.condition_immunities.map(({ index }) => index)) } },
        resources: {
          legact: { max: entry.legendary_actions ? 3 : 0 },
          legres: { max: entriesOf(entry).find(({ name }) => name === "Legendary Resistance")?.usage?.times ?? 0 },
        },
      });

      expect([dr, di, dv].map(({ value }) => unique(value))).toEqual(
        [entry.damage_resistances, entry.damage_immunities, entry.damage_vulnerabilities].map(defence),
      );
      const limits = [...entry.damage_resistances, ...entry.damage_immunities].join(" ");
      const bypasses = { mgc: "nonmagical weapons", sil: "silvered", ada: "adamantine" };
      expect(dr.bypasses).toEqual(keysOf(bypasses).filter((id) => limits.includes(bypasses[id])));
    });

    test("abilities, saves and skills", () => {
      const entry = named(statBlocks, monster.name);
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
      // A few lists leave out Perception, which the passive score then gives.
      const bonus = (index: string, score: number) =>
        entry.proficiencies.find(({ proficiency }) => proficiency.index === index)?.value ??
        (index === "skill-perception" ? Number(entry.senses.passive_perception) - 10 : Math.floor(score / 2) - 5);

      expect(recordOf(ABILITIES, (id) => monster.system.abilities[id].value)).toEqual(scores);
      expect(recordOf(ABILITIES, (id) => abilities[id].save.total)).toEqual(
        recordOf(ABILITIES, (id) => bonus(`saving-throw-${id}`, scores[id])),
      );
      expect(recordOf(keysOf(SKILLS), (id) => skills[id].total)).toEqual(
        recordOf(keysOf(SKILLS), (id) => bonus(`skill-${skillId(id)}`, scores[SKILLS[id]])),
      );
    });

    test("has an item for each entry, and no other", () => {
      const ours = withoutSpells(monster).items.filter(({ type }) => type !== "armor");
      expect(unique(pairs(monster).map(({ item }) => item.id))).toEqual(ours.map(({ id }) => id).toSorted());
    });

    test("attack bonuses, ranges and damage", () => {
      forEntries(monster, ({ desc }, item) => {
        const theirs = attacksIn(desc);
        if (theirs.length === 0) return;
        const ours = attackLines({ ...monster, items: [item] }, item.name);
        // A weapon keeps a use that the stat block leaves out, such as throwing a kobold's dagger.
        expect(ours, item.name).toEqual(expect.arrayContaining(theirs));
        expect(ours[0], item.name).toBe(theirs[0]);
      });
    });

    test("a feature that repeats an attack has that attack's figures", () => {
      const own = (entry: Entry, item: ItemState) =>
        attacksIn(entry.desc).length > 0 ? attackLines({ ...monster, items: [item] }, item.name) : [];
      const known = pairs(monster).flatMap(({ entry, item }) => own(entry, item));
      forEntries(monster, (entry, item) => {
        // The solar's sword strikes from afar.
        if (own(entry, item).length > 0 || item.name === "Flying Sword") return;
        expect(known, item.name).toEqual(expect.arrayContaining(attackLines({ ...monster, items: [item] }, item.name)));
      });
    });

    test("saves, their DCs, damage and areas", () => {
      const everySave = pairs(monster).flatMap(({ entry }) => savesIn(entry.desc));
      forEntries(monster, ({ desc }, item) => {
        const saves = item.system.actions.filter(({ save }) => save.ability);
        const ours = saves.map(({ save }) => `${save.ability} ${save.dc}`);
        const theirs = savesIn(desc);
        expect(ours, item.name).toEqual(expect.arrayContaining(theirs));
        expect(everySave, item.name).toEqual(expect.arrayContaining(ours));
        if (theirs.length === 0) return;

        const halved = saves.some(({ save }) => save.half);
        expect(halved, item.name).toBe(/half as much|half the (bludgeoning )?damage/.test(desc));
        const dealt = saves.filter(({ kind }) => kind === "save").flatMap(({ parts }) => parts);
        // The kraken's 1d6 is for each 10 feet of a 60-foot throw.
        expect(item.name === "Fling" ? ["6d6 bludgeoning"] : damageIn(desc), item.name).toEqual(
          expect.arrayContaining(dealt.map(({ formula, type }) => `${formula} ${type}`)),
        );
        if (halved)
          expect(
            saves.flatMap(({ parts }) => parts),
            item.name,
          ).not.toEqual([]);
        const areas = saves.map(
          ({ area }) => `${area.size}${area.shape === "line" ? `x${area.width}` : ""} ${area.shape}`,
        );
        expect(areas, item.name).toEqual(expect.arrayContaining(conesAndLinesIn(desc)));
      });
    });

    test("conditions, repeated saves and DCs in the text", () => {
      forEntries(monster, ({ name, desc }, item) => {
        const effects = item.system.actions.flatMap((action) => action.effects);
        const inflicted = desc.matchAll(
          /(?:or be|or become|or fall|target is|creature is|it is) (?:magically |knocked )?(blinded|charmed|frightened|grappled|paralyzed|poisoned|prone|restrained|stunned|unconscious)\b(?! by (it|the))/g,
        );
        const expected = name === "Multiattack" ? [] : [...inflicted].map(([, condition]) => condition);
        expect(
          effects.flatMap(({ conditions }) => conditions),
          name,
        ).toEqual(expect.arrayContaining(expected));
        if (/repeat the saving throw (at the end of|on) each of its turns/.test(desc)) {
          expect(
            effects.some(({ repeatSave }) => repeatSave),
            name,
          ).toBe(true);
        }
        if (name.includes("Spellcasting")) return;
        for (const [dc] of desc.matchAll(/DC \d+/g)) expect(item.system.description, name).toContain(dc);
      });
    });

    test("uses, recharges, legendary costs and attacks in a Multiattack", () => {
      forEntries(monster, ({ name, desc, usage }, { system }) => {
        const { max, per, recharge } = system.uses;
        if (usage?.type === "recharge on roll") expect([max, recharge], name).toEqual([1, usage.min_value]);
        if (usage?.type === "recharge after rest") expect([max, per], name).toEqual([1, "short"]);
        if (usage?.type === "per day" && name !== "Legendary Resistance") {
          expect([max, per], name).toEqual([usage.times, "long"]);
        }
        if (name !== "Multiattack") return;
        expect(system.bonuses).toMatchObject([{ kind: "attacks" }]);
        // Not where a further attack follows the number.
        const count =
          / makes? (?:either )?(two|three|four|five|seven) (?!longsword attacks\. If|attacks with its tendrils|claw attacks and)/.exec(
            desc,
          )?.[1];
        if (count) expect(system.bonuses[0]?.value).toBe(String(NUMBERS.indexOf(count)));
      });
      const legendary = named(statBlocks, monster.name).legendary_actions ?? [];
      for (const { entry, item } of pairs(monster).filter((pair) => legendary.includes(pair.entry))) {
        const legendaryCost = Number(/Costs (\d)/.exec(entry.name)?.[1] ?? 1);
        expect(item.system.actions[0], item.name).toMatchObject({ activation: "legendary", legendaryCost });
      }
    });

    test("spells", () => {
      const casting = entriesOf(named(statBlocks, monster.name)).find((entry) => entry.spellcasting)?.spellcasting;
      const spells = monster.items.filter((item) => item.type === "spell");
      const ours = spells.map(({ name, system }) => `${name} ${system.mode === "innate" ? system.uses.max : "slot"}`);
      const theirs = (casting?.spells ?? []).map(
        ({ name, usage }) => `${name} ${usage || !casting?.level ? (usage?.times ?? 0) : "slot"}`,
      );
      expect(ours.toSorted()).toEqual(theirs.toSorted());
      if (!casting) return;

      const { attributes, details } = monster.system;
      expect([attributes.spellcasting, details.casterLevel]).toEqual([casting.ability.index, casting.level ?? 0]);
      const { prof, abilities } = derive(monster, []);
      const attack = prof + abilities[attributes.spellcasting || "int"].mod;
      expect([8 + attack, attack]).toEqual([casting.dc ?? 8 + attack, casting.modifier || attack]);

      if (!casting.level) return;
      const table = levels.find(({ index }) => index === `wizard-${casting.level}`)?.spellcasting;
      const slots = SLOT_KEYS.filter((key) => key !== "pact").map(
        (key, index) => monster.system.spells[key].max || table?.[`spell_slots_level_${index + 1}`],
      );
      expect(slots.filter(Boolean)).toEqual(Object.values(casting.slots ?? {}));
    });
  });
});
