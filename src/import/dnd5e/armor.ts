import { abilityModifier } from "../../core/creature/abilities.ts";
import { armorClass } from "../../core/stats/armor-class.ts";
import { magicalBonus } from "../../core/items/items.ts";
import { clamp, signed, sum } from "../../core/base/numbers.ts";
import { text } from "../../core/base/text.ts";
import { highest } from "../../core/creature/values.ts";
import { AC_FORMULAS } from "./changes.ts";
import { granted } from "./creature.ts";
import { valueOf } from "./formula.ts";
import { note, type Job } from "./job.ts";
import { among, entryOf, numeric, peek, records, skip, whole, words } from "./json.ts";

/** One of dnd5e's ways to work out AC before a shield, and what must or must not be worn for it. */
interface Way {
  formula: string;
  armored?: unknown;
  shielded?: unknown;
}

const WORN = "@attributes.ac.armor + @attributes.ac.dex";
const PLAIN: Record<string, Way> = {
  default: { formula: WORN },
  natural: { formula: "@attributes.ac.flat" },
  armored: { formula: WORN, armored: true },
  unarmored: { formula: "10 + @abilities.dex.mod", armored: false },
};

function wayOf(id: string): Way | undefined {
  const named = entryOf(AC_FORMULAS, id);
  if (!named) return entryOf(PLAIN, id);
  const [formula, ...when] = named;
  return { formula, armored: false, shielded: when.includes("noShield") ? false : undefined };
}

/** From version 6 on, the best of all that apply counts. */
function listedWays(job: Job, ac: unknown): Way[] {
  const calcs = peek(ac, "calcs") ? among(ac, "calcs") : ["unarmored", "armored"];
  const formulas = records(ac, "formulas").map((way) => ({ ...way, formula: words(way, "formula") }));
  skip(ac, "formulas");
  return [
    ...[...calcs, ...granted(job, "attributes.ac.calc")].flatMap((id) => wayOf(id) ?? []),
    ...formulas,
    ...granted(job, "attributes.ac.formula").map((formula) => ({ formula })),
  ];
}

/** Before version 6, one way is chosen and counts whatever is worn. Any that dnd5e does not know is a flat figure. */
function chosenWay(now: (key: string) => string): Way[] | undefined {
  const formula = now("calc") === "custom" ? now("formula") : wayOf(now("calc") || "default")?.formula;
  return formula === undefined ? undefined : [{ formula }];
}

function theirArmorClass(job: Job, ways: Way[], flat: number): number {
  const { actor } = job;
  const worn = job.pieces.flatMap(({ item, source }) =>
    item.type === "armor" && item.system.equipped ? { item, source } : [],
  );
  const [suit, shield] = [false, true].map((wanted) =>
    worn.find(({ item }) => (item.system.category === "shield") === wanted),
  );
  const worth = (piece: typeof suit) => piece && piece.item.system.ac + magicalBonus(piece.item);
  const armor = worth(suit) ?? numeric(granted(job, "attributes.ac.armor").at(-1)) ?? 10;
  const cap = numeric(peek(suit?.source, "system.armor.dex")) ?? Infinity;
  const dex = suit?.item.system.category === "heavy" ? 0 : Math.min(abilityModifier(actor, "dex"), cap);
  const figures = { armor, base: armor, dex, "clamped.dex": dex, flat };
  const filled = (formula: string) =>
    formula.replace(/@attributes\.ac\.([\w.]+)/g, (path, key: string) => `(${entryOf(figures, key) ?? path})`);
  const bases = ways
    .filter(({ armored, shielded }) => armored !== !suit && shielded !== !shield)
    .map(({ formula }) => valueOf(job, filled(formula)) ?? armor + dex);
  const base = bases.toSorted((a, b) => b - a)[0] ?? flat;
  // dnd5e counts the bonus of every copy of an item, and we count it once.
  const bonuses = ["bonus", "cover"].flatMap((key) => granted(job, `attributes.ac.${key}`));
  const total = base + (worth(shield) ?? 0) + sum(bonuses.map((bonus) => valueOf(job, bonus) ?? 0));
  return Math.max(total, highest(actor, "acAtLeast")?.value ?? 0);
}

/** Where our rules would give another AC from the same gear, the actor's own bonus makes up the difference. */
export function readArmorClass(job: Job, system: unknown): void {
  const { actor } = job;
  const { ac } = actor.system.attributes;
  const given = peek(system, "attributes.ac");
  const now = (key: string) => [words(given, key), ...granted(job, `attributes.ac.${key}`)].at(-1) ?? "";
  const stored = whole(given, "flat", 0, 100) ?? 10;
  const isListed = ["calcs", "formulas", "override"].some((key) => peek(given, key) !== undefined);
  const override = numeric(now("override")) ?? (now("calc") ? undefined : whole(given, "value"));
  const ways = override ? undefined : isListed ? listedWays(job, given) : chosenWay(now);
  const flat = override || (numeric(now("flat")) ?? stored);
  if (words(given, "calc") === "natural" || among(given, "calcs").includes("natural"))
    ac.natural = clamp(stored - abilityModifier(actor, "dex"), 0, 100);
  if (!ways) ac.flat = clamp(Math.round(flat), 0, 100);
  const wanted = Math.round(ways ? theirArmorClass(job, ways, flat) : flat);
  const gap = wanted - armorClass(actor, []).total;
  if (ac.flat === null) ac.bonus = clamp(gap, -100, 100);
  else ac.flat = clamp(ac.flat + gap, 0, 100);
  if (gap) note({ job }, text("import.note.armorClass", { ac: wanted, gap: signed(gap) }));
}
