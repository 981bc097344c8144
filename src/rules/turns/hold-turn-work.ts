import type { Draft } from "../../core/draft.ts";
import { hasMoved, roundOrder, stanceOf, type Fight, type Fighter } from "../../core/fight.ts";
import type { ActorState } from "../../core/model.ts";
import { Refusal, text } from "../../core/text.ts";

/** Whom the creature can wait for. A turn that has begun, or that was held once, can no longer be put off. */
export function awaitable(game: Draft, actor: ActorState, joint: boolean): { fight?: Fight; later: Fighter[] } {
  const [fight, stance] = [game.reader.fight(), stanceOf(game, actor)];
  const own = fight?.order[fight.index];
  const isHeld = ({ id }: Fighter) => fight?.holds.some((hold) => hold.id === id);
  if (!fight || !stance || own?.actor !== actor.uuid || isHeld(own) || (joint && !own.player)) return { later: [] };
  if (hasMoved(stance) || stance.spent.action + stance.spent.bonus > 0) return { later: [] };
  const later = fight.order.slice(fight.index + 1).filter((other) => !isHeld(other) && !other.defeated);
  return { fight, later: later.filter(({ player, hidden }) => (player || !joint) && (game.sender.dm || !hidden)) };
}

export function putOff(draft: Draft, actor: ActorState, whom: string, joint: boolean): void {
  const { fight, later } = awaitable(draft, actor, joint);
  const [own, other] = [fight?.order[fight.index], later.find(({ id, actor: uuid }) => id === whom || uuid === whom)];
  if (!fight || !own || !other) throw new Refusal(later.length ? "cannotWaitFor" : "cannotWait", { name: actor.name });
  const holds = [...fight.holds, { id: own.id, round: fight.round, after: other.id, joint }];
  const rest = roundOrder({ ...fight, holds }).slice(roundOrder(fight).indexOf(fight.index));
  Object.assign(draft.thing(fight.uuid).data, { holds, turn: rest.find((place) => !fight.order[place]?.defeated) });
  const note = draft.announce(text(`rule.${joint ? "joint" : "hold"}-turn.name`));
  if (other.hidden) note.only = [];
  draft.say(text(joint ? "hold.joins" : "hold.waits", { name: own.name, other: other.name }));
}
