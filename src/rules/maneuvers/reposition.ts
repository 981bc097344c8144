import { keysOf } from "../../core/numbers.ts";
import { onDemand } from "../../core/on-demand.ts";
import { text } from "../../core/text.ts";
import { contest, marginOf, STEP } from "./contest.ts";

const work = onDemand(() => import("./reposition-work.ts"));

export const WAYS = {
  nw: [-1, -1],
  n: [0, -1],
  ne: [1, -1],
  w: [-1, 0],
  e: [1, 0],
  sw: [-1, 1],
  s: [0, 1],
  se: [1, 1],
} as const;

/** Each step is a choice of its own on the card, such as "step:0:ne". */
export const waysTaken = (choices: readonly string[]) =>
  choices.flatMap((choice) => keysOf(WAYS).filter((way) => choice.startsWith("step:") && choice.endsWith(`:${way}`)));

/** Moves the target step by step within reach. Only the last step may leave it. */
export const reposition = contest({
  id: "reposition",
  ...STEP,
  sized: true,
  laterOffers({ card }, won, { step }) {
    const taken = waysTaken(card.choices).length;
    const open = won?.target?.applied && taken <= Math.floor((marginOf(won) ?? 0) / step);
    return open ? keysOf(WAYS).map((way) => ({ id: `step:${taken}:${way}`, label: text(`way.${way}`) })) : [];
  },
  land: work.land,
});
