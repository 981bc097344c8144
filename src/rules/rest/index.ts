import type { Listed } from "../listed.ts";

export const REST: Listed[] = [];
