import { buttonsOf, lands, type Button } from "../../core/cards/buttons.ts";
import { VERDICTS, type Card, type Target } from "../../core/cards/card.ts";
import { resolve, type Row } from "../../core/cards/resolve.ts";
import { same } from "../../core/changes.ts";
import { cardRules } from "../../rules/selection.ts";
import { mayApply } from "../commands/run-press.ts";
import { actorState, findActor, findItem, itemState, observes, owns } from "../state.ts";
import { enrich } from "../system.ts";
import { say, sourceName, t } from "../words.ts";
import { factsOf, type CardMessage } from "./facts.ts";
import { damageView, modifierTerm, testView } from "./number-views.ts";

/** Hit points are for those who may read the sheet, and a concealed tally of death saves for the DM alone. */
function eventsFor(card: Card, uuid: string | undefined): string[] {
  const concealed = findActor(uuid ?? card.actor.uuid)?.system.attributes.death.concealed;
  if (concealed && !game.user.isGM && (uuid !== undefined || card.test?.kind === "death")) return [];
  const done = card.done.filter(({ effect }) => ("target" in effect ? effect.target : undefined) === uuid);
  return done.flatMap(({ effect, events }) =>
    events.map((event) => ("source" in effect ? `${sourceName(effect)}: ${say(event)}` : say(event))),
  );
}

function rowView(card: Card, row: Row, target: Target, shown: Row | undefined) {
  const { uuid } = target;
  const known = observes(uuid);
  const active = card.damage !== undefined && lands(row);
  const overruled = target.amount !== undefined;
  return {
    uuid,
    name: target.hidden && !known ? t("ui.unseen") : target.name,
    ac: known && card.test ? t("card.ac", { ac: target.ac }) : undefined,
    verdict: row.verdict,
    verdictLabel: row.verdict && t(`card.verdict.${row.verdict}`),
    tags: [
      ...row.sources.map((source) => sourceName({ source })),
      ...(target.verdict || overruled ? [t("card.overruled")] : []),
    ],
    damage: row.damage && !same(row.damage, shown?.damage) ? damageView(row.damage, false) : undefined,
    terms: [...row.factors, ...(known ? row.defenses : [])].map(modifierTerm),
    active,
    amount: known || overruled ? row.amount : row.dealt,
    applied: active && target.applied,
    events: known ? eventsFor(card, uuid) : [],
    press: active && card.targets.length > 1 && mayApply(game.user, card, uuid) && (target.applied ? "undo" : "apply"),
    pressLabel: t(target.applied ? "button.undo" : "button.apply"),
    overrule: {
      amount: target.amount ?? "",
      placeholder: row.amount,
      verdicts:
        card.test && VERDICTS.map((id) => ({ id, label: t(`card.verdict.${id}`), chosen: id === target.verdict })),
    },
  };
}

function mayPress(card: Card, { id, by }: Button): boolean {
  if (game.user.isGM) return true;
  if (by === "roller") return owns(game.user, card.actor.uuid);
  if (by === "dm") return false;
  if (!card.targets.length) return true;
  return card.targets.some(
    ({ uuid, applied = false }) => applied === (id === "undo") && mayApply(game.user, card, uuid),
  );
}

/** A thing that rolls nothing is shown to all. The text behind a roll is folded away, for those who may read the sheet. */
async function descriptionView(card: Card) {
  const item = card.item && findItem(card.item.uuid);
  const folded = (card.test ?? card.damage) !== undefined;
  if (!item || (folded && !observes(item.uuid))) return undefined;
  const html = await enrich(itemState(item).system.description, item);
  return html ? { html, folded } : undefined;
}

export async function rollView(message: CardMessage) {
  const card = factsOf(message, "roll");
  const rules = cardRules(card);
  const roller = findActor(card.actor.uuid);
  const outcome = resolve(card, rules, roller && actorState(roller, { items: false }));
  const { test, rows, success } = outcome;
  const all = buttonsOf(card, outcome, rules);
  const untargeted = card.damage !== undefined && !card.hitDie && !card.targets.length;
  const buttons = (group: Button[]) =>
    group
      .filter((button) => mayPress(card, button))
      .map(({ id }) => ({ id, label: t(id === "apply" && untargeted ? "button.applySelected" : `button.${id}`) }));
  const shown = rows.find((row) => row.damage);
  const loneVerdict = card.targets.length ? undefined : rows[0]?.verdict;
  const judged = success !== undefined && card.test?.kind !== "attack";
  const showDC = card.test?.dc !== undefined && (game.user.isGM || message.isAuthor || card.test.kind === "death");
  return {
    title: say(card.title),
    img: card.item?.img,
    description: await descriptionView(card),
    void: card.void,
    hasDamage: card.damage !== undefined,
    test: test && testView(test),
    dc: showDC ? t("card.dc", { dc: card.test?.dc ?? 0 }) : undefined,
    result: judged ? (success ? "success" : "failure") : loneVerdict,
    resultLabel: judged
      ? t(success ? "card.success" : "card.failure")
      : loneVerdict && t(`card.verdict.${loneVerdict}`),
    damage: shown?.damage && damageView(shown.damage, card.damage?.healing === true),
    plainCritical:
      card.damage?.plainCritical && rows.some((row) => row.verdict === "critical") && t("card.plainCritical"),
    rows: rows.flatMap((row) => (row.target ? [rowView(card, row, row.target, shown)] : [])),
    events: eventsFor(card, undefined),
    waiting: outcome.waiting,
    offers: buttons(all.offers),
    apply: buttons(all.apply.filter(({ id }) => id !== "refund")),
    overrules: buttons([...all.overrules, ...all.apply.filter(({ id }) => id === "refund")]),
    canOverrule:
      game.user.isGM && (test !== undefined || card.targets.length > 0 || all.apply.some(({ id }) => id === "refund")),
  };
}
