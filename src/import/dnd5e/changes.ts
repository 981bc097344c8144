import { bonus } from "../../core/creature/conditions.ts";
import { ABILITIES, BYPASSES, CONDITIONS, DAMAGE_TYPES, SKILLS } from "../../core/model/config.ts";
import type { Bonus, BonusKind, Tag } from "../../core/model/bonus.ts";
import { keysOf } from "../../core/base/numbers.ts";
import { oneOf } from "../imported.ts";
import { formulaOf } from "./formula.ts";
import type { Change, Scope } from "./job.ts";
import { entryOf, numeric } from "./json.ts";

type Reader = (scope: Scope, change: Change, ...found: string[]) => Bonus[] | undefined;

const ATTACKS: Record<string, Tag[]> = {
  mwak: ["melee", "weapon"],
  rwak: ["ranged", "weapon"],
  msak: ["melee", "spell"],
  rsak: ["ranged", "spell"],
};
const ROLLS: Record<string, Tag[]> = {
  init: ["initiative"],
  death: ["death"],
  concentration: ["concentration"],
};
const DEFENSES = { dr: "resistance", di: "immunity", dv: "vulnerability" } as const;
const SKILL_IDS = keysOf(SKILLS);

/** dnd5e's named ways to work out AC, other than by armor, a natural figure or a flat one. */
export const AC_FORMULAS: Record<string, [formula: string, ...when: Tag[]]> = {
  mage: ["13 + @abilities.dex.mod", "unarmored"],
  draconic: ["13 + @abilities.dex.mod", "unarmored"],
  unarmoredMonk: ["10 + @abilities.dex.mod + @abilities.wis.mod", "unarmored", "noShield"],
  unarmoredBarb: ["10 + @abilities.dex.mod + @abilities.con.mod", "unarmored"],
  unarmoredBard: ["10 + @abilities.dex.mod + @abilities.cha.mod", "unarmored", "noShield"],
};

const valued = (kind: BonusKind, value: string, ...when: Tag[]): Bonus => ({ ...bonus(kind, ...when), value });

const FLAGS: Record<string, Bonus[]> = {
  halflingLucky: [bonus("lucky")],
  jackOfAllTrades: [bonus("halfProficiency")],
  remarkableAthlete: (["str", "dex", "con"] as const).map((id) => bonus("halfProficiency", id)),
  reliableTalent: [valued("reliable", "10")],
  diamondSoul: [bonus("proficiency", "save")],
  initiativeAdv: [bonus("advantage", "initiative")],
  initiativeAlert: [valued("roll", "5", "initiative")],
};

/** A bonus whose value is the change's formula. `modes` are those that it can stand for. */
function sum(scope: Scope, change: Change, kind: BonusKind, when: Tag[] = [], modes = ["add"]): Bonus[] | undefined {
  if (!modes.includes(change.mode)) return undefined;
  const value = formulaOf(scope, change.value);
  const type = kind === "damage" ? DAMAGE_TYPES.find((known) => change.value.includes(`[${known}]`)) : undefined;
  return value && value !== "0" ? [{ ...valued(kind, value, ...when), type: type ?? "" }] : [];
}

/** dnd5e's bonus fields are blank unless set, so there an override adds too. */
const added = (scope: Scope, change: Change, kind: BonusKind, ...when: Tag[]) =>
  sum(scope, change, kind, when, ["add", "override", "custom"]);
const atLeast = (scope: Scope, change: Change, kind: BonusKind, ...when: Tag[]) =>
  sum(scope, change, kind, when, ["upgrade", "override"]);

function sway({ value }: Change, when: Tag[] | undefined): Bonus[] | undefined {
  const mode = numeric(value);
  if (mode === undefined || !when) return undefined;
  return mode ? [bonus(mode > 0 ? "advantage" : "disadvantage", ...when)] : [];
}

function training({ value, mode }: Change, ...when: Tag[]): Bonus[] | undefined {
  const kind = entryOf(
    { 0.5: "halfProficiency", 1: "proficiency", 2: "expertise", true: "proficiency" } as const,
    value,
  );
  return kind && mode !== "downgrade" && mode !== "multiply" ? [bonus(kind, ...when)] : undefined;
}

/** Walking stands for all speeds, since our bonuses change them together. */
function speed(scope: Scope, change: Change, kind = ""): Bonus[] | undefined {
  const { mode, value } = change;
  const walks = kind === "walk" || kind === "bonus";
  const granted = oneOf(["fly", "swim", "climb"], kind);
  if (mode === "multiply") {
    const factor = entryOf({ 2: "speedDoubled", 0.5: "speedHalved", 0: "immobile" } as const, String(numeric(value)));
    return factor && (walks ? [bonus(factor)] : []);
  }
  if (numeric(value) === 0 && mode !== "add")
    return walks ? [bonus("immobile")] : granted && mode === "upgrade" ? [] : undefined;
  if (walks) return sum(scope, change, "speed");
  if (granted && /^@attributes\.movement\.(walk|speed)$/.test(value))
    return [valued(granted, "@attributes.movement.walk")];
  return granted && atLeast(scope, change, granted);
}

function defense(change: Change, trait = ""): Bonus[] | undefined {
  const kind = entryOf(DEFENSES, trait);
  const type = oneOf(DAMAGE_TYPES, change.value);
  if (change.mode !== "add" && change.mode !== "custom") return undefined;
  if (!kind) return oneOf(CONDITIONS, change.value) && [valued("conditionImmunity", change.value)];
  return type || change.value === "ALL" ? [{ ...bonus(kind), type: type ?? "" }] : undefined;
}

const ABILITY = `(${ABILITIES.join("|")})`;
const SKILL = `(${SKILL_IDS.join("|")})`;

const READERS: [key: string, read: Reader][] = [
  [
    "bonuses.([mr][ws]ak).attack",
    (scope, change, id = "") => added(scope, change, "roll", "attack", ...(ATTACKS[id] ?? [])),
  ],
  ["bonuses.([mr][ws]ak).damage", (scope, change, id = "") => added(scope, change, "damage", ...(ATTACKS[id] ?? []))],
  ["bonuses.abilities.(check|save)", (scope, change, roll) => added(scope, change, "roll", roll as Tag)],
  [
    "bonuses.abilities.skill",
    (scope, change) => added(scope, change, "roll")?.flatMap((one) => SKILL_IDS.map((id) => ({ ...one, when: [id] }))),
  ],
  ["bonuses.spell.dc", (scope, change) => added(scope, change, "spellDC")],
  [
    `abilities.${ABILITY}.bonuses.(check|save)`,
    (scope, change, id, roll) => added(scope, change, "roll", roll as Tag, id as Tag),
  ],
  [`abilities.${ABILITY}.(check|save).roll.mode`, (_scope, change, id, roll) => sway(change, [roll, id] as Tag[])],
  [`abilities.${ABILITY}.proficient`, (_scope, change, id) => training(change, "save", id as Tag)],
  [
    `abilities.${ABILITY}.value`,
    (scope, change, id) =>
      numeric(change.value) === undefined
        ? undefined
        : (sum(scope, change, "score", [id as Tag]) ?? atLeast(scope, change, "scoreAtLeast", id as Tag)),
  ],
  [`skills.${SKILL}.bonuses.check`, (scope, change, id) => added(scope, change, "roll", id as Tag)],
  [`skills.${SKILL}.roll.mode`, (_scope, change, id) => sway(change, [id as Tag])],
  [`skills.${SKILL}.value`, (_scope, change, id) => training(change, id as Tag)],
  [
    "attributes.(init|death|concentration).bonus(?:es.save)?",
    (scope, change, id = "") => added(scope, change, "roll", ...(ROLLS[id] ?? [])),
  ],
  ["attributes.(init|death|concentration).roll.mode", (_scope, change, id = "") => sway(change, ROLLS[id])],
  ["attributes.ac.(?:bonus|cover)", (scope, change) => added(scope, change, "ac")],
  ["attributes.ac.min", (scope, change) => sum(scope, change, "acAtLeast", [], ["add", "upgrade", "override"])],
  [
    "attributes.ac.formula",
    (scope, change) => (change.value.includes("@attributes.ac.") ? undefined : added(scope, change, "acBase")),
  ],
  [
    "attributes.ac.calc",
    (_scope, { value }) => {
      const named = entryOf(AC_FORMULAS, value);
      return named ? [valued("acBase", ...named)] : value === "custom" ? [] : undefined;
    },
  ],
  ["attributes.hp.(?:tempmax|max|bonuses.overall)", (scope, change) => sum(scope, change, "hitPointMaximum")],
  [
    "attributes.hp.bonuses.level",
    (scope, change) => sum(scope, { ...change, value: `(${change.value}) * @details.level` }, "hitPointMaximum"),
  ],
  ["attributes.movement.(\\w+)", speed],
  [
    "attributes.senses.darkvision",
    (scope, change) =>
      atLeast(scope, change, "darkvision") ??
      sum(scope, change, "darkvision")?.map((one) => ({
        ...one,
        value: `${one.value} + @attributes.senses.darkvision`,
      })),
  ],
  ["traits.(dr|di|dv|ci).value", (_scope, change, trait) => defense(change, trait)],
  [
    "flags.dnd5e.weaponCriticalThreshold",
    (scope, change) => sum(scope, change, "critical", ["weapon"], ["override", "downgrade"]),
  ],
  [
    "flags.dnd5e.spellCriticalThreshold",
    (scope, change) => sum(scope, change, "critical", ["spell"], ["override", "downgrade"]),
  ],
  ["flags.dnd5e.meleeCriticalDamageDice", (scope, change) => added(scope, change, "brutal", "melee", "weapon")],
  ["flags.dnd5e.(\\w+)", (_scope, { value }, id) => (/^(0|false)$/.test(value) ? [] : entryOf(FLAGS, id))],
];
const PATTERNS = READERS.map(([key, read]) => [new RegExp(`^${key.replaceAll(".", "\\.")}$`), read] as const);

/** What one change does, as our bonuses. Nothing, where we have none for it. */
export function bonusesFor(scope: Scope, change: Change): Bonus[] | undefined {
  const [pattern, read] = PATTERNS.find(([key]) => key.test(change.key)) ?? [];
  return read?.(scope, change, ...(pattern?.exec(change.key)?.slice(1) ?? []));
}

/** Whether a change lets magic past the resistances that its effect gives. */
export function isMagicBypass({ key, value }: Change): boolean {
  return key === "traits.dr.bypasses" && value === BYPASSES[0];
}
