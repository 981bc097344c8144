import {
  isBlocked,
  isDead,
  overlap,
  pieceOf,
  shifted,
  STEP,
  stepAway,
  text,
  type Board,
  type Piece,
  type Point,
} from "../../core/index.ts";
import type { Won } from "./contest.ts";

/** The two tokens of a maneuver among the others. Moving one here moves it in the draft. */
export class Floor {
  readonly board: Board;
  readonly own: Piece;
  readonly theirs: Piece;
  /** One step from the attacker through the target. */
  readonly away: Point;
  readonly #won: Won;

  /** With either token missing, the table moves them by hand. */
  static of(won: Won): Floor | undefined {
    const board = won.draft.reader.board(won.actor.uuid);
    // Positions are read from the draft. When a correction runs this again, they are those from before the maneuver.
    const pieces = (board?.pieces ?? []).map((piece) => {
      const [x = piece.x, y = piece.y] = (won.draft.findThing(piece.token)?.data.at ?? []) as number[];
      return { ...piece, x, y };
    });
    const now = board && { ...board, pieces };
    const [own, theirs] = [pieceOf(now, won.actor.uuid), pieceOf(now, won.target.uuid)];
    return now && own && theirs && new Floor(won, now, own, theirs);
  }

  private constructor(won: Won, board: Board, own: Piece, theirs: Piece) {
    this.#won = won;
    this.board = board;
    this.own = own;
    this.theirs = theirs;
    this.away = stepAway(board, own, theirs);
  }

  /** The living creatures in the space that a step leads to, but for those that move along. */
  inTheWay(piece: Piece, step: Point, along: readonly Piece[] = []): Piece[] {
    return this.board.pieces.filter((other) => {
      if (other === piece || along.includes(other) || !overlap(shifted(piece, step), other)) return false;
      const state = this.#won.draft.reader.actor(other.actor);
      return state !== undefined && !isDead(state);
    });
  }

  isFree(piece: Piece, step: Point, along: readonly Piece[] = []): boolean {
    return !isBlocked(this.board, piece, step) && !this.inTheWay(piece, step, along).length;
  }

  move(pieces: readonly Piece[], step: Point): void {
    for (const piece of pieces) {
      const { x, y } = Object.assign(piece, shifted(piece, step));
      this.#won.draft.thing(piece.token).data.at = [x, y];
    }
  }
}

/** How many steps the attacker's own movement allows. The card's `allowance` is what was left when it was rolled. */
export function stepsLeft({ picks: { allowance } }: Won): number {
  return typeof allowance === "number" ? Math.floor(allowance / STEP) : Infinity;
}

export function sayMoved({ draft }: Won, how: "pushed" | "dragged" | "moved" | "follows", steps: number): void {
  draft.say(text(`public.${how}`, { feet: steps * STEP }));
}
