import {
  isBlocked,
  isImmuneTo,
  overlap,
  registerRule,
  shifted,
  STEP as FEET,
  text,
  whole,
  type Args,
  type Values,
} from "../../core/index.ts";
import { contest, STEP, type Won } from "./contest.ts";
import { Floor, stepsLeft } from "./moving.ts";

const HOUSE = {
  actor: { legs: whole(2, 0, 100) },
};

declare module "../../core/index.ts" {
  interface ActorHouse extends Values<typeof HOUSE.actor> {}
}

/** The steps to the first space past the target, or 0 if a wall, a creature or a lack of movement is in the way. */
function passage(won: Won, floor: Floor): number {
  const { own, theirs, away, board } = floor;
  let [steps, inside] = [0, false];
  for (; !inside || overlap(shifted(own, away, steps), theirs); steps++) {
    const here = shifted(own, away, steps);
    if (steps >= Math.min(stepsLeft(won), 20) || isBlocked(board, here, away)) return 0;
    if (floor.inTheWay(here, away, [own, theirs]).length) return 0;
    inside ||= overlap(shifted(here, away), theirs);
  }
  return steps;
}

function land(won: Won): Args {
  const { draft, target, degrees } = won;
  const floor = Floor.of(won);
  const steps = floor ? passage(won, floor) : 0;
  floor?.move(steps ? [floor.own] : [], { x: floor.away.x * steps, y: floor.away.y * steps });
  draft.say(text(floor && !steps ? "public.noWayPast" : "public.overrun"));
  if (degrees > 1 && !isImmuneTo(target, "prone")) {
    target.statuses.prone = true;
    draft.say(text("public.prone"));
  }
  return { feet: steps * FEET };
}

/** Passes through the target's space, and knocks it down if beaten by enough. It may step aside instead. */
export const overrun = contest({
  id: "overrun",
  options: { ...STEP.options, leg: 2 },
  limits: { leg: { min: 0, max: 10 } },
  sized: true,
  finish({ test }, _roll, { actor }, { leg }) {
    const more = actor.system.house.legs - 2;
    if (more > 0 && leg) test?.modifiers.push({ source: "legs", value: -leg * more });
  },
  offers({ card, rows: [row] }) {
    const open = row?.save !== undefined && row.save.test === undefined && !card.choices.unopposed;
    return open ? [{ id: "unopposed", of: row.target?.uuid }] : [];
  },
  land: land,
  more: {
    panels: () => ({
      details: () => [{ id: "build", label: text("group.fighting"), stored: [{ path: "house.legs", label: "legs" }] }],
    }),
  },
});

registerRule(overrun, { topic: "maneuvers", books: ["fiberverse"], position: 36, house: HOUSE });
