import { gearOf } from "./bonuses.ts";
import type { ActorState } from "../model/state.ts";

export interface HitDice {
  faces: number;
  max: number;
  left: number;
  /** A negative count gives dice back. */
  spend(count: number): void;
}

/** The hit dice of each class, or the actor's own where it has no class. The largest dice come first. */
export function hitDiceOf(actor: ActorState): HitDice[] {
  const { classes } = gearOf(actor);
  const { hd } = actor.system.attributes;
  const pool = (faces: number, max: number, spent: number, spend: HitDice["spend"]) => ({
    faces,
    max,
    left: Math.max(max - spent, 0),
    spend,
  });
  if (!classes.length || actor.type === "npc")
    return [pool(hd.faces, actor.system.details.level, hd.spent, (count) => (hd.spent += count))];
  return classes
    .map(({ system }) =>
      pool(system.hitDie, system.levels, system.hitDiceSpent, (count) => (system.hitDiceSpent += count)),
    )
    .toSorted((a, b) => b.faces - a.faces);
}

export function nextHitDie(actor: ActorState, faces?: number): HitDice | undefined {
  return hitDiceOf(actor).find((pool) => pool.left > 0 && pool.faces === (faces ?? pool.faces));
}
