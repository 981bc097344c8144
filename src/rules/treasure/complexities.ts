import {
  signed,
  tagKey,
  text,
  unveiled,
  type Action,
  type DamagePart,
  type ItemHouse,
  type ItemState,
  type PhysicalItem,
  type Text,
} from "../../core/index.ts";
import { bonusKey, isMundane, plainBlows, powerKey } from "./disguises.ts";

export type Complexity = ItemHouse["complexities"][number];
type Skills = Complexity["skills"];

/**
 * What each kind of complexity adds to the base DC of the item's rarity. A magic bonus adds its own size instead, and a
 * spell its level.
 */
const POWER = { strike: 2, lasting: 2, power: 3, nature: 2 };
const HOLY = ["radiant", "necrotic"];
const WILD = ["acid", "cold", "fire", "lightning", "poison", "thunder"];

export function complexity(kind: Complexity["kind"], key: string, dc: number, skills: Skills): Omit<Complexity, "id"> {
  return { kind, key, dc, skills, label: "", known: false, stirred: false };
}

function strikeOf(item: PhysicalItem): DamagePart[] | undefined {
  const [blow] = plainBlows(item);
  if (!blow || item.type !== "weapon") return undefined;
  const parts = blow.parts.filter((part, index) => index > 0 || !isMundane(part));
  const more = blow.bonus || blow.save.ability || blow.effects.length || item.system.critical < 20;
  return parts.length || more ? parts : undefined;
}

function powersOf(item: PhysicalItem): Action[] {
  const blows = plainBlows(item);
  return item.system.actions.filter((action) => !blows.includes(action));
}

/** Arcana finds everything. Religion also finds what is holy or heals, and Nature what is of the elements. */
function skillsFor(types: readonly string[], heals = false): Skills {
  const skills: Skills = ["arc"];
  if (types.some((type) => WILD.includes(type))) skills.push("nat");
  if (heals || types.some((type) => HOLY.includes(type))) skills.push("rel");
  return skills;
}

export function skillsForActions(actions: readonly Action[]): Skills {
  const typed = actions.flatMap(({ parts, effects }) => [...parts, ...effects.flatMap(({ bonuses }) => bonuses)]);
  return skillsFor(
    typed.map(({ type }) => type),
    actions.some(({ kind, cures }) => kind === "healing" || cures.length > 0),
  );
}

/**
 * The complexities of an item, read without its disguise. Besides Arcana, History finds a magic bonus, and the `nature`
 * of an item whose magic is only in its text.
 */
export function complexitiesOf(item: PhysicalItem, base: number): Omit<Complexity, "id">[] {
  const plus = "magicalBonus" in item.system ? item.system.magicalBonus : 0;
  const strike = strikeOf(item);
  const powers = powersOf(item);
  const found = [
    ...(plus ? [complexity("plus", "", base + Math.abs(plus), ["arc", "his"])] : []),
    ...(strike ? [complexity("strike", "", base + POWER.strike, skillsFor(strike.map(({ type }) => type)))] : []),
    ...[...new Map(item.system.bonuses.map((bonus) => [bonusKey(bonus), bonus]))].map(([key, { type }]) =>
      complexity("lasting", key, base + POWER.lasting, skillsFor([type])),
    ),
    ...[...new Set(powers.map(powerKey))].map((key) => {
      const actions = powers.filter((action) => powerKey(action) === key);
      const spell = actions.find((action) => action.spell);
      return complexity(
        "power",
        key,
        base + (spell ? Math.max(spell.level, 1) : POWER.power),
        skillsForActions(actions),
      );
    }),
  ];
  return found.length ? found : [complexity("nature", "", base + POWER.nature, ["arc", "his"])];
}

function bonusText(key: string): Text {
  const [kind, value = "", type, ...when] = key.split("|");
  const words = {
    kind: `GRIT.bonus.${kind}`,
    value: kind === "conditionImmunity" ? `GRIT.condition.${value}` : value,
    type: type ? `GRIT.damage.${type}` : "",
  };
  const [last, before] = when.toReversed().map((tag) => `GRIT.${tagKey(tag)}`);
  if (!last) return text("veil.is.lasting", words);
  return before
    ? text("veil.is.lastingBoth", { ...words, before, last })
    : text("veil.is.lastingWhen", { ...words, last });
}

/** What one learns by finding it. */
export function textOf({ kind, key, label }: Complexity, shown: ItemState): Text {
  const item = unveiled(shown) as PhysicalItem;
  if (label) return text("title.item", { name: label });
  switch (kind) {
    case "plus":
      return text("veil.is.plus", { bonus: signed("magicalBonus" in item.system ? item.system.magicalBonus : 0) });
    case "strike": {
      const [part] = strikeOf(item) ?? [];
      return part?.type
        ? text("veil.is.strikeOf", { formula: part.formula, type: `GRIT.damage.${part.type}` })
        : text("veil.is.strike");
    }
    case "lasting":
      return bonusText(key);
    case "power":
      return key ? text("veil.is.power", { name: key }) : text("veil.is.ownPower");
    case "side":
      return key ? text("veil.is.side", { name: `GRIT.veil.side.${key}` }) : text("veil.is.noSide");
    case "brew":
      return text("title.item", { name: item.name });
    default:
      return text("veil.is.nature");
  }
}

export function amend(
  { system: { house } }: ItemState,
  rows: readonly Complexity[],
  change: Partial<Complexity>,
): void {
  house.complexities = house.complexities.map((row) =>
    rows.some(({ id }) => id === row.id) ? { ...row, ...change } : row,
  );
}
