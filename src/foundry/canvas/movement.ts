import { stepsBetween, type Point } from "../../core/map/geometry.ts";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      moveToken: (token: TokenDocument.Implementation, movement: TokenDocument.MovementOperation) => void;
    }
  }
}

const NOT_TRAVEL: TokenDocument.MovementMethod[] = ["undo", "paste", "config"];

export function isTeleport({ action }: { action: string }): boolean {
  return CONFIG.Token.movement.actions[action]?.teleport === true;
}

/** The stretches between teleports. Foundry may or may not list the squares between waypoints, so gaps are filled. */
function walks({ origin, passed }: TokenDocument.MovementOperation, gridSize: number): Point[][] {
  let last: Point = { x: origin.x, y: origin.y };
  let walk = [last];
  const all = [walk];
  for (const waypoint of passed.waypoints) {
    const next = { x: waypoint.x, y: waypoint.y };
    if (isTeleport(waypoint)) all.push((walk = [next]));
    else walk.push(...stepsBetween(last, next, gridSize));
    last = next;
  }
  return all.filter((path) => path.length > 1);
}

/**
 * Calls the handler on every client when a token travels. The path holds top left corners in pixels: the origin, and
 * then each square passed. A long move can arrive in several parts.
 */
export function onTokenMoved(handler: (token: TokenDocument.Implementation, path: Point[]) => void): void {
  Hooks.on("moveToken", (token, movement) => {
    if (!token.parent || NOT_TRAVEL.includes(movement.method)) return;
    for (const path of walks(movement, token.parent.grid.size)) handler(token, path);
  });
}
