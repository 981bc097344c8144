import * as config from "../../core/model/config.ts";
import { squashed } from "../../core/cards/links.ts";
import type { ItemOf, ItemState, PhysicalItem } from "../../core/model/state.ts";
import { clamp } from "../../core/base/numbers.ts";
import { identifierOf } from "../../core/creature/values.ts";
import { toughen } from "../shelf.ts";
import { amountOf } from "./formula.ts";
import type { Scope } from "./job.ts";
import { among, choice, decimal, flag, includes, isJson, lookUp, numeric, peek, skip, whole, words } from "./json.ts";
import { POUNDS } from "./units.ts";

const AMMUNITION = { arrow: "arrow", crossbowBolt: "bolt", slingBullet: "bullet", blowgunNeedle: "needle" } as const;
const SHOOTERS = { crossbow: "bolt", bow: "arrow", sling: "bullet", blowgun: "needle" } as const;

/** dnd5e writes "lightcrossbow" for our "light-crossbow". */
export function baseId(id: string): string {
  return id.replace(/^(light|heavy|hand)(?=crossbow$|hammer$)|^war(?=pick$)/, "$&-");
}

function byName<Value>(item: ItemState, table: Record<string, Value>, base = ""): Value | undefined {
  return Object.entries(table).find(([word]) => squashed(base || item.name).includes(word))?.[1];
}

function pounds(system: unknown, path: string): number {
  const given = peek(system, path);
  if (!isJson(given)) return decimal(system, path) ?? 0;
  return Math.min((decimal(given, "value") ?? 0) * (lookUp(given, "units", POUNDS) ?? 1), 1_000_000_000);
}

/** dnd5e counts it only on an item that is marked as magical. */
function plusOf(scope: Scope, system: unknown, path: string, magical: boolean): number {
  return magical ? clamp(Math.round(amountOf(scope, system, path) ?? 0), -100, 100) : 0;
}

function weapon(scope: Scope, item: ItemOf<"weapon">, system: unknown): void {
  const type = words(system, "type.value");
  const base = baseId(words(system, "type.baseItem"));
  const properties = among(system, "properties", config.WEAPON_PROPERTIES);
  const shoots = lookUp(system, "ammunition.type", AMMUNITION) ?? byName(item, SHOOTERS, base);
  Object.assign(item.system, {
    category: type === "natural" ? type : type.startsWith("martial") ? "martial" : "simple",
    ranged: /^(simple|martial)R$|^siege$/.test(type),
    properties,
    base,
    magicalBonus: plusOf(scope, system, "magicalBonus", item.system.magical),
    ammunition: (properties.includes("amm") && shoots) || "",
  });
}

function ofKind(scope: Scope, item: PhysicalItem, system: unknown): void {
  const { magical } = item.system;
  if (item.type === "weapon") weapon(scope, item, system);
  if (item.type === "armor") {
    item.system.category = choice(system, "type.value", config.ARMOR_CATEGORIES) ?? "light";
    item.system.ac = whole(system, "armor.value", 0, 100) ?? (item.system.category === "shield" ? 0 : 10);
    item.system.magicalBonus = plusOf(scope, system, "armor.magicalBonus", magical);
    item.system.strength = whole(system, "strength", 0, 30) ?? 0;
    item.system.stealthDisadvantage = includes(system, "properties", "stealthDisadvantage");
    if (item.system.category === "heavy" || numeric(peek(system, "armor.dex")) === 2) skip(system, "armor.dex");
  }
  if (item.type === "consumable" && words(system, "type.value") === "ammo") {
    const named = Object.fromEntries(config.AMMUNITION.map((kind) => [kind, kind]));
    item.system.ammunition = lookUp(system, "type.subtype", AMMUNITION) ?? byName(item, named) ?? "";
    item.system.magicalBonus = plusOf(scope, system, "magicalBonus", magical);
  }
  if (item.type === "container") {
    const byWeight = choice(system, "capacity.type", ["weight"]) && decimal(system, "capacity.value");
    item.system.capacity = byWeight || pounds(system, "capacity.weight");
    item.system.weightlessContents = includes(system, "properties", "weightlessContents");
  }
  if (item.type === "tool") {
    const known = peek(scope.job.owner, `system.tools.${words(system, "type.baseItem") || "none"}`);
    const ability = choice(known, "ability", config.ABILITIES);
    item.system.identifier = identifierOf(scope.piece?.twin ?? item);
    item.system.ability = choice(system, "ability", config.ABILITIES) ?? ability ?? "int";
    // Training is its owner's, and is read with the rest of that.
    skip(system, "proficient");
  }
}

/** The fields of a thing that can be carried. */
export function readGoods(scope: Scope, item: PhysicalItem, system: unknown): void {
  // Up to version 3.1 this was 0, 1 or 2: none, required, attuned.
  const attunement = words(system, "attunement");
  const max = whole(system, "hp.max") ?? 0;
  const isWorn = item.type !== "consumable" || ["rod", "trinket", "wand"].includes(words(system, "type.value"));
  Object.assign(item.system, {
    quantity: whole(system, "quantity") ?? 1,
    weight: pounds(system, "weight"),
    price: {
      value: decimal(system, "price.value") ?? decimal(system, "price") ?? 0,
      denomination: choice(system, "price.denomination", config.COINS) ?? "gp",
    },
    // dnd5e lets what cannot be equipped work from the pack.
    equipped: flag(system, "equipped") || (!isWorn && peek(scope.piece?.source, "effects.0.transfer") === true),
    container: words(system, "container"),
    hp: { value: Math.min(whole(system, "hp.value") ?? max, max), max },
    material: includes(system, "properties", "ada")
      ? "adamantine"
      : includes(system, "properties", "sil")
        ? "silver"
        : "other",
    magical: includes(system, "properties", "mgc"),
    rarity: choice(system, "rarity", config.RARITIES) ?? choice(system, "rarities.0", config.RARITIES) ?? "",
    attunement: ["required", "1", "2"].includes(attunement),
    attuned: (flag(system, "attuned") && attunement === "required") || attunement === "2",
  });
  ofKind(scope, item, system);
  // dnd5e itself rolls this only in a weapon's attack, and for ammunition.
  if (peek(system, "type.value") !== "ammo") skip(system, "damage.base");
  const base = baseId(words(system, "type.baseItem"));
  toughen(item, scope.piece?.twin ?? (base ? scope.job.shelf(item.type, base) : undefined));
}
