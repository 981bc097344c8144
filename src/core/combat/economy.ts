import { sum } from "../base/numbers.ts";
import { text, type Text } from "../base/text.ts";
import type { Card } from "../cards/card.ts";
import { bonusesOf } from "../creature/bonuses.ts";
import type { TakenAction } from "../model/pending.ts";
import type { ActorState } from "../model/state.ts";
import { momentOf, TURNS_IN_A_ROUND, type Turn } from "../time/time.ts";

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
  /** The `mark` of each action taken, by which a rule allows something once in a turn. */
  marks: string[];
  /** The once-a-turn riders that it has used in this turn, whoever's that is. */
  riders: string[];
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

/** A warning if the creature has already spent what this takes. It is no refusal, as the table may know better. */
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
