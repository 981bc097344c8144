import { momentPlace, sharing, type Fight } from "../../core/combat/fight.ts";
import type { Effect } from "../../core/model/effect.ts";
import type { Now, Turn } from "../../core/time/time.ts";
import { factsOfEffect } from "./effects.ts";
import { allCreatures, findActor } from "./state.ts";
import { combatFor } from "./own-combat.ts";
import { fightOf } from "./fight.ts";

/** The combat on a creature's own scene or, with no creature, on the party's scene. */
export function combatOf(uuid?: string): Combat.Implementation | undefined {
  return combatFor(findActor(uuid ?? ""));
}

export function turnOf(fight: Fight | undefined): Turn | undefined {
  if (!fight?.round) return undefined;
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

/** The time, and the turn in this creature's fight. */
export function now(uuid?: string): Now {
  const combat = combatOf(uuid);
  return { time: game.time.worldTime, turn: turnOf(combat && fightOf(combat)) };
}

/** Every effect of ours in the world, with the uuid of its bearer. */
export function borneEffects(): { bearer: string; effect: Effect }[] {
  return allCreatures().flatMap(({ uuid, effects }) =>
    effects.contents.flatMap((stored) => {
      const effect = factsOfEffect(stored);
      return effect ? [{ bearer: uuid, effect }] : [];
    }),
  );
}
