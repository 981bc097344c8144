import { within, type Dice } from "../dice/dice.ts";
import type { Draft } from "../commands/draft.ts";
import type { Rules } from "../extension/rule.ts";
import type { Ask } from "./asks.ts";
import type { Card } from "./card.ts";
import { copyCard, giveDice } from "./children.ts";
import { partsOf } from "./parts.ts";
import { answerAll, below, type Pressing } from "./pressing.ts";
import { resolve } from "./resolve.ts";

function rollAll(pressing: Pressing, card: Card, answers: (ask: Ask) => boolean, moment = card.moment): boolean {
  answerAll(pressing, card, answers);
  const writes = partsOf(card, resolve(card, pressing.rules), pressing.rules, moment).length > 0;
  const children = (card.children ?? []).map(({ key, card: child }) =>
    within(key, () => rollAll(below(pressing, key), child, answers, moment)),
  );
  return writes || children.includes(true);
}

/**
 * A new card with all its dice: the d20 first, then the saves that `answers` picks, then damage. The draft is only read.
 * `writes` says whether it costs or does anything at once.
 */
export function rollOut(
  draft: Draft,
  fresh: Card,
  dice: Dice,
  rules: Rules,
  answers: (ask: Ask) => boolean,
): { card: Card; writes: boolean } {
  const card = giveDice(copyCard(fresh), dice);
  return { card, writes: rollAll({ draft, rules, dice }, card, answers) };
}
