import { DEFAULT_LEVEL } from "../documents/token.ts";
import { isV14 } from "../page.ts";
import { game, host, notWhilePreparing } from "../state.ts";
import { knownOptions, namespace, unimplemented } from "../strict.ts";
import type { Board, Point } from "./board.ts";
import { setTargets } from "./token.ts";

function retarget(given: Iterable<string>, options: { mode?: string } = {}): void {
  knownOptions("setTargets", options, "mode");
  const [ids, before] = [[...given], game.user.targets.ids];
  const after: Record<string, string[]> = {
    replace: ids,
    acquire: [...before, ...ids],
    release: before.filter((id) => !ids.includes(id)),
  };
  setTargets(game.user, after[options.mode ?? "replace"] ?? unimplemented(`the targeting mode "${options.mode}"`));
}

const tokenLayer = namespace("canvas.tokens", {
  get controlled() {
    return host.board!.controlled;
  },
  get placeables() {
    return host.board!.placeables;
  },
  get: (id: string) => host.board!.placeables.find((token) => token.id === id),
  releaseAll: () => host.board!.releaseAll(),
  setTargets: retarget,
});

function board(): Board | undefined {
  notWhilePreparing("The canvas was read");
  return host.board;
}

const viewed = () => (board() ? (game.scenes.viewed ?? null) : null);

const members = {
  get ready() {
    return viewed() !== null;
  },
  get scene() {
    return viewed();
  },
  get tokens() {
    return board() && tokenLayer;
  },
  get grid() {
    const scene = viewed();
    return scene && namespace("canvas.grid", scene.grid);
  },
  get app() {
    return board() && namespace("canvas.app", { view: host.board!.element });
  },
  canvasCoordinatesFromClient({ x, y }: Point): Point {
    const origin = board()!.origin;
    return { x: x - origin.x, y: y - origin.y };
  },
  clientCoordinatesFromCanvas({ x, y }: Point): Point {
    const origin = board()!.origin;
    return { x: x + origin.x, y: y + origin.y };
  },
};

if (isV14) {
  const level = namespace("canvas.level", { id: DEFAULT_LEVEL });
  Object.defineProperty(members, "level", { get: () => viewed() && level });
}

export const canvas = namespace("canvas", members);
