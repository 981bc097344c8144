import {
  collect,
  consequenceOf,
  family,
  NeedDice,
  partsOf,
  resolve,
  type Card,
  type Rule,
  type Rules,
} from "../core/index.ts";
import { cardRules, isHouseRule } from "./selection.ts";

/**
 * A card's outcome and operations under these rules, as JSON to compare. Consequences are left out, as they may be the
 * DM's secret.
 */
function shownUnder(card: Card, rules: Rules): string | undefined {
  try {
    const outcome = resolve(card, rules);
    const operations = partsOf(card, outcome, rules, undefined)
      .flatMap(({ content }) => content.operations)
      .filter(({ kind }) => kind !== "consequence");
    return JSON.stringify([{ ...outcome, card: undefined }, operations]);
  } catch (error) {
    if (error instanceof NeedDice) return undefined;
    throw error;
  }
}

/** The names of what went into the roll before its dice. */
function sourcesOf({ test, damage, targets }: Card): string[] {
  const modifiers = [test, ...(damage?.parts ?? [])].flatMap((part) => part?.modifiers ?? []);
  const edges = [test, ...targets].flatMap((one) => [...(one?.advantage ?? []), ...(one?.disadvantage ?? [])]);
  return [...modifiers.map(({ source }) => source), ...edges.filter((source) => typeof source === "string")];
}

/** A rule's sources are named after it: "flanking", or "broken" for `broken-items`. */
function hasPrepared(rule: Rule, card: Card): boolean {
  const consequence = card.consequence ?? card.ask?.consequence;
  if (consequence && collect([rule], (one) => consequenceOf(one, consequence.id)).length) return true;
  return rule.on?.prepare !== undefined && sourcesOf(card).some((source) => `${rule.id}-`.startsWith(`${source}-`));
}

/** The ids of the rules that went into a card, or without which it would have come out otherwise. */
export function rulesBearingOn(card: Card, inForce: Rules): string[] {
  const own = cardRules(card);
  const bearing = family(card).flatMap((one) => {
    const whole = shownUnder(one, own);
    const matters = (rule: Rule) =>
      shownUnder(
        one,
        own.filter((other) => other !== rule),
      ) !== whole;
    return [...inForce.filter((rule) => hasPrepared(rule, one)), ...own.filter(matters)];
  });
  return [...new Set(bearing.filter(isHouseRule).map(({ id }) => id))];
}
