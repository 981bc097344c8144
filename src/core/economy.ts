import { bonusesOf } from "./bonuses.ts";
import type { Card } from "./cards/card.ts";
import { chosenRiders } from "./cards/riders.ts";
import type { ActorState } from "./model.ts";
import { ACTIVATIONS } from "./model/action.ts";
import { sum } from "./numbers.ts";
import { text, type Text } from "./text.ts";
import { momentOf, type Turn } from "./time.ts";

/** What a creature has spent since its last turn began. */
export interface Economy {
  action: number;
  bonus: number;
  reaction: number;
  legendary: number;
  /** Attacks left in an Attack action that it has begun. */
  attacksLeft: number;
  dashes: number;
  /** Movement that has gone on other things than moving the token by hand. */
  feet: number;
  /** What rules count once in a turn. */
  marks: string[];
  /** The once-a-turn riders that it has used in this turn, whoever's that is. */
  riders: string[];
}

function withChildren(card: Card): Card[] {
  return card.void
    ? []
    : [card, ...(card.children ?? []).flatMap((child) => withChildren({ ...child.card, moment: card.moment }))];
}

/** A deed may say afterwards what its roll has taken, with `takes`, and how far it has moved the roller, with `feet`. */
function activationNow({ activation, done }: Card): Card["activation"] {
  const type = ACTIVATIONS.find((id) => done.some(({ kept }) => kept?.takes === id));
  return activation && type ? { ...activation, type } : activation;
}

/**
 * Counted from the cards, so it takes no write, and a card that is taken back or deleted gives back what it took.
 * `place` is the creature's place in the order of initiative.
 */
export function economyOf(actor: ActorState, place: number, turn: Turn, cards: readonly Card[]): Economy {
  const now = momentOf(turn);
  const since = momentOf({ round: place <= turn.index ? turn.round : turn.round - 1, index: place });
  const own = cards
    .flatMap(withChildren)
    .filter(
      ({ actor: { uuid }, moment }) =>
        uuid === actor.uuid && moment?.combat === turn.combat && moment.at >= since && moment.at <= now,
    );
  const all = own.flatMap((card) => activationNow(card) ?? []);
  const taken = all.filter(({ feet }) => feet === undefined);
  const carried = own.flatMap(({ done }) => done.map(({ kept }) => Number(kept?.feet ?? 0)));
  const count = (type: string) =>
    taken.filter((activation) => activation.type === type && !(type === "action" && activation.attack));
  const swings = taken.filter(({ type, attack }) => type === "action" && attack);
  const attacks = swings.length;
  const perAction = Math.max(swings.at(-1)?.per ?? 1, 1);
  const attackActions = Math.ceil(attacks / perAction);
  return {
    action: Math.max(count("action").length + attackActions - bonusesOf(actor, "extraAction").length, 0),
    bonus: count("bonus").length,
    reaction: count("reaction").length,
    legendary: sum(count("legendary").map(({ cost = 1 }) => cost)),
    attacksLeft: attackActions * perAction - attacks,
    feet: sum([...all.map(({ feet = 0 }) => feet), ...carried]),
    marks: all.flatMap(({ mark }) => mark ?? []),
    dashes: taken.filter(({ dash }) => dash).length,
    riders: own
      .filter(({ moment }) => moment?.at === now)
      .flatMap((card) => chosenRiders(card).flatMap(({ once }) => once ?? [])),
  };
}

/** A warning only: the table may know of a reason. */
export function overspent(
  actor: ActorState,
  { type, attack, cost = 1, feet }: NonNullable<Card["activation"]>,
  spent: Economy,
): Text | undefined {
  if (feet !== undefined) return undefined;
  if (type === "legendary")
    return spent.legendary + cost > actor.system.resources.legact.max ? text("warning.legendary") : undefined;
  if (type === "free" || type === "long" || (type === "action" && attack && spent.attacksLeft)) return undefined;
  return spent[type] ? text(`warning.${type}`) : undefined;
}
