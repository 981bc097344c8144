import type { Stored } from "../shared/data.ts";
import { WORLD_TYPES } from "../shared/hierarchy.ts";
import { LEVELS, ROLES } from "../shared/permissions.ts";
import type { Manifest } from "../shared/protocol.ts";

export const USERS = [
  { name: "DM", role: ROLES.GAMEMASTER, color: "#c9593f" },
  { name: "Assistant", role: ROLES.ASSISTANT, color: "#9a6fc4" },
  { name: "Ann", role: ROLES.PLAYER, color: "#3f9d7a" },
  { name: "Ben", role: ROLES.PLAYER, color: "#4a86c8" },
] as const;

export type UserName = (typeof USERS)[number]["name"];

/** Four users, one active scene, and nothing else. */
export function newWorld(manifest: Manifest): Record<string, Stored[]> {
  const scene = {
    _id: "firstScene000000",
    name: "Scene",
    active: true,
    width: 3000,
    height: 2000,
    grid: { size: 100, distance: 5, units: "ft", ...manifest.grid },
    ownership: { default: LEVELS.NONE },
    tokens: [],
  };
  return {
    ...Object.fromEntries(WORLD_TYPES.map((type) => [type, []])),
    Setting: [],
    Scene: [scene],
    User: USERS.map((user) => ({ _id: `user${user.name}`.padEnd(16, "0"), ...user })),
  };
}
