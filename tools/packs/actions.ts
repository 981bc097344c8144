import * as v from "valibot";
import { ACTION_KINDS } from "../../src/core/model/action.ts";
import { ABILITIES, DAMAGE_TYPES } from "../../src/core/config.ts";
import { parseFormula } from "../../src/core/formula.ts";
import type { Action, DamagePart } from "../../src/core/model/action.ts";
import { Flag, Integer, Range, Words } from "./fields.ts";
import { slug } from "./ids.ts";

const Formula = v.pipe(v.string(), v.check(isFormula, "Expected a formula such as 2d4 + 2"));

function isFormula(text: string): boolean {
  try {
    parseFormula(text);
    return true;
  } catch {
    return false;
  }
}

/** "1d8 slashing", or several joined by commas. */
const Damage = v.pipe(
  v.string(),
  v.transform((text) =>
    text.split(", ").map((part) => ({ formula: part.replace(/ \S+$/, ""), type: part.split(" ").at(-1) })),
  ),
  v.array(v.object({ formula: Formula, type: v.picklist(DAMAGE_TYPES) })),
);

const ActionAbility = v.optional(v.picklist([...ABILITIES, "none"]));

export const ActionSource = v.pipe(
  v.strictObject({
    name: Words,
    kind: v.optional(v.picklist(ACTION_KINDS)),
    damage: v.optional(Damage),
    healing: v.optional(Formula),
    ability: ActionAbility,
    range: v.optional(Range),
    bonus: v.optional(Integer, 0),
    addModifier: v.optional(v.boolean()),
    spell: Flag,
  }),
  v.transform(({ damage, healing, ...source }): Action => {
    const kind = source.kind ?? (healing ? "healing" : "damage");
    return {
      id: slug(source.name) || kind,
      name: source.name,
      kind,
      ability: source.ability ?? (kind === "attack" ? "" : "none"),
      range: source.range ?? { value: 5, long: 0 },
      bonus: source.bonus,
      addModifier: source.addModifier ?? kind === "attack",
      spell: source.spell,
      parts: healing ? [{ formula: healing, type: "" }] : (damage ?? []),
    };
  }),
);

export const ATTACK_FIELDS = {
  damage: v.optional(Damage),
  ability: ActionAbility,
  range: v.optional(Range),
  versatile: v.optional(Formula),
  thrown: v.optional(Range),
  /** For the rare creature that hits harder in melee than at range. */
  thrownDamage: v.optional(Formula),
};
type AttackSource = v.InferOutput<v.ObjectSchema<typeof ATTACK_FIELDS, undefined>>;

/** A weapon's plain attack, then its two-handed and thrown ones. */
export function weaponActions(weapon: AttackSource, reach: number): Action[] {
  const parts = weapon.damage ?? [];
  const plain: Action = {
    id: "attack",
    name: "",
    kind: "attack",
    ability: weapon.ability ?? "",
    range: weapon.range ?? { value: reach, long: 0 },
    bonus: 0,
    addModifier: true,
    spell: false,
    parts,
  };
  const actions = [plain];
  if (weapon.versatile) {
    actions.push({ ...plain, id: "two-handed", name: "Two-handed", parts: withDice(parts, weapon.versatile) });
  }
  if (weapon.thrown) {
    const thrown = withDice(parts, weapon.thrownDamage);
    actions.push({ ...plain, id: "thrown", name: "Thrown", range: weapon.thrown, parts: thrown });
  }
  return actions;
}

function withDice(parts: DamagePart[], formula: string | undefined): DamagePart[] {
  return parts.map((part, index) => (formula && index === 0 ? { ...part, formula } : part));
}
