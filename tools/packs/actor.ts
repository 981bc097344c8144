import * as config from "../../src/core/config.ts";
import type { ActorSystem } from "../../src/core/model.ts";
import { keysOf, recordOf } from "../../src/core/numbers.ts";
import { ActorSource } from "./actor-source.ts";
import { documentId } from "./ids.ts";
import { type Catalogue, item, type ItemData } from "./item.ts";
import { check, type Fields, within } from "./source.ts";
import { prototypeToken } from "./token.ts";

const NATURAL_WEAPON = { type: "weapon", category: "natural", material: "other" };

export function actor(name: string, fields: Fields, catalogue: Catalogue) {
  const source = check(ActorSource, fields);
  return {
    _id: documentId("actor", name),
    name,
    type: source.type,
    img: source.icon,
    system: actorSystem(source),
    prototypeToken: prototypeToken(name, source),
    items: items(name, source, catalogue),
    effects: [],
  };
}

function items(owner: string, source: ActorSource, catalogue: Catalogue): ItemData[] {
  const build = (entries: Record<string, Fields>, usual: (name: string) => Fields | undefined) =>
    Object.entries(entries).map(([name, own]) =>
      within(name, () => {
        const fields = { ...usual(name), ...own };
        if (!fields.type) throw new Error("the items pack has no such entry. Correct the name, or give it a type.");
        return item(name, fields, catalogue, owner);
      }),
    );
  const all = [
    ...build(source.attacks, () => NATURAL_WEAPON),
    ...build(source.gear, (name) => catalogue.get(name)),
    ...build(source.features, () => ({ type: "feature" })),
  ];

  const containers = all.filter(({ type }) => type === "container").map(({ _id }) => _id);
  for (const { name, system } of all) {
    if ("container" in system && system.container && !containers.includes(system.container)) {
      throw new Error(`${name}: "in" names no container that ${owner} carries.`);
    }
  }
  return all;
}

function actorSystem(source: ActorSource): ActorSystem {
  const { hp, hitDice, bypasses } = source;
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
    attributes: {
      hp: { value: hp, max: hp, temp: 0, formula: source.type === "npc" ? hitDice.formula : "" },
      ac: { flat: null, natural: source.naturalArmor, bonus: 0 },
      hd: { faces: hitDice.faces, spent: 0 },
      init: { bonus: 0 },
      death: { success: 0, failure: 0, stable: false, concealed: false },
      exhaustion: 0,
      movement: {
        ...recordOf(config.MOVEMENTS, (mode) => source.speed[mode] ?? (mode === "walk" ? 30 : 0)),
        hover: source.hover,
      },
      senses: recordOf(config.SENSES, (sense) => source.senses[sense] ?? 0),
    },
    details: {
      level: hitDice.count,
      cr: source.cr,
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
    },
    currency: recordOf(config.COINS, (coin) => source.coins[coin] ?? 0),
    house: { stress: 0, calledIn: 0, adversity: 0, inspiration: 0, wounded: 0, fallen: false },
  };
}
