import * as v from "valibot";
import {
  hasMoved,
  Refusal,
  registerRule,
  roundOrder,
  stanceOf,
  text,
  withArgs,
  type ActorState,
  type Draft,
  type Fight,
  type Fighter,
  type Rule,
} from "../../core/index.ts";
import { onOwnTurn } from "./turn-panel.ts";

/**
 * Makes a rule that lets a turn wait. Foundry's order of initiative is left as it is, and only this round is taken in
 * another order, so nothing has to be put back for the next.
 */
function waiting(id: "hold-turn" | "joint-turn", icon: string): Rule {
  const joint = id === "joint-turn";
  return {
    id,
    options: {},
    commands: () => ({
      [id]: {
        run: withArgs({ whom: v.string() }, (draft, uuid, { whom }) => putOff(draft, draft.actor(uuid), whom, joint)),
      },
    }),
    panels: () =>
      onOwnTurn((actor, _stance, { game }) => {
        const choices = awaitable(game, actor, joint).later.map((other) => ({ id: other.id, label: other.name }));
        const form = [
          { name: "whom", label: text(joint ? "hold.with" : "hold.after"), kind: "choice" as const, choices },
        ];
        const words = { label: text(`rule.${id}.name`), hint: text(`rule.${id}.hint`) };
        return [choices.length > 0 && { ...words, icon, command: id, form }];
      }),
  };
}

/** A creature acts after one who is later in the order, for this round. */
export const holdTurn = waiting("hold-turn", "hourglass-half");

/** Players share one turn, at the latest of their places. */
export const jointTurn = waiting("joint-turn", "user-group");

/** Whom the creature can wait for. A turn that has begun, or that was held once, can no longer be put off. */
function awaitable(game: Draft, actor: ActorState, joint: boolean): { fight?: Fight; later: Fighter[] } {
  const [fight, stance] = [game.reader.fight(), stanceOf(game, actor)];
  const own = fight?.order[fight.index];
  const isHeld = ({ id }: Fighter) => fight?.holds.some((hold) => hold.id === id);
  if (!fight || !stance || own?.actor !== actor.uuid || isHeld(own) || (joint && !own.player)) return { later: [] };
  if (hasMoved(stance) || stance.spent.action + stance.spent.bonus > 0) return { later: [] };
  const later = fight.order.slice(fight.index + 1).filter((other) => !isHeld(other) && !other.defeated);
  return { fight, later: later.filter(({ player, hidden }) => (player || !joint) && (game.sender.dm || !hidden)) };
}

function putOff(draft: Draft, actor: ActorState, whom: string, joint: boolean): void {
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

registerRule(holdTurn, { topic: "turns", books: ["fiberverse"], position: 23 });
registerRule(jointTurn, { topic: "turns", books: ["fiberverse"], position: 24 });
