import {
  draw,
  hasOption,
  isBlocked,
  prepare,
  registerRule,
  STEP as FEET,
  sumOf,
  text,
  type Args,
  type Piece,
} from "../../core/index.ts";
import { contest, isTooLarge, STEP, type Won } from "./contest.ts";
import { Floor, sayMoved, stepsLeft } from "./moving.ts";

type Options = { step: number; penalty: number };

/** How many steps one more creature in the way can be pushed. Both sides roll a plain d20 with their modifiers. */
function against({ draft, actor, roll }: Won, piece: Piece, further: number, { step, penalty }: Options): number {
  const other = draft.actor(piece.actor);
  const name = piece.hidden ? "GRIT.ui.unseen" : piece.name;
  if (isTooLarge(actor, other)) return 0;
  const resist = sumOf(prepare(other, { kind: "resist" }, draft.rules).test?.modifiers ?? []).total;
  const [own = 0, theirs = 0] = draw(roll.dice, `rush${further}`, 2, 20);
  const figures = { name, own: own + roll.total - roll.face - penalty * further, theirs: theirs + resist };
  draft.say(text("public.inTheWay", figures));
  return figures.own > figures.theirs ? 1 + Math.floor((figures.own - figures.theirs) / step) : 0;
}

/** Each creature that joins the push can only shorten what is left of it. */
function push(won: Won, floor: Floor, options: Options): number {
  const pushed = [floor.theirs];
  let [steps, left] = [0, won.degrees];
  while (left > 0 && !pushed.some((piece) => isBlocked(floor.board, piece, floor.away))) {
    const [next] = pushed.flatMap((piece) => floor.inTheWay(piece, floor.away, [...pushed, floor.own]));
    if (next) {
      left = Math.min(left, against(won, next, pushed.length, options));
      pushed.push(next);
    } else {
      floor.move(pushed, floor.away);
      [steps, left] = [steps + 1, left - 1];
    }
  }
  return steps;
}

function land(won: Won, options: Options): Args | undefined {
  const floor = Floor.of(won);
  const steps = floor ? push(won, floor, options) : won.degrees;
  sayMoved(won, "pushed", steps);
  if (!hasOption(won.choices, "follow")) return undefined;
  let followed = 0;
  for (; followed < Math.min(steps, stepsLeft(won)) && (floor?.isFree(floor.own, floor.away) ?? true); followed++)
    floor?.move([floor.own], floor.away);
  sayMoved(won, "follows", followed);
  return { feet: followed * FEET };
}

/** Pushes the target straight back, and any creature behind it that is beaten too. The attacker may follow. */
export const bullRush = contest<Options>({
  id: "bull-rush",
  options: { ...STEP.options, penalty: 4 },
  limits: { penalty: { min: 0, max: 20 } },
  attack: true,
  sized: true,
  offers: ({ card }, won) =>
    won && !hasOption(card.choices, "follow") && card.notes?.allowance !== 0 ? [{ id: "follow" }] : [],
  land: land,
});

registerRule(bullRush, { topic: "maneuvers", books: ["fiberverse"], position: 33 });
