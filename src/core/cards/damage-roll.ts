import { sum, sumOf, type Modifier } from "../base/numbers.ts";
import { draw } from "../dice/dice.ts";
import type { DiceTerm } from "../dice/formula.ts";
import { rollTerms, withResults, type RolledDice } from "../dice/rolled-dice.ts";
import { emit } from "../extension/events.ts";
import type { Rules } from "../extension/rule.ts";
import type { DamageType } from "../model/config.ts";
import type { Card, DamageRoll } from "./card.ts";
import { termsOf } from "./terms.ts";

/** A damage part as a critical-hit rule sees it: the dice that are added, and the sum of its modifiers. */
export interface RolledPart {
  dice: DiceTerm[];
  flat: number;
}

/** How a critical hit changes a damage part. What is left out stays as on a plain hit. */
export interface CriticalPlan {
  source: string;
  /** The dice that are rolled in place of the part's own. */
  rolled?: DiceTerm[];
  extra?: DiceTerm[];
  /** How many times the rolled dice count. */
  times?: number;
  bonus?: Modifier[];
  /** Whether the roller may reroll one die. */
  reroll?: boolean;
}

export interface PartResult {
  type: DamageType | "";
  name?: string;
  saved?: boolean;
  pure?: boolean;
  unstoppable?: boolean;
  dice: RolledDice[];
  modifiers: Modifier[];
  total: number;
}

export interface DamageResult {
  parts: PartResult[];
  canReroll: boolean;
}

const added = (dice: readonly DiceTerm[]) => dice.filter((term) => term.count > 0);

export function criticalPlan(part: RolledPart, damage: DamageRoll, rules: Rules, rolledToHit = true): CriticalPlan {
  return emit(rules, "critical", { part, damage, rolledToHit, plan: { source: "critical", extra: part.dice } }).plan;
}

/**
 * Rolls again the `count` dice that are furthest under their average, as a player would pick. With the `name` of a
 * feature, such as Empowered Spell, `count` is a limit, and dice at their average or above stay.
 */
function rerollWorst(card: Card, rolls: RolledDice[][], count = 1, name?: string): void {
  const dice = rolls.flatMap((part) =>
    part.flatMap((roll, at) => roll.results.map((face, index) => ({ part, roll, at, face, index }))),
  );
  const gain = ({ roll, face }: (typeof dice)[number]) => (roll.faces + 1) / 2 - face;
  const worst = dice.filter((die) => !name || gain(die) > 0).toSorted((a, b) => gain(b) - gain(a));
  for (const [nth, { part, at, index, roll: first }] of worst.slice(0, count).entries()) {
    const roll = part[at] ?? first;
    const [face = 0] = draw(card.dice, `reroll${name ? nth : ""}-${roll.faces}`, 1, roll.faces);
    part[at] = withResults(
      { ...roll, ...(name && { name }) },
      name ? "dice" : "rerolled",
      roll.results.with(index, face),
    );
  }
}

function rerollLow(
  card: Card,
  key: string,
  { source, face }: NonNullable<DamageRoll["reroll"]>,
  roll: RolledDice,
): RolledDice {
  const fresh = [
    ...draw(card.dice, `again-${key}`, roll.results.filter((result) => result <= face).length, roll.faces),
  ];
  if (!fresh.length) return roll;
  return {
    ...withResults(
      roll,
      roll.source,
      roll.results.map((result) => (result <= face ? (fresh.shift() ?? result) : result)),
    ),
    name: source.name,
  };
}

/**
 * Rolls the dice of each part and adds its modifiers, with what a critical hit adds. Saves and defences come later.
 * `extraRolls` names the rules that each add a plain roll of the attack's own dice.
 */
export function rollDamage(
  card: Card,
  damage: DamageRoll,
  critical: boolean,
  extraRolls: string[],
  rules: Rules,
): DamageResult {
  const planFor = (part: RolledPart) => criticalPlan(part, damage, rules, card.test !== undefined);
  const parts = damage.parts.map((part) => {
    const flat = sumOf(part.modifiers);
    const dice = added(part.dice);
    return {
      ...part,
      flat,
      own: dice,
      plan: critical && !part.saved && !part.twenty ? planFor({ dice, flat: flat.total }) : undefined,
    };
  });
  const { maximized } = damage;
  const rolled = (key: string, source: string, terms: DiceTerm[], flat = 0): RolledDice[] =>
    maximized
      ? terms.map((term) => ({
          ...withResults(term, source, Array<number>(term.count).fill(term.faces)),
          name: maximized.name,
        }))
      : rollTerms(card.dice, key, source, terms, flat);
  const rolls = parts.map(({ own, plan, flat }, index) =>
    rolled(`damage${index}`, "dice", plan?.rolled ?? own, flat.total),
  );
  const { reroll } = damage;
  const improved = (key: string, index: number, dice: RolledDice[]) =>
    reroll && !index ? dice.map((roll, at) => rerollLow(card, `${key}${at}`, reroll, roll)) : dice;
  rolls[0] = improved("damage", 0, rolls[0] ?? []);
  const mayReroll = parts.some(({ plan }) => plan?.reroll) && rolls.some((part) => part.length);
  const rerolled = mayReroll && card.choices.reroll === true;
  if (rerolled) rerollWorst(card, rolls);
  for (const { name, value } of termsOf(card, "empowered")) rerollWorst(card, rolls, Math.max(Number(value), 1), name);

  const open = parts.findIndex(({ pure }) => !pure);
  const results = parts.map(
    ({ type, name, saved, pure, unstoppable, dice: terms, own, plan, flat }, index): PartResult => {
      const first = rolls[index] ?? [];
      const dice = [
        ...first,
        ...rollTerms(
          card.dice,
          `less${index}`,
          "dice",
          terms.filter((term) => term.count < 0),
        ),
      ];
      const modifiers = [...flat.parts];
      if (plan) {
        dice.push(...improved("critical", index, rolled(`critical${index}`, plan.source, plan.extra ?? [])));
        if (!index) dice.push(...rollTerms(card.dice, "brutal", "dice", damage.brutal ?? []));
        const again = ((plan.times ?? 1) - 1) * sum(first.map((roll) => roll.total));
        modifiers.unshift(...sumOf([{ source: plan.source, value: again }, ...(plan.bonus ?? [])]).parts);
      }
      for (const { source, ...term } of index === open ? emit(rules, "damageRoll", { card, dice: [] }).dice : [])
        dice.push(...rollTerms(card.dice, `${source}-damage`, source, [term]));
      if (!name && !saved && !pure && (index === 0 || damage.spell)) {
        for (const source of extraRolls.toSorted())
          dice.push(...rollTerms(card.dice, `${source}${index}`, source, own));
      }
      const total = sum(dice.map((roll) => roll.total)) + sumOf(modifiers).total;
      if (total < 0) modifiers.push({ source: "floor", value: -total });
      const once = Math.max(total, 0);
      if (damage.doubled) modifiers.push({ source: "item", name: damage.doubled.name, value: once });
      return { type, name, saved, pure, unstoppable, dice, modifiers, total: damage.doubled ? 2 * once : once };
    },
  );
  return { parts: results, canReroll: mayReroll && !rerolled };
}
