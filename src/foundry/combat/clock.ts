import { economyOf, type Economy } from "../../core/economy.ts";
import type { ActorState } from "../../core/model.ts";
import type { EffectState } from "../../core/model/effect.ts";
import type { Now, Turn } from "../../core/time.ts";
import { recentCards } from "../chat/facts.ts";
import { factsOfEffect } from "../effects.ts";
import { allCreatures } from "../state.ts";

/** `game.combat` is whichever this client is looking at, and every client must agree. */
export function runningCombat(): Combat.Implementation | undefined {
  const started = game.combats.filter((combat) => combat.started);
  return started.find(({ active }) => active) ?? started[0];
}

function currentTurn(): Turn | undefined {
  const combat = runningCombat();
  return (
    combat && {
      combat: combat.id ?? "",
      round: combat.round,
      index: combat.turn ?? 0,
      actor: combat.combatant?.actor?.uuid ?? "",
    }
  );
}

export function now(): Now {
  return { time: game.time.worldTime, turn: currentTurn() };
}

/** What a creature has spent of its turn, if it is in the running combat. */
export function spentBy(actor: ActorState): Economy | undefined {
  const turn = currentTurn();
  const place = runningCombat()?.turns.findIndex((combatant) => combatant.actor?.uuid === actor.uuid) ?? -1;
  return turn && place >= 0
    ? economyOf(
        actor,
        place,
        turn,
        recentCards().map(({ card }) => card),
      )
    : undefined;
}

/** The uuids of the creatures that bear such an effect. */
export function bearersOf(fits: (effect: EffectState, bearer: string) => boolean): string[] {
  const bears = (actor: Actor.Implementation) =>
    actor.effects.some((effect) => {
      const facts = factsOfEffect(effect);
      return facts !== undefined && fits(facts, actor.uuid);
    });
  return allCreatures()
    .filter(bears)
    .map(({ uuid }) => uuid);
}
