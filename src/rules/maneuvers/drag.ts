import { registerRule, STEP as FEET, type Args } from "../../core/index.ts";
import { contest, STEP, type Won } from "./contest.ts";
import { Floor, sayMoved, stepsLeft } from "./moving.ts";

/** Both move straight back, as far as the dragger's movement and the way behind allow. */
export const drag = contest({
  id: "drag",
  ...STEP,
  sized: true,
  land: land,
});

function land(won: Won): Args {
  const floor = Floor.of(won);
  const both = floor ? [floor.own, floor.theirs] : [];
  const back = { x: -(floor?.away.x ?? 0), y: -(floor?.away.y ?? 0) };
  let steps = 0;
  for (
    ;
    steps < Math.min(won.degrees, stepsLeft(won)) && both.every((piece) => floor?.isFree(piece, back, both));
    steps++
  )
    floor?.move(both, back);
  sayMoved(won, "dragged", steps);
  return { feet: steps * FEET };
}

registerRule(drag, { topic: "maneuvers", books: ["fiberverse"], position: 35 });
