import { asData, type Data } from "../../shared/data.ts";
import { randomID } from "../../shared/random.ts";
import { Hooks } from "../hooks.ts";
import { CONFIG, game } from "../state.ts";
import { fail, knownOptions, namespace } from "../strict.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";

interface Position {
  x: number;
  y: number;
  elevation: number;
}

export interface Waypoint extends Position {
  action: string;
  cost: number;
}

interface Movement {
  id: string;
  method: string;
  origin: Position;
  destination: Position;
  passed: { waypoints: Waypoint[]; distance: number; cost: number };
  pending: { waypoints: Waypoint[]; distance: number; cost: number };
  recorded: boolean;
}

const METHODS = ["api", "config", "dragging", "keyboard", "paste", "undo"];
const AXES = ["x", "y", "elevation"] as const;

function positionAfter(from: Position, { x = from.x, y = from.y, elevation = from.elevation }: Data): Position {
  return { x: Math.round(Number(x)), y: Math.round(Number(y)), elevation: Number(elevation) };
}

const storedPosition = (token: TokenDocument) => positionAfter(token, token._source);

function distance(from: Position, to: Position, { grid }: Scene): number {
  return grid._distanceMoved(from, to);
}

/** Only the waypoints that were given are listed, and never the squares between them. */
function measure(token: TokenDocument, given: Data[], movementId: string): Waypoint[] {
  let last = storedPosition(token);
  return given.map((entry) => {
    knownOptions("a waypoint", entry, "x y elevation action");
    const { action = "walk" } = entry as { action?: string };
    const config = CONFIG.Token.movement.actions[action] ?? fail(`"${action}" is not a movement action.`);
    const from = last;
    last = positionAfter(from, entry);
    const cost = config.measure ? distance(from, last, token.parent as Scene) : 0;
    return { ...last, width: token.width, height: token.height, action, cost, movementId, userId: game.userId };
  });
}

/** Before an update: works out the move that it makes, if any, and adds its history to `changed`. False is a veto. */
export function planMovement(token: TokenDocument, changed: Data, options: Data): boolean {
  const origin = storedPosition(token);
  const asked = asData(asData(options.movement)[token.id]) as { waypoints?: Data[]; method?: string };
  const target = positionAfter(origin, changed);
  if (!asked.waypoints && AXES.every((axis) => target[axis] === origin[axis])) return true;
  const { method = "api", waypoints: given = [{ ...target }] } = asked;
  if (!METHODS.includes(method)) fail(`"${method}" is not a method of movement.`);

  const id = randomID();
  const waypoints = measure(token, given, id);
  const destination = positionAfter(origin, { ...waypoints.at(-1) });
  const cost = waypoints.reduce((sum, waypoint) => sum + waypoint.cost, 0);
  const movement: Movement = {
    id,
    method,
    origin,
    destination,
    passed: { waypoints, distance: cost, cost },
    pending: { waypoints: [], distance: 0, cost: 0 },
    recorded: method !== "undo" && token._shouldRecordMovementHistory(),
  };
  if (!Hooks.call("preMoveToken", token, namespace("a movement", movement), options)) return false;

  Object.assign(changed, destination);
  if (movement.recorded) {
    const history = token.movementHistory;
    const start = { ...waypoints[0], ...origin, action: "displace", cost: 0 };
    changed._movementHistory = [...(history.length > 0 ? history : [start]), ...waypoints];
  }
  options._movement = { ...asData(options._movement), [token.id]: movement };
  return true;
}

/**
 * After an update: runs its hooks, and then those of the move. Foundry animates the prepared position, so all these
 * hooks see the token still at its origin; only `_source` has the new place.
 */
export function withMovement(token: TokenDocument, changed: Data, options: Data, userId: string, hooks: () => void) {
  const movement = asData(options._movement)[token.id] as Movement | undefined;
  Object.assign(token, movement?.origin);
  hooks();
  if ("_movementHistory" in changed) Hooks.callAll("recordToken", token);
  if (movement) Hooks.callAll("moveToken", token, namespace("a movement", movement), options, game.users.get(userId));
  Object.assign(token, movement?.destination);
}
