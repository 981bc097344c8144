import type { ActorState, Draft, SceneObject } from "../../core/index.ts";
import { MOST_SAFETY } from "./lock-picking-state.ts";

/** Foundry's states of a door. */
export const DOOR = { closed: 0, locked: 2 };
const ARMS_REACH = 5;

/**
 * What a creature is working on: a door, or a lock that only the DM knows of. `safety` is 0 until the DM has set it.
 */
export interface Lock {
  door?: SceneObject;
  safety: number;
}

export function safetyOf({ data: { safety } }: SceneObject): number {
  return typeof safety === "number" && Number.isInteger(safety) && safety > 0 ? Math.min(safety, MOST_SAFETY) : 0;
}

/** Nearest first. */
export function lockedDoorsBy(draft: Draft, actor: ActorState): SceneObject[] {
  return draft.reader
    .doors(actor.uuid)
    .filter(({ feet = Infinity }) => feet <= ARMS_REACH)
    .flatMap(({ uuid }) => draft.findThing(uuid) ?? [])
    .filter(({ data }) => data.state === DOOR.locked);
}

/** The lock that the creature is working on. There is none if its door has since been unlocked or removed. */
export function lockOf(draft: Draft, { system: { house } }: ActorState): Lock | undefined {
  if (!house.atLock) return undefined;
  if (!house.lockDoor) return { safety: house.lockSafety };
  const door = draft.findThing(house.lockDoor);
  return door?.data.state === DOOR.locked ? { door, safety: safetyOf(door) } : undefined;
}

export function leaveLock({ system: { house } }: ActorState): void {
  Object.assign(house, { atLock: false, lockDoor: "", lockSafety: 0 });
}
