import { onDemand } from "../../core/on-demand.ts";
import { contest, STEP } from "./contest.ts";

const work = onDemand(() => import("./bull-rush-work.ts"));

export type Options = { step: number; penalty: number };

/** Pushes the target straight back, and any creature behind it that is beaten too. The attacker may follow. */
export const bullRush = contest<Options>({
  id: "bull-rush",
  options: { ...STEP.options, penalty: 4 },
  limits: { penalty: { min: 0, max: 20 } },
  attack: true,
  sized: true,
  laterOffers: ({ card }, won) =>
    won && !card.choices.includes("follow") && card.notes?.allowance !== 0 ? [{ id: "follow" }] : [],
  land: work.land,
});
