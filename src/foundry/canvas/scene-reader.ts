import type { SceneReader } from "../../core/map/scene-reader.ts";
import type { Scene } from "../../rules/scenes/kind.ts";
import { findActor } from "../world/state.ts";
import { othersAround, tokenInPlay } from "../world/tokens.ts";
import { tokenDistance } from "./measure.ts";
import { boxOf, scaleOf, tidy, toFeet } from "./scale.ts";
import { wallsAround } from "./walls.ts";

function tokenFor(uuid: string): TokenDocument.Implementation | undefined {
  const actor = findActor(uuid);
  return actor && tokenInPlay(actor);
}

/** From the token's edge to the middle of the door, where Foundry draws its handle. */
function feetTo(wall: WallDocument.Implementation, token: TokenDocument.Implementation, scene: Scene.Implementation) {
  const scale = scaleOf(scene);
  const [x0, y0, x1, y1] = wall.c;
  const handle = toFeet({ x: (x0 + x1) / 2, y: (y0 + y1) / 2 }, scale);
  const { x, y, width, height } = boxOf(token, scale);
  return tidy(Math.max(x - handle.x, handle.x - x - width, y - handle.y, handle.y - y - height, 0));
}

export const sceneReader: SceneReader = {
  doors(actor = "") {
    const token = tokenFor(actor);
    const scene = token?.parent ?? game.scenes.active;
    return (token ? wallsAround(token) : (scene?.walls.contents ?? []))
      .filter(({ door }) => door === CONST.WALL_DOOR_TYPES.DOOR)
      .map((wall) => ({ uuid: wall.uuid, feet: token && scene ? feetTo(wall, token, scene) : undefined }))
      .toSorted((a, b) => (a.feet ?? 0) - (b.feet ?? 0));
  },
  foes(actor) {
    const token = tokenFor(actor);
    if (!token) return [];
    return othersAround(token)
      .filter(({ other }) => other.disposition !== token.disposition)
      .map(({ other, actor: { uuid } }) => ({ uuid, name: other.name, feet: tokenDistance(token, other) ?? Infinity }));
  },
};
