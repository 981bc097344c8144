import { momentPlace, sharing } from "../../core/fight.ts";
import type { EffectState } from "../../core/model/effect.ts";
import type { Now, Turn } from "../../core/time.ts";
import { factsOfEffect } from "../effects.ts";
import { allCreatures } from "../state.ts";
import { fightOf } from "./fight.ts";

/** `game.combat` is whichever this client is looking at, and every client must agree. */
export function runningCombat(): Combat.Implementation | undefined {
  const started = game.combats.filter((combat) => combat.started);
  return started.find(({ active }) => active) ?? started[0];
}

function currentTurn(): Turn | undefined {
  const combat = runningCombat();
  if (!combat) return undefined;
  const fight = fightOf(combat);
  const { id, round, index, order } = fight;
  const others = sharing(fight, index).map(({ actor }) => actor);
  return {
    combat: id,
    round,
    index: momentPlace(fight, index),
    actor: order[index]?.actor ?? "",
    ...(others.length && { with: others }),
  };
}

export function now(): Now {
  return { time: game.time.worldTime, turn: currentTurn() };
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
