import { setProperty } from "dot-prop";
import { ABILITIES, COINS, MOVEMENTS, SENSES, SKILLS } from "../../src/core/config.ts";
import { keysOf, recordOf } from "../../src/core/numbers.ts";

let serial = 0;

function withPaths(system, paths) {
  for (const [path, value] of Object.entries(paths)) setProperty(system, path, value);
  return system;
}

/** An actor with 10 in every score, AC 10 and 20 hit points. `paths` are under `system`. */
export function actor(paths = {}, items = [], type = "character") {
  const uuid = `Actor.a${++serial}`;
  const trait = () => ({ value: [], bypasses: [] });
  const system = {
    schemaVersion: 1,
    abilities: recordOf(ABILITIES, () => ({ value: 10, proficient: 0 })),
    skills: recordOf(keysOf(SKILLS), () => ({ value: 0, bonus: 0 })),
    attributes: {
      hp: { value: 20, max: 20, temp: 0, formula: "" },
      ac: { flat: null, natural: null, bonus: 0 },
      hd: { faces: 8, spent: 0 },
      init: { bonus: 0 },
      death: { success: 0, failure: 0, stable: false, concealed: false },
      exhaustion: 0,
      movement: { ...recordOf(MOVEMENTS, () => 0), walk: 30, hover: false },
      senses: recordOf(SENSES, () => 0),
    },
    details: { level: 1, cr: 0, class: "", race: "", background: "", type: "", alignment: "", biography: "" },
    traits: { size: "med", dr: trait(), di: trait(), dv: trait(), ci: { value: [] }, languages: "" },
    currency: recordOf(COINS, () => 0),
    house: { stress: 0, calledIn: 0, adversity: 0, inspiration: 0, wounded: 0, fallen: false },
  };
  const owned = items.map((item) => ({ ...item, uuid: `${uuid}.Item.${item.id}` }));
  return {
    uuid,
    name: `Figure ${serial}`,
    img: "",
    type,
    system: withPaths(system, paths),
    statuses: {},
    items: owned,
  };
}

/** A monster with a fixed AC and 100 hit points. */
export function foe(ac, paths = {}) {
  return actor({ "attributes.ac.flat": ac, "attributes.hp.value": 100, "attributes.hp.max": 100, ...paths }, [], "npc");
}

export function item(type, paths = {}) {
  const system = {
    schemaVersion: 1,
    description: "",
    actions: [],
    uses: { spent: 0, max: 0, per: "" },
    quantity: 1,
    weight: 0,
    price: { value: 0, denomination: "gp" },
    equipped: true,
    container: "",
    hp: { value: 10, max: 10 },
    hardness: 0,
    material: "steel",
    fragile: false,
    magical: false,
  };
  return { id: `i${++serial}`, uuid: "", name: type, img: "", type, system: withPaths(system, paths) };
}

/** Each part is a formula and a type, such as "1d8 slashing". */
export function action(parts, rest = {}) {
  const split = parts.map((part) => /^(.*?)(?: ([a-z]{4,}))?$/.exec(part));
  const typed = split.map(([, formula, type = ""]) => ({ formula, type }));
  const plain = {
    id: "use",
    name: "",
    kind: "attack",
    ability: "",
    range: { value: 5, long: 0 },
    bonus: 0,
    addModifier: true,
    spell: false,
  };
  return { ...plain, parts: typed, ...rest };
}

export function weapon(parts = ["1d8 slashing"], paths = {}) {
  const own = { category: "martial", ranged: false, properties: [], proficient: true, magicalBonus: 0, critical: 20 };
  return item("weapon", { ...own, actions: [action(parts)], ...paths });
}

export function armor(category, ac, paths = {}) {
  return item("armor", {
    category,
    ac,
    magicalBonus: 0,
    strength: 0,
    stealthDisadvantage: false,
    checkPenalty: 0,
    ...paths,
  });
}

/** Strength 16 and proficient: +5 to hit and +3 damage. */
export function fighter(arm = weapon(), paths = {}) {
  return actor({ "abilities.str.value": 16, ...paths }, [arm]);
}
