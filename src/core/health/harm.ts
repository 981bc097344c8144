import { bonusesOf } from "../creature/bonuses.ts";
import { concentrationOf, formOf } from "../creature/conditions.ts";
import type { Draft } from "../commands/draft.ts";
import { takeDamage } from "../creature/hit-points.ts";
import { idFrom } from "../base/ids.ts";
import { lastStand } from "./last-stand.ts";
import { addEffect, endEffect, endEffects, releaseIfUnableToAct } from "../effects/lasting.ts";
import type { ActorState } from "../model/state.ts";
import type { Text } from "../base/text.ts";
import { endsOf } from "../time/time.ts";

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

/** A borrowed form takes what temporary hit points do not. When it falls, the rest goes to the creature's own body. */
function throughForm(draft: Draft, actor: ActorState, amount: number): { amount: number; events: Text[] } {
  const { id = "", form } = formOf(actor) ?? {};
  const taken = Math.min(form?.hp ?? 0, Math.max(amount - actor.system.attributes.hp.temp, 0));
  if (!form || !taken) return { amount, events: [] };
  form.hp -= taken;
  return { amount: amount - taken, events: form.hp ? [] : endEffect(draft, actor, id) };
}

/** Damage with all that follows from it. The concentration save that it calls for is for the caller to ask. */
export function harm(
  draft: Draft,
  actor: ActorState,
  { amount, critical = false, types = [] }: Harm,
): { events: Text[]; focus?: Focus } {
  if (amount <= 0) return { events: [] };
  draft.harms.push({ actor: actor.uuid, amount, critical, types });
  const past = throughForm(draft, actor, amount);
  const stand = lastStand(draft, actor, { amount: past.amount, critical, types });
  const events = [
    ...past.events,
    ...stand.events,
    ...endEffects(draft, actor, (effect) => effect.endsOn === "damage"),
    ...takeDamage(actor, stand.amount, critical, draft.rules),
    ...releaseIfUnableToAct(draft, actor),
  ];
  if (bonusesOf(actor, "regenerationStopped").some(({ type }) => types.includes(type))) {
    const ends = endsOf({ amount: 1, unit: "bearerStart" }, draft.now);
    const stopped = { name: STOPPED_REGENERATION, img: "", maker: actor.uuid, conditions: [], bonuses: [], ends };
    events.push(...addEffect(draft, actor, idFrom(STOPPED_REGENERATION), stopped));
  }
  const effect = concentrationOf(actor);
  return { events, focus: effect ? { effect, dc: Math.max(10, Math.floor(amount / 2)) } : undefined };
}
