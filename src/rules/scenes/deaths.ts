import { isDead, SECONDS, type ActorState } from "../../core/index.ts";
import type { REMAINS } from "./scene-checks-state.ts";

export interface Raising {
  /** What its options' names start with. */
  option: "revivify" | "raise" | "reincarnate" | "resurrection" | "true";
  /** The seconds in one unit of its time limit. */
  unit: number;
  /** The least of the body that it needs. */
  needs: (typeof REMAINS)[number];
  /** It gives back all hit points and lost parts. */
  restores?: boolean;
}

/** The spells that raise the dead, by identifier, cheapest first. */
export const RAISINGS: Record<string, Raising> = {
  revivify: { option: "revivify", unit: SECONDS.minute, needs: "whole" },
  "raise-dead": { option: "raise", unit: SECONDS.day, needs: "whole" },
  reincarnate: { option: "reincarnate", unit: SECONDS.day, needs: "whole", restores: true },
  resurrection: { option: "resurrection", unit: SECONDS.day, needs: "most", restores: true },
  "true-resurrection": { option: "true", unit: 365 * SECONDS.day, needs: "none", restores: true },
};

export function countDeath(actor: ActorState, time: number): void {
  const { house } = actor.system;
  if (house.deathCounted === isDead(actor)) return;
  house.deathCounted = isDead(actor);
  if (house.deathCounted) Object.assign(house, { deaths: house.deaths + 1, diedAt: time });
}

/** Whether the table knows the creature to be dead. A death that the DM has not yet revealed does not count. */
export const isKnownDead = (actor: ActorState) => isDead(actor) && !actor.system.attributes.death.concealed;
