import { SCHEMA_VERSION } from "../../src/core/model/config.ts";
import type { FeatureSystem, ItemSystems, PhysicalSystem, WeaponSystem } from "../../src/core/model/state.ts";
import { sum } from "../../src/core/base/numbers.ts";
import { advancing } from "./advancement.ts";
import { type Catalogue, inherit } from "./catalogue.ts";
import { compact } from "./compact.ts";
import {
  armorHitPoints,
  HARDNESS,
  objectHitPoints,
  PER_PLUS,
  weaponHitPoints,
} from "../../src/core/items/durability.ts";
import { paragraphs } from "./fields.ts";
import { slug } from "../../src/core/base/slug.ts";
import { documentId } from "./ids.ts";
import { ITEMS } from "../../src/core/model/initial.ts";
import { itemActions } from "./item-actions.ts";
import { ItemSource, type SourceOf } from "./item-source.ts";
import { check, type Fields } from "./source.ts";
import { spellHeading } from "./spell.ts";

export interface ItemData {
  _id: string;
  name: string;
  type: keyof ItemSystems;
  img: string;
  /** Without the fields that have their initial value. */
  system: Fields;
  effects: never[];
}

type PhysicalSource = Extract<ItemSource, { weight: number }>;

/** An item's document. `owner` is the name of the actor that carries it. */
export function item(name: string, fields: Fields, catalogue: Catalogue, owner = ""): ItemData {
  const source = check(ItemSource, inherit(fields, catalogue));
  const { type } = source;
  const system = {
    ...itemSystem(name, source, catalogue),
    actions: itemActions(source, catalogue),
    ...(owner && "weight" in source && carried(source, owner)),
  };
  // A mage may have both the spell Shield and a shield.
  const _id = documentId(type === "spell" || type === "class" ? type : "item", owner, name);
  return { _id, name, type, img: source.icon, system: compact(system, ITEMS[type]), effects: [] };
}

function carried(source: PhysicalSource, owner: string) {
  return {
    equipped: source.equipped ?? (!source.in && (source.attunement || ["weapon", "armor"].includes(source.type))),
    attuned: source.attuned ?? source.attunement,
    container: source.in ? documentId("item", owner, source.in) : "",
  };
}

function itemSystem(name: string, source: ItemSource, catalogue: Catalogue): ItemSystems[keyof ItemSystems] {
  switch (source.type) {
    case "weapon":
      return weapon(source);
    case "armor": {
      const { category, ac, magicalBonus, strength, stealthDisadvantage } = source;
      const armor = { category, ac, magicalBonus, strength, stealthDisadvantage, checkPenalty: 0 };
      return { ...physical(source, armorHitPoints(source)), ...armor };
    }
    case "tool":
      return {
        ...physical(source),
        identifier: source.identifier ?? slug(name),
        ability: source.ability,
      };
    case "container":
      return { ...physical(source), capacity: source.capacity, weightlessContents: source.weightlessContents };
    case "consumable":
      return { ...physical(source), ammunition: source.ammunition, magicalBonus: source.magicalBonus };
    case "gear":
      return physical(withContents(source, catalogue));
    case "feature":
      return { ...base(source), ...advancing(source, catalogue), category: source.category };
    case "race":
    case "background":
    case "subclass":
      return { ...base(source), ...advancing(source, catalogue), of: source.of ?? "" };
    case "spell":
      return { ...base(source), ...spellHeading(source) };
    case "class": {
      const { levels, hitDie, caster, spellAbility, prepares, rituals, scale, identifier = slug(name) } = source;
      const casting = { caster, spellAbility, prepares, rituals };
      const growth = { ...advancing(source, catalogue), suggests: source.suggests };
      return { ...base(source), ...casting, ...growth, identifier, levels, hitDie, hitDiceSpent: 0, scale };
    }
  }
}

function base(source: ItemSource): Omit<FeatureSystem, "category" | "advancement" | "requires"> {
  const { text, bonuses, identifier = "", recovery = "", recharge = 0, uses = recharge ? 1 : 0 } = source;
  if (!uses && (source.per || recovery)) throw new Error("uses: missing, but per or recovery needs it.");
  const count = typeof uses === "string" ? { max: 0, formula: uses } : { max: uses, formula: "" };
  const per = source.per || (source.type === "spell" && uses && !recharge ? "long" : "");
  return {
    schemaVersion: SCHEMA_VERSION,
    ruleState: {},
    description: text,
    actions: [],
    identifier,
    uses: { spent: 0, ...count, per, recovery, recharge, powers: [] },
    bonuses,
    house: source.house,
  };
}

function physical(source: PhysicalSource, usualHitPoints = objectHitPoints(source)): PhysicalSystem {
  const { quantity, weight, price, material, fragile, rarity, attunement } = source;
  const enchantment = "magicalBonus" in source ? source.magicalBonus : 0;
  const magical = source.magical ?? Boolean(rarity || attunement || enchantment);
  const tougher = magical && source.type !== "consumable" ? Math.max(enchantment, 1) : 0;
  const hp = source.hp ?? usualHitPoints + (usualHitPoints && tougher * PER_PLUS.hitPoints);
  return {
    ...base(source),
    quantity,
    weight,
    price,
    equipped: false,
    container: "",
    hp: { value: hp, max: hp },
    hardness: source.hardness ?? HARDNESS[material] + tougher * PER_PLUS.hardness,
    material,
    fragile,
    magical,
    rarity,
    attunement,
    attuned: false,
  };
}

function weapon(source: SourceOf<"weapon">): WeaponSystem {
  const { category, ranged, proficient, magicalBonus, critical, ammunition } = source;
  const properties = new Set(source.properties);
  if (source.thrown) properties.add("thr");
  if (source.versatile) properties.add("ver");
  return {
    ...physical(source, weaponHitPoints(source)),
    category,
    ranged,
    properties: [...properties].toSorted(),
    proficient,
    magicalBonus,
    critical,
    ammunition,
    base: slug(source.base),
  };
}

/** An equipment pack is one item, which lists its contents and weighs their sum. */
function withContents(source: SourceOf<"gear">, catalogue: Catalogue): SourceOf<"gear"> {
  if (!source.contents) return source;
  const contents = Object.entries(source.contents).map(([name, count]) => {
    const entry = catalogue("items", name);
    if (!entry) throw new Error(`contents: the items pack has no "${name}".`);
    return { label: count > 1 ? `${name} × ${count}` : name, pounds: count * Number(entry.weight ?? 0) };
  });
  return {
    ...source,
    weight: sum(contents.map(({ pounds }) => pounds)),
    house: { ...source.house, packContents: Object.entries(source.contents).map(([name, count]) => ({ name, count })) },
    text: source.text + paragraphs(`Contents: ${contents.map(({ label }) => label).join(", ")}.`),
  };
}
