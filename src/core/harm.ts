import { bonusesOf } from "./bonuses.ts";
import { concentrationOf } from "./conditions.ts";
import type { Draft } from "./draft.ts";
import { takeDamage } from "./hit-points.ts";
import { idFrom } from "./ids.ts";
import { addEffect, checkConcentration, endEffects } from "./lasting.ts";
import type { ActorState } from "./model.ts";
import type { Text } from "./text.ts";
import { endsOf } from "./time.ts";

export interface Harm {
  amount: number;
  critical?: boolean;
  /** The types of damage that got through. */
  types?: readonly string[];
}

/** The save that keeps a concentration. */
export interface Focus {
  effect: string;
  dc: number;
}

export const STOPPED_REGENERATION = "GRIT.effect.noRegeneration";

/** Damage with all that follows from it. The concentration save that it calls for is for the caller to ask. */
export function harm(
  draft: Draft,
  actor: ActorState,
  { amount, critical = false, types = [] }: Harm,
): { events: Text[]; focus?: Focus } {
  if (amount <= 0) return { events: [] };
  const events = [
    ...endEffects(draft, actor, (effect) => effect.endsOn === "damage"),
    ...takeDamage(actor, amount, critical, draft.rules),
    ...checkConcentration(draft, actor),
  ];
  if (bonusesOf(actor, "regenerationStopped").some(({ type }) => types.includes(type))) {
    const ends = endsOf({ amount: 1, unit: "bearerStart" }, draft.now);
    const stopped = { name: STOPPED_REGENERATION, img: "", maker: actor.uuid, conditions: [], bonuses: [], ends };
    events.push(...addEffect(draft, actor, idFrom(STOPPED_REGENERATION), stopped));
  }
  const effect = concentrationOf(actor);
  return { events, focus: effect ? { effect, dc: Math.max(10, Math.floor(amount / 2)) } : undefined };
}
