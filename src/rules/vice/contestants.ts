import { canAct, passiveOf, skillBasis, text, type Draft, type Text, type WorldHouse } from "../../core/index.ts";

export type Seat = WorldHouse["contestants"][number];

/** Why a contestant is out, if they are. */
export function outBecause(draft: Draft, { id, yielded }: Seat): Text | undefined {
  const actor = draft.findActor(id);
  if (!actor) return text("resting.gone");
  return yielded ? text("contest.yielded") : canAct(actor) ? undefined : text("contest.down");
}

export const stillIn = (draft: Draft) => draft.world.house.contestants.filter((seat) => !outBecause(draft, seat));

/** The DC of a contestant's bluff: the best passive Insight among the rivals, if any are left. */
export function bestInsight(game: Draft, uuid: string): number | undefined {
  const rivals = stillIn(game).flatMap(({ id }) => (id === uuid ? [] : game.actor(id)));
  const scores = rivals.map((rival) => passiveOf(rival, skillBasis(rival, "ins", game.rules), game.rules));
  return scores.length ? Math.max(...scores) : undefined;
}
