import type { Listed } from "../listed.ts";

export const GROWTH: Listed[] = [];
