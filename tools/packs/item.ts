import { SCHEMA_VERSION } from "../../src/core/config.ts";
import type { FeatureSystem, ItemSystems, PhysicalSystem, WeaponSystem } from "../../src/core/model.ts";
import { sum } from "../../src/core/numbers.ts";
import { weaponActions } from "./actions.ts";
import { armorHitPoints, HARDNESS, objectHitPoints, weaponHitPoints } from "./durability.ts";
import { paragraphs } from "./fields.ts";
import { documentId, slug } from "./ids.ts";
import { ItemSource } from "./item-source.ts";
import { check, type Fields } from "./source.ts";

/** The entries of the `items` pack by name, which actors and equipment packs refer to. */
export type Catalogue = ReadonlyMap<string, Fields>;

export interface ItemData {
  _id: string;
  name: string;
  type: keyof ItemSystems;
  img: string;
  system: ItemSystems[keyof ItemSystems];
  effects: never[];
}

type SourceOf<Type> = Extract<ItemSource, { type: Type }>;
type PhysicalSource = Exclude<ItemSource, { type: "feature" }>;

/** An item's document. `owner` is the name of the actor that carries it. */
export function item(name: string, fields: Fields, catalogue: Catalogue, owner?: string): ItemData {
  const source = check(ItemSource, fields);
  const system = itemSystem(name, source, catalogue);
  if (owner && source.type !== "feature") {
    const equipped = source.equipped ?? (!source.in && ["weapon", "armor"].includes(source.type));
    Object.assign(system, { equipped, container: source.in ? itemId(source.in, owner) : "" });
  }
  return { _id: itemId(name, owner), name, type: source.type, img: source.icon, system, effects: [] };
}

function itemId(name: string, owner = ""): string {
  return documentId("item", owner, name);
}

function itemSystem(name: string, source: ItemSource, catalogue: Catalogue): ItemData["system"] {
  switch (source.type) {
    case "weapon":
      return weapon(source);
    case "armor": {
      const { category, ac, magicalBonus, strength, stealthDisadvantage } = source;
      const armor = { category, ac, magicalBonus, strength, stealthDisadvantage, checkPenalty: 0 };
      return { ...physical(source, armorHitPoints(source)), ...armor };
    }
    case "tool":
      return { ...physical(source), identifier: slug(name), ability: source.ability, proficient: source.proficient };
    case "container":
      return { ...physical(source), capacity: source.capacity, weightlessContents: source.weightlessContents };
    case "consumable":
      return physical(source);
    case "gear":
      return physical(withContents(source, catalogue));
    case "feature":
      return { ...base(source), category: source.category };
  }
}

function base({ text, actions, uses, per }: ItemSource): Omit<FeatureSystem, "category"> {
  return { schemaVersion: SCHEMA_VERSION, description: text, actions, uses: { spent: 0, max: uses, per } };
}

function physical(source: PhysicalSource, usualHitPoints = objectHitPoints(source)): PhysicalSystem {
  const { quantity, weight, price, material, fragile, magical, hp = usualHitPoints } = source;
  return {
    ...base(source),
    quantity,
    weight,
    price,
    equipped: false,
    container: "",
    hp: { value: hp, max: hp },
    hardness: source.hardness ?? HARDNESS[material],
    material,
    fragile,
    magical,
  };
}

function weapon(source: SourceOf<"weapon">): WeaponSystem {
  const { category, ranged, proficient, magicalBonus, critical } = source;
  const properties = new Set(source.properties);
  if (source.thrown) properties.add("thr");
  if (source.versatile) properties.add("ver");
  return {
    ...physical(source, weaponHitPoints(source)),
    actions: [...weaponActions(source, properties.has("rch") ? 10 : 5), ...source.actions],
    category,
    ranged,
    properties: [...properties].toSorted(),
    proficient,
    magicalBonus,
    critical,
  };
}

/** An equipment pack is one item, which lists its contents and weighs their sum. */
function withContents(source: SourceOf<"gear">, catalogue: Catalogue): SourceOf<"gear"> {
  if (!source.contents) return source;
  const contents = Object.entries(source.contents).map(([name, count]) => {
    if (!catalogue.has(name)) throw new Error(`contents: the items pack has no "${name}".`);
    return { label: count > 1 ? `${name} × ${count}` : name, pounds: count * Number(catalogue.get(name)?.weight ?? 0) };
  });
  return {
    ...source,
    weight: sum(contents.map(({ pounds }) => pounds)),
    text: source.text + paragraphs(`Contents: ${contents.map(({ label }) => label).join(", ")}.`),
  };
}
