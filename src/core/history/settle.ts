import { idFrom } from "../base/ids.ts";
import { Refusal } from "../base/text.ts";
import { standingChild } from "../cards/asks.ts";
import type { Card, ChildKind } from "../cards/card.ts";
import { family } from "../cards/children.ts";
import { isOfRow } from "../cards/operations.ts";
import { partKey, partsOf, type Part } from "../cards/parts.ts";
import { answerAll, below, type Pressing } from "../cards/pressing.ts";
import { resolve } from "../cards/resolve.ts";
import { within, type Dice } from "../dice/dice.ts";
import { rulesById } from "../extension/registry.ts";
import type { Rules } from "../extension/rule.ts";
import { same } from "../model/changes.ts";
import type { Place } from "../model/place.ts";
import type { History, NewStep } from "./history.ts";
import { REMEMBERED } from "./journal.ts";
import { withoutOldReceipts } from "./old-receipts.ts";
import { stepOf, type Step } from "./step.ts";

/** A card in the chat. */
export interface Posted {
  /** The id of its message. */
  message: string;
  card: Card;
  /** The card's own. */
  rules: Rules;
  /** It is whispered. */
  secret?: boolean;
}

export interface Settling {
  /** Those newly rolled for the card. */
  dice: Dice;
  /** The DM has overruled it, so what is new is as if it had been so when the card was rolled. */
  isRuling?: boolean;
  /**
   * The card was not pressed, but a correction has changed its damage. Only its concentration saves are brought up to
   * date.
   */
  onlyFocus?: boolean;
}

/** One card of the family, with the parts that it should have. */
interface Member {
  card: Card;
  /** The keys that lead to it from the top card, and the kind of each child on that way. */
  path: string[];
  kinds: ChildKind[];
  parts: Part[];
}

/** The id of the step that does a part of the card under this path. */
export function stepId(message: string, path: readonly string[], key: string): string {
  return idFrom([message, ...path, key].join(" "));
}

/**
 * The card and all within it. `shown` is the card with the DC and cover that its parent now gives it, or nothing if the
 * parent no longer asks for it.
 */
function membersOf(top: Posted, card: Card, shown: Card | undefined, path: string[], kinds: ChildKind[]): Member[] {
  const outcome = shown && resolve(shown, top.rules);
  const parts = outcome ? partsOf(shown, outcome, top.rules, top.card.moment) : [];
  const children = (card.children ?? []).flatMap(({ kind, key, card: child }) =>
    within(key, () =>
      membersOf(top, child, outcome && standingChild(card, outcome, key), [...path, key], [...kinds, kind]),
    ),
  );
  return [{ card, path, kinds, parts }, ...children];
}

/**
 * The card's steps, by id, as the journals of its creatures have them. Its author can rewrite the card, but not those.
 * One that has been undone is among them, so that it is done again in its old place.
 */
function standingSteps(history: History, { message, card }: Posted): Map<string, Step> {
  const creatures = family(card).flatMap(({ actor, targets, done }) => [
    ...[actor, ...targets].map(({ uuid }) => uuid),
    ...done.flatMap(({ operation }) => ("target" in operation && operation.target) || []),
  ]);
  const entries = [...new Set(creatures)].flatMap((uuid) => history.journal(uuid).entries);
  const own = entries.filter((entry) => entry.card === message && entry.content.kind === "card");
  return new Map(own.map((entry) => [entry.id, stepOf(entry)]));
}

/**
 * Where in the past a new part belongs, or nothing if it happens now. When the DM turns a miss into a hit, the damage
 * goes in where the attack was rolled. `like` is a step there whose time and rules it shares.
 */
function placeInPast(
  { message, card: top }: Posted,
  { card, path, kinds }: Member,
  { kind, content }: Part,
  standing: Map<string, Step>,
  isRuling: boolean,
): { after: Place; like?: Step } | undefined {
  // A concentration save is made as the damage lands, however late it is rolled.
  if (kind === "result" && kinds.at(-1) === "focus") {
    const like = standing.get(stepId(message, path.slice(0, -1), partKey("row", card.actor.uuid)));
    return like && { after: like.place, like };
  }
  const overruled =
    kind === "row" ? card.targets.some(({ uuid, verdict }) => uuid === content.subject && verdict) : isRuling;
  const reacts = kinds.at(-1) === "react" || kinds.at(-1) === "counter";
  if (!(overruled || reacts) || kind === "gain") return undefined;
  const stepOfPart = (within: string[], key: string) => standing.get(stepId(message, within, key));
  const row = reacts ? undefined : stepOfPart(path.slice(0, -1), partKey("row", card.actor.uuid));
  const like =
    stepOfPart(path, partKey("result")) ??
    stepOfPart(path, partKey("price")) ??
    row ??
    stepOfPart([], partKey("price"));
  const after = like?.place ?? top.after ?? [];
  return after.length ? { after, like } : undefined;
}

/**
 * For a step that was done and is not in the journal: refuses if it is too old to take back, or its creature is away.
 */
function checkInReach(history: History, { actor }: Card, { operation }: Card["done"][number]): void {
  const subject = isOfRow(operation) && "target" in operation ? operation.target : undefined;
  if (history.isAway(subject ?? actor.uuid)) throw new Refusal("away");
  if (history.journal(subject ?? actor.uuid).forgotten) throw new Refusal("tooOld", { count: REMEMBERED });
}

/** Brings the history into line with the card's parts. Returns whether there was anything to do. */
function reconcile(history: History, posted: Posted, { isRuling = false, onlyFocus = false }: Settling): boolean {
  const { message, card: top, secret } = posted;
  const standing = standingSteps(history, posted);
  const members = membersOf(posted, top, top, [], []);
  const put: NewStep[] = [];
  const wanted = new Set<string>();
  const dropped = new Set<string>();
  for (const member of members.filter(({ kinds }) => !onlyFocus || kinds.includes("focus"))) {
    const { card, path } = member;
    const old = withoutOldReceipts(posted, card, member.parts);
    put.push(...old.reversals);
    const done: Card["done"] = [];
    for (const [index, part] of old.parts.entries()) {
      const { content } = part;
      const id = stepId(message, path, part.key);
      const [was, had] = [standing.get(id), card.done.filter(({ step }) => step === id)];
      const isShown = same(
        had.map(({ operation }) => operation),
        content.operations,
      );
      wanted.add(id);
      if (
        isShown &&
        (was ? !was.undone && same(was.content, content) : had.length > 0 || !history.exists(content.subject))
      ) {
        done.push(...had);
        continue;
      }
      if (!was && had[0]) checkInReach(history, card, had[0]);
      const past = was ? undefined : placeInPast(posted, member, part, standing, isRuling);
      const { now, delay, scene, rules } = past?.like ?? {};
      const context = past && { place: [...past.after, index], ...(now && { now, delay, scene, rules }) };
      const dice = content.operations.some(({ kind }) => kind === "consequence")
        ? { ...card.dice, ...was?.dice }
        : was?.dice;
      put.push({ ...was, ...context, id, title: top.title, content, dice, card: message, secret });
      done.push(...content.operations.map((operation) => ({ operation, step: id, events: [] })));
    }
    for (const gone of card.done) {
      if (!gone.step || wanted.has(gone.step)) continue;
      if (!standing.has(gone.step)) checkInReach(history, card, gone);
      dropped.add(gone.step);
    }
    card.done = [...old.kept, ...done];
  }
  const remove = [...standing.values()].filter(
    ({ id, undone }) => !undone && (onlyFocus ? dropped.has(id) : !wanted.has(id)),
  );
  history.edit({ put, remove });
  return put.length + remove.length > 0;
}

/** Copies on to a card what its steps have come to in this order. */
export function showOutcomes(history: History, top: Card): void {
  for (const card of family(top)) {
    const counts = new Map<string, number>();
    card.done = card.done.map((done) => {
      const { operation, step: id = "" } = done;
      const { run, step } = history.outcomes.get(id) ?? {};
      const index = counts.get(id) ?? 0;
      counts.set(id, index + 1);
      // What a consequence has drawn stays the same if it is taken back and done again.
      if (operation.kind === "consequence") card.dice = { ...step?.dice, ...card.dice };
      return run ? { operation, step: id, events: [], ...run.results[index] } : done;
    });
  }
}

/** A monster's concentration is not worth a click. Each makes one save at a time, as the first may end it. */
function rollMonstersFocus(pressing: Pressing, card: Card, rolled: Set<string>): void {
  if (card.done.some(({ focus }) => focus))
    answerAll(pressing, card, ({ kind, uuid, target }) => {
      const rolls = kind === "focus" && !target?.player && !rolled.has(uuid);
      if (rolls) rolled.add(uuid);
      return rolls;
    });
  for (const { key, card: child } of card.children ?? [])
    within(key, () => rollMonstersFocus(below(pressing, key), child, rolled));
}

/** Without the rule, the card would no longer ask for what the rule had done, and that would be taken back. */
function checkRulesPresent(card: Card): void {
  const absent = card.rules.find(({ id }) => !rulesById().has(id));
  const byRule = ({ operation: { kind } }: Card["done"][number]) => kind === "counter" || kind === "consequence";
  if (absent && family(card).some(({ done }) => done.some(byRule))) throw new Refusal("ruleAbsent", { id: absent.id });
}

/** Makes the game agree with the card, and the card with what then comes of it. The card is changed in place. */
export function settle(history: History, posted: Posted, settling: Settling): void {
  const { card, rules } = posted;
  checkRulesPresent(card);
  // One part can call for another: damage calls for a concentration save, and a failed save ends the spell.
  for (;;) {
    const changed = reconcile(history, posted, settling);
    showOutcomes(history, card);
    if (changed) continue;
    const rolled = new Set<string>();
    rollMonstersFocus({ draft: history.view(card.actor.uuid), rules, dice: settling.dice }, card, rolled);
    if (!rolled.size) return;
  }
}
