import type { History } from "../history/history.ts";
import { parseFormula } from "../dice/formula.ts";
import type { ActorState } from "../model/state.ts";
import { TURNS_IN_A_ROUND, type Now } from "../time/time.ts";
import type { Card } from "./card.ts";
import { childKey, childOf, childrenOf } from "./children.ts";
import type { Posted } from "../history/settle.ts";

/**
 * A creature and the time as they were when the card was rolled. A reaction belongs to that moment, however late its
 * button is pressed.
 */
export function whenRolled(
  history: History,
  { message, card }: Posted,
  uuid: string,
): { actor?: ActorState; now: Now } {
  const { moment, after } = card;
  const present = history.view(uuid).now;
  const [step] = [card.actor.uuid, uuid].flatMap((one) =>
    history.journal(one).entries.filter((entry) => entry.card === message),
  );
  const at = moment && { round: Math.floor(moment.at / TURNS_IN_A_ROUND), index: moment.at % TURNS_IN_A_ROUND };
  const turn = moment && at && { combat: moment.combat, ...at, actor: card.actor.uuid };
  const actor = after && history.past().actorAt(uuid, after, (entry) => entry.card === message);
  return { actor, now: step?.now ?? { time: present.time, turn } };
}

/** What a reaction to one ray adds to its target's AC, as Shield does, holds against the rays that follow. */
export function shieldLaterRays(card: Card): void {
  const rays = childrenOf(card, "ray").map((ray) => ray.card);
  for (const [index, ray] of rays.entries())
    for (const target of ray.targets) {
      const taken = rays.slice(0, index).flatMap((earlier) => childOf(earlier, childKey("react", target.uuid)) ?? []);
      const lasting = taken.flatMap(({ void: undone, effects = [] }) =>
        undone ? [] : effects.filter(({ instant }) => !instant),
      );
      const raised = lasting.flatMap(({ state: { name, bonuses } }) =>
        bonuses.flatMap(({ kind, value }) =>
          kind === "ac" ? { source: "item", name, value: parseFormula(value).flat } : [],
        ),
      );
      target.reacted = taken.length ? raised : undefined;
    }
}
