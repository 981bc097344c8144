import type { Listed } from "../listed.ts";

export const TREASURE: Listed[] = [];
