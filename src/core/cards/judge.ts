import { sum, type Modifier } from "../base/numbers.ts";
import { text } from "../base/text.ts";
import { gatherDice, within } from "../dice/dice.ts";
import { parseFormula } from "../dice/formula.ts";
import { emit } from "../extension/events.ts";
import type { Offer } from "../extension/roll-events.ts";
import type { Rules } from "../extension/rule.ts";
import type { ActorState } from "../model/state.ts";
import type { Card, Target, VERDICTS } from "./card.ts";
import { childKey, childOf, childrenOf } from "./children.ts";
import { choiceId } from "./choice-ids.ts";
import { TOTAL_COVER, type RollRequest } from "./request.ts";
import { boughtSuccess, rollsAgain } from "./retries.ts";
import { rollTest, type TestResult } from "./test.ts";

export type Verdict = (typeof VERDICTS)[number];

/**
 * How a card's d20 has turned out against one target, or against nobody if it has no target yet. It needs no damage
 * dice.
 */
export interface Standing {
  target?: Target;
  test?: TestResult;
  /** What raises the target's AC against this attack: cover, and a reaction. */
  shields: Modifier[];
  /** Absent where there is no attack roll, or no AC to compare it with. */
  verdict?: Verdict;
  /** The roll that the target owes. `success` is absent until it is made and stands. */
  save?: { request: RollRequest; success?: boolean; test?: TestResult };
}

export interface Judgement {
  test?: TestResult;
  /** Absent where no DC or AC is known and the DM has not said. */
  success?: boolean;
  standings: Standing[];
  offers: Offer[];
  /** Whether the roller can still change the die, so that nothing follows from it yet. */
  waiting: boolean;
  countered: boolean;
}

/** The bonuses of the reaction that a target has taken to this card. */
export function reactionBonuses(card: Card, target: Target | undefined) {
  const reaction = target && childOf(card, childKey("react", target.uuid));
  const effects = reaction?.void ? [] : (reaction?.effects ?? []);
  return effects.flatMap(({ state }) => state.bonuses.map((bonus) => ({ ...bonus, name: state.name })));
}

function shieldsOf(card: Card, target: Target | undefined): Modifier[] {
  const raised = reactionBonuses(card, target).filter(({ kind }) => kind === "ac");
  return [
    ...(target?.cover ? [{ source: "cover", value: target.cover }] : []),
    ...(target?.shifts ?? []),
    ...(target?.reacted ?? []),
    ...raised.map(({ name, value }) => ({ source: "item", name, value: parseFormula(value).flat })),
  ];
}

export function marginOf({ test, target, shields }: Standing): number | undefined {
  return test && target && test.total - target.ac - sum(shields.map(({ value }) => value));
}

export function forcedBy(card: Card, rules: Rules): string | undefined {
  return emit(rules, "damageRoll", { card, dice: [] }).criticalBy;
}

function verdictOf(card: Card, standing: Standing, rules: Rules): Verdict | undefined {
  const { test, target } = standing;
  if (!test || card.test?.kind !== "attack") return undefined;
  if (target?.verdict) return target.verdict;
  const missed = boughtSuccess(card) ? "hit" : "miss";
  const critical = target?.noCritical ? "hit" : "critical";
  if (target?.cover === TOTAL_COVER) return "miss";
  if (test.face === 1) return missed;
  if (test.face >= (card.test.critical ?? 20)) return critical;
  const forced = forcedBy(card, rules);
  if (!target) return forced ? "critical" : boughtSuccess(card) ? "hit" : undefined;
  return (marginOf(standing) ?? 0) < 0 ? missed : (target.helpless ?? forced) ? critical : "hit";
}

function owed(card: Card, { test, verdict }: Standing): RollRequest | undefined {
  if (card.ask) return card.ask;
  if (card.choices.unopposed) return undefined;
  // A grappler holds on with Athletics alone.
  if (card.contest)
    return card.ends ? { kind: "check", skill: "ath", dc: test?.total } : { kind: "resist", dc: test?.total };
  if (!card.save || verdict === "miss") return undefined;
  const { ability, dc, tags } = card.save;
  return { kind: "save", ability, dc, tags };
}

/**
 * A child card with the DC, cover and advantage that its parent now gives it, since the DM may have changed those after
 * it was rolled. A save with a title of its own, such as a concentration save, gets no advantage from the parent.
 */
export function framed(child: Card, request: RollRequest, target?: Target): Card {
  if (!child.test) return child;
  const cover =
    request.kind === "save" && request.ability === "dex" && target?.cover
      ? [{ source: "cover", value: target.cover }]
      : [];
  const { dc, modifiers, advantage, disadvantage } = child.test;
  const { helped = [], hindered = [] } = (!request.title && target) || {};
  return {
    ...child,
    // After a correction, the save may be about another spell than it was rolled for.
    ...(request.answers && { answers: request.answers, ends: request.ends }),
    test: {
      ...child.test,
      dc: request.dc ?? dc,
      modifiers: [...modifiers, ...cover],
      advantage: advantage.concat(helped),
      disadvantage: disadvantage.concat(hindered),
    },
  };
}

function settled(key: string, child: Card | undefined, rules: Rules): Judgement | undefined {
  const judged = child && within(key, () => judge(child, rules));
  return judged?.waiting ? undefined : judged;
}

function standingOf(card: Card, target: Target | undefined, rules: Rules): Standing {
  const standing: Standing = {
    target,
    test: card.test && rollTest(card, card.test, rules, target),
    shields: shieldsOf(card, target),
  };
  standing.verdict = verdictOf(card, standing, rules);
  const request = target && !target.spared && owed(card, standing);
  if (!request) return standing;
  const key = childKey("save", target.uuid);
  const child = childOf(card, key);
  const { success, test } = settled(key, child && framed(child, request, target), rules) ?? {};
  return { ...standing, save: { request, success, test } };
}

/** Whether the roll succeeds, where a rule lets the die alone decide. */
export function ruledVerdict(card: Card, result: TestResult, rules: Rules): boolean | undefined {
  const { verdicts } = emit(rules, "verdict", { card, result, verdicts: [] });
  return verdicts.length ? !verdicts.includes(false) : undefined;
}

function successOf(card: Card, test: TestResult, standings: Standing[], rules: Rules): boolean | undefined {
  const { kind, dc, fails } = card.test ?? {};
  const { result, legendary, unopposed } = card.choices;
  if (result === "success" || legendary || unopposed) return true;
  if (result === "failure" || fails) return false;
  if (kind !== "attack" && boughtSuccess(card)) return true;
  const decided = ruledVerdict(card, test, rules);
  if (decided !== undefined) return decided;
  if (kind === "attack")
    return standings.some(({ verdict }) => verdict) ? standings.some(({ verdict }) => verdict !== "miss") : undefined;
  const resisted = card.contest ? standings.flatMap(({ save }) => save?.success ?? []) : [];
  if (resisted.length) return resisted.includes(false);
  if (kind === "death" && (test.face === 1 || test.face === 20)) return test.face === 20;
  return dc === undefined ? undefined : test.total >= dc;
}

function offersOf(
  card: Card,
  test: TestResult,
  success: boolean | undefined,
  rules: Rules,
  actor?: ActorState,
): Offer[] {
  const { kind, inspiration, fails, retries = [] } = card.test ?? {};
  const { offers } = emit(fails ? [] : rules, "rolled", { card, result: { ...test, success }, actor, offers: [] });
  const inspired = inspiration && actor?.effects[inspiration.effect] && !card.choices.inspiration;
  if (inspired && !fails && success !== true) offers.push({ id: "inspiration" });
  const open =
    fails || success === true || test.swappedBy ? [] : retries.filter(({ id }) => !card.choices.retries?.includes(id));
  offers.push(
    ...open.map((retry) => ({
      id: choiceId({ kind: "retry", id: retry.id }),
      label: text(rollsAgain(retry) ? "button.retry" : "title.item", { name: retry.name }),
    })),
  );
  const { max = 0, spent = 0 } = actor?.system.resources.legres ?? {};
  if (kind === "save" && success !== true && spent < max) offers.push({ id: "legendary" });
  // The roller of a blind roll cannot see the die, so has nothing to decide.
  const settled = card.blind === true || card.choices.keep;
  return offers.filter((offer) => !(offer.holds && settled));
}

/** `actor` is the roller as they are now, which decides only what they can still pay for. */
export function judge(card: Card, rules: Rules, actor?: ActorState): Judgement {
  const standings = gatherDice(card.targets.length ? card.targets : [undefined], (target) =>
    standingOf(card, target, rules),
  );
  const test = standings[0]?.test;
  const success = test && successOf(card, test, standings, rules);
  const offers = test && !card.void ? offersOf(card, test, success, rules, actor) : [];
  const waiting = offers.some((offer) => offer.holds);
  const countered = childrenOf(card, "counter").some(({ key, card: child }) => {
    const counter = child.void ? undefined : settled(key, child, rules);
    return counter?.countered === false && (!child.test || counter.success);
  });
  return { test, success, standings, offers: waiting ? [...offers, { id: "keep" }] : offers, waiting, countered };
}
