import { EXPERIENCE } from "../../src/core/builder/progress.ts";
import * as config from "../../src/core/model/config.ts";
import { keysOf, recordOf, sum } from "../../src/core/base/numbers.ts";
import { actorItems } from "./actor-items.ts";
import { ActorSource } from "./actor-source.ts";
import type { Catalogue } from "./catalogue.ts";
import { compact } from "./compact.ts";
import { slug } from "../../src/core/base/slug.ts";
import { documentId } from "./ids.ts";
import { ACTOR, type StoredActorSystem } from "../../src/core/model/initial.ts";
import { check, type Fields } from "./source.ts";
import { prototypeToken } from "./token.ts";

export function actor(name: string, fields: Fields, catalogue: Catalogue) {
  const source = check(ActorSource, fields);
  return {
    _id: documentId("actor", name),
    name,
    type: source.type,
    img: source.icon,
    system: compact(actorSystem(source, catalogue), ACTOR),
    prototypeToken: prototypeToken(name, source),
    items: actorItems(name, source, catalogue),
    effects: [],
  };
}

/** Without hit dice of its own, an actor has those of its classes, and the die of the first. */
function hitDiceOf({ hitDice, classes }: ActorSource, catalogue: Catalogue) {
  if (hitDice) return hitDice;
  const [first] = Object.keys(classes);
  if (!first) throw new Error("hitDice: missing, and there are no classes to give them.");
  return { formula: "", count: sum(Object.values(classes)), faces: Number(catalogue("classes", first)?.hitDie) };
}

function toolId(name: string, catalogue: Catalogue): string {
  const entry = catalogue("items", name);
  if (entry?.type !== "tool") throw new Error(`tools: the items pack has no tool "${name}".`);
  return typeof entry.identifier === "string" ? entry.identifier : slug(name);
}

function actorSystem(source: ActorSource, catalogue: Catalogue): StoredActorSystem {
  const { hp, bypasses } = source;
  const hitDice = hitDiceOf(source, catalogue);
  return {
    schemaVersion: config.SCHEMA_VERSION,
    abilities: recordOf(config.ABILITIES, (ability) => ({
      value: source.abilities[config.ABILITIES.indexOf(ability)] ?? 10,
      proficient: Number(source.saves.includes(ability)),
    })),
    skills: recordOf(keysOf(config.SKILLS), (skill) => ({
      value: source.skills[skill] ?? 0,
      bonus: source.skillBonuses[skill] ?? 0,
    })),
    tools: Object.entries(source.tools).map(([name, value]) => ({ id: toolId(name, catalogue), value })),
    attributes: {
      hp: { value: hp, max: hp - source.bonusHp, temp: 0, formula: source.type === "npc" ? hitDice.formula : "" },
      ac: { flat: source.ac, natural: source.naturalArmor, bonus: source.acBonus },
      hd: { faces: hitDice.faces, spent: 0 },
      init: { bonus: source.initiative },
      death: ACTOR.attributes.death,
      exhaustion: 0,
      spellcasting: source.spellcasting,
      movement: {
        ...recordOf(config.MOVEMENTS, (mode) => source.speed[mode] ?? (mode === "walk" ? 30 : 0)),
        hover: source.hover,
      },
      senses: recordOf(config.SENSES, (sense) => source.senses[sense] ?? 0),
    },
    details: {
      level: hitDice.count,
      casterLevel: source.casterLevel,
      cr: source.cr,
      xp: source.type === "character" ? (EXPERIENCE[sum(Object.values(source.classes)) - 1] ?? 0) : 0,
      class: source.class,
      race: source.race,
      background: source.background,
      type: source.creature,
      alignment: source.alignment,
      biography: source.text,
    },
    traits: {
      size: source.size,
      dr: { value: source.resistant, bypasses },
      di: { value: source.immune, bypasses },
      dv: { value: source.vulnerable, bypasses: [] },
      ci: { value: source.conditionImmune },
      languages: source.languages,
      weapons: source.weapons,
      armor: source.armor,
    },
    currency: recordOf(config.COINS, (coin) => source.coins[coin] ?? 0),
    spells: recordOf(config.SLOT_KEYS, (key) => ({ value: null, max: source.slots[key.replace("spell", "")] ?? null })),
    resources: { legact: { max: source.legendaryActions }, legres: { max: source.legendaryResistances, spent: 0 } },
    pending: ACTOR.pending,
    house: { ...ACTOR.house, legs: source.legs },
    ruleState: {},
  };
}
