import { canonical, changesIn, merged, same } from "../model/changes.ts";
import type { Draft } from "../commands/draft.ts";
import type { History } from "./history.ts";
import type { Past } from "./past.ts";
import type { Place } from "../model/place.ts";
import { idFrom } from "../base/ids.ts";
import type { ActorState } from "../model/state.ts";
import { Refusal } from "../base/text.ts";
import type { Card, Target } from "../cards/card.ts";
import { childKey, childrenOf } from "../cards/children.ts";
import { createCard } from "../cards/create.ts";
import { partKey } from "../cards/parts.ts";
import { stepId, type Posted } from "./settle.ts";
import { guardsOf } from "../cards/targets.ts";
import { termsOn } from "../cards/terms.ts";

// A card's facts follow from its creatures as they were when it was rolled: the Bless on its roller, the AC of its target.
// After a correction, the card is made afresh from the old past and from the new one, and takes on what differs.

/** A creature in the old past and in the new one. */
type Versions = [was: ActorState, is: ActorState];
type Lookup = (uuid: string) => Versions | undefined;

const OF_THE_ROLL = ["test", "save", "consequence", "damage", "warnings"] as const;
const OF_THE_TARGET = ["ac", "advantage", "disadvantage", "helpless", "elusive", "noCritical", "shifts"] as const;

const raysOf = (card: Card) => childrenOf(card, "ray").map((ray) => ray.card);
const couldAct = (card: Card | undefined) => card && !card.warnings?.some(({ key }) => key === "warning.incapacitated");

function differ([was, is]: Versions): boolean {
  const items = new Map(was.items.map((item) => [item.id, item]));
  const isChanged = (item: ActorState["items"][number]) => !same(item.system, items.get(item.id)?.system);
  return changesIn(is.uuid, was, is).length > 0 || was.items.length !== is.items.length || is.items.some(isChanged);
}

function takeOn<Facts extends object>(facts: Facts, was: Facts, is: Facts, keys: readonly (keyof Facts)[]): void {
  for (const key of keys) facts[key] = merged(facts[key], was[key], is[key]) as Facts[keyof Facts];
}

/**
 * Dice are stored under keys such as "bonus-0", by their place in a list. This pairs each such key with one that names
 * what the dice were rolled for, and so does not change when the list does.
 */
function listedDice({ test, damage }: Card): [key: string, name: string][] {
  const bonuses = (test?.dice ?? []).map((term, index) => [`bonus-${index}`, canonical(term)]);
  const parts = (damage?.parts ?? []).flatMap(({ name, type, dice }, index) =>
    ["damage", "critical", "less"].flatMap((use) =>
      dice.map((term, at) => [`${use}${index}-${at}`, canonical([use, name, type, term, at])]),
    ),
  );
  return [...bonuses, ...parts].map(([key = "", name = ""]) => [key, `kept-${idFrom(name)}`]);
}

/**
 * Makes a change to the card's lists, and has each die follow what it was rolled for. If a correction takes Bless away,
 * its d4 is put aside, and shows the same face should Bless come back.
 */
function keepingDice(card: Card, change: () => void): void {
  const before = listedDice(card);
  change();
  const after = listedDice(card);
  const move = (from: string, to: string) => {
    const { [from]: faces, ...others } = card.dice;
    if (faces) card.dice = { ...others, [to]: faces };
  };
  const isSteady = (others: typeof before) => (one: (typeof before)[number]) =>
    others.some((other) => same(other, one));
  for (const [key, name] of before.filter((one) => !isSteady(after)(one))) move(key, name);
  for (const [key, name] of after.filter((one) => !isSteady(before)(one))) move(name, key);
}

function takeOnRoll(card: Card, was: Card, is: Card): void {
  keepingDice(card, () => takeOn(card, was, is, OF_THE_ROLL));
  const usedUp = ({ spends }: Card) => spends.filter(({ kind }) => kind === "end");
  card.spends = merged(card.spends, usedUp(was), usedUp(is)) as Card["spends"];
  for (const target of card.targets) {
    const [old, fresh] = [was, is].map(({ targets }) => targets.find(({ uuid }) => uuid === target.uuid));
    if (old && fresh) takeOn(target, old, fresh, OF_THE_TARGET);
  }
  for (const [index, ray] of raysOf(card).entries()) {
    const [old, fresh] = [was, is].map((one) => raysOf(one)[index]);
    if (old && fresh) takeOnRoll(ray, old, fresh);
  }
}

/** Returns false if the roll could be made in the old past, and cannot in the new one. */
function remakeRoll(card: Card, lookUp: Lookup, game: Draft): boolean {
  const { request } = card;
  const roller = lookUp(card.actor.uuid);
  const aimed = [card, ...raysOf(card)]
    .flatMap(({ targets }) => targets)
    .map((one) => ({ ...one, both: lookUp(one.uuid) }));
  if (!request || !roller || ![roller, ...aimed.flatMap(({ both }) => (both ? [both] : []))].some(differ)) return true;
  const make = (version: 0 | 1) => {
    const aims = aimed.flatMap(({ both, feet, allyNear }) =>
      both ? { actor: both[version], distance: feet, allyNear } : [],
    );
    try {
      return createCard(roller[version], request, { id: card.id, now: game.now, aims, game }, game.rules);
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  };
  const [was, is] = [make(0), make(1)];
  if (was && is) takeOnRoll(card, was, is);
  if (couldAct(was) && is && !couldAct(is)) return false;
  // A death save that is no longer needed just counts for nothing.
  return !was || is !== undefined || request.kind === "death";
}

/**
 * Updates a target's defences, and what the card's terms mean for it, to those at the time when its row was applied.
 */
function remakeRow(card: Card, target: Target, versions: Versions | undefined): void {
  if (!versions || !differ(versions)) return;
  const [was, is] = versions.map((actor): Partial<Target> => ({ ...guardsOf(actor), ...termsOn(card, actor) }));
  if (was && is) takeOn<Partial<Target>>(target, was, is, Object.keys(is) as (keyof Target)[]);
}

/**
 * Changes a card's facts to those that it has in the history as it now is, from those that it had in `earlier`. Returns
 * false if it could no longer have been rolled at all.
 */
export function remake(history: History, { message, card: top }: Posted, earlier: Past): boolean {
  const { after } = top;
  if (!after) return true;
  const pasts = [earlier, history.past()];
  const game = history.view(top.actor.uuid);
  const lookUp = (uuid: string, place: Place, stops?: Parameters<Past["actorAt"]>[2]): Versions | undefined => {
    const [was, is] = pasts.map((past) => past.actorAt(uuid, place, stops));
    return was && is && [was, is];
  };
  const asRolled = (uuid: string) => lookUp(uuid, after, (entry) => entry.card === message);

  const [was, is] =
    (top.needs && asRolled(top.needs.actor)?.map(({ effects }) => effects[top.needs?.effect ?? ""])) ?? [];
  const isPossible = !(was && !is) && remakeRoll(top, asRolled, game);
  for (const { key, card } of [{ key: undefined, card: top }, ...childrenOf(top, "ray")])
    for (const target of card.targets) {
      const { uuid } = target;
      const row = history.entry(uuid, stepId(message, key ? [key] : [], partKey("row", uuid)));
      const applied = row && !row.undone ? lookUp(uuid, row.place, ({ id }) => id === row.id) : asRolled(uuid);
      remakeRow(card, target, applied);
      // A save is made before the row lands, and a concentration save after it.
      for (const child of card.children ?? []) {
        if (child.key === childKey("save", uuid)) remakeRoll(child.card, () => applied, game);
        if (child.key === childKey("focus", uuid) && row) remakeRoll(child.card, () => lookUp(uuid, row.place), game);
      }
    }
  return isPossible;
}
