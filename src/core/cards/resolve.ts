import { defend, scale, sumByType } from "../damage.ts";
import type { ActorState } from "../model.ts";
import { sum, type Modifier } from "../numbers.ts";
import type { HitDamage, Offer, Rules } from "../rule.ts";
import type { Card, DamageRoll, Target, VERDICTS } from "./card.ts";
import { rollDamage, type DamageResult } from "./damage-roll.ts";
import { rollTest, type TestResult } from "./test.ts";

export type Verdict = (typeof VERDICTS)[number];

/** What an action does to one target, or to a target not yet named. */
export interface Row {
  target?: Target;
  /** Absent where there is no attack roll, or no AC to compare it with. */
  verdict?: Verdict;
  /** The rules that added dice, such as a crushing blow. */
  sources: string[];
  damage?: DamageResult;
  /** Changes to the rolled damage that everyone may see. */
  factors: Modifier[];
  /** The damage before the target's defences. */
  dealt: number;
  defenses: Modifier[];
  amount: number;
}

export interface Outcome {
  test?: TestResult;
  /** Absent where no DC or AC is known and the DM has not said. */
  success?: boolean;
  rows: Row[];
  offers: Offer[];
  /** Whether the roller can still change the die, so that nothing follows from it yet. */
  waiting: boolean;
}

function verdictOf(card: Card, test: TestResult, target: Target | undefined): Verdict | undefined {
  if (target?.verdict) return target.verdict;
  if (test.face === 1) return "miss";
  if (test.face >= (card.test?.critical ?? 20)) return "critical";
  if (!target) return undefined;
  return test.total >= target.ac ? "hit" : "miss";
}

function rowOf(
  card: Card,
  roll: DamageRoll | undefined,
  test: TestResult | undefined,
  target: Target | undefined,
  rules: Rules,
): Row {
  const verdict = test && verdictOf(card, test, target);
  const row: Row = { target, verdict, sources: [], factors: [], dealt: 0, defenses: [], amount: target?.amount ?? 0 };
  if (!roll || verdict === "miss") return row;

  const critical = verdict === "critical";
  const hit: HitDamage = { extraRolls: [], factors: [] };
  // The DM's "hit" is a plain one: it neither glances nor crushes.
  if (test && target && target.verdict !== "hit") {
    for (const rule of rules) rule.adjustDamage?.(hit, { margin: test.total - target.ac, critical });
  }
  const damage = rollDamage(card, roll, critical, hit.extraRolls, rules);
  let parts = sumByType(damage.parts.map(({ type, total }) => ({ type, amount: total, bypasses: roll.bypasses })));
  const totalOf = () => sum(parts.map((part) => part.amount));
  const factors = hit.factors
    .toSorted((a, b) => a.source.localeCompare(b.source))
    .map(({ source, value }) => {
      const before = totalOf();
      parts = scale(parts, value);
      return { source, value: totalOf() - before };
    });
  const dealt = totalOf();
  const { total, steps } =
    target?.defenses && !roll.healing ? defend(parts, target.defenses) : { total: dealt, steps: [] };
  const sources = hit.extraRolls.toSorted();
  return { ...row, sources, damage, factors, dealt, defenses: steps, amount: target?.amount ?? total };
}

function successOf(card: Card, test: TestResult, rows: Row[]): boolean | undefined {
  if (card.choices.includes("success")) return true;
  if (card.choices.includes("failure")) return false;
  const { kind, dc } = card.test ?? {};
  if (kind === "attack")
    return rows.some((row) => row.verdict) ? rows.some((row) => row.verdict !== "miss") : undefined;
  if (kind === "death" && (test.face === 1 || test.face === 20)) return test.face === 20;
  return dc === undefined ? undefined : test.total >= dc;
}

/**
 * The one function from a card's facts to its outcome. `rules` are the card's own. `actor` is the roller as they are
 * now, which decides only what they can still pay for.
 */
export function resolve(card: Card, rules: Rules, actor?: ActorState): Outcome {
  const test = card.test && rollTest(card, card.test, rules);
  const hasRows = card.damage !== undefined || card.test?.kind === "attack";
  const targets = card.targets.length ? card.targets : [undefined];
  const rows = hasRows ? targets.map((target) => rowOf(card, card.damage, test, target, rules)) : [];
  const success = test && successOf(card, test, rows);

  const offers: Offer[] = [];
  if (test && !card.void)
    offers.push(...rules.flatMap((rule) => rule.offers?.(card, { ...test, success }, actor) ?? []));
  if (rows.some((row) => row.damage?.canReroll) && !card.void) offers.push({ id: "reroll" });
  // The roller of a blind roll cannot see the die, so has nothing to decide.
  const settled = card.blind === true || card.choices.includes("keep");
  const open = offers.filter((offer) => !(offer.holds && settled));
  const waiting = open.some((offer) => offer.holds);
  return { test, success, rows, offers: waiting ? [...open, { id: "keep" }] : open, waiting };
}
