import {
  ADJACENT,
  choiceId,
  keysOf,
  pickedValues,
  rangeBetween,
  reachOf,
  Refusal,
  registerRule,
  shifted,
  STEP as FEET,
  text,
  type Choices,
} from "../../core/index.ts";
import { contest, marginOf, STEP, type Won } from "./contest.ts";
import { Floor, sayMoved } from "./moving.ts";

const WAYS = {
  nw: [-1, -1],
  n: [0, -1],
  ne: [1, -1],
  w: [-1, 0],
  e: [1, 0],
  sw: [-1, 1],
  s: [0, 1],
  se: [1, 1],
} as const;

/** Each step is a pick of its own on the card. */
const waysTaken = (choices: Choices) =>
  pickedValues(choices, "step").flatMap((picked) => keysOf(WAYS).filter((way) => way === picked));

/** Moves the target step by step within reach. Only the last step may leave it. */
export const reposition = contest({
  id: "reposition",
  ...STEP,
  sized: true,
  offers({ card }, won, { step }) {
    const taken = waysTaken(card.choices).length;
    const open = won?.target?.applied && taken <= Math.floor((marginOf(won) ?? 0) / step);
    return open
      ? keysOf(WAYS).map((way) => ({
          id: choiceId({ kind: "pick", option: "step", index: taken, value: way }),
          label: text(`way.${way}`),
        }))
      : [];
  },
  land: land,
});

function land(won: Won): void {
  const floor = Floor.of(won);
  const ways = waysTaken(won.choices).slice(0, won.degrees);
  const reach = Math.max(reachOf(won.actor), ADJACENT);
  for (const [index, way] of floor ? ways.entries() : []) {
    const step = { x: WAYS[way][0] * FEET, y: WAYS[way][1] * FEET };
    if (!floor?.isFree(floor.theirs, step)) throw new Refusal("spaceTaken");
    const from = index ? rangeBetween(floor.board, floor.own, floor.theirs) : 0;
    if (from > reach || rangeBetween(floor.board, floor.own, shifted(floor.theirs, step)) > reach + FEET)
      throw new Refusal("beyondReach");
    floor.move([floor.theirs], step);
  }
  if (ways.length) sayMoved(won, "moved", ways.length);
  if (ways.length < won.degrees) won.draft.say(text("public.mayMove", { feet: (won.degrees - ways.length) * FEET }));
}

registerRule(reposition, { topic: "maneuvers", books: ["fiberverse"], position: 37 });
