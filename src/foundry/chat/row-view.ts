import { about, forDM, type Text } from "../../core/base/text.ts";
import type { Ask } from "../../core/cards/asks.ts";
import { hasTargets, lands } from "../../core/cards/buttons.ts";
import { VERDICTS, type Card, type Target } from "../../core/cards/card.ts";
import { isOfRow, onTarget } from "../../core/cards/operations.ts";
import { TOTAL_COVER } from "../../core/cards/request.ts";
import type { Outcome, Row } from "../../core/cards/resolve.ts";
import { same } from "../../core/model/changes.ts";
import { say, shown, sourceName, t } from "../base/words.ts";
import { coverChoices, damageView, modifierTerm, testView } from "../controls/number-views.ts";
import { rowsFor, type Authored } from "../world/rights.ts";
import { findActor, observes, owns } from "../world/state.ts";

/** Of core's events, these tell of the roll. The others tell of the roller's sheet. */
const OF_THE_ROLL = /^event\.(fumble\.|drawn|noRow|calledShot|legendary)/;

/** What a card does to a target is about that target, and what it costs or gives a monster that rolls is about that. */
function withSubject({ actor }: Card, target: string | undefined, event: Text): Text {
  if (target !== undefined) return about(target, event);
  const ofItsSheet = !actor.player && event.key.startsWith("event.") && !OF_THE_ROLL.test(event.key);
  return ofItsSheet ? about(actor.uuid, event) : event;
}

/** What has happened to a target, or with none to the roller. A concealed tally of death saves is for the DM alone. */
export function eventsFor(card: Card, uuid: string | undefined): string[] {
  const concealed = card.test?.kind === "death" && findActor(card.actor.uuid)?.system.attributes.death.concealed;
  const done = card.done.filter(
    ({ operation }) => (isOfRow(operation) && "target" in operation ? operation.target : undefined) === uuid,
  );
  return done.flatMap(({ operation, events }) =>
    events
      .map((event) => say(concealed ? forDM(event) : withSubject(card, uuid, event)))
      .filter(Boolean)
      .map((words) => ("source" in operation ? `${sourceName(operation.source)}: ${words}` : words)),
  );
}

/** The buttons for what is asked of a creature, or offered to it. Only its owners see an offer. */
export function askViews(asks: Ask[]) {
  return asks.flatMap(({ kind, uuid, request, offer }) => {
    const mine = owns(game.user, uuid);
    const label = offer
      ? say(offer)
      : t(
          kind === "focus"
            ? "title.concentration"
            : request.kind === "save"
              ? `title.save.${request.ability}`
              : "dialog.roll",
        );
    return mine || !offer
      ? [{ id: offer ? "react" : "roll", uuid, item: request.kind === "use" ? request.item : undefined, label, mine }]
      : [];
  });
}

export function rowView(
  { card, rows, test, countered }: Outcome,
  row: Row,
  target: Target,
  author: Authored["author"],
) {
  const { uuid } = target;
  const known = observes(uuid);
  const active = hasTargets(card) && !countered && lands(card, row);
  const pending = row.save !== undefined && row.save.success === undefined && !row.verdict;
  const overruled = target.amount !== undefined;
  const takes = (countered ? [] : onTarget(card, row))
    .flatMap((operation) => (operation.kind === "effect" && card.effects?.[operation.index]) || [])
    .map(({ state }) => shown(state.name));
  const blunted = row.verdict === "hit" && (target.helpless ?? (row.test?.face ?? 0) >= (card.test?.critical ?? 20));
  const cause = row.verdict === "critical" ? target.helpless : blunted ? target.noCritical : undefined;
  const sources = [...row.sources, ...(cause ? [cause] : [])];
  const name = target.hidden && !known ? t("ui.unseen") : shown(target.name);
  const attack = card.test?.kind === "attack";
  const press = target.applied ? "undo" : "apply";
  const mayPress = rowsFor(game.user, { card, author }, press, [uuid]).length > 0;
  return {
    uuid,
    name,
    ac: known && attack ? t("card.ac", { ac: target.ac }) : undefined,
    test: row.test && !same(row.test, test) ? testView(row.test) : undefined,
    verdict: row.verdict,
    verdictLabel: row.verdict && t(`card.verdict.${row.verdict}`),
    tags: [
      ...sources.map(sourceName),
      ...(target.verdict || overruled ? [t("card.overruled")] : []),
      ...(target.applied ? [] : new Set(takes)),
    ],
    damage:
      row.damage && !same(row.damage, rows.find(({ damage }) => damage)?.damage) ? damageView(row.damage) : undefined,
    terms: [
      ...(attack ? row.shields : []).map((shield) =>
        shield.value === TOTAL_COVER ? { label: t("cover.x99"), value: "" } : modifierTerm(shield),
      ),
      ...[...row.factors, ...(known ? row.defenses : [])].map(modifierTerm),
    ],
    amount:
      row.damage && !card.damage?.hitPointBudget && !pending && !countered
        ? String(known || overruled ? row.amount : row.dealt)
        : undefined,
    applied: active && !pending && target.applied,
    events: eventsFor(card, uuid),
    press: active && card.targets.length > 1 && mayPress && press,
    pressLabel: t(target.applied ? "button.undoFor" : "button.applyTo", { name }),
    overrule: {
      amount: target.amount ?? "",
      placeholder: row.amount,
      verdicts: attack && VERDICTS.map((id) => ({ id, label: t(`card.verdict.${id}`), chosen: id === target.verdict })),
      covers: (attack || card.save?.ability === "dex") && coverChoices(target.cover),
      removable: card.targets.length > 1,
    },
  };
}
