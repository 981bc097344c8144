import { rangeBetween, shifted, STEP as FEET } from "../../core/board.ts";
import { ADJACENT } from "../../core/cards/targets.ts";
import { reachOf } from "../../core/melee.ts";
import { Refusal, text } from "../../core/text.ts";
import type { Won } from "./contest.ts";
import { Floor, sayMoved } from "./moving.ts";
import { WAYS, waysTaken } from "./reposition.ts";

export function land(won: Won): void {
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
