import {
  ACTION,
  PHYSICAL_DAMAGE,
  PLAIN_ACTION,
  text,
  type Action,
  type Bonus,
  type DamagePart,
  type Disguise,
  type PhysicalItem,
} from "../../core/index.ts";
import type { Complexity } from "./complexities.ts";

/** The power that an action belongs to. Its later actions are named after it, so "Web: Burn" belongs to "Web". */
export const powerKey = ({ name }: Action) => name.split(":")[0] ?? "";
export const bonusKey = ({ kind, value, type, when }: Bonus) => [kind, value, type, ...when].join("|");

/** The attacks that any weapon of this shape has. */
export function plainBlows(item: PhysicalItem): Action[] {
  const attacks = item.system.actions.filter(({ kind, spell }) => kind === "attack" && !spell);
  const [first] = attacks;
  if (item.type !== "weapon" || !first) return [];
  const isPlainThrow = ({ id, parts }: Action) => id === "thrown" && parts[0]?.formula === first.parts[0]?.formula;
  return attacks.filter((action) => action === first || action.id === "two-handed" || isPlainThrow(action));
}

export const isMundane = ({ type }: DamagePart) => type === "" || PHYSICAL_DAMAGE.includes(type);

/** Words of a name that say only what anyone can see. */
const SHAPES =
  /\b(amulet|arrow|bag|bead|belt|bolt|boots|bottle|bowl|bracers|breastplate|brooch|broom|bullet|candle|cape|carpet|chain (mail|shirt)|circlet|cloak|cube|deck|dust|figurine|flask|gauntlets|gem|gloves|half plate|hat|headband|helm|horn|horseshoes|lantern|mantle|medallion|mirror|necklace|oil|orb|pearl|pipes|potion|quiver|ring|robe|rod|rope|scale mail|scroll|shield|slippers|staff|stone|talisman|token|tome|wand)\b/i;

// The build ships each icon that is named like this.
const PICTURES: Partial<Record<string, string>> = {
  weapon: "systems/grit5e/icons/crossed-swords.svg",
  armor: "systems/grit5e/icons/breastplate.svg",
  potion: "systems/grit5e/icons/round-bottom-flask.svg",
  ring: "systems/grit5e/icons/ring.svg",
};
const PICTURE = "systems/grit5e/icons/uncertainty.svg";

function shapeOf({ name, type, system }: PhysicalItem): string {
  const base = "base" in system && system.base !== "quarterstaff" ? system.base.replaceAll("-", " ") : "";
  const shield = type === "armor" && system.category === "shield" ? "GRIT.veil.shape.shield" : "";
  const other = type === "weapon" || type === "armor" ? type : "thing";
  return base || shield || (SHAPES.exec(name)?.[0].toLowerCase() ?? `GRIT.veil.shape.${other}`);
}

/** What every disguise hides. `actions` are those that are left in sight. */
export function bareDisguise(item: PhysicalItem, actions: Action[], shape = shapeOf(item)): Disguise {
  const { house, uses, price } = item.system;
  return {
    name: house.coverName || text("veil.name", { shape }),
    img: PICTURES[shape.slice(shape.lastIndexOf(".") + 1)] ?? PICTURES[item.type] ?? PICTURE,
    system: {
      description: "",
      identifier: item.type === "tool" ? item.system.identifier : "",
      rarity: "",
      price: { ...price, value: 0 },
      attunement: false,
      bonuses: [],
      uses: { ...uses, max: 0, formula: "", recharge: 0 },
      actions,
      ...("magicalBonus" in item.system && { magicalBonus: 0 }),
      ...(item.type === "weapon" && { critical: 20 }),
    },
  };
}

function dulled(blow: Action): Action {
  const parts = blow.parts
    .slice(0, 1)
    .map((part) => (isMundane(part) ? part : { ...part, type: "bludgeoning" as const }));
  return { ...blow, parts, bonus: 0, save: ACTION.save, effects: [] };
}

/** The item with what is known of it and no more. What the DM adds to it later stays hidden until all is known. */
export function disguiseOf(item: PhysicalItem): Disguise {
  const { system } = item;
  const known = system.house.complexities.filter((row) => row.known);
  const knows = (kind: Complexity["kind"], key = "") => known.some((row) => row.kind === kind && row.key === key);
  const plain = plainBlows(item);
  const powers = system.actions.filter((action) => !plain.includes(action) && knows("power", powerKey(action)));
  const charged = powers.some(({ pay }) => pay.with === "" || pay.with === "uses");
  const blows = plain
    .map((blow) => (knows("strike") ? blow : dulled(blow)))
    .map((blow) => (charged && !blow.pay.with ? { ...blow, pay: PLAIN_ACTION.pay } : blow));
  // Without an action, a click would use up a scroll or a gem for nothing.
  const idle = item.type === "consumable" && !item.system.ammunition && !powers.length ? [PLAIN_ACTION] : [];
  const disguise = bareDisguise(item, [...blows, ...powers, ...idle]);
  Object.assign(disguise.system, {
    attunement: system.attunement && known.length > 0,
    bonuses: system.bonuses.filter((bonus) => knows("lasting", bonusKey(bonus))),
  });
  if (charged) delete disguise.system.uses;
  if (knows("plus")) delete disguise.system.magicalBonus;
  if (knows("strike")) delete disguise.system.critical;
  return disguise;
}
