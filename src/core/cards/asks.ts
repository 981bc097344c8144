import type * as v from "valibot";
import { text, type Text } from "../base/text.ts";
import { stanceOf } from "../combat/fight.ts";
import type { Draft } from "../commands/draft.ts";
import { emit } from "../extension/events.ts";
import type { Rules } from "../extension/rule.ts";
import { slotsFor, spellAbility } from "../magic/slots.ts";
import type { ActorState } from "../model/state.ts";
import { checkBasis } from "../stats/checks.ts";
import type { Now } from "../time/time.ts";
import type { Card, ChildKind, Target } from "./card.ts";
import { childKey, childOf, findChild } from "./children.ts";
import { createCard } from "./create.ts";
import { framed, marginOf, type Judgement, type Standing } from "./judge.ts";
import { findAction, testOf } from "./prepare.ts";
import { concentrationSave, type RollChoices, type RollRequest } from "./request.ts";

/** A roll that a card asks of someone, or a reaction that it offers them. The answer becomes the child under `key`. */
export interface Ask {
  kind: Exclude<ChildKind, "ray">;
  key: string;
  uuid: string;
  request: RollRequest;
  target?: Target;
  /** The label of a reaction that is offered, such as Shield. The card waits for a save, but never for an offer. */
  offer?: Text;
}

const askOf = (kind: Ask["kind"], uuid: string) => ({ kind, key: childKey(kind, uuid), uuid });

function offersTo(kind: "react" | "counter", uuid: string, reactions: Target["reactions"] = []): Ask[] {
  return reactions.map(({ item, action, name }) => ({
    ...askOf(kind, uuid),
    request: { kind: "use", item, action },
    offer: text("title.item", { name }),
  }));
}

/**
 * The reactions to offer a target that was hit. One that only raises AC, as Shield does, is offered only if the new AC
 * would at least equal the attack total.
 */
function reactionsTo(card: Card, standing: Standing): Ask[] {
  const { target, verdict, test } = standing;
  if (!target || !verdict) return [];
  if (childOf(card, childKey("react", target.uuid))) return offersTo("react", target.uuid, target.reactions);
  if (target.reacted) return [];
  const certain = target.verdict !== undefined || (test?.face ?? 0) >= (card.test?.critical ?? 20);
  const matters = ({ ac }: { ac?: number }) => !ac || (!certain && ac >= (marginOf(standing) ?? 0));
  return verdict === "miss" ? [] : offersTo("react", target.uuid, target.reactions?.filter(matters));
}

/** All that the card asks or offers as it stands, answered or not. */
export function asksOf(card: Card, { standings, countered }: Judgement): Ask[] {
  const counters = (card.watchers ?? []).flatMap(({ uuid, reactions }) => offersTo("counter", uuid, reactions));
  if (countered) return counters;
  const saves = standings.flatMap(({ target, save }) =>
    target && save ? [{ ...askOf("save", target.uuid), request: save.request, target }] : [],
  );
  const focuses = card.done.flatMap(({ operation, focus }) => {
    const target = card.targets.find(({ uuid }) => operation.kind === "damage" && uuid === operation.target);
    return focus && target ? [{ ...askOf("focus", target.uuid), request: concentrationSave(focus), target }] : [];
  });
  return [...counters, ...standings.flatMap((standing) => reactionsTo(card, standing)), ...saves, ...focuses];
}

/** The asks that nobody has answered yet. */
export function openAsks(card: Card, judged: Judgement): Ask[] {
  const asks = asksOf(card, judged).filter(({ key }) => !childOf(card, key));
  return card.void || judged.countered ? [] : asks;
}

/** A card of 200 rows has 200 children, and each is looked up among the asks. */
const indexes = new WeakMap<Judgement, Map<string, Ask>>();

/**
 * The child under a key, with the DC and cover that its parent now gives it. It is absent if the parent no longer asks
 * for it, as for the save of a target that the DM has since ruled was missed.
 */
export function standingChild(card: Card, judged: Judgement, key: string): Card | undefined {
  const { kind, card: child } = findChild(card, key) ?? {};
  if (kind === "ray") return card.void || judged.countered ? undefined : child;
  if (!indexes.has(judged)) indexes.set(judged, new Map(asksOf(card, judged).map((ask) => [ask.key, ask])));
  const ask = indexes.get(judged)?.get(key);
  return child && ask && !card.void ? framed(child, ask.request, ask.target) : undefined;
}

/**
 * The card of a counterspell. From a slot of the spell's level or higher it needs no roll. From a lower one, it takes a
 * check.
 */
function counter(
  parent: Card,
  actor: ActorState,
  request: RollRequest,
  make: (request: RollRequest) => Card,
  rules: Rules,
): Card {
  const { level = 0 } = parent;
  if (request.kind !== "use") return make(request);
  const { item } = findAction(actor, request);
  const own = item.type === "spell" ? item.system.level : 0;
  const child = make({ ...request, slot: request.slot ?? slotsFor(actor, Math.max(level, own))[0]?.level });
  const bare = { ...child, test: undefined, targets: [] };
  if ((child.level ?? 0) >= level) return bare;
  return {
    ...bare,
    test: { ...testOf(actor, "check", checkBasis(actor, spellAbility(actor, item), rules), rules), dc: 10 + level },
  };
}

/** Makes the child card that answers an ask, such as one target's save. It has no dice yet. */
export function answer(
  parent: Card,
  ask: Ask,
  actor: ActorState,
  chosen: v.InferOutput<typeof RollChoices>,
  draft: Draft,
  now: Now,
): Card {
  const { rules } = draft;
  const counters = ask.kind === "counter";
  // The caster may counter the counterspell, but nobody may counter that.
  const caster = counters && !parent.isCounter ? draft.findActor(parent.actor.uuid) : undefined;
  const foes = caster && [
    {
      actor: caster,
      token: { name: parent.actor.name, hidden: false },
      reactionSpent: Boolean(stanceOf(draft, caster)?.spent.reaction),
    },
  ];
  const choices = [...(ask.request.choices ?? []), ...(chosen.choices ?? [])];
  const sway = {
    advantage: ask.request.advantage || chosen.advantage,
    disadvantage: ask.request.disadvantage || chosen.disadvantage,
  };
  const request = { ...ask.request, ...chosen, ...sway, choices };
  const make = (asked: RollRequest) =>
    createCard(actor, asked, { id: `${parent.id}.${ask.key}`, now, foes, blind: parent.blind }, rules);
  const child = counters ? counter(parent, actor, request, make, rules) : make(request);
  emit(rules, "answer", { card: child, parent, actor, counters });
  return { ...child, isCounter: counters || undefined, rules: [], moment: undefined };
}
