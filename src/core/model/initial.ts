import * as v from "valibot";
import { keysOf, recordOf } from "../base/numbers.ts";
import type { Advancing, Grant } from "../builder/grant.ts";
import type { Action, DamagePart, EffectSource } from "./action.ts";
import type { Bonus } from "./bonus.ts";
import * as config from "./config.ts";
import { INITIAL_HOUSE } from "./house.ts";
import { Pending } from "./pending.ts";
import type { ActorSystem, ItemSystems, PhysicalSystem } from "./state.ts";

// The initial values of the schemas in src/foundry/data, which cannot be loaded outside Foundry.

export const BONUS: Bonus = { kind: "roll", value: "", type: "", when: [] };
export const PART: DamagePart = { formula: "", type: "", scaling: "", saved: false, pure: false, when: "" };

export const EFFECT: EffectSource = {
  name: "",
  on: "target",
  conditions: [],
  bonuses: [],
  lasts: { amount: 1, unit: "" },
  repeatSave: false,
  endsOn: "",
};

export const ACTION: Action = {
  id: "",
  name: "",
  kind: "attack",
  activation: "action",
  legendaryCost: 1,
  trigger: "",
  when: [],
  oncePerTurn: false,
  pay: { with: "", pool: "", amount: 1, most: 0 },
  ability: "",
  range: { value: 5, long: 0 },
  style: "",
  self: false,
  area: { shape: "", size: 0, width: 5 },
  count: 1,
  countScaling: 0,
  scaleEvery: 1,
  bonus: 0,
  fixedAttack: null,
  addModifier: true,
  spell: false,
  level: 0,
  concentration: false,
  save: { ability: "", dc: "", half: false },
  check: { skill: "", contest: false },
  parts: [],
  effects: [],
  magical: false,
  cures: [],
  restores: { slot: 0, spent: false, pact: false, pool: "", amount: "" },
  creatures: { use: "", names: [], type: "", limit: "", count: 1, more: 0 },
};

export const GRANT: Grant = {
  kind: "feature",
  level: 1,
  name: "",
  values: [],
  count: 0,
  amount: 0,
  list: "",
  only: "",
  needs: [],
};

const ADVANCING: Advancing = { advancement: [], requires: [] };

const BASE: Omit<ItemSystems["feature"], "category" | keyof Advancing> = {
  schemaVersion: config.SCHEMA_VERSION,
  description: "",
  actions: [],
  identifier: "",
  uses: { spent: 0, max: 0, formula: "", per: "", recovery: "", recharge: 0, powers: [] },
  bonuses: [],
  house: INITIAL_HOUSE.item,
  ruleState: {},
};

const PHYSICAL: PhysicalSystem = {
  ...BASE,
  quantity: 1,
  weight: 0,
  price: { value: 0, denomination: "gp" },
  equipped: false,
  container: "",
  hp: { value: 0, max: 0 },
  hardness: 0,
  material: "other",
  fragile: false,
  magical: false,
  rarity: "",
  attunement: false,
  attuned: false,
};

export const ITEMS: ItemSystems = {
  weapon: {
    ...PHYSICAL,
    category: "simple",
    ranged: false,
    properties: [],
    proficient: true,
    magicalBonus: 0,
    critical: 20,
    ammunition: "",
    base: "",
  },
  armor: {
    ...PHYSICAL,
    category: "light",
    ac: 11,
    magicalBonus: 0,
    strength: 0,
    stealthDisadvantage: false,
    checkPenalty: 0,
  },
  gear: PHYSICAL,
  tool: { ...PHYSICAL, ability: "int" },
  consumable: { ...PHYSICAL, ammunition: "", magicalBonus: 0 },
  container: { ...PHYSICAL, capacity: 0, weightlessContents: false },
  feature: { ...BASE, ...ADVANCING, category: "trait" },
  ...recordOf(config.ORIGIN_TYPES, () => ({ ...BASE, ...ADVANCING, of: "" })),
  spell: {
    ...BASE,
    level: 1,
    school: "evo",
    components: { verbal: false, somatic: false, material: "", cost: 0, consumed: false },
    castingTime: "",
    reach: "",
    duration: "",
    ritual: false,
    concentration: false,
    mode: "known",
    prepared: false,
    ability: "",
    classes: [],
  },
  class: {
    ...BASE,
    ...ADVANCING,
    suggests: [],
    levels: 1,
    hitDie: 8,
    hitDiceSpent: 0,
    caster: "",
    spellAbility: "",
    prepares: false,
    rituals: "",
    scale: [],
  },
};

export type StoredActorSystem = Omit<ActorSystem, "spells"> & {
  spells: Record<config.SlotKey, { value: number | null; max: number | null }>;
};

export const ACTOR: StoredActorSystem = {
  schemaVersion: config.SCHEMA_VERSION,
  abilities: recordOf(config.ABILITIES, () => ({ value: 10, proficient: 0 })),
  skills: recordOf(keysOf(config.SKILLS), () => ({ value: 0, bonus: 0 })),
  tools: [],
  attributes: {
    hp: { value: 10, max: 10, temp: 0, formula: "" },
    ac: { flat: null, natural: null, bonus: 0 },
    hd: { faces: 8, spent: 0 },
    init: { bonus: 0 },
    death: { success: 0, failure: 0, stable: false, concealed: false },
    exhaustion: 0,
    spellcasting: "",
    movement: { ...recordOf(config.MOVEMENTS, (mode) => (mode === "walk" ? 30 : 0)), hover: false },
    senses: recordOf(config.SENSES, () => 0),
  },
  details: {
    level: 1,
    casterLevel: 0,
    cr: 0,
    xp: 0,
    ...recordOf(["class", "race", "background", "type", "alignment", "biography"], () => ""),
  },
  traits: {
    size: "med",
    ...recordOf(["dr", "di", "dv"], () => ({ value: [], bypasses: [] })),
    ci: { value: [] },
    languages: "",
    weapons: [],
    armor: [],
  },
  currency: recordOf(config.COINS, () => 0),
  spells: recordOf(config.SLOT_KEYS, () => ({ value: null, max: null })),
  resources: { legact: { max: 0 }, legres: { max: 0, spent: 0 } },
  pending: v.parse(Pending, {}),
  house: INITIAL_HOUSE.actor,
  ruleState: {},
};
