import { levelOf } from "../base/compat.ts";

/** The walls and doors on a token's floor. Only v14 has floors, and a wall that names none is on them all. */
export function wallsAround(token: TokenDocument.Implementation): WallDocument.Implementation[] {
  const level = levelOf(token);
  return (token.parent?.walls.contents ?? []).filter((wall) => {
    const { levels } = wall as { levels?: ReadonlySet<string> };
    return !level || !levels?.size || levels.has(level);
  });
}
