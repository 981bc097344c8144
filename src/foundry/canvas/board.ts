import type { Board, Piece, Wall } from "../../core/map/board.ts";
import { findActor, isCreature } from "../world/state.ts";
import { isHostile, tokenInPlay } from "../world/tokens.ts";
import { tokenDistance } from "./measure.ts";
import { boxOf, scaleOf, toFeet, toPixels } from "./scale.ts";
import { wallsAround } from "./walls.ts";

/** Limited, proximity and distance walls let something through, and are taken to let all through. */
const SOLID = 20;

function sideOf(token: TokenDocument.Implementation): Piece["side"] {
  if (isHostile(token)) return "hostile";
  return token.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY ? "friendly" : "neutral";
}

/** Read from the documents, since the client that runs a command may be looking at another scene. */
export function boardOf(uuid: string): Board | undefined {
  const actor = findActor(uuid);
  const own = actor && tokenInPlay(actor);
  const scene = own?.parent;
  if (!own || !scene) return undefined;
  const scale = scaleOf(scene);
  const pieces = scene.tokens.contents.flatMap((token) => {
    const { name, hidden } = token;
    if (!isCreature(token.actor)) return [];
    return [{ ...boxOf(token, scale), token: token.uuid, actor: token.actor.uuid, name, hidden, side: sideOf(token) }];
  });
  const wallOf = ({ c: [x0, y0, x1, y1], move, sight, sound }: WallDocument.Implementation): Wall => ({
    from: toFeet({ x: x0, y: y0 }, scale),
    to: toFeet({ x: x1, y: y1 }, scale),
    stops: { move: Number(move) === SOLID, sight: Number(sight) === SOLID, sound: Number(sound) === SOLID },
  });
  const isOpen = ({ door, ds }: WallDocument.Implementation) =>
    door !== CONST.WALL_DOOR_TYPES.NONE && ds === CONST.WALL_DOOR_STATES.OPEN;
  const walls = wallsAround(own).filter((wall) => !isOpen(wall));
  const measure = (a: Piece, b: Piece) => {
    const [from, to] = [a, b].map((piece) => scene.tokens.find((token) => token.uuid === piece.token));
    return from && to && tokenDistance(from, to, toPixels(a, scale), toPixels(b, scale));
  };
  return { squares: scale.snap > 0, pieces, walls: walls.map(wallOf), measure };
}
