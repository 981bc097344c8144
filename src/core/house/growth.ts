import { choice } from "./fields.ts";

/** What a feature can be besides a feature. */
export const GROWTH_KINDS = ["none", "profession"] as const;

export const actor = {};
export const item = { growthKind: choice(GROWTH_KINDS) };
export const world = {};
