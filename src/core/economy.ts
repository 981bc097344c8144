import { bonusesOf } from "./bonuses.ts";
import type { Card } from "./cards/card.ts";
import { chosenRiders } from "./cards/riders.ts";
import type { ActorState } from "./model.ts";
import { ACTIVATIONS } from "./model/action.ts";
import { sum } from "./numbers.ts";
import { text, type Text } from "./text.ts";
import { momentOf, TURNS_IN_A_ROUND, type Turn } from "./time.ts";
import type { TakenAction } from "./model/pending.ts";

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

/** What a card takes of its roller's turn. A deed may say afterwards what that was, with `takes` and `feet`. */
export function actionOf(card: Card, moment: Card["moment"]): TakenAction | undefined {
  const { activation, done } = card;
  const riders = chosenRiders(card).flatMap(({ once }) => once ?? []);
  if (!moment || (!activation && !riders.length)) return undefined;
  const { attack = false, dash = false, per = 1, cost = 1, feet, mark = "" } = activation ?? {};
  const type = ACTIVATIONS.find((id) => done.some(({ kept }) => kept?.takes === id)) ?? activation?.type ?? "";
  const carried = sum(done.map(({ kept }) => Number(kept?.feet ?? 0)));
  const paid = feet === undefined ? { type, dash } : { type: "", dash: false };
  return { id: card.id, ...moment, ...paid, attack, per, cost, feet: (feet ?? 0) + carried, mark, riders };
}

/** Actions of earlier rounds and of other combats count for nothing, and are dropped. */
export function takeAction({ system: { pending } }: ActorState, action: TakenAction): void {
  const counts = ({ combat, at }: TakenAction) => combat === action.combat && at > action.at - 2 * TURNS_IN_A_ROUND;
  pending.actions = [...pending.actions.filter(counts), action];
}

/** `place` is the creature's place in the order of initiative. */
export function economyOf(actor: ActorState, place: number, turn: Turn): Economy {
  const now = momentOf(turn);
  const since = momentOf({ round: place <= turn.index ? turn.round : turn.round - 1, index: place });
  const taken = actor.system.pending.actions.filter(
    ({ combat, at }) => combat === turn.combat && at >= since && at <= now,
  );
  const count = (type: string) =>
    taken.filter((action) => action.type === type && !(type === "action" && action.attack));
  const swings = taken.filter(({ type, attack }) => type === "action" && attack);
  const attacks = swings.length;
  const perAction = Math.max(swings.at(-1)?.per ?? 1, 1);
  const attackActions = Math.ceil(attacks / perAction);
  return {
    action: Math.max(count("action").length + attackActions - bonusesOf(actor, "extraAction").length, 0),
    bonus: count("bonus").length,
    reaction: count("reaction").length,
    legendary: sum(count("legendary").map(({ cost }) => cost)),
    attacksLeft: attackActions * perAction - attacks,
    feet: sum(taken.map(({ feet }) => feet)),
    marks: taken.flatMap(({ mark }) => mark || []),
    dashes: taken.filter(({ dash }) => dash).length,
    riders: taken.filter(({ at }) => at === now).flatMap(({ riders }) => riders),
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
