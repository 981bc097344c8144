import type { Draft } from "../commands/draft.ts";
import type { Rules } from "../extension/rule.ts";
import { Refusal } from "../base/text.ts";
import { buttonsOf, hasTargets, isOnlyAnAction, type CardButton } from "../cards/buttons.ts";
import type { Card, Target } from "../cards/card.ts";
import { childOf, childrenOf, copyCard, family, giveDice } from "../cards/children.ts";
import { readChoice } from "../cards/choice-ids.ts";
import { choose } from "../cards/choices.ts";
import { distinctTargets } from "../cards/create.ts";
import { judge } from "../cards/judge.ts";
import { addAnswer, answerAll, askFor, atPath, below, type Press, type Pressing } from "../cards/pressing.ts";
import { resolve } from "../cards/resolve.ts";
import { withRiders } from "../cards/riders.ts";
import { settle, type Posted } from "./settle.ts";
import { guardsOf } from "../cards/targets.ts";
import { termsOn } from "../cards/terms.ts";
import { within } from "../dice/dice.ts";
import type { History } from "./history.ts";
import { shieldLaterRays, whenRolled } from "../cards/reactions.ts";

const RULINGS = ["verdict", "amount", "cover", "remove", "saves", "everyone"];

/**
 * Who may make this press, and for which creature. Nothing is returned if the card has no such button. Two presses have
 * no button and are made on a new card: "settle" does what it does to its roller, and "deal" applies its rows too.
 */
export function presser(
  top: Card,
  press: Press,
  rules: Rules,
  draft: Draft,
): { by: CardButton["by"]; of: string } | undefined {
  return atPath(top, press.path ?? [], rules, (card) => {
    const { id, target = "" } = press;
    const of = card.actor.uuid;
    if (id === "roll" || id === "react") return askFor(card, press, rules) && { by: "roller", of: target };
    if (id === "settle") return { by: "roller", of };
    if (id === "deal") return { by: "applier", of };
    if (RULINGS.includes(id)) return { by: "dm", of };
    const button = Object.values(buttonsOf(resolve(card, rules, draft.findActor(of)), rules))
      .flat()
      .find((offered) => offered.id === id);
    if (button && !button.button) return { by: button.by, of: button.of ?? of };
    // Applying or undoing twice is harmless, and two people may well press at once.
    return id === "apply" || id === "undo" ? { by: hasTargets(card) ? "applier" : "dm", of } : undefined;
  });
}

const withRays = (card: Card) => [card, ...childrenOf(card, "ray").map((ray) => ray.card)];

function pressed(card: Card, press: Press): Target[] {
  const targets = withRays(card)
    .flatMap((one) => one.targets)
    .filter(({ uuid }) => press.only?.includes(uuid) ?? true);
  if (press.target === undefined) return targets;
  const named = targets.filter(({ uuid }) => uuid === press.target);
  if (!named.length) throw new Refusal("notATarget");
  return named;
}

/** Rays that have no target yet go to the added creatures in turn. */
function addTargets(card: Card, added: readonly Target[]): void {
  const rays = childrenOf(card, "ray").filter((ray) => !ray.card.targets.length);
  for (const [index, ray] of rays.entries())
    ray.card.targets = added
      .slice(index % added.length)
      .slice(0, 1)
      .map((target) => ({ ...target }));
  if (!childrenOf(card, "ray").length)
    card.targets = distinctTargets([
      ...card.targets,
      ...added.filter((one) => !card.targets.some(({ uuid }) => uuid === one.uuid)),
    ]);
}

const playerOf = ({ sender }: Draft) => (sender.dm ? undefined : sender.id);

/**
 * Marks rows as applied. One that missed or waits for a save is marked too, so that it lands if a later choice makes it
 * hit.
 */
function deal({ draft }: Pressing, card: Card, press: Press): void {
  for (const target of pressed(card, press).filter(({ applied }) => !applied)) {
    const actor = draft.findActor(target.uuid);
    Object.assign(target, actor && { ...guardsOf(actor), ...termsOn(card, actor) }, {
      applied: true,
      appliedBy: playerOf(draft),
    });
  }
}

function apply(pressing: Pressing, card: Card, press: Press): void {
  card.void = card.voidedBy = undefined;
  for (const one of card.blind ? family(card) : []) one.choices.revealed = true;
  if (judge(card, pressing.rules).waiting) card.choices.keep = true;
  if (!hasTargets(withRiders(card))) return;
  addTargets(card, press.add ?? []);
  if (!withRays(card).some(({ targets }) => targets.length)) throw new Refusal("noTarget");
  deal(pressing, card, press);
  answerAll(pressing, card, ({ target }) => target?.applied === true && !target.player);
}

function makeVoid({ draft }: Pressing, card: Card): void {
  if (!card.void) Object.assign(card, { void: true, voidedBy: playerOf(draft) });
}

/**
 * Takes back rows. With the last one the whole card goes too, so that a potion returns. An attack or a spell with a
 * save stays paid for, unless all that it cost was an action.
 */
function undo(pressing: Pressing, card: Card, press: Press): void {
  const rows = pressed(card, press).filter(({ applied }) => applied);
  for (const target of rows) target.applied = target.appliedBy = undefined;
  // A spell that was resisted has been cast, whatever came of it. A potion that healed nobody was not drunk.
  const resisted = withRays(card).some(({ test, save }) => test ?? save) && hasTargets(card);
  const isFree = rows.length > 0 && press.target === undefined && isOnlyAnAction(card);
  if ((!resisted || isFree) && !withRays(card).some(({ targets }) => targets.some(({ applied }) => applied)))
    makeVoid(pressing, card);
}

function change(pressing: Pressing, card: Card, press: Press): void {
  const { id } = press;
  if (id === "deal") deal(pressing, card, press);
  else if (id === "apply") apply(pressing, card, press);
  else if (id === "undo") undo(pressing, card, press);
  else if (id === "refund") {
    undo(pressing, card, { id });
    makeVoid(pressing, card);
  } else if (id === "verdict" || id === "amount" || id === "cover") {
    for (const target of pressed(card, press))
      Object.assign(target, { [id]: press[id] }, id === "amount" && { beforeReaction: undefined });
  } else if (id === "remove") card.targets = card.targets.filter(({ uuid }) => uuid !== press.target);
  else if (id === "saves" || id === "everyone")
    answerAll(pressing, card, ({ target }) => id === "everyone" || !target?.player);
  else if (id === "roll" || id === "react") {
    const ask = askFor(card, press, pressing.rules);
    if (ask) addAnswer(pressing, card, ask, press.chosen);
  } else if (id !== "settle") choose(card.choices, readChoice(id));
}

function descend(pressing: Pressing, card: Card, [key, ...rest]: readonly string[], press: Press): void {
  const child = key === undefined ? undefined : childOf(card, key);
  if (key === undefined || !child) return change(pressing, card, press);
  within(key, () => descend(below(pressing, key), child, rest, press));
}

/** The card after a press, with the history changed to match. */
export function pressCard(history: History, posted: Posted, press: Press): Card {
  const { dice } = history.setting;
  const card = giveDice(copyCard(posted.card), dice);
  const pressing = {
    draft: history.view(card.actor.uuid),
    rules: posted.rules,
    dice,
    whenRolled: (uuid: string) => whenRolled(history, posted, uuid),
  };
  const isRuling =
    ["edge", "result"].includes(readChoice(press.id).kind) || ["verdict", "amount", "cover"].includes(press.id);
  descend(pressing, card, press.path ?? [], press);
  shieldLaterRays(card);
  // A row that the DM has ruled on is the DM's to undo.
  for (const target of isRuling ? family(card).flatMap(({ targets }) => targets) : [])
    if (target.uuid === (press.target ?? target.uuid)) target.appliedBy = undefined;
  settle(history, { ...posted, card }, { dice, isRuling });
  return card;
}
