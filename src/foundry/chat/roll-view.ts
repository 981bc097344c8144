import { openAsks, standingChild } from "../../core/cards/asks.ts";
import { buttonsOf, type CardButton } from "../../core/cards/buttons.ts";
import type { Card, Child } from "../../core/cards/card.ts";
import { childKey, family } from "../../core/cards/children.ts";
import { canBring } from "../../core/cards/creatures.ts";
import { resolve, type Outcome } from "../../core/cards/resolve.ts";
import type { Rules } from "../../core/extension/rule.ts";
import { text } from "../../core/base/text.ts";
import { cardRules } from "../../rules/selection.ts";
import { mayVoid, rowsFor, type Authored } from "../world/rights.ts";
import { buttonViews } from "../panels/view.ts";
import { actorState, findActor, findItem, itemState, observes, owns } from "../world/state.ts";
import { enrich } from "../base/system.ts";
import { say, sayAll, shown, sourceName, t } from "../base/words.ts";
import { factsOf, type CardMessage } from "../messages/facts.ts";
import { damageView, testView } from "../controls/number-views.ts";
import { isUnaimed } from "../rolls/press.ts";
import { askViews, eventsFor, rowView } from "./row-view.ts";

function mayPress(authored: Authored, { id, by, of }: CardButton): boolean {
  const { card } = authored;
  if (game.user.isGM) return true;
  if (by === "dm") return false;
  if ((by === "roller" || id !== "undo") && !mayVoid(game.user, authored, id)) return false;
  if (by === "roller") return owns(game.user, of ?? card.actor.uuid);
  const targets = family(card).flatMap((one) => one.targets);
  const open = targets.flatMap(({ uuid, applied = false }) => (applied === (id === "undo") ? uuid : []));
  return !targets.length || rowsFor(game.user, authored, id, open).length > 0;
}

/** A thing that rolls nothing is shown to all. The text behind a roll is folded away, for those who may read the sheet. */
async function descriptionView(card: Card) {
  const item = card.item && findItem(card.item.uuid);
  const folded = family(card).some(({ test, damage, save, effects }) => test ?? damage ?? save ?? effects);
  if (!item || (folded && !observes(item.uuid))) return undefined;
  const html = await enrich(itemState(item).system.description, item);
  return html ? { html, folded } : undefined;
}

function resultView({ card, success, rows, countered }: Outcome) {
  const verdict = card.targets.length ? undefined : rows[0]?.verdict;
  if (countered) return { id: "failure", label: t("card.countered") };
  if (success === undefined || card.test?.kind === "attack")
    return verdict && { id: verdict, label: t(`card.verdict.${verdict}`) };
  return { id: success ? "success" : "failure", label: t(success ? "card.success" : "card.failure") };
}

/** A monster's DC is the DM's to tell. */
function captions(card: Card, showDC: boolean): string[] {
  const dc = card.test?.dc ?? card.save?.dc ?? card.ask?.dc;
  const against = card.save ? `${t(`ability.${card.save.ability}`)} ` : "";
  return [
    ...(card.level ? [t("card.level", { level: card.level })] : []),
    ...(dc !== undefined && (game.user.isGM || !card.test?.secret) && (showDC || card.test?.kind === "death")
      ? [against + t("card.dc", { dc })]
      : []),
  ];
}

/** The offers that are not plain buttons: those in a menu, and those that start something else. */
function extraOffers(authored: Authored, offers: CardButton[]) {
  const open = offers.filter((offer) => mayPress(authored, offer));
  const listed = open.filter(({ menu }) => menu);
  const [{ menu } = {}] = listed;
  return {
    menu: menu && { label: say(menu), choices: listed.map(({ id, label }) => ({ id, label: label && say(label) })) },
    buttons: buttonViews(open.flatMap(({ button }) => (button && !game.messages.has(button.once ?? "") ? button : []))),
  };
}

interface Place {
  path: string[];
  rules: Rules;
  showDC: boolean;
  author: Authored["author"];
}

function cardView(facts: Card, { path, rules, showDC, author }: Place): object {
  const roller = findActor(facts.actor.uuid);
  const outcome = resolve(facts, rules, roller && actorState(roller));
  const { card, test, rows } = outcome;
  const authored = { card, author };
  const top = !path.length;
  const all = buttonsOf(outcome, rules);
  const buttons = (group: CardButton[]) =>
    group
      .filter((button) => mayPress(authored, button) && !button.button && !button.menu)
      .map(({ id, label }) => ({
        id,
        label: label ? say(label) : t(id === "apply" && isUnaimed(card) ? "button.applySelected" : `button.${id}`),
      }));
  const asks = openAsks(card, outcome);
  const children = (fits: (child: Child) => boolean) =>
    (card.children ?? []).filter(fits).flatMap(({ kind, key }) => {
      const child = standingChild(card, outcome, key);
      return child ? [cardView(child, { path: [...path, key], rules, author, showDC: showDC && kind !== "save" })] : [];
    });
  const ofRow =
    (uuid: string) =>
    ({ kind, key }: Omit<Child, "card">) =>
      kind !== "counter" && key === childKey(kind, uuid);
  // A hidden token that an area happens to cover is not given away.
  const listed = rows.flatMap((row) =>
    row.target && (!row.target.hidden || card.test || observes(row.target.uuid)) ? [{ row, target: row.target }] : [],
  );
  const damage = rows.find((row) => row.damage)?.damage;
  return {
    path: JSON.stringify(path),
    top,
    title: say(card.title),
    by: !top && card.isCounter && shown(card.actor.name),
    img: top && card.item?.img,
    captions: captions(card, showDC),
    warnings: owns(game.user, card.actor.uuid) ? sayAll(card.warnings ?? []) : [],
    void: card.void,
    test: test && testView(test),
    fails: card.test?.fails && t("card.fails", { source: sourceName(card.test.fails) }),
    result: resultView(outcome),
    damage: damage && damageView(damage, card.damage),
    hasDamage: card.damage !== undefined,
    plainCritical:
      card.damage?.plainCritical && rows.some((row) => row.verdict === "critical") && t("card.plainCritical"),
    gives:
      top && !listed.length
        ? [...new Set((card.effects ?? []).filter(({ self }) => !self).map(({ state }) => shown(state.name)))]
        : [],
    rows: listed.map(({ row, target }) => ({
      ...rowView(outcome, row, target, author),
      asks: askViews(asks.filter(ofRow(target.uuid))),
      children: children(ofRow(target.uuid)),
    })),
    children: children(({ kind }) => kind === "ray" || kind === "counter"),
    counters: askViews(asks.filter(({ kind }) => kind === "counter")).map((ask) => ({
      ...ask,
      label: `${shown(card.watchers?.find(({ uuid }) => uuid === ask.uuid)?.name ?? "")}: ${ask.label}`,
    })),
    events: [...sayAll(outcome.remarks), ...eventsFor(card, undefined)],
    waiting: outcome.waiting,
    offers: buttons([
      ...all.offers,
      ...(top && canBring(outcome)
        ? [
            {
              id: "bring",
              by: "roller" as const,
              label: text(`button.${card.creatures?.use === "summon" ? "summon" : "form"}`),
            },
          ]
        : []),
    ]),
    ...extraOffers(authored, all.offers),
    apply: top ? buttons(all.apply) : [],
    overrules: buttons(all.overrules),
    canOverrule: game.user.isGM && (test !== undefined || (card.targets.length > 0 && !card.ask)),
  };
}

export async function rollView(message: CardMessage) {
  const card = factsOf(message, "roll");
  const showDC = game.user.isGM || message.isAuthor || owns(game.user, card.actor.uuid);
  return {
    ...cardView(card, { path: [], rules: cardRules(card), showDC, author: message.author }),
    description: await descriptionView(card),
  };
}
