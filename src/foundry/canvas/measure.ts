import { distanceBetween, type Point } from "../../core/geometry.ts";
import { isTeleport } from "./movement.ts";
import { boxOf, scaleOf, tidy } from "./scale.ts";

/** Feet between two tokens of one scene. `positionOfA` is a top left corner in pixels, to measure from there. */
export function tokenDistance(
  a: TokenDocument.Implementation,
  b: TokenDocument.Implementation,
  positionOfA?: Point,
): number | undefined {
  if (!a.parent || a.parent.id !== b.parent?.id) return undefined;
  const scale = scaleOf(a.parent);
  return tidy(distanceBetween(boxOf(a, scale, positionOfA), boxOf(b, scale), scale.square));
}

/**
 * The feet of movement that a token has spent, teleports aside. Read it only during the token's own turn, because
 * the generations clear the history of the others at different times.
 */
export function movedThisTurn(token: TokenDocument.Implementation): number | undefined {
  if (!token.parent) return undefined;
  const steps = token.movementHistory.filter((step) => Number.isFinite(step.cost) && !isTeleport(step));
  return tidy(steps.reduce((sum, step) => sum + step.cost, 0) * scaleOf(token.parent).feetPerUnit);
}
