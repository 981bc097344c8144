import { sum } from "../base/numbers.ts";
import { emit } from "../extension/events.ts";
import type { Rules } from "../extension/rule.ts";
import { holds, type BonusKind } from "../model/bonus.ts";
import type { Card, Operation } from "./card.ts";
import type { Outcome, Row } from "./resolve.ts";
import { takenRetries } from "./retries.ts";
import { chosenRiders } from "./riders.ts";

/**
 * Whether the results wait for the DM's Apply. An effect that ended at once would tell the roller how a blind save
 * went.
 */
export function resultsWithheld(card: Card): boolean {
  return card.blind === true && !card.choices.revealed;
}

/** What the roller gets once the result stands. */
export function resultsOf(outcome: Outcome, rules: Rules): Operation[] {
  const { card, waiting, success, test } = outcome;
  if (waiting) return [];
  const { ends, consequence } = card;
  const roll = test && { face: test.face, total: test.total, success };
  const ended: Operation[] = ends && success === (ends.on === "success") ? [{ kind: "end", effect: ends.effect }] : [];
  return [
    ...emit(rules, "results", { outcome, operations: [] }).operations,
    ...ended,
    ...(consequence ? [{ kind: "consequence" as const, ...consequence, roll }] : []),
  ];
}

/** What the roller pays for their choices, on top of the card's own `spends`, whatever comes of the roll. */
export function addedCosts(facts: Card, { card }: Outcome, rules: Rules): Operation[] {
  const { choices, test } = card;
  return [
    ...chosenRiders(facts).flatMap(({ spends }) => spends),
    ...takenRetries(card).flatMap(({ spends }) => spends),
    ...emit(rules, "costs", { card, operations: [] }).operations,
    ...(test?.inspiration && choices.inspiration ? [{ kind: "end" as const, effect: test.inspiration.effect }] : []),
    ...(choices.legendary ? [{ kind: "legendary" as const }] : []),
  ];
}

function lasting({ effects = [] }: Card, self: boolean, row?: Row): Operation[] {
  return effects.flatMap(({ instant, self: own = false, state }, index): Operation[] => {
    if (instant || own !== self) return [];
    const saved = row?.save?.success;
    const due = holds(state, "proof") ? saved : holds(state, "tried") ? saved !== undefined : row?.affected;
    if (row && !due) return [];
    const type = state.bonuses.find(({ kind }) => kind === "drained" || kind === "bolstered")?.type;
    const drain = type === undefined ? undefined : ((type ? row?.taken[type] : row?.amount) ?? 0);
    const signed = drain && holds(state, "bolstered") ? -drain : drain;
    return drain === 0 ? [] : [{ kind: "effect", target: row?.target?.uuid, index, drain: signed }];
  });
}

const STOLEN: Partial<Record<BonusKind, number>> = { stealsLife: 1, stealsHalf: 0.5, stealsTemporary: 1 };

/** What the roller gains from the damage that has been applied. */
export function stolen(outcome: Outcome): Operation[] {
  const { effects = [] } = takesHold(outcome) ? outcome.card : {};
  const applied = outcome.rows.filter(({ target }) => target?.applied);
  return effects.flatMap(({ state: { name, bonuses } }) =>
    bonuses.flatMap(({ kind, type }): Operation[] => {
      const dealt = sum(applied.map(({ amount, taken }) => Math.min(type ? (taken[type] ?? 0) : amount, amount)));
      const amount = Math.floor(dealt * (STOLEN[kind] ?? 0));
      return amount
        ? [{ kind: "regainHitPoints", name, amount, temporary: kind === "stealsTemporary" || undefined }]
        : [];
    }),
  );
}

function takesHold({ card, success, countered }: Outcome): boolean {
  return !countered && (card.test?.kind !== "check" || success === true || card.level !== undefined);
}

/** What the roll does to its roller. */
export function onRoller(outcome: Outcome, rules: Rules): Operation[] {
  const { card, test, waiting, success, rows } = outcome;
  const withheld = resultsWithheld(card);
  const operations = [
    ...(withheld ? [] : resultsOf(outcome, rules)),
    ...(takesHold(outcome) ? lasting(card, true) : []),
  ];
  if (card.hitDie)
    operations.push({
      kind: "hitDie",
      faces: card.damage?.parts[0]?.dice[0]?.faces ?? 0,
      amount: rows[0]?.amount ?? 0,
    });
  if (card.test?.kind === "death" && test && !waiting)
    operations.push({ kind: "deathSave", face: test.face, success: success === true });
  if (card.answers && !waiting && !(withheld && card.ends)) operations.push({ kind: "answer", owed: card.answers });
  return operations;
}

/**
 * The operations of applying a row. Damage comes before the card's effects, so that it does not at once end one that
 * ends on damage. Healing comes after them.
 */
export function onTarget(card: Card, row: Row): Operation[] {
  const { target, amount, verdict, taken, affected } = row;
  if (!target) return [];
  const { uuid } = target;
  const cures = (card.cures ?? []).map((condition): Operation => ({ kind: "cure", target: uuid, condition }));
  const operations = [...(affected ? cures : []), ...lasting(card, false, row), ...row.more];
  if (!amount || card.ruleOnTargets === "instead") return operations;
  if (card.damage?.healing)
    return [...operations, { kind: card.damage.temporary ? "temporary" : "healing", target: uuid, amount }];
  return [
    { kind: "damage", target: uuid, amount, critical: verdict === "critical", types: Object.keys(taken) },
    ...operations,
  ];
}

/** Whether an operation is done to a target, and is not something that the roller pays or gains. */
export function isOfRow(operation: Operation): boolean {
  return "target" in operation && operation.target !== undefined && operation.kind !== "end";
}
