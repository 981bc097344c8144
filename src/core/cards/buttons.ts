import type { Text } from "../base/text.ts";
import { within } from "../dice/dice.ts";
import type { Offer } from "../extension/roll-events.ts";
import type { Rules } from "../extension/rule.ts";
import { openAsks } from "./asks.ts";
import type { Card } from "./card.ts";
import { childrenOf, family } from "./children.ts";
import { choiceId } from "./choice-ids.ts";
import { EDGES, type Choice } from "./choices.ts";
import { isOfRow, onTarget, resultsOf, resultsWithheld } from "./operations.ts";
import { resolve, type Outcome, type Row } from "./resolve.ts";

/** `roller` is whoever owns the rolling actor; `applier` whoever may change the targets. The DM may press all. */
export interface CardButton extends Pick<Offer, "of" | "menu" | "button"> {
  id: string;
  by: "roller" | "applier" | "dm";
  label?: Text;
}

/** A card that does something to others is applied to them. Any other does its work on the roller at once. */
export function hasTargets(card: Card): boolean {
  const buttons =
    (card.damage !== undefined && !card.hitDie) ||
    card.cures !== undefined ||
    card.ruleOnTargets !== undefined ||
    (card.effects ?? []).some(({ self }) => !self);
  return buttons || childrenOf(card, "ray").length > 0;
}

/** Whether applying the row does anything, now or once its save is made. */
export function lands(card: Card, row: Row): boolean {
  const { target, verdict, save } = row;
  if (!target || (save && save.success === undefined)) return verdict !== "miss";
  return onTarget(card, row).length > 0 || (row.damage !== undefined && !save);
}

/** The rows that Apply and Undo act on: the card's own, or its rays'. */
export function landingRows(outcome: Outcome, rules: Rules): Row[] {
  const { card, rows, countered } = outcome;
  if (countered || !hasTargets(card)) return [];
  const rays = childrenOf(card, "ray");
  if (rays.length)
    return rays.flatMap(({ key, card: ray }) => within(key, () => landingRows(resolve(ray, rules), rules)));
  const unaimed: Row = {
    shields: [],
    sources: [],
    factors: [],
    dealt: 0,
    defenses: [],
    amount: 0,
    taken: {},
    affected: true,
    more: [],
  };
  return (rows.length ? rows : [unaimed]).filter((row) => lands(card, row));
}

/** Whether all that the card has cost its roller is an action of their turn, as with a plain sword attack. */
export function isOnlyAnAction(card: Card): boolean {
  const own = [card, ...childrenOf(card, "ray").map((ray) => ray.card)].flatMap(({ done }) => done);
  const kinds = own.flatMap(({ operation }) => (isOfRow(operation) ? [] : operation.kind));
  return kinds.length > 0 && kinds.every((kind) => kind === "action");
}

function applyButtons(outcome: Outcome, rules: Rules): CardButton[] {
  const { card } = outcome;
  const ownDone = family(card).some(({ done }) => done.some(({ operation }) => !isOfRow(operation)));
  const withheld = family(card).some(
    (one) => resultsWithheld(one) && (one === card ? resultsOf(outcome, rules).length > 0 : one.test !== undefined),
  );
  const buttons: CardButton[] = [];
  if (!hasTargets(card)) {
    // Taking back a roll would be a way to roll again. With no dice, there is nothing to gain by it.
    const by = (card.test ?? card.damage ?? card.ask ?? card.save ?? card.telling) ? "dm" : "roller";
    if (card.void || withheld) buttons.push({ id: "apply", by });
    if (!card.void && (ownDone || card.activation?.type === "action")) buttons.push({ id: "undo", by });
    return buttons;
  }
  const landing = landingRows(outcome, rules);
  if (withheld || card.void || landing.some(({ target }) => !target?.applied))
    buttons.push({ id: "apply", by: "applier" });
  const applied = landing.some(({ target }) => target?.applied);
  if (applied) buttons.push({ id: "undo", by: card.telling ? "dm" : "applier" });
  if (ownDone && !(applied && isOnlyAnAction(card))) buttons.push({ id: "refund", by: "dm" });
  return buttons;
}

function saveButtons(outcome: Outcome): CardButton[] {
  const open = openAsks(outcome.card, outcome).filter(({ offer }) => !offer);
  if (open.some(({ target }) => !target?.player)) return [{ id: "saves", by: "dm" }];
  return open.length ? [{ id: "everyone", by: "dm" }] : [];
}

function overrules({ card, success }: Outcome): CardButton[] {
  const { test, choices } = card;
  if (!test) return [];
  const rulings: Choice[] = EDGES.filter((id) => id !== choices.edge).map((id) => ({ kind: "edge", id }));
  if (choices.edge) rulings.push({ kind: "edge", id: "straight" });
  if (test.kind !== "luck" && (test.kind !== "attack" || !card.targets.length) && !card.contest) {
    if (success !== true) rulings.push({ kind: "result", id: "success" });
    if (success !== false) rulings.push({ kind: "result", id: "failure" });
  }
  return rulings.map((ruling) => ({ id: choiceId(ruling), by: "dm" }));
}

/** Every button that the card has now, but for those of its asks. */
export function buttonsOf(outcome: Outcome, rules: Rules): Record<"offers" | "apply" | "overrules", CardButton[]> {
  return {
    offers: outcome.offers.map(({ dm, ...offer }) => ({ ...offer, by: dm ? "dm" : "roller" })),
    apply: [...saveButtons(outcome), ...applyButtons(outcome, rules)],
    overrules: overrules(outcome),
  };
}
