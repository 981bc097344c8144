import { flag, whole, words, type Values } from "../../core/index.ts";

export const MOST_SAFETY = 8;

export const HOUSE = {
  actor: {
    /**
     * Whether the creature is working on a lock; the uuid of its door, if any; and a loose lock's Safety, once known.
     */
    atLock: flag(),
    lockDoor: words(),
    lockSafety: whole(0, 0, MOST_SAFETY),
  },
};

declare module "../../core/index.ts" {
  interface ActorHouse extends Values<typeof HOUSE.actor> {}
}
