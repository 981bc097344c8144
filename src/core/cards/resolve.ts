import { sum, type Modifier } from "../base/numbers.ts";
import type { Source } from "../base/source.ts";
import type { Text } from "../base/text.ts";
import { parseFormula } from "../dice/formula.ts";
import { rollTerms } from "../dice/rolled-dice.ts";
import { emit } from "../extension/events.ts";
import { withoutFailingRules } from "../extension/failures.ts";
import type { Offer } from "../extension/roll-events.ts";
import type { Rules } from "../extension/rule.ts";
import { defend, scale, sumByType, type Damage } from "../health/damage.ts";
import type { ActorState } from "../model/state.ts";
import type { Card, DamageRoll, Operation } from "./card.ts";
import { choiceId } from "./choice-ids.ts";
import { rollDamage, type DamageResult } from "./damage-roll.ts";
import { forcedBy, judge, marginOf, reactionBonuses, type Judgement, type Standing } from "./judge.ts";
import { TOTAL_COVER } from "./request.ts";
import { boughtSuccess } from "./retries.ts";
import { withRiders } from "./riders.ts";
import { budgetCovers } from "./terms.ts";

/** What an action does to one target, or to a target not yet named. */
export interface Row extends Standing {
  /** The rules that added dice, such as a crushing blow. */
  sources: Source[];
  damage?: DamageResult;
  /** Changes to the rolled damage that everyone may see. */
  factors: Modifier[];
  /** The damage before the target's defences. */
  dealt: number;
  defenses: Modifier[];
  amount: number;
  /** The damage that gets through, by type. */
  taken: Record<string, number>;
  /** Whether the card's effects take hold: it has hit, and any save has failed. */
  affected: boolean;
  /** What the rules add to applying it. */
  more: Operation[];
}

export interface Outcome extends Judgement {
  /** The card with its chosen riders in it. */
  card: Card;
  rows: Row[];
  /** Lines that rules add for everyone who can see the card. */
  remarks: Text[];
}

/** A step that changes the damage, and what it is called. */
type Step = [Omit<Modifier, "value">, (parts: Damage[]) => Damage[]];
const by = (factor: number) => (parts: Damage[]) => scale(parts, factor);
const totalOf = (parts: Damage[]) => sum(parts.map((part) => part.amount));

/** Nothing but a save lessens pure damage. */
const sparingPure = ([label, change]: Step): Step => [
  label,
  (parts) => [...change(parts.filter(({ pure }) => !pure)), ...parts.filter(({ pure }) => pure)],
];

function run(parts: Damage[], steps: Step[], factors: Modifier[]): Damage[] {
  return steps.reduce((before, [label, change]) => {
    const after = change(before);
    if (totalOf(after) !== totalOf(before)) factors.push({ ...label, value: totalOf(after) - totalOf(before) });
    return after;
  }, sumByType(parts));
}

/** Damage that waits on a save counts for nothing until the save is made. */
function saveSteps({ save }: Card, { target, save: made }: Standing, rules: Rules): Step[] {
  if (!made || !save) return [];
  if (made.success === undefined) return [[{ source: "pending" }, by(0)]];
  const { sparedBy } = emit(made.success ? rules : [], "saved", { face: made.test?.face ?? 0 });
  if (sparedBy) return [[{ source: sparedBy }, by(0)]];
  const evasion = save.half && save.ability === "dex" ? target?.evasion : undefined;
  if (evasion) return [[{ source: "item", name: evasion.name }, by(made.success ? 0 : 0.5)]];
  return made.success ? [[{ source: "saved" }, by(save.half && target?.cover !== TOTAL_COVER ? 0.5 : 0)]] : [];
}

function reactionSteps(card: Card, { target }: Standing): Step[] {
  return reactionBonuses(card, target).flatMap(({ kind, name, value }): Step[] => {
    if (kind === "halveHit") return [[{ source: "item", name }, by(0.5)]];
    if (kind !== "reduceHit") return [];
    const { dice, flat } = parseFormula(value);
    const less =
      sum(rollTerms(card.dice, `reduce-${target?.uuid}`, "dice", dice, flat).map(({ total }) => total)) + flat;
    // The small addition keeps a product such as 7 × (3 ÷ 7) from rounding down to 2.
    return [
      [
        { source: "item", name },
        (parts) => scale(parts, totalOf(parts) > less ? (totalOf(parts) - less + 1e-9) / totalOf(parts) : 0),
      ],
    ];
  });
}

function absorbed({ target }: Standing, parts: Damage[]): Operation[] {
  return (target?.absorbs ?? []).flatMap(({ name, type }): Operation[] => {
    const amount = totalOf(parts.filter((part) => part.type === type && !part.unstoppable));
    return amount ? [{ kind: "regainHitPoints", name, amount, target: target?.uuid }] : [];
  });
}

function typedAmount(card: Card, standing: Standing): number | undefined {
  const { amount, beforeReaction } = standing.target ?? {};
  if (amount === undefined || !beforeReaction) return amount;
  return totalOf(run([{ amount, type: "" }], reactionSteps(card, standing), []));
}

function dealTo(card: Card, roll: DamageRoll, standing: Standing, rules: Rules): Partial<Row> {
  const { target, verdict } = standing;
  const forced = forcedBy(card, rules);
  const critical = verdict === "critical" || (forced !== undefined && !card.test);
  const margin = verdict && marginOf(standing);
  // The DM's "hit" is a plain one, as is one that was bought: it neither glances nor crushes.
  const byItsTotal = margin !== undefined && target?.verdict !== "hit" && !boughtSuccess(card);
  const hit = emit(byItsTotal ? rules : [], "hit", { margin: margin ?? 0, critical, extraRolls: [], factors: [] });
  const damage = rollDamage(
    card,
    {
      ...roll,
      maximized: roll.maximized ?? (roll.healing && !roll.temporary ? target?.fullyHealed : target?.fullDamage),
      parts: roll.parts.filter(({ twenty }) => !twenty || standing.test?.face === 20),
    },
    critical,
    hit.extraRolls,
    rules,
  );
  const all = damage.parts.map(({ type, total, saved, pure, unstoppable }) => ({
    type,
    pure,
    unstoppable,
    unresisted: type === roll.unresisted,
    amount: total,
    bypasses: roll.bypasses,
    saved: saved === true || card.test?.kind !== "attack",
  }));
  const hitSteps = hit.factors
    .toSorted((a, b) => a.source.localeCompare(b.source))
    .map(({ source, value }): Step => [{ source }, by(value)]);
  const factors: Modifier[] = [];
  const struck = run(
    all.filter(({ saved }) => !saved),
    hitSteps.map(sparingPure),
    factors,
  );
  const resisted = run(
    all.filter(({ saved }) => saved),
    saveSteps(card, standing, rules),
    factors,
  );
  const parts = run([...struck, ...resisted], reactionSteps(card, standing).map(sparingPure), factors);
  const { total, steps, taken } = defend(
    parts,
    roll.healing || card.ruleOnTargets === "instead" ? [] : (target?.defenses ?? []),
  );
  const shown = factors.filter(({ source }) => source !== "pending");
  return {
    sources: [...hit.extraRolls.toSorted(), ...(forced && critical ? [forced] : [])],
    damage,
    factors: shown,
    dealt: totalOf(parts),
    defenses: steps,
    amount: typedAmount(card, standing) ?? Math.min(total, target?.most ?? total),
    taken,
    more: card.ruleOnTargets === "instead" ? [] : absorbed(standing, parts),
  };
}

function rowOf(card: Card, standing: Standing, { success, waiting }: Judgement, rules: Rules): Row {
  const { target, verdict, save } = standing;
  const passed = card.test?.kind !== "check" || card.contest === true || (success !== false && !waiting);
  const affected = verdict !== "miss" && passed && (!save || save.success === false);
  const row = {
    ...standing,
    sources: [],
    factors: [],
    dealt: 0,
    defenses: [],
    amount: verdict === "miss" ? 0 : (target?.amount ?? 0),
    taken: {},
    affected,
    more: [],
  };
  if (card.damage?.hitPointBudget) {
    const damage = rollDamage(card, card.damage, false, [], []);
    const covered = !target || (!target.spared && budgetCovers(card, target, damage.parts[0]?.total ?? 0));
    return { ...row, damage, affected: covered, sources: covered ? [] : ["unaffected"] };
  }
  if (target?.spared) return { ...row, affected: false, sources: [target.spared] };
  const dealt = card.damage && verdict !== "miss" ? { ...row, ...dealTo(card, card.damage, standing, rules) } : row;
  const { operations } = emit(target && !waiting ? rules : [], "target", { card, row: dealt, operations: [] });
  return { ...dealt, more: [...dealt.more, ...operations] };
}

function riderOffers(card: Card, rows: Row[]): Offer[] {
  const landed = rows.find(({ verdict }) => verdict !== "miss");
  const hit = landed?.test;
  const sneaks = (sneak?: string) =>
    !sneak || hit?.mode === "advantage" || (sneak === "allyNear" && hit?.mode === "normal");
  return landed
    ? (card.riders ?? [])
        .filter(({ sneak, twenty }) => sneaks(sneak) && (!twenty || hit?.face === 20))
        .map(({ id, label }) => ({ id: choiceId({ kind: "rider", id }), label }))
    : [];
}

function outcomeOf(facts: Card, rules: Rules, actor?: ActorState): Outcome {
  const card = withRiders(facts);
  const judged = judge(card, rules, actor);
  const hasRows = card.targets.length > 0 || card.damage !== undefined || card.test?.kind === "attack";
  const rows = hasRows ? judged.standings.map((standing) => rowOf(card, standing, judged, rules)) : [];
  const more = card.void
    ? []
    : [...riderOffers(card, rows), ...(rows.some((row) => row.damage?.canReroll) ? [{ id: "reroll" }] : [])];
  const outcome = { ...judged, card, rows, remarks: [] };
  const { withheld, remarks, ...later } = emit(rules, "outcome", {
    outcome,
    actor,
    offers: [],
    withheld: [],
    remarks: [],
  });
  const offers = [...judged.offers, ...more, ...(card.void ? [] : later.offers)];
  return { ...outcome, remarks, offers: offers.filter(({ id }) => !withheld.includes(id)) };
}

/** The one function from a card's facts to its outcome. `rules` are the card's own. */
export function resolve(facts: Card, rules: Rules, actor?: ActorState): Outcome {
  return withoutFailingRules(() => outcomeOf(facts, rules, actor));
}
